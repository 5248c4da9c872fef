"""`--transcript`: one JSON line for everything that the player is told."""

import json
from collections.abc import Callable
from typing import NamedTuple, TextIO

from voicegame.client.line import Line


class Situation(NamedTuple):
    phase: str = "lobby"
    choices: tuple[str, ...] = ()
    room: str | None = None
    winner: str | None = None


class Transcript:
    def __init__(
        self, file: TextIO, situation: Callable[[], Situation], on_failure: Callable[[], None]
    ) -> None:
        self._file: TextIO | None = file
        self._situation = situation
        self._on_failure = on_failure

    def write(self, line: Line) -> None:
        if self._file is None:
            return
        record = {"text": line.text, **self._situation()._asdict()}
        try:
            print(json.dumps(record, ensure_ascii=False), file=self._file, flush=True)
        except OSError:
            self._file = None
            self._on_failure()
