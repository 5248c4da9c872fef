"""The time left in a phase, kept from what the server says of it."""

from voicegame.client.clock import Clock
from voicegame.client.narration.queries import TimeLeft
from voicegame.protocol import events as ev


class Countdown:
    def __init__(self, clock: Clock, speed: float) -> None:
        self.speed = speed
        self.is_paused = False
        self._clock = clock
        self._set(None)

    def time_left(self) -> TimeLeft:
        """In the table's seconds, which pass `speed` times as fast as real ones."""
        left = self._left
        if left is not None and not self.is_paused:
            left = max(0, left - (self._clock.now - self._set_at) * self.speed)
        return TimeLeft(left, self.is_paused)

    def apply(self, event: ev.Event) -> None:
        left = self.time_left().seconds
        if isinstance(event, ev.ClockEvent):
            self.restart(
                ev.seconds_left(event), is_paused=self.is_paused and not isinstance(event, ev.EndedEvent)
            )
        elif isinstance(event, ev.ExtendedEvent) and left is not None:
            self._set(left + (event.seconds or 0))
        elif isinstance(event, ev.PausedEvent | ev.ResumedEvent):
            self.is_paused = isinstance(event, ev.PausedEvent)
            self._set(left)

    def restart(self, left: float | None, *, is_paused: bool) -> None:
        self.is_paused = is_paused
        self._set(left)

    def _set(self, left: float | None) -> None:
        self._left, self._set_at = left, self._clock.now
