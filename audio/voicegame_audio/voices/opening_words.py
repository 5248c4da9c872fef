"""The first clauses that a slow voice speaks, kept on disk so that the next launch need not wait for it."""

import hashlib
from contextlib import suppress
from zipfile import BadZipFile

import numpy as np

from voicegame_audio.voices import track_record
from voicegame_audio.voices.base import Audio, RenderRequest

CLAUSES_PER_LAUNCH = 8  # They last longer than a voice takes to start.
MOST_KEPT = 60  # For all voices and ways of starting together.


class OpeningWords:
    def __init__(self, *voice: str) -> None:
        self._voice = voice
        self._folder = track_record.FOLDER / "openings"
        self._spoken: set[RenderRequest] = set()

    def note_spoken(self, requests: list[RenderRequest]) -> None:
        self._spoken.update(requests[: CLAUSES_PER_LAUNCH - len(self._spoken)])

    def load(self, request: RenderRequest) -> Audio | None:
        file = self._folder / self._name(request)
        with suppress(OSError, EOFError, ValueError, BadZipFile), file.open("rb") as stream:
            saved = np.load(stream)
            return saved["samples"], int(saved["rate"])
        return None

    def save_if_opening(self, request: RenderRequest, audio: Audio) -> None:
        if request not in self._spoken:
            return
        with suppress(OSError):
            self._folder.mkdir(0o700, parents=True, exist_ok=True)  # A resumed game may open with a role.
            np.savez(self._folder / self._name(request), samples=audio[0], rate=audio[1])
            for old in sorted(self._folder.iterdir(), key=lambda file: file.stat().st_mtime)[:-MOST_KEPT]:
                old.unlink()

    def _name(self, request: RenderRequest) -> str:
        return hashlib.sha256(repr((self._voice, request)).encode()).hexdigest()[:16] + ".npz"
