"""A table's own time, which can run fast, stand still or jump ahead."""

from collections.abc import Callable


class TableClock:
    def __init__(self, real_time: Callable[[], float], speed: float) -> None:
        self.speed = speed
        self.paused = False
        self._real_time = real_time
        self.set(0.0)

    def now(self) -> float:
        return self._base + (0 if self.paused else (self._real_time() - self._set_at) * self.speed)

    def set(self, now: float) -> None:
        self._base, self._set_at = now, self._real_time()

    def pause(self, paused: bool) -> None:
        self.set(self.now())
        self.paused = paused
