"""Steps through the history by ear."""

from dataclasses import dataclass

from voicegame.client.dialogue import Dialogue
from voicegame.client.line import Line
from voicegame.client.output.announcer import Announcer
from voicegame.client.output.history import History


@dataclass
class HistoryKeys:
    _announcer: Announcer
    _dialogue: Dialogue
    _history: History

    def step(self, step: int) -> None:
        self._read(self._history.step(step), "history-start" if step < 0 else "history-end")

    def first(self) -> None:
        self._read(self._history.go_to(0))

    def last(self) -> None:
        self._read(self._history.go_to(len(self._history.lines()) - 1))

    def switch(self, step: int) -> None:
        self._history.switch(step)
        self._dialogue.answer(self._dialogue.words(f"history-{self._history.buffer}"))

    def _read(self, line: Line | None, otherwise: str = "history-empty") -> None:
        if line:
            self._announcer.tell(
                Line(line.text, quote=line.quote, persona=line.persona, speaker=line.speaker)
            )
        else:
            self._dialogue.answer(
                self._dialogue.words(otherwise if self._history.lines() else "history-empty")
            )
