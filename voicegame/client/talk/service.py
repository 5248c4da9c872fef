"""Keeps a `VoiceChat` for as long as the player is in a room with people."""

import asyncio
import importlib
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from voicegame.client.dialogue import Dialogue
from voicegame.client.line import Line
from voicegame.client.listening.attention import Attention
from voicegame.client.screens.help import key_name
from voicegame.client.settings import keymap
from voicegame.protocol import messages as wire
from voicegame_audio.speech import Priority

if TYPE_CHECKING:
    from voicegame.client.online.visit import Visit
    from voicegame.client.talk.chat import VoiceChat


class Talk:
    def __init__(self, dialogue: Dialogue, attention: Attention) -> None:
        self.chat: VoiceChat | None = None
        self._dialogue = dialogue
        self._attention = attention
        self._room: object = None
        self._loading: asyncio.Task[None] | None = None
        actions: dict[str, Callable[[VoiceChat], None]] = {
            "microphone": lambda chat: chat.switch.toggle(),
            "open-microphone": lambda chat: chat.switch.open(),
            "close-microphone": lambda chat: chat.switch.close(),
            "talking": lambda chat: chat.say_who_is_talking(),
        }
        self.actions = {name: partial(self._perform, action) for name, action in actions.items()}
        dialogue.store.watchers.append(self._follow)
        attention.on_change = self._follow
        attention.on_sleep = self._close_microphone

    def offered(self) -> list[str]:
        """The actions that a menu should have now."""
        if not (self.chat and self.chat.switch.floor):
            return []
        toggle = "close-microphone" if self.chat.switch.is_open else "open-microphone"
        return ["talking"] if self._dialogue.settings.talk == "off" else [toggle, "talking"]

    def follow(self, visit: "Visit | None", message: wire.ServerMessage | None = None) -> None:
        """Call this after each message from a server, and on leaving a room."""
        if (room := visit.room if visit else None) is not self._room:
            self._leave()
            self._room = room
            self._loading = asyncio.create_task(self._join(visit)) if visit and room else None
        if self.chat and isinstance(message, wire.Floor):
            self.chat.switch.take(message)
            self._give_hints()
        elif isinstance(message, wire.Room | wire.Seated):
            self._follow()

    async def _join(self, visit: "Visit") -> None:
        # The import is slow enough to make the narrator stumble.
        module = await asyncio.to_thread(importlib.import_module, "voicegame.client.talk.chat")
        self.chat = module.VoiceChat(
            self._dialogue, self._attention, visit.connection, visit.room, visit.people
        )
        self._follow()

    def _leave(self) -> None:
        if self._loading:
            self._loading.cancel()
        chat, self.chat = self.chat, None
        if chat:
            chat.close()

    def _follow(self) -> None:
        if self.chat:
            self.chat.follow()

    def _close_microphone(self) -> None:
        if self.chat:
            self.chat.switch.keep_closed()

    def _perform(self, action: Callable[["VoiceChat"], None]) -> None:
        if self.chat:
            action(self.chat)
        else:
            self._dialogue.refuse("talk-not-connected" if self._room else "talk-no-room")

    def _give_hints(self) -> None:
        dialogue, settings = self._dialogue, self._dialogue.settings
        if settings.talk == "off" or not dialogue.sound.can_narrate():
            return
        key = keymap.keys_by_action(settings.keys).get("microphone")
        hints = [
            dialogue.hint("hint-talk", key=key_name(dialogue.words, key)) if key else "",
            dialogue.hint(f"hint-talk-{settings.listen}"),
        ]
        dialogue.announcer.tell(*(Line(text, "narrator", Priority.TALK) for text in hints if text))
