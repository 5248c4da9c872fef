"""A real console: one keyboard, and whichever display the settings call for at the moment."""

from contextlib import suppress

from prompt_toolkit import Application
from prompt_toolkit.key_binding import DynamicKeyBindings
from prompt_toolkit.output import DummyOutput, create_output

from voicegame.client import inputs
from voicegame.client.core import Core
from voicegame.client.line import Line
from voicegame.client.settings.model import Settings
from voicegame.desktop.environment import is_accessible_requested
from voicegame.desktop.terminal.append_only import AppendOnlyDisplay
from voicegame.desktop.terminal.drawn import DrawnDisplay
from voicegame.desktop.terminal.keys import Keyboard

# How long Esc waits in case it is the start of another key's code, which a terminal sends in one write.
ESCAPE_SECONDS = 0.002


class ConsoleTerminal:
    def __init__(self, post: inputs.Post, core: Core, settings: Settings) -> None:
        self._post = post
        self._core = core
        self._settings = settings
        self._keyboard = Keyboard(post, core, settings, self._end_typed_row)
        self._output = create_output()
        self._output.enable_cpr = False  # type: ignore[attr-defined]
        self._application: Application[None] | None = None
        self._display = self._new_display()

    def show(self, line: Line) -> None:
        self._display.show(line)

    def show_picture(self, blocks: str) -> None:
        self._display.show_picture(blocks)

    def use_settings(self, settings: Settings) -> None:
        self._settings = settings
        self._keyboard.use_settings(settings)
        if self._must_only_append() == isinstance(self._display, AppendOnlyDisplay):
            return
        if (application := self._application) and application.is_running and not application.is_done:
            application.renderer.erase()
            # It draws once more as it exits, and that must not reach the screen.
            application.renderer.output = DummyOutput()
            application.exit()
        self._flush()
        self._display = self._new_display()

    async def run(self) -> None:
        display = None
        try:
            with suppress(EOFError):
                while display is not self._display:
                    display = self._display
                    self._application = display.application(
                        DynamicKeyBindings(lambda: self._keyboard.bindings)
                    )
                    self._application.ttimeoutlen = ESCAPE_SECONDS
                    self._application.key_processor.before_key_press += lambda _: self._note_key()
                    await self._application.run_async(set_exception_handler=False, handle_sigint=False)
        finally:
            self._flush()
            self._output.disable_bracketed_paste()
            self._output.flush()

    def _note_key(self) -> None:
        if self._settings.uses_screen_reader:
            self._post(inputs.KeyTouched())

    def _must_only_append(self) -> bool:
        return self._settings.uses_screen_reader or is_accessible_requested()

    def _new_display(self) -> AppendOnlyDisplay | DrawnDisplay:
        if self._must_only_append():
            return AppendOnlyDisplay(self._keyboard, self._output)
        return DrawnDisplay(
            self._core.view, lambda: self._settings.shape_arabic, self._keyboard, self._output
        )

    def _flush(self) -> None:
        if isinstance(self._display, AppendOnlyDisplay):
            self._display.flush()

    def _end_typed_row(self) -> None:
        if isinstance(self._display, AppendOnlyDisplay):
            self._display.leave_row()
