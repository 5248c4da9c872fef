"""Hearing things again: repeat, and stepping through the history."""

from collections.abc import Callable
from functools import partial

from voicegame.client.dialogue import Dialogue


class Review:
    def __init__(self, dialogue: Dialogue) -> None:
        self._dialogue = dialogue
        self._history = history = dialogue.announcer.history
        self.actions: dict[str, Callable[[], None]] = {
            "earlier": lambda: self._read(history.step(-1), "history-start"),
            "later": lambda: self._read(history.step(1), "history-end"),
            "first": lambda: self._read(history.go_to(0), "history-empty"),
            "last": lambda: self._read(history.go_to(len(history.texts()) - 1), "history-empty"),
            "next-history": partial(self._switch, 1),
            "previous-history": partial(self._switch, -1),
        }

    def _read(self, text: str | None, otherwise: str) -> None:
        self._dialogue.answer(
            text or self._dialogue.words(otherwise if self._history.texts() else "history-empty")
        )

    def _switch(self, step: int) -> None:
        self._history.switch(step)
        self._dialogue.answer(self._dialogue.words(f"history-{self._history.buffer}"))
