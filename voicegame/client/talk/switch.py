"""Whether the player's microphone is open to the table. Every change has a sound and a text.

It closes by itself whenever the audience changes, so that words meant for the mafia or the lounge never
reach the table. Only with `talk = "open"` does it then open again, and it waits for a pause to do so.
"""

import asyncio
from collections.abc import Callable

from voicegame.client.dialogue import Dialogue
from voicegame.client.line import Line
from voicegame.client.listening.attention import Attention
from voicegame.client.online.room import Room
from voicegame.protocol import messages as wire
from voicegame.protocol.voice import TABLE
from voicegame_audio.device import DeviceError
from voicegame_audio.talk.uplink import OnPacket, Uplink

MAFIA = "mafia"


class Switch:
    def __init__(
        self,
        dialogue: Dialogue,
        attention: Attention,
        room: Room,
        send: Callable[[wire.Request], None],
        on_packet: OnPacket,
    ) -> None:
        self.floor: wire.Floor | None = None  # None while there is no voice socket.
        self.uplink = Uplink(dialogue.sound.mixer, self._is_held, on_packet)
        self._dialogue = dialogue
        self._attention = attention
        self._room = room
        self._send = send
        self._is_wanted = False
        self._is_muted = False  # They closed it themselves, so it stays closed.
        self._task: asyncio.Task[None] | None = None

    @property
    def is_open(self) -> bool:
        return self._task is not None

    @property
    def is_captioned(self) -> bool:
        return self._dialogue.settings.captions and self._attention.transcribe is not None

    def toggle(self) -> None:
        (self.close if self._is_wanted else self.open)()

    def open(self) -> None:
        dialogue, words = self._dialogue, self._dialogue.words
        if obstacle := self._obstacle():
            cover = words("cover-refusal") if obstacle == "talk-no-floor" else None
            dialogue.announcer.tell(
                Line(words(obstacle), "private" if cover else "", cue="error", cover=cover)
            )
        elif self._needs_headphones():
            dialogue.confirm(words("talk-headphones"), self._wear_headphones, declined="talk-no-headphones")
        elif self._is_wanted:
            self._tell_state()
        else:
            self._want(True)

    def close(self) -> None:
        was_open = self.is_open
        self._want(False)
        if not was_open:
            self._tell_state()

    def keep_closed(self) -> None:
        self._want(False)

    def take(self, floor: wire.Floor | None) -> None:
        old, self.floor, me = self.floor, floor, self._room.me
        was, now = old or wire.Floor(), floor or wire.Floor()
        was_queued, is_queued = me in (was.queue or ()), me in (now.queue or ())
        if (was.channel, was.queue is None) != (now.channel, now.queue is None) or was_queued > is_queued:
            self._is_wanted = False
        elif is_queued and not (was_queued or now.is_open_to(me)):
            self._tell_state()
        self.follow()

    def follow(self) -> None:
        """Call this when anything that it depends on may have changed."""
        is_possible = not (self._obstacle() or self._needs_headphones())
        if not (self._is_wanted and is_possible):
            if self._is_wanted and self.floor and self.floor.queue is not None:
                self._send(wire.Hand(0))
            self._is_wanted = False
            self._stop()
            self._is_wanted = is_possible and self._opens_by_itself()
        if self._is_wanted and self.floor and self.floor.is_open_to(self._room.me):
            self._start()
        self._permit()

    def _opens_by_itself(self) -> bool:
        floor, settings = self.floor or wire.Floor(), self._dialogue.settings
        is_overheard = floor.channel != TABLE and settings.secrets == "on-request"
        return settings.talk == "open" and floor.queue is None and not (self._is_muted or is_overheard)

    def _want(self, is_wanted: bool) -> None:
        if self.floor and self.floor.queue is not None and is_wanted != self._is_wanted:
            self._send(wire.Hand(0, is_wanted))
        self._is_wanted, self._is_muted = is_wanted, not is_wanted
        self.follow()

    def _obstacle(self) -> str:
        talk = self._room.state.plan.talk
        obstacles = {
            "talk-text-only": talk == "text",
            "talk-is-off": self._dialogue.settings.talk == "off",
            "talk-not-connected": not self.floor,
            "talk-no-floor": self.floor and not self.floor.channel,
            "talk-needs-captions": talk == "captions" and not self.is_captioned,
        }
        return next((key for key, is_so in obstacles.items() if is_so), "")

    def _needs_headphones(self) -> bool:
        """We can neither cancel a screen reader's speech, nor know when it reads a secret."""
        return self._dialogue.settings.uses_screen_reader and not self._dialogue.settings.headphones

    def _wear_headphones(self) -> None:
        self._dialogue.change(headphones=True)
        self.open()

    def _start(self) -> None:
        if not self._task:
            self.uplink.waits_for_pause = self._opens_by_itself()
            self._task = asyncio.create_task(self._run())
            self._attention.set_on_air(True)

    def _stop(self) -> None:
        if task := self._task:
            self._task = self.uplink.permit = None
            task.cancel()
            self._attention.set_on_air(False, is_cut_off=not self._is_muted)
            self._tell_state()

    def _permit(self) -> None:
        if not self.is_open or self._attention.is_taking_command:
            self.uplink.permit = None
        elif self.uplink.permit is None:
            self.uplink.permit = object()
            if self.uplink.is_running:
                self._tell_state()

    async def _run(self) -> None:
        try:
            await self.uplink.run(self._tell_state)
        except DeviceError as error:
            self._want(False)
            self._dialogue.warn(f"microphone-{error.reason}")
            self._dialogue.sound.look_for_devices()

    def _is_held(self) -> bool:
        """The mafia share their secrets, and would be cut off by every pick that is read to them."""
        floor = self.floor
        return not floor or (floor.channel != MAFIA and self._dialogue.sound.is_telling_secret)

    def _tell_state(self) -> None:
        words, floor = self._dialogue.words, self.floor or wire.Floor()
        if self.is_open:
            text, cue = words(words.first(f"on-air-{floor.channel}") or "on-air-table"), "on-air"
        elif self._is_wanted and floor.queue and self._room.me in floor.queue:
            text, cue = words("talk-waiting", count=floor.queue.index(self._room.me)), ""
        else:
            text, cue = words("off-air"), "off-air"
        cover = words("on-air-table") if self.is_open else None
        self._dialogue.announcer.signal(Line(text, cue=cue, cover=cover))
