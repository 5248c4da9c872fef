"""A real console: one keyboard, and whichever display the settings call for at the moment."""

from contextlib import suppress

from prompt_toolkit import Application
from prompt_toolkit.key_binding import DynamicKeyBindings
from prompt_toolkit.output import DummyOutput, create_output

from voicegame.client.controls import Controls
from voicegame.client.line import Line
from voicegame.client.terminal.append_only import AppendOnlyDisplay
from voicegame.client.terminal.drawn import DrawnDisplay
from voicegame.client.terminal.keys import Keyboard
from voicegame.desktop.settings_file import is_accessible_requested

ESCAPE_SECONDS = 0.01  # How long Esc waits in case it is the start of another key's code.


class ConsoleTerminal:
    def __init__(self, controls: Controls) -> None:
        self._dialogue = controls.dialogue
        self._keyboard = Keyboard(controls)
        self._output = create_output()
        self._output.enable_cpr = False  # type: ignore[attr-defined]
        self._application: Application[None] | None = None
        self._display = self._new_display()
        self._dialogue.store.watchers.append(self._follow_settings)

    def show(self, line: Line) -> None:
        self._display.show(line)

    async def run(self) -> None:
        display = None
        with suppress(EOFError):
            while display is not self._display:
                display = self._display
                self._application = display.application(DynamicKeyBindings(self._keyboard.bindings))
                self._application.ttimeoutlen = ESCAPE_SECONDS
                await self._application.run_async(set_exception_handler=False, handle_sigint=False)

    def _must_only_append(self) -> bool:
        return self._dialogue.settings.uses_screen_reader or is_accessible_requested()

    def _new_display(self) -> AppendOnlyDisplay | DrawnDisplay:
        if self._must_only_append():
            return AppendOnlyDisplay(self._keyboard, self._output)
        return DrawnDisplay(self._dialogue, self._keyboard, self._output)

    def _follow_settings(self) -> None:
        if self._must_only_append() == isinstance(self._display, AppendOnlyDisplay):
            return
        if (application := self._application) and application.is_running and not application.is_done:
            application.renderer.erase()
            # It draws once more as it exits, and that must not reach the screen.
            application.renderer.output = DummyOutput()
            application.exit()
        self._display = self._new_display()
