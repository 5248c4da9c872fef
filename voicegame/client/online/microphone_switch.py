"""Whether the player's microphone is open to the table. Every change has a sound and a text.

It closes by itself whenever the audience changes, so that words meant for the mafia or the lounge never
reach the table. Only with `talk = "open"` does it then open again, and it waits for a pause to do so.
"""

from dataclasses import dataclass, field
from itertools import count

from voicegame.client.dialogue import Dialogue
from voicegame.client.effects import UseMicrophone
from voicegame.client.line import Line, secret
from voicegame.client.listening_state import ListeningState
from voicegame.client.output.announcer import Announcer
from voicegame.client.server_link import ServerLink
from voicegame.client.settings_store import SettingsStore
from voicegame.protocol import messages as wire
from voicegame.protocol.voice import TABLE

MAFIA = "mafia"


@dataclass
class MicrophoneSwitch:
    _announcer: Announcer
    _dialogue: Dialogue
    _settings: SettingsStore
    _listening: ListeningState
    _link: ServerLink
    _me: int
    _device_obstacle: str
    room_talk: wire.Talk = "voice"
    floor: wire.Floor | None = None  # None while there is no voice socket.
    _is_wanted: bool = False
    _is_muted: bool = False  # They closed it themselves, so it stays closed.
    _is_running: bool = False  # The device has opened.
    _waits_for_pause: bool = False
    _opening: int = 0
    _permit: int = 0
    _numbers: "count[int]" = field(default_factory=lambda: count(1))

    @property
    def is_open(self) -> bool:
        return bool(self._opening)

    @property
    def effect(self) -> UseMicrophone:
        if not (self.is_open and self.floor):
            return UseMicrophone()
        # The mafia share their secrets, and would be cut off by every pick that is read to them.
        shares_secrets = self.floor.channel == MAFIA
        return UseMicrophone(
            self._opening,
            self._permit,
            self.floor.turn,
            self._waits_for_pause,
            self._is_captioned,
            shares_secrets,
        )

    def toggle(self) -> None:
        if self._is_wanted:
            self.close()
        else:
            self.open()

    def open(self) -> None:
        words, obstacle = self._dialogue.words, self._obstacle()
        if obstacle == "talk-no-floor":  # At night, that tells the town from the mafia.
            privacy = secret(words("cover-refusal"))
            self._announcer.tell(Line(words(obstacle), "private", cue="error", privacy=privacy))
        elif obstacle:
            self._dialogue.refuse(obstacle)
        elif self._needs_headphones():
            self._dialogue.confirm(
                words("talk-headphones"), self._wear_headphones, declined="talk-no-headphones"
            )
        elif self._is_wanted:
            self.tell_state()
        else:
            self._want(True)

    def close(self) -> None:
        was_open = self.is_open
        self.keep_closed()
        if not was_open:
            self.tell_state()

    def keep_closed(self) -> None:
        self._want(False)

    def note_device_opened(self) -> None:
        if self.is_open:
            self._is_running = True
            self.tell_state()

    def take_floor(self, floor: wire.Floor | None) -> None:
        was, now, self.floor = self.floor or wire.Floor(), floor or wire.Floor(), floor
        was_queued, is_queued = self._me in (was.queue or ()), self._me in (now.queue or ())
        has_left_queue = was_queued and not is_queued
        if (was.channel, was.queue is None) != (now.channel, now.queue is None) or has_left_queue:
            self._is_wanted = False
        elif is_queued and not (was_queued or now.is_open_to(self._me)):
            self.tell_state()
        self.refresh()

    def refresh(self) -> None:
        """Call this when anything that it depends on may have changed."""
        is_possible = not (self._obstacle() or self._needs_headphones())
        if not (self._is_wanted and is_possible):
            self._set_wanted(False)
            self._stop()
            self._is_wanted = is_possible and self._opens_by_itself()
        if self._is_wanted and not self.is_open and self.floor and self.floor.is_open_to(self._me):
            self._opening, self._waits_for_pause = next(self._numbers), self._opens_by_itself()
            self._listening.set_on_air(True)
        if not self.is_open or self._listening.is_taking_command:
            self._permit = 0
        elif not self._permit:
            self._permit = next(self._numbers)
            if self._is_running:
                self.tell_state()

    @property
    def _is_captioned(self) -> bool:
        return self._settings.current.captions and self._listening.has_recogniser

    def _opens_by_itself(self) -> bool:
        floor, settings = self.floor or wire.Floor(), self._settings.current
        is_overheard = floor.channel != TABLE and settings.secrets == "on-request"
        return settings.talk == "open" and floor.queue is None and not (self._is_muted or is_overheard)

    def _want(self, is_wanted: bool) -> None:
        self._set_wanted(is_wanted)
        self._is_muted = not is_wanted
        self.refresh()

    def _set_wanted(self, is_wanted: bool) -> None:
        has_queue = self.floor and self.floor.queue is not None
        if has_queue and is_wanted != self._is_wanted and self._link.is_up:
            self._link.send(wire.Hand(0, is_wanted))
        self._is_wanted = is_wanted

    def _obstacle(self) -> str:
        obstacles = {
            "talk-text-only": self.room_talk == "text",
            self._device_obstacle: bool(self._device_obstacle),
            "talk-is-off": self._settings.current.talk == "off",
            "talk-not-connected": not self.floor,
            "talk-no-floor": self.floor and not self.floor.channel,
            "talk-needs-captions": self.room_talk == "captions" and not self._is_captioned,
        }
        return next((key for key, is_so in obstacles.items() if is_so), "")

    def _needs_headphones(self) -> bool:
        """We can neither cancel a screen reader's speech, nor know when it reads a secret."""
        return self._settings.current.uses_screen_reader and not self._settings.current.headphones

    def _wear_headphones(self) -> None:
        self._settings.change(headphones=True)
        self.open()

    def _stop(self) -> None:
        if self.is_open:
            self._opening, self._permit, self._is_running = 0, 0, False
            self._listening.set_on_air(False, is_cut_off=not self._is_muted)
            self.tell_state()

    def tell_state(self) -> None:
        words, floor = self._dialogue.words, self.floor or wire.Floor()
        if self.is_open:
            text = words(words.first(f"on-air-{floor.channel}") or "on-air-table")
            line = Line(text, cue="on-air", privacy=secret(words("on-air-table")))
        elif self._is_wanted and floor.queue and self._me in floor.queue:
            line = Line(words("talk-waiting", count=floor.queue.index(self._me)))
        else:
            line = Line(words("off-air"), cue="off-air")
        self._announcer.tell_by_cue(line)
