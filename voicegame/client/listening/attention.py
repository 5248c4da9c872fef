"""Whether speech counts at this moment: always, for one command after Space, or not until woken.

While the table can hear the player, only Space or the wake word makes way for a command.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from math import inf

from voicegame.client.dialogue import Dialogue
from voicegame.client.line import Line
from voicegame_audio.mixer import Samples

ARMED_SECONDS = 6
RUNNING_ON_SECONDS = 3  # For this long after the table stops hearing them, they may still be talking to it.


class Attention:
    def __init__(self, dialogue: Dialogue) -> None:
        self.obstacle = "listening-loading"  # The message that says why nothing can be heard, if so.
        self.is_asleep = False
        self.is_on_air = False
        self.transcribe: Callable[[Samples], Awaitable[str]] | None = None  # Once the model is loaded.
        self.on_change: Callable[[], None] = lambda: None  # In `is_taking_command` or `transcribe`.
        self.on_sleep: Callable[[], None] = lambda: None
        self._commands = 0  # Being spoken or recognised.
        self._cut_off_at = -inf
        self._dialogue = dialogue
        self._armed: asyncio.TimerHandle | None = None
        self.actions: dict[str, Callable[[], None]] = {
            "listen": self._arm,
            "start-listening": self._wake,
            "stop-listening": self._sleep,
        }

    @property
    def is_hands_free(self) -> bool:
        return self._dialogue.settings.listen == "hands-free"

    @property
    def is_taking_command(self) -> bool:
        return bool(self._armed or self._commands)

    @property
    def was_just_cut_off(self) -> bool:
        return time.monotonic() < self._cut_off_at + RUNNING_ON_SECONDS

    def set_on_air(self, is_on_air: bool, *, is_cut_off: bool = False) -> None:
        self.is_on_air, self._cut_off_at = is_on_air, time.monotonic() if is_cut_off else -inf

    def count_command(self, step: int) -> None:
        """1 as a spoken command begins, and -1 once it has been dealt with."""
        self._commands += step
        self.on_change()

    def offered(self) -> list[str]:
        """The actions that a menu should have now."""
        if self.is_hands_free:
            return ["start-listening" if self.is_asleep else "stop-listening"]
        return ["listen"] if self._dialogue.settings.listen == "key" else []

    def take_turn(self) -> bool:
        """Speech has begun. Returns whether the player had asked to be heard."""
        armed, self._armed = self._armed, None
        if armed:
            armed.cancel()
        return armed is not None

    def keep_waiting(self) -> None:
        self.take_turn()
        self._armed = asyncio.get_running_loop().call_later(ARMED_SECONDS, self._time_out)
        self.on_change()

    def _arm(self) -> None:
        if self.take_turn():
            self._give_up()
        elif self._can_listen():
            self.keep_waiting()
            self._dialogue.announcer.speak_cue("microphone-open")

    def _time_out(self) -> None:
        if self.is_on_air and self._dialogue.sound.is_telling_secret:  # They are still hearing a question.
            self.keep_waiting()
        else:
            self._give_up()

    def _give_up(self) -> None:
        self.take_turn()
        self._dialogue.announcer.tell(Line(self._dialogue.words("heard-nothing"), cue="microphone-closed"))
        self.on_change()

    def _wake(self) -> None:
        if not self.is_hands_free:
            self._arm()
        elif self._can_listen():
            self.is_asleep = False
            self._dialogue.announcer.tell(
                Line(self._dialogue.words("listening-awake"), cue="microphone-open")
            )

    def _sleep(self) -> None:
        self.take_turn()
        self.on_sleep()
        self.is_asleep = self.is_hands_free
        key = "listening-asleep" if self.is_asleep else f"listening-{self._dialogue.settings.listen}"
        self._dialogue.announcer.tell(Line(self._dialogue.words(key), cue="microphone-closed"))

    def _can_listen(self) -> bool:
        obstacle = "listening-off" if self._dialogue.settings.listen == "off" else self.obstacle
        if obstacle:
            self._dialogue.refuse(obstacle)
        return not obstacle
