"""The folder of past games, with one file for each."""

import hashlib
from pathlib import Path
from typing import TypeVar

import msgspec

from voicegame.client.files import write_atomically
from voicegame.client.memory.record import FORMAT_VERSION, Record, Summary
from voicegame.protocol.codec import decode_event

S = TypeVar("S", bound=Summary)


class Archive:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def save(self, record: Record) -> bool:
        try:
            write_atomically(self._path(record.game), msgspec.json.encode(record).decode())
        except OSError:
            return False
        return True

    def load(self, game: str) -> Record | None:
        return _read(self._path(game), Record)

    def finished(self) -> list[Summary]:
        """The latest first. A file that cannot be read is passed over, and left as it is."""
        summaries = (_read(path, Summary) for path in self.folder.glob("*.json"))
        return sorted(
            (each for each in summaries if each and each.winner), key=lambda each: each.began, reverse=True
        )

    def _path(self, game: str) -> Path:
        """The id is a server's, so it is never trusted as a file's name."""
        return self.folder / f"{hashlib.sha256(game.encode()).hexdigest()[:16]}.json"


def _read(path: Path, kind: type[S]) -> S | None:
    try:
        found = msgspec.json.decode(path.read_bytes(), type=kind, dec_hook=decode_event)
    except (OSError, UnicodeError, msgspec.DecodeError):
        return None
    return found if found.version <= FORMAT_VERSION else None
