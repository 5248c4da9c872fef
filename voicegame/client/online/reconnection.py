"""Comes back to a server whenever the connection drops, and tells the player how that is going."""

import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from voicegame.client.clock import Clock, Timer
from voicegame.client.line import Line, Priority
from voicegame.client.output.announcer import Announcer
from voicegame.client.server_link import ServerLink

FIRST_RETRY_SECONDS, LONGEST_RETRY_SECONDS = 0.1, 1.5
LONG_LOST_SECONDS = 15  # By then, another node would have taken over.
TOPIC = "connection"


@dataclass
class Reconnection:
    _announcer: Announcer
    _clock: Clock
    _link: ServerLink
    _dial: Callable[[], object]
    _delay: float = FIRST_RETRY_SECONDS
    _timer: Timer | None = None
    _long_lost: Timer | None = None

    def begin(self, *, is_expected: bool) -> None:
        """A loss that is expected is no news, unless coming back fails."""
        self._delay = FIRST_RETRY_SECONDS
        if not is_expected:
            self._note_lost()
        self._dial()

    def try_again(self) -> None:
        self._note_lost()
        # Not all clients at once, or a server that has just come back would be swamped.
        self._timer = self._clock.after(self._delay * random.uniform(0.5, 1.5), self._dial)
        self._delay = min(2 * self._delay, LONGEST_RETRY_SECONDS)

    def succeed(self) -> None:
        if not self._link.is_up:
            self._link.is_up = True
            self._clock.cancel(self._long_lost)
            self._announcer.drop(TOPIC)
            self.tell("connection-back")

    def stop(self) -> None:
        self._clock.cancel(self._timer)
        self._clock.cancel(self._long_lost)

    def tell(self, key: str, cue: str = "") -> None:
        self._announcer.tell(Line(self._announcer.words(key), "narrator", Priority.NEWS, cue, TOPIC))

    def _note_lost(self) -> None:
        if self._link.is_up:
            self._link.is_up = False
            self.tell("connection-lost", "error")
            self._long_lost = self._clock.after(LONG_LOST_SECONDS, partial(self.tell, "connection-long-lost"))
