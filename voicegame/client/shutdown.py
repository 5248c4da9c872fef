"""Ends the program once. After a failure it first lets the player hear why."""

from dataclasses import dataclass
from functools import partial

from voicegame.client.clock import Clock
from voicegame.client.effects import Quit
from voicegame.client.outbox import Outbox
from voicegame.client.output.announcer import Announcer

REFUSED = 2  # The exit code when what the command line asked for cannot be done.
LAST_WORDS_SECONDS = 10


@dataclass
class Shutdown:
    _announcer: Announcer
    _outbox: Outbox
    _clock: Clock
    _has_begun: bool = False
    _has_ended: bool = False

    def at_once(self) -> None:
        if not self._has_begun:
            self._has_begun = True
            self._outbox.put(Quit(0))

    def after_last_words(self, exit_code: int = 0) -> None:
        if not self._has_begun:
            self._has_begun, end = True, partial(self._end, exit_code)
            self._announcer.after_news(end)
            self._clock.after(LAST_WORDS_SECONDS, end)

    def _end(self, exit_code: int) -> None:
        if not self._has_ended:
            self._has_ended = True
            self._outbox.put(Quit(exit_code))
