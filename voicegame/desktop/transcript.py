"""`--transcript`: one JSON line for everything that the player is told."""

import json
from typing import TextIO

from voicegame.client import inputs
from voicegame.client.effects import Transcribe


class Transcript:
    def __init__(self, post: inputs.Post, file: TextIO | None) -> None:
        self._post = post
        self._file = file

    def write(self, told: Transcribe) -> None:
        if self._file is None:
            return
        record = {"text": told.text, **told.situation._asdict()}
        try:
            print(json.dumps(record, ensure_ascii=False), file=self._file, flush=True)
        except OSError:
            self._file = None
            self._post(inputs.Trouble("transcript-failed"))
