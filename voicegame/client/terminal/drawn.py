"""The display for players who can see it: coloured lines, with the menu and the typed line below."""

import textwrap

from prompt_toolkit import Application
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.key_binding import KeyBindingsBase
from prompt_toolkit.layout import BufferControl, FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.layout.processors import BeforeInput, Processor, Transformation, TransformationInput
from prompt_toolkit.output import Output
from prompt_toolkit.renderer import print_formatted_text
from prompt_toolkit.styles import Style

from voicegame.client.dialogue import Dialogue
from voicegame.client.line import Line
from voicegame.client.terminal.keys import Keyboard
from voicegame.client.terminal.shaping import shaped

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
    def __init__(self, dialogue: Dialogue, keyboard: Keyboard, output: Output) -> None:
        self._dialogue = dialogue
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
            print_formatted_text(self._output, [(f"class:{kind}", self._drawn(line.text)), ("", "\n")], STYLE)

    def apply_transformation(self, transformation_input: TransformationInput) -> Transformation:
        """Shapes the typed line for display. The text itself is left as it was typed."""
        text = transformation_input.document.text
        if self._keyboard.is_secret:
            return Transformation([("", "*" * len(text))])
        drawn = shaped(text, len(text)) if self._dialogue.settings.shape_arabic else text
        if drawn == text:
            return Transformation(transformation_input.fragments)
        return Transformation([("", drawn)], source_to_display=lambda position: max(0, len(drawn) - position))

    def _drawn(self, text: str) -> str:
        width = max(self._output.get_size().columns - 3, 1)
        return shaped(text, width) if self._dialogue.settings.shape_arabic else textwrap.fill(text, width)

    def _menu(self) -> StyleAndTextTuples:
        menus = self._dialogue.menus
        menu = menus.current()
        selected = menus.selected(menu)
        middle = menu.items.index(selected) if selected else 0
        first = max(0, min(middle - MENU_ROWS // 2, len(menu.items) - MENU_ROWS))
        rows: StyleAndTextTuples = [("", "\n"), ("class:title", self._drawn(menu.title))]
        for item in menu.items[first : first + MENU_ROWS]:
            style, mark = ("class:selected", "* ") if item is selected else ("", "  ")
            rows += [("", "\n"), (style, mark + self._drawn(item.label))]
        return [*rows, ("", "\n  ...")] if first + MENU_ROWS < len(menu.items) else rows
