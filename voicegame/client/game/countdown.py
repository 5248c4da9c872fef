"""The time left in a phase, kept from what the server says of it."""

import asyncio
from collections.abc import Callable

from voicegame.protocol.messages import CLOCK_EVENTS, Event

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

    def apply(self, event: Event) -> None:
        left = self.left()
        match event.kind:
            case kind if kind in CLOCK_EVENTS:
                self._set(None if event.seconds is None else event.seconds + event.allowance)
            case "extended" if left is not None:
                self._set(left + (event.seconds or 0))
            case "paused" | "resumed":
                self.paused = event.kind == "paused"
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
