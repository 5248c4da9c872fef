"""Ends the program once. After a failure it first lets the player hear why."""

from dataclasses import dataclass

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
    _exit_code: int | None = None
    _has_ended: bool = False

    @property
    def has_begun(self) -> bool:
        return self._exit_code is not None

    def begin(self, exit_code: int, *, has_last_words: bool = True) -> None:
        if self.has_begun:
            return
        self._exit_code = exit_code
        if has_last_words:
            self._announcer.after_news(self.end)
            self._clock.after(LAST_WORDS_SECONDS, self.end)
        else:
            self.end()

    def end(self) -> None:
        if not self._has_ended:
            self._has_ended = True
            self._outbox.put(Quit(self._exit_code or 0))
