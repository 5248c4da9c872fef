"""Which terminal suits this player and this console."""

import os
import sys
from typing import Protocol

from voicegame.client.controls import Controls
from voicegame.client.line import Line
from voicegame.client.terminal.pipe import PipeTerminal


class Terminal(Protocol):
    def show(self, line: Line) -> None: ...

    async def run(self) -> None:
        """Returns when the input ends."""


def terminal_for(controls: Controls) -> Terminal:
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()) or os.environ.get("TERM") == "dumb":
        return PipeTerminal(controls)
    from voicegame.client.terminal.console import ConsoleTerminal

    try:
        return ConsoleTerminal(controls)
    except Exception:  # Git Bash has no console, and the error's class can be imported only on Windows.
        return PipeTerminal(controls)
