"""Gathers the effects of one input, and remembers what to do when each job is answered."""

from collections.abc import Callable
from itertools import count
from typing import Any

from voicegame.client.effects import CancelJob, Effect, StartJob
from voicegame.client.jobs import Job, Result


class Outbox:
    def __init__(self) -> None:
        self._effects: list[Effect] = []
        self._numbers = count(1)
        self._running: dict[int, tuple[Callable[[Any], object], Callable[[int], object] | None]] = {}

    def put(self, effect: Effect) -> None:
        self._effects.append(effect)

    def take_all(self) -> list[Effect]:
        effects, self._effects = self._effects, []
        return effects

    def start(
        self,
        job: Job[Result],
        then: Callable[[Result], object],
        on_progress: Callable[[int], object] | None = None,
    ) -> int:
        """Returns the number by which to cancel it."""
        number = next(self._numbers)
        self._running[number] = then, on_progress
        self.put(StartJob(number, job))
        return number

    def cancel(self, number: int) -> None:
        if self._running.pop(number, None):
            self.put(CancelJob(number))

    def report_progress(self, number: int, percent: int) -> None:
        if number in self._running and (on_progress := self._running[number][1]):
            on_progress(percent)

    def finish(self, number: int, result: object) -> None:
        if number in self._running:
            self._running.pop(number)[0](result)
