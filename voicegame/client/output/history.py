"""Earlier messages, to step through by ear."""

from typing import get_args

from voicegame.client.line import Line
from voicegame.client.settings.model import Buffer

BUFFERS: tuple[str, ...] = ("all", *get_args(Buffer))
MOST_LINES = 5000


class History:
    def __init__(self) -> None:
        self.buffer = BUFFERS[0]
        self.added = 0  # How many lines it has ever been given.
        self._lines: list[Line] = []
        self._position: int | None = None  # None until the player starts to step back.

    def add(self, line: Line) -> None:
        if not line.buffer:
            return
        self.added += 1
        self._lines.append(line)
        if len(self._lines) > MOST_LINES:
            del self._lines[: MOST_LINES // 10]
            self._position = None

    def forget_since(self, added: int) -> None:
        del self._lines[max(0, len(self._lines) - (self.added - added)) :]
        self.added, self._position = added, None

    def forget_position(self) -> None:
        """The next step back starts from the newest line."""
        self._position = None

    def switch(self, step: int) -> None:
        self.buffer = BUFFERS[(BUFFERS.index(self.buffer) + step) % len(BUFFERS)]
        self._position = None

    def step(self, step: int) -> Line | None:
        """The next line in that direction, or None at either end."""
        return self.go_to((len(self.lines()) if self._position is None else self._position) + step)

    def go_to(self, position: int) -> Line | None:
        lines = self.lines()
        if not 0 <= position < len(lines):
            return None
        self._position = position
        return lines[position]

    def lines(self) -> list[Line]:
        return [line for line in self._lines if self.buffer in ("all", line.buffer)]
