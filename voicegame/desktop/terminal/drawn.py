"""The display for players who can see it: coloured lines, with the menu and the typed line below."""

import textwrap
from collections.abc import Callable

from prompt_toolkit import Application
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindingsBase
from prompt_toolkit.layout import BufferControl, FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.layout.processors import BeforeInput, Processor, Transformation, TransformationInput
from prompt_toolkit.output import Output
from prompt_toolkit.renderer import print_formatted_text
from prompt_toolkit.styles import Style

from voicegame.client.line import Line
from voicegame.client.view import View
from voicegame.desktop.terminal.keys import Keyboard
from voicegame.desktop.terminal.shaping import shaped
from voicegame.words.folding import is_arabic

QUOTE_MARK = "  | "  # So that no row of a person's words looks like a line of its own.
MENU_ROWS = 7
# Each colour brings its own background, so that the contrast holds under any theme.
STYLE = Style.from_dict(
    {
        "narrator": "bg:ansiblack ansiwhite bold",
        "votes": "bg:ansiblack ansibrightyellow",
        "chat": "bg:ansiblack ansibrightcyan",
        "private": "bg:ansiblack ansibrightgreen",
        "error": "bg:ansibrightyellow ansiblack bold",
        "title": "bold underline",
        "selected": "reverse bold",
    }
)


class DrawnDisplay(Processor):
    def __init__(
        self, view: Callable[[], View], must_shape: Callable[[], bool], keyboard: Keyboard, output: Output
    ) -> None:
        self._view = view
        self._must_shape = must_shape
        self._keyboard = keyboard
        self._output = output
        self._application: Application[None] | None = None

    def application(self, bindings: KeyBindingsBase) -> Application[None]:
        typed = BufferControl(self._keyboard.buffer, input_processors=[self, BeforeInput("> ")])
        rows = (FormattedTextControl(self._menu), typed)
        self._application = Application(
            Layout(HSplit([Window(row, wrap_lines=True, dont_extend_height=True) for row in rows]), typed),
            STYLE,
            key_bindings=bindings,
            output=self._output,
            erase_when_done=True,
            terminal_size_polling_interval=None,
        )
        return self._application

    def show(self, line: Line) -> None:
        if self._application and self._application.is_running:
            self._application.invalidate()
            if not line.in_menu:
                self._application.renderer.erase()
        if not line.in_menu:
            kind = "error" if line.cue == "error" else line.buffer
            text = self._drawn(line.text, QUOTE_MARK if line.speaker else "")
            print_formatted_text(self._output, [(f"class:{kind}", text), ("", "\n")], STYLE)

    def show_picture(self, blocks: str) -> None:
        if self._application and self._application.is_running:
            self._application.invalidate()
            self._application.renderer.erase()
        for row in blocks.splitlines():
            print_formatted_text(self._output, [("ansiwhite bg:ansiblack", row), ("", "\n")], STYLE)

    def apply_transformation(self, transformation_input: TransformationInput) -> Transformation:
        """Shapes the typed line for display. The text itself is left as it was typed."""
        text = transformation_input.document.text
        if self._keyboard.is_password:
            return Transformation([("", "*" * len(text))])
        drawn = shaped(text, len(text)) if self._must_shape() else text
        if drawn == text:
            return Transformation(transformation_input.fragments)
        return Transformation([("", drawn)], source_to_display=lambda position: max(0, len(drawn) - position))

    def _drawn(self, text: str, mark: str = "") -> str:
        """`mark` goes before every row but the first."""
        width = max(self._output.get_size().columns - 3 - len(mark), 1)
        rows = shaped(text, width) if self._must_shape() and is_arabic(text) else textwrap.fill(text, width)
        return rows.replace("\n", f"\n{mark}")

    def _menu(self) -> StyleAndTextTuples:
        view = self._view()
        first = max(0, min((view.selected or 0) - MENU_ROWS // 2, len(view.labels) - MENU_ROWS))
        rows: StyleAndTextTuples = [("", "\n"), ("class:title", self._drawn(view.title))]
        for position, label in enumerate(view.labels[first : first + MENU_ROWS], first):
            style, mark = ("class:selected", "* ") if position == view.selected else ("", "  ")
            rows += [("", "\n"), (style, mark + self._drawn(label))]
        return [*rows, ("", "\n  ...")] if first + MENU_ROWS < len(view.labels) else rows
