"""The time as the front end last gave it, and the timers that wait for it."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import datetime, timedelta


@dataclass(eq=False)
class Timer:
    at: float
    ring: Callable[[], object]


class Clock:
    def __init__(self, date_at_zero: datetime) -> None:
        self.now = 0.0
        self._date_at_zero = date_at_zero
        self._timers: list[Timer] = []

    @property
    def date(self) -> datetime:
        return self._date_at_zero + timedelta(seconds=self.now)

    @property
    def next_ring(self) -> float | None:
        return min((timer.at for timer in self._timers), default=None)

    def after(self, seconds: float, ring: Callable[[], object]) -> Timer:
        self._timers.append(timer := Timer(self.now + seconds, ring))
        return timer

    def cancel(self, timer: Timer | None) -> None:
        if timer in self._timers:
            self._timers.remove(timer)

    def advance(self, now: float) -> None:
        self.now = max(self.now, now)
        while due := [timer for timer in self._timers if timer.at <= self.now]:
            first = min(due, key=lambda timer: timer.at)
            self._timers.remove(first)
            first.ring()
