"""The terminal for players who can see it: coloured lines, with the menu and the typed line below."""

from contextlib import suppress

from prompt_toolkit import Application
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.layout import BufferControl, FormattedTextControl, HSplit, Layout, Window
from prompt_toolkit.layout.processors import BeforeInput, Processor, Transformation, TransformationInput
from prompt_toolkit.output import create_output
from prompt_toolkit.renderer import print_formatted_text
from prompt_toolkit.styles import Style

from voicegame.client.controls import Controls
from voicegame.client.line import Line
from voicegame.client.terminal.keys import Keyboard
from voicegame.client.terminal.shaping import shaped

MENU_ROWS = 7
ESCAPE_SECONDS = 0.01  # How long Esc waits in case it is the start of another key's code.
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


class ConsoleTerminal(Processor):
    def __init__(self, controls: Controls) -> None:
        self._dialogue = controls.dialogue
        self._output = create_output()
        self._output.enable_cpr = False  # type: ignore[attr-defined]
        keyboard = Keyboard(controls)
        typed = BufferControl(keyboard.buffer, input_processors=[self, BeforeInput("> ")])
        menu = Window(FormattedTextControl(self._menu), wrap_lines=True, dont_extend_height=True)
        self._application: Application[None] = Application(
            Layout(HSplit([menu, Window(typed, wrap_lines=True, dont_extend_height=True)]), typed),
            STYLE,
            key_bindings=keyboard.bindings(),
            output=self._output,
            erase_when_done=True,
            terminal_size_polling_interval=None,
        )
        self._application.ttimeoutlen = ESCAPE_SECONDS

    def show(self, line: Line) -> None:
        if not line.in_menu:
            if self._application.is_running:
                self._application.renderer.erase()
            kind = "error" if line.cue == "error" else line.buffer
            print_formatted_text(self._output, [(f"class:{kind}", self._drawn(line.text)), ("", "\n")], STYLE)
        self._application.invalidate()

    async def run(self) -> None:
        with suppress(EOFError):
            await self._application.run_async(set_exception_handler=False, handle_sigint=False)

    def apply_transformation(self, transformation_input: TransformationInput) -> Transformation:
        """Shapes the typed line for display. The text itself is left as it was typed."""
        text = transformation_input.document.text
        drawn = shaped(text, len(text)) if self._dialogue.settings.shape_arabic else text
        if drawn == text:
            return Transformation(transformation_input.fragments)
        return Transformation([("", drawn)], source_to_display=lambda position: max(0, len(drawn) - position))

    def _drawn(self, text: str) -> str:
        return (
            shaped(text, self._output.get_size().columns - 3)
            if self._dialogue.settings.shape_arabic
            else text
        )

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
