"""Whether speech counts at this moment: always, for one command after Space, or not until woken."""

import asyncio
from collections.abc import Callable

from voicegame.client.dialogue import Dialogue
from voicegame.client.line import Line

ARMED_SECONDS = 6


class Attention:
    def __init__(self, dialogue: Dialogue) -> None:
        self.obstacle = "listening-loading"  # The message that says why nothing can be heard, if so.
        self.is_asleep = False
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
        self._armed = asyncio.get_running_loop().call_later(ARMED_SECONDS, self._give_up)

    def _arm(self) -> None:
        if self.take_turn():
            self._give_up()
        elif self._can_listen():
            self.keep_waiting()
            self._dialogue.announcer.speak_cue("microphone-open")

    def _give_up(self) -> None:
        self.take_turn()
        self._dialogue.announcer.tell(Line(self._dialogue.words("heard-nothing"), cue="microphone-closed"))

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
        self.is_asleep = self.is_hands_free
        key = "listening-asleep" if self.is_asleep else f"listening-{self._dialogue.settings.listen}"
        self._dialogue.announcer.tell(Line(self._dialogue.words(key), cue="microphone-closed"))

    def _can_listen(self) -> bool:
        obstacle = "listening-off" if self._dialogue.settings.listen == "off" else self.obstacle
        if obstacle:
            self._dialogue.refuse(obstacle)
        return not obstacle
