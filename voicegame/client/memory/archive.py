"""The folder of past games, with one file for each."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

import msgspec

from voicegame.client.jobs import Failure, LoadFile, LoadFolder, SaveFile
from voicegame.client.memory.record import FORMAT_VERSION, GameRecord, GameSummary
from voicegame.client.outbox import Outbox
from voicegame.client.output.announcer import Announcer
from voicegame.protocol.codec import decode_event

FOLDER = "games"

S = TypeVar("S", bound=GameSummary)


@dataclass
class Archive:
    _outbox: Outbox
    _announcer: Announcer

    def save(self, record: GameRecord) -> None:
        def check(failure: Failure | None) -> None:
            if failure:
                self._announcer.warn("archive-unsaved", **failure.details)

        self._outbox.start(SaveFile(_file_name(record.game), msgspec.json.encode(record).decode()), check)

    def load(self, game: str, then: Callable[[GameRecord | None], object]) -> None:
        self._outbox.start(LoadFile(_file_name(game)), lambda file: then(_read(file.data or b"", GameRecord)))

    def list_finished(self, then: Callable[[list[GameSummary]], object]) -> None:
        """List the finished games, the latest first. A file that cannot be read is passed over."""

        def take(files: list[bytes]) -> None:
            games = [game for data in files if (game := _read(data, GameSummary)) and game.winner]
            then(sorted(games, key=lambda game: game.began, reverse=True))

        self._outbox.start(LoadFolder(FOLDER), take)


def _file_name(game: str) -> str:
    """The id is a server's, so it is never trusted as a file's name."""
    return f"{FOLDER}/{hashlib.sha256(game.encode()).hexdigest()[:16]}.json"


def _read(data: bytes, kind: type[S]) -> S | None:
    try:
        found = msgspec.json.decode(data, type=kind, dec_hook=decode_event)
    except (UnicodeError, msgspec.DecodeError):
        return None
    return found if found.version <= FORMAT_VERSION else None
