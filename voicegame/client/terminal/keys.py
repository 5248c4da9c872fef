"""Binds the keys, and edits the typed line."""

from collections.abc import Callable
from functools import partial

from prompt_toolkit.buffer import Buffer
from prompt_toolkit.document import Document
from prompt_toolkit.filters import Condition, Filter
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.keys import Keys

from voicegame.client.controls import Controls
from voicegame.client.line import Line
from voicegame.client.settings import keymap
from voicegame.words.folding import plain


class Keyboard:
    def __init__(self, controls: Controls) -> None:
        self.buffer = Buffer(multiline=False, on_text_changed=self._note_moment)
        self.on_submit: Callable[[], None] = lambda: None
        self._controls = controls
        self._dialogue = controls.dialogue
        self._typed: list[str] = []
        self._begun_at: str | None = None
        self._holds_secret = False
        self._recalled = 0  # How many lines back.
        self._completions: list[tuple[str, str]] = []
        self._bound: tuple[dict[str, str], KeyBindings] = ({}, KeyBindings())

    @property
    def is_secret(self) -> bool:
        """A half-typed password stays one, even if its question has gone."""
        return self._holds_secret or self._dialogue.menus.current().is_secret

    def bindings(self) -> KeyBindings:
        settings = self._dialogue.settings
        actions = keymap.actions_by_key(settings.keys, single_keys=settings.single_keys)
        if actions != self._bound[0]:
            self._bound = actions, self._bind(actions)
        return self._bound[1]

    def _bind(self, actions: dict[str, str]) -> KeyBindings:
        bindings = KeyBindings()

        def bind(key: str, handler: Callable[[], None], when: Filter | bool = True) -> None:
            bindings.add(key, filter=when, eager=True)(lambda _: handler())

        is_typing = Condition(lambda: bool(self.buffer.text))
        is_secret = Condition(lambda: self.is_secret)
        for key, action in actions.items():
            is_free = ~is_typing & ~is_secret if len(key) == 1 or key == "space" else ~is_typing
            bind(key, partial(self._controls.press, action), key not in keymap.EDITING or is_free)
        bind("enter", self._submit, is_typing)
        bind("left", partial(self._move_cursor, -1), is_typing)
        bind("right", partial(self._move_cursor, 1), is_typing)
        bind("backspace", lambda: self._echo(self.buffer.delete_before_cursor()), is_typing)
        bind("tab", self._complete, ~is_secret)
        bind("c-c", self._controls.app.quit)
        for key, step in (("c-up", 1), ("s-up", 1), ("c-down", -1), ("s-down", -1)):
            bind(key, partial(self._recall, step), ~is_secret)
        bindings.add(Keys.BracketedPaste)(self._paste)
        return bindings

    def _note_moment(self, buffer: Buffer) -> None:
        self._holds_secret = bool(buffer.text) and self.is_secret
        if not buffer.text:
            self._begun_at = None
        elif self._begun_at is None:
            self._begun_at = self._controls.moment()

    def _submit(self) -> None:
        line, begun_at, is_secret = self.buffer.text, self._begun_at, self._holds_secret
        self.on_submit()
        self.buffer.reset()
        self._recalled, self._begun_at, self._holds_secret = 0, None, False
        if is_secret and not self.is_secret:
            self._dialogue.refuse("password-dropped")
        elif line.strip():
            self._typed += [] if is_secret else [line]
            self._controls.submit(line, begun_at=begun_at)
        else:
            self._controls.press("pick")

    def _paste(self, event: KeyPressEvent) -> None:
        self.buffer.insert_text(plain(event.data))

    def _recall(self, step: int) -> None:
        self._recalled = min(max(self._recalled + step, 0), len(self._typed))
        self.buffer.document = Document(self._typed[-self._recalled] if self._recalled else "")
        self._say(self.buffer.text or self._dialogue.words("spell-empty"))

    def _move_cursor(self, step: int) -> None:
        self.buffer.cursor_position += step
        self._echo(self.buffer.document.current_char)

    def _echo(self, character: str) -> None:
        """For those who hear only the narrator. A screen reader does this itself."""
        dialogue = self._dialogue
        if self.is_secret:
            dialogue.announcer.speak_cue("vote")
        elif dialogue.settings.speech == "self":
            dialogue.announcer.drop_answers()
            dialogue.announcer.speak(Line(dialogue.words("spell-space") if character == " " else character))

    def _complete(self) -> None:
        """Tab again gives the next completion."""
        if self._completions and self.buffer.text == self._completions[0][0]:
            self._completions.append(self._completions.pop(0))
        else:
            self._completions = self._controls.completions(self.buffer.text)
        if self._completions:
            self.buffer.document = Document(self._completions[0][0])
        self._say(self._completions[0][1] if self._completions else self._dialogue.words("no-completion"))

    def _say(self, text: str) -> None:
        self._dialogue.announcer.drop_answers()
        self._dialogue.announcer.tell(Line(plain(text), in_menu=bool(self.buffer.text)))
