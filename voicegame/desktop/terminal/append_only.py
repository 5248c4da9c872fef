"""The display for screen readers, which read whatever is printed. So nothing is ever drawn twice."""

import asyncio

from prompt_toolkit import Application
from prompt_toolkit.key_binding import KeyBindingsBase
from prompt_toolkit.layout import BufferControl, Layout, Window
from prompt_toolkit.output import DummyOutput, Output
from prompt_toolkit.utils import get_cwidth
from rapidfuzz.distance import Prefix

from voicegame.client.line import Line
from voicegame.desktop.terminal.keys import Keyboard

# Orca drops or repeats what was printed if more comes before it has looked, so lines gather for this long.
GAP_SECONDS = 0.3


class AppendOnlyDisplay:
    def __init__(self, keyboard: Keyboard, output: Output) -> None:
        self._keyboard = keyboard
        self._output = output
        self._row = ""  # What has been typed on the last row of the screen.
        self._row_start = 0  # Where that begins in a typed line that is wider than the screen.
        self._column = 0
        self._seen = ("", 0)
        self._loop = asyncio.get_running_loop()
        self._gap_ends = 0.0
        self._printing: asyncio.TimerHandle | None = None
        output.enable_bracketed_paste()  # Or each pasted line would be run as it arrives.
        self._unprinted = "\n" * output.get_size().rows  # Orca skips lines until the screen is scrolling.
        self._print()

    def application(self, bindings: KeyBindingsBase) -> Application[None]:
        """prompt_toolkit parses the keys and holds the line, but draws nothing."""
        layout = Layout(Window(BufferControl(self._keyboard.buffer)))
        application: Application[None] = Application(
            layout, key_bindings=bindings, output=DummyOutput(), terminal_size_polling_interval=None
        )
        application.key_processor.before_key_press += lambda _: self._end_gap()
        application.key_processor.after_key_press += lambda _: self._echo()
        return application

    def show_picture(self, blocks: str) -> None:
        self.show(Line(blocks))

    def show(self, line: Line) -> None:
        """Half-typed text is left behind, and comes back only when the player edits it again."""
        self.leave_row()
        self._unprinted += line.text + "\n"
        self._seen = self._typed()
        if self._printing:
            self._printing.cancel()
        self._printing = self._loop.call_at(self._gap_ends, self._print)

    def leave_row(self) -> None:
        self._unprinted += "\n" if self._row else ""
        self._row, self._column = "", 0

    def flush(self) -> None:
        """Text bypasses prompt_toolkit, which turns wrapping off while it writes to a Windows console."""
        self._output.flush()
        text, self._unprinted = self._unprinted, ""
        print(text.replace("\x1b", "?"), end="", flush=True)

    def _print(self) -> None:
        self.flush()
        self._gap_ends = self._loop.time() + GAP_SECONDS

    def _end_gap(self) -> None:
        """A key cuts the screen reader short anyway, so its answer need not wait."""
        self._gap_ends = 0.0

    def _typed(self) -> tuple[str, int]:
        keyboard = self._keyboard
        return ("", 0) if keyboard.is_password else (keyboard.buffer.text, keyboard.buffer.cursor_position)

    def _echo(self) -> None:
        """The cursor cannot go back up a row, so the last row holds the part of the line that it is in."""
        if self._typed() == self._seen:
            return
        text, cursor = self._seen = self._typed()
        width = max(self._output.get_size().columns - 1, 1)
        start = max(cursor - 1, 0) // width * width
        if start > self._row_start:
            self._write_row(text[self._row_start : start])
        if start != self._row_start:
            self.leave_row()
        self._row_start = start
        self._write_row(text[start : start + width])
        self._move_to(get_cwidth(text[start:cursor]))
        self.flush()

    def _write_row(self, text: str) -> None:
        """Touches as little of it as possible."""
        if text == self._row:
            return
        same = Prefix.similarity(self._row, text)
        self._move_to(get_cwidth(text[:same]))
        self._unprinted += text[same:]
        if len(text) < len(self._row):
            self.flush()
            self._output.erase_end_of_line()
        self._row, self._column = text, get_cwidth(text)

    def _move_to(self, column: int) -> None:
        self.flush()
        if column < self._column:
            self._output.cursor_backward(self._column - column)
        elif column > self._column:
            self._output.cursor_forward(column - self._column)
        self._column = column
