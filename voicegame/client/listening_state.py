"""Whether speech counts at this moment: always, for one command after Space, or not until woken.

While the table can hear the player, only Space or the wake word makes way for a command.
"""

from dataclasses import dataclass, field
from math import inf

from voicegame.client.clock import Clock, Timer
from voicegame.client.line import Line, Priority
from voicegame.client.output.announcer import Announcer
from voicegame.client.output.speech_queue import SpeechQueue
from voicegame.client.settings_store import SettingsStore

INVITED_SECONDS = 6
RUNNING_ON_SECONDS = 3  # For this long after the table stops hearing them, they may still be talking to it.
LOADING = "listening-loading"


@dataclass
class ListeningState:
    _announcer: Announcer
    _queue: SpeechQueue
    _settings: SettingsStore
    _clock: Clock
    is_asleep: bool = False
    is_on_air: bool = False
    has_recogniser: bool = False
    commands: set[int] = field(default_factory=set)  # The utterances being spoken or recognised.
    _obstacle: str = LOADING  # The message that says why nothing can be heard, if so.
    _invitation: Timer | None = None  # Runs while one command is awaited.
    _cut_off_at: float = -inf

    @property
    def is_hands_free(self) -> bool:
        return self._settings.current.listen == "hands-free"

    @property
    def is_taking_command(self) -> bool:
        return bool(self._invitation or self.commands)

    @property
    def was_just_cut_off(self) -> bool:
        return self._clock.now < self._cut_off_at + RUNNING_ON_SECONDS

    @property
    def offered_action(self) -> str:
        if self.is_hands_free:
            return "start-listening" if self.is_asleep else "stop-listening"
        return "listen" if self._settings.current.listen == "key" else ""

    def set_on_air(self, is_on_air: bool, *, is_cut_off: bool = False) -> None:
        self.is_on_air, self._cut_off_at = is_on_air, self._clock.now if is_cut_off else -inf

    def note_recogniser(self, state: str) -> None:
        self.has_recogniser = state == "ready"
        if not self.has_recogniser:
            self.is_asleep, self._obstacle = False, LOADING
            self.commands.clear()
        if state == "failed":
            self._announcer.warn("listening-failed")
            self._settings.override(listen="off", captions=False)

    def note_microphone(self, trouble: str) -> bool:
        """Tell what has changed. Returns whether listening has just begun."""
        before, self._obstacle = self._obstacle, f"microphone-{trouble}" if trouble else ""
        if trouble and before in ("", LOADING):
            self._announcer.warn(self._obstacle)
        if trouble or not before:
            return False
        key = f"listening-{self._settings.current.listen}" if before == LOADING else "microphone-back"
        self._announcer.tell(Line(self._settings.in_any_language(key), "", Priority.NEWS, "microphone-open"))
        return True

    def take_invitation(self) -> bool:
        """Stop waiting for a command. Returns whether one was awaited."""
        invitation, self._invitation = self._invitation, None
        self._clock.cancel(invitation)
        return invitation is not None

    def await_command(self) -> None:
        self.take_invitation()
        self._invitation = self._clock.after(INVITED_SECONDS, self._time_out)

    def toggle_invitation(self) -> None:
        if self._invitation:
            self._give_up()
        elif self.can_listen():
            self.await_command()
            self._announcer.speak_cue("microphone-open")

    def wake(self) -> None:
        if not self.is_hands_free:
            self.toggle_invitation()
        elif self.can_listen():
            self.is_asleep = False
            self._tell("listening-awake", "microphone-open")

    def sleep(self) -> None:
        self.take_invitation()
        self.is_asleep = self.is_hands_free
        state = "asleep" if self.is_asleep else self._settings.current.listen
        self._tell(f"listening-{state}", "microphone-closed")

    def _time_out(self) -> None:
        if self.is_on_air and self._queue.is_telling_secret:  # They are still hearing a question.
            self.await_command()
        else:
            self._give_up()

    def _give_up(self) -> None:
        self.take_invitation()
        self._tell("heard-nothing", "microphone-closed")

    def can_listen(self) -> bool:
        """Whether speech can be heard now. If it cannot, the player is told why."""
        obstacle = "listening-off" if self._settings.current.listen == "off" else self._obstacle
        if obstacle:
            self._tell(obstacle, "error")
        return not obstacle

    def _tell(self, key: str, cue: str) -> None:
        self._announcer.tell(Line(self._announcer.words(key), cue=cue))
