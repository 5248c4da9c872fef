"""Binds the keys, and edits the typed line."""

from collections.abc import Callable
from functools import partial

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition, Filter
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.keys import Keys

from voicegame.client import inputs
from voicegame.client.core import Core
from voicegame.client.input.completion import Completion
from voicegame.client.input.parser import MAX_LINE_LENGTH
from voicegame.client.inputs import KeyPressed, LineEdited
from voicegame.client.jumping import LONGEST_JUMP
from voicegame.client.settings import keymap
from voicegame.client.settings.model import Settings
from voicegame.words.folding import plain


class Keyboard:
    def __init__(
        self, post: inputs.Post, core: Core, settings: Settings, on_line_end: Callable[[], None]
    ) -> None:
        self.buffer = Buffer(
            multiline=False, on_text_changed=self._note_change, on_text_insert=self._note_insert
        )
        self._post = post
        self._core = core
        self._on_line_end = on_line_end
        self._earlier_lines: list[str] = []
        self._recalled = 0  # How many lines back.
        self._begun: inputs.Moment | None = None
        self._holds_password = False
        self._has_moved_in_menu = False  # Since the line was last edited.
        self._completions: list[Completion] = []
        self.use_settings(settings)

    @property
    def is_password(self) -> bool:
        """A half-typed password stays one, even if its question has gone."""
        return self._holds_password or self._core.view().is_password

    def use_settings(self, settings: Settings) -> None:
        self.bindings = bindings = KeyBindings()

        def bind(key: str, handler: Callable[[], None], when: Filter | bool = True) -> None:
            bindings.add(key, filter=when, eager=True)(lambda _: handler())

        is_typing = Condition(lambda: bool(self.buffer.text))
        is_password = Condition(lambda: self.is_password)
        actions = keymap.actions_by_key(settings.keys, single_keys=settings.single_keys)
        for key, action in actions.items():
            is_free = ~is_typing & ~is_password if key in keymap.CHARACTERS else ~is_typing
            bind(key, partial(self._press, action), key not in keymap.EDITING or is_free)
        bind("enter", self._submit, is_typing)
        # Any key hushes a screen reader, and the news that waited for the typing must not be lost.
        hushes = actions.get("escape") == "hush" and settings.speech != "screen-reader"
        bind("escape", partial(self._clear, hushes=hushes), is_typing)
        bind("left", partial(self._move_cursor, -1), is_typing)
        bind("right", partial(self._move_cursor, 1), is_typing)
        bind("backspace", lambda: self._echo(self.buffer.delete_before_cursor()), is_typing)
        bind("tab", self._complete, ~is_password)
        bind("c-c", lambda: self._post(inputs.Stopped(is_urgent=True)))
        for key, step in (("c-up", 1), ("s-up", 1), ("c-down", -1), ("s-down", -1)):
            bind(key, partial(self._recall, step), ~is_password)
        bindings.add(Keys.BracketedPaste)(lambda event: self._paste(event.data))

    def _note_change(self, buffer: Buffer) -> None:
        if len(buffer.text) > MAX_LINE_LENGTH + 1:  # Enough is kept for Enter to refuse it.
            buffer.text = buffer.text[: MAX_LINE_LENGTH + 1]
        self._has_moved_in_menu = False
        self._holds_password = bool(buffer.text) and self.is_password
        self._begun = (self._begun or self._core.view().moment) if buffer.text else None

    def _note_insert(self, buffer: Buffer) -> None:
        if len(buffer.text) <= LONGEST_JUMP and not self.is_password:
            self._post(LineEdited("begun", buffer.text))

    def _press(self, action: str) -> None:
        self._has_moved_in_menu |= action in ("up", "down")
        self._post(KeyPressed(action))

    def _submit(self) -> None:
        """After Up or Down, Enter is for the item that was read, whatever was typed before it."""
        line, begun, was_password = self.buffer.text, self._begun, self._holds_password
        is_for_menu = self._has_moved_in_menu or not line.strip()
        self._end_line()
        if was_password and not self.is_password:
            self._post(LineEdited("password-dropped"))
        elif is_for_menu:
            self._post(KeyPressed("pick"))
        else:
            self._post(inputs.LineTyped(line, begun))

    def _clear(self, *, hushes: bool) -> None:
        self._end_line()
        if hushes:
            self._post(KeyPressed("hush"))
        self._post(LineEdited("cleared"))

    def _end_line(self) -> None:
        """Control Up brings it back, unless it was a password."""
        if self.buffer.text.strip() and not self._holds_password:
            self._earlier_lines.append(self.buffer.text)
        self._on_line_end()
        self.buffer.reset()
        self._recalled, self._begun, self._holds_password = 0, None, False

    def _paste(self, text: str) -> None:
        self.buffer.insert_text(plain(text))

    def _recall(self, step: int) -> None:
        self._recalled = min(max(self._recalled + step, 0), len(self._earlier_lines))
        self.buffer.document = Document(self._earlier_lines[-self._recalled] if self._recalled else "")
        self._post(LineEdited("recalled", self.buffer.text))

    def _move_cursor(self, step: int) -> None:
        self.buffer.cursor_position += step
        self._echo(self.buffer.document.current_char)

    def _echo(self, character: str) -> None:
        self._post(
            LineEdited("password-character") if self.is_password else LineEdited("character", character)
        )

    def _complete(self) -> None:
        """Tab again gives the next completion."""
        if self._completions and self.buffer.text == self._completions[0].line:
            self._completions.append(self._completions.pop(0))
        else:
            self._completions = self._core.completions(self.buffer.text)
        if self._completions:
            self.buffer.document = Document(self._completions[0].line)
        self._post(LineEdited("completed", self._completions[0].spoken if self._completions else ""))
