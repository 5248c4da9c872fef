"""Knows the moment after a phase has changed, in which a player's words may be meant for the last one."""

from dataclasses import dataclass
from math import inf

from voicegame.client.clock import Clock
from voicegame.client.output.announcer import Announcer

GUARD_SECONDS = 2
LONGEST_CALL_SECONDS = 6  # The narrator may be hushed before it gets to the name.


@dataclass
class LateAnswerGuard:
    _clock: Clock
    _announcer: Announcer
    _began: float = -inf
    _until: float = -inf
    _has_closed_question: bool = False

    @property
    def is_up(self) -> bool:
        return self._clock.now < self._until

    @property
    def has_just_closed_question(self) -> bool:
        return self.is_up and self._has_closed_question

    def begin_phase(self, *, was_picking: bool, was_asked_question: bool) -> None:
        self._began, self._has_closed_question = self._clock.now, was_asked_question
        self._until = self._began + (GUARD_SECONDS if was_picking else 0)

    def last_until_news_is_told(self) -> None:
        began = self._began

        def end() -> None:
            if began == self._began:
                self._until = max(self._clock.now, began + GUARD_SECONDS)

        self._until = began + LONGEST_CALL_SECONDS
        self._announcer.after_news(end)
