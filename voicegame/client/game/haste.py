"""The moment after a phase has changed, in which a player's words may still be meant for the last one."""

import time

from voicegame.client.announcer import Announcer
from voicegame.client.line import Line
from voicegame_audio.speech import Priority

LONGEST_CALL_SECONDS = 6  # The narrator may be stopped before it gets there.


class Haste:
    """It lasts `seconds`. Each phase has its own."""

    def __init__(self, seconds: float = 0, *, has_lost_question: bool = False) -> None:
        self.has_lost_question = has_lost_question
        self._began = time.monotonic()
        self._until = self._began + seconds

    def __bool__(self) -> bool:
        return time.monotonic() < self._until

    def last_until_told(self, announcer: Announcer, at_least: float) -> None:
        """Go on until the narrator has said all the news that it has now."""

        def end() -> str:
            self._until = max(time.monotonic(), self._began + at_least)
            return ""

        self._until = self._began + LONGEST_CALL_SECONDS
        announcer.speak(Line("", priority=Priority.NEWS), end)
