"""Which terminal suits this player and this console."""

import os
import sys
from collections.abc import Awaitable, Callable
from typing import Protocol

from voicegame.client import inputs
from voicegame.client.core import Core
from voicegame.client.line import Line
from voicegame.client.settings.model import Settings
from voicegame.desktop.terminal.pipe import PipeTerminal


class Terminal(Protocol):
    def show(self, line: Line) -> None: ...

    def show_picture(self, blocks: str) -> None: ...

    def use_settings(self, settings: Settings) -> None: ...

    async def run(self) -> None:
        """Returns when the input ends."""


def terminal_for(
    post: inputs.Post, core: Core, settings: Settings, settled: Callable[[], Awaitable[None]]
) -> Terminal:
    if not (sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()) or os.environ.get("TERM") == "dumb":
        return PipeTerminal(post, settled)
    from voicegame.desktop.terminal.console import ConsoleTerminal

    try:
        return ConsoleTerminal(post, core, settings)
    except Exception:  # Git Bash has no console, and the error's class can be imported only on Windows.
        return PipeTerminal(post, settled)
