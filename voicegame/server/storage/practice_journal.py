"""Keeps the practice game in a file, so that it can be left and taken up again.

The first line is its `Cover`, and each further line a page of events. A line that a crash cut short is
the last, and nobody was told of its events.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from voicegame.rules.events import JournalEvent
from voicegame.server.rooms.journal import FORMAT_VERSION, GameHeader, JournalEntry, SavedRoom, read_page
from voicegame.server.rooms.lobby import Lobby


class Cover(Struct):
    code: str
    lobby: Lobby
    header: GameHeader


class PracticeJournal:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._thread = ThreadPoolExecutor(1, "journal")
        self._size: int | None = None  # As we left the file. Any other means that another copy has it.

    @property
    def has_game(self) -> bool:
        return self._path.exists()

    async def write(self, code: str, epoch: int, entry: JournalEntry) -> bool:
        if entry.games or entry.pages:
            await asyncio.wrap_future(self._thread.submit(self._write, code, entry))
        return True

    async def read(self) -> SavedRoom | None:
        return await asyncio.wrap_future(self._thread.submit(self._read))

    def _read(self) -> SavedRoom | None:
        events: list[JournalEvent] = []
        try:
            first, *pages, rest = (data := self._path.read_bytes()).split(b"\n")
            cover = msgspec.json.decode(first, type=Cover)
            for page in pages:
                events += read_page(page.decode())
            self._size = len(data) - len(rest)
            with self._path.open("r+b") as file:
                file.truncate(self._size)
        except (OSError, ValueError, msgspec.DecodeError):
            return None
        is_usable = events and cover.header.version <= FORMAT_VERSION
        return SavedRoom(cover.code, 0, cover.lobby, {}, cover.header, tuple(events)) if is_usable else None

    def _write(self, code: str, entry: JournalEntry) -> None:
        lines: list[object] = [page.events for page in entry.pages]
        with suppress(OSError):  # A full disk is no reason to stop a game against bots.
            if entry.games and entry.lobby:
                self._path.parent.mkdir(parents=True, exist_ok=True)
                self._path.write_bytes(b"")
                self._size, lines = 0, [Cover(code, entry.lobby, entry.games[-1]), *lines]
            if self._path.stat().st_size != self._size:
                return
            if entry.lobby and not entry.playing:
                self._path.unlink()
                return
            size, self._size = self._size, None
            with self._path.open("ab") as file:
                written = file.write(b"".join(msgspec.json.encode(line) + b"\n" for line in lines))
            self._size = size + written
