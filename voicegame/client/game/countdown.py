"""The time left in a phase, kept from what the server says of it."""

import asyncio
from collections.abc import Callable

from voicegame.protocol import events as ev

WARNING_SECONDS = 10


class Countdown:
    def __init__(self, speed: float, warn: Callable[[], None]) -> None:
        self.paused = False
        self._speed = speed
        self._warn = warn
        self._loop = asyncio.get_running_loop()
        self._timer: asyncio.TimerHandle | None = None
        self._set(None)

    def left(self) -> float | None:
        """In the table's seconds. None when the phase is untimed."""
        if self._left is None or self.paused:
            return self._left
        return max(0, self._left - (self._loop.time() - self._set_at) * self._speed)

    def apply(self, event: ev.Event) -> None:
        left = self.left()
        if isinstance(event, ev.ClockEvent):
            self._set(ev.seconds_left(event))
        elif isinstance(event, ev.ExtendedEvent) and left is not None:
            self._set(left + (event.seconds or 0))
        elif isinstance(event, ev.PausedEvent | ev.ResumedEvent):
            self.paused = isinstance(event, ev.PausedEvent)
            self._set(left)

    def restart(self, left: float | None) -> None:
        self.paused = False
        self._set(left)

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _set(self, left: float | None) -> None:
        self.stop()
        self._left, self._set_at = left, self._loop.time()
        if left is not None and left > WARNING_SECONDS and not self.paused:
            self._timer = self._loop.call_later((left - WARNING_SECONDS) / self._speed, self._warn)
