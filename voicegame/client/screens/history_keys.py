"""Steps through the history by ear."""

from dataclasses import dataclass

from voicegame.client.dialogue import Dialogue
from voicegame.client.output.history import History


@dataclass
class HistoryKeys:
    _dialogue: Dialogue
    _history: History

    def step(self, step: int) -> None:
        self._read(self._history.step(step), "history-start" if step < 0 else "history-end")

    def first(self) -> None:
        self._read(self._history.go_to(0))

    def last(self) -> None:
        self._read(self._history.go_to(len(self._history.texts()) - 1))

    def switch(self, step: int) -> None:
        self._history.switch(step)
        self._dialogue.answer(self._dialogue.words(f"history-{self._history.buffer}"))

    def _read(self, text: str | None, otherwise: str = "history-empty") -> None:
        key = otherwise if self._history.texts() else "history-empty"
        self._dialogue.answer(text or self._dialogue.words(key))
