"""An event loop that never waits: its clock jumps to the next timer."""

import asyncio
import selectors
from collections import defaultdict

DIGITS = 6  # Times are whole microseconds, so that equal sums are equal.


class JumpingSelector(selectors.SelectSelector):
    now = 0.0

    def select(self, timeout=None):
        assert timeout is not None, "every task is waiting, and no timer is set"
        self.now = round(self.now + timeout, DIGITS)
        return []


class VirtualTimeLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self._jumping = JumpingSelector()
        self.timers = defaultdict(list)  # The callbacks for each time.
        super().__init__(self._jumping)

    def time(self):
        return self._jumping.now

    def call_at(self, when, callback, *args, context=None):
        # A timer that was rounded down is set again for what is left, and the clock must move for that.
        when = round(max(when, self.time() + 10**-DIGITS), DIGITS)
        self.timers[when].append(callback)
        return super().call_at(when, callback, *args, context=context)
