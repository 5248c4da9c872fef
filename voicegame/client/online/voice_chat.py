"""Voice chat in one room: who is played, where and how loudly, and what the front end reports of it."""

from collections.abc import Sequence
from math import inf

from voicegame.client import inputs
from voicegame.client.clock import Clock
from voicegame.client.device import Device
from voicegame.client.dialogue import Dialogue
from voicegame.client.effects import Playback, UseMicrophone, UseVoiceChat
from voicegame.client.line import Line, Priority
from voicegame.client.listening_state import ListeningState
from voicegame.client.online.microphone_switch import MicrophoneSwitch
from voicegame.client.online.people import People
from voicegame.client.outbox import Outbox
from voicegame.client.output.announcer import Announcer
from voicegame.client.server_link import ServerLink
from voicegame.client.settings import keymap
from voicegame.client.settings_store import SettingsStore
from voicegame.protocol import messages as wire

TALKING_SECONDS, LATELY_SECONDS = 1, 10
WIDEST = 0.7  # Somebody who hears with one ear still hears everybody.


class VoiceChat:
    def __init__(
        self,
        announcer: Announcer,
        dialogue: Dialogue,
        settings: SettingsStore,
        device: Device,
        outbox: Outbox,
        clock: Clock,
        listening: ListeningState,
        link: ServerLink,
        people: People,
        me: int,
    ) -> None:
        self.microphone = MicrophoneSwitch(
            announcer, dialogue, settings, listening, link, me, device.voice_chat_obstacle
        )
        self._announcer = announcer
        self._settings = settings
        self._device = device
        self._outbox = outbox
        self._clock = clock
        self._link = link
        self._people = people
        self._me = me
        self._members: dict[int, wire.Player] = {}
        self._voices: dict[int, Playback] = {}
        self._arranged_from: object = None
        self._heard_at: dict[int, float] = {}
        self._playing, self._sending = UseVoiceChat(), UseMicrophone()

    @property
    def offered_actions(self) -> tuple[str, ...]:
        if not self.microphone.floor:
            return ()
        if self._settings.current.talk == "off":
            return ("talking",)
        return "close-microphone" if self.microphone.is_open else "open-microphone", "talking"

    def refresh(self, room: wire.Room, seated: Sequence[wire.Player]) -> None:
        """Tell the front end whatever has changed. People are placed from left to right as `seated`."""
        self.microphone.room_talk = room.plan.talk
        if (sources := (room.members, seated, self._people.adjustments)) != self._arranged_from:
            self._arranged_from = sources
            self._arrange(room, seated)
        ticket = room.ticket if room.plan.talk != "text" else ""
        if ticket and (obstacle := self._device.voice_chat_obstacle):
            ticket = ""
            if why := self._announcer.hint(obstacle):
                self._announcer.tell(Line(why, "narrator", Priority.TALK))
        self._use(UseVoiceChat(ticket, self._voices, self._settings.current.secrets == "aloud"))

    def close(self) -> None:
        self._use(UseVoiceChat())

    def take_floor(self, floor: wire.Floor) -> None:
        self.microphone.take_floor(floor)
        settings, announcer = self._settings.current, self._announcer
        if settings.talk != "off" and self._device.can_narrate:
            key = keymap.name_of_key_for("microphone", settings.keys, announcer.words)
            hints = [
                key and announcer.hint("hint-talk", key=key),
                announcer.hint(f"hint-talk-{settings.listen}"),
            ]
            announcer.tell(*(Line(text, "narrator", Priority.TALK) for text in hints if text))

    def handle(self, event: inputs.VoiceChatInput) -> None:
        match event:
            case inputs.VoiceHeard():
                self._heard_at[event.account] = self._clock.now
            case inputs.Captioned() if self._link.is_up:
                self._link.send(wire.Caption(0, event.turn, event.text[: wire.MAX_CHAT_LENGTH]))
            case inputs.VoiceSocketLost():
                self.microphone.take_floor(None)
            case inputs.UplinkOpened():
                self.microphone.note_device_opened()
            case inputs.UplinkFailed():
                self.microphone.keep_closed()
                self._announcer.warn(f"microphone-{event.reason}")

    def say_who_is_talking(self) -> None:
        words, floor = self._announcer.words, self.microphone.floor
        now, lately = map(self._heard_within, (TALKING_SECONDS, LATELY_SECONDS))
        key = "talking-now" if now else "talking-lately" if lately else "talking-nobody"
        texts = [words(key, names=self._names(now or lately))]
        if floor and floor.queue:
            texts.append(words("talking-queue", names=self._names(floor.queue)))
        if self.microphone.is_open:
            texts.append(words("on-air-table"))
        self._announcer.tell(Line(" ".join(texts)))

    def _arrange(self, room: wire.Room, seated: Sequence[wire.Player]) -> None:
        self._members = {member.player.account: member.player for member in room.members}
        others = [player.account for player in seated if player.account != self._me]
        places = {
            each: WIDEST * (2 * at / (len(others) - 1) - 1) for at, each in enumerate(others) if others[1:]
        }
        self._voices = {
            account: Playback(places.get(account, 0), self._people.volume(player) / 100)
            for account, player in self._members.items()
            if not self._people.is_ignored(player.account)
        }

    def _use(self, playing: UseVoiceChat) -> None:
        if playing.ticket != self._playing.ticket:
            self.microphone.take_floor(None)
        self.microphone.refresh()
        sending = self.microphone.effect
        if sending != self._sending:
            self._outbox.put(sending)
        if playing != self._playing:
            self._outbox.put(playing)
        self._playing, self._sending = playing, sending

    def _heard_within(self, seconds: float) -> list[int]:
        return [each for each in self._members if self._heard_at.get(each, -inf) > self._clock.now - seconds]

    def _names(self, accounts: Sequence[int]) -> str:
        words = self._announcer.words
        return words.listing(
            self._members[each].name(words.language) for each in accounts if each in self._members
        )
