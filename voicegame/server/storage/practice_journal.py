"""Keeps the practice game in a file, so that it can be left and resumed.

New pages are appended. A failed write never stops the game: the whole game is also kept in memory, and
the next write tries to replace the file with it. `practice_format.py` has the file's lines.
"""

import asyncio
import errno
import os
import secrets
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeVar

from voicegame.rules.commands import RefusedError
from voicegame.rules.events import JournalEvent
from voicegame.server.rooms.journal import JournalEntry, SavedRoom
from voicegame.server.storage import practice_format
from voicegame.server.storage.practice_format import NewerFormatError, SaveCover

T = TypeVar("T")

FIRST_LINE_BYTES = 16384  # More than a table of 25 takes.
CAUSES = {
    **dict.fromkeys((errno.ENOSPC, errno.EDQUOT, errno.EFBIG), "full"),
    **dict.fromkeys((errno.EACCES, errno.EPERM, errno.EROFS), "denied"),
}


@dataclass
class _CurrentGame:
    cover: SaveCover
    pages: list[list[JournalEvent]]
    replaces: str | None  # The writer whose file this game may replace, until it has done so.
    writer: str = field(default_factory=lambda: secrets.token_hex(8))
    file_size: int | None = None  # As we left the file. None while it does not hold the whole game.
    last_check: int = 0


class PracticeJournal:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._damaged_path = path.with_stem(f"{path.stem}.damaged")
        self._thread = ThreadPoolExecutor(1, "practice-journal")
        self._game: _CurrentGame | None = None  # Only that thread touches it.

    @property
    def has_game(self) -> bool:
        return os.path.isfile(self._path)  # noqa: PTH113 (`Path.is_file` raises in a forbidden folder.)

    async def write(self, code: str, epoch: int, entry: JournalEntry) -> bool:
        if entry.lobby or entry.pages:
            await self._on_thread(lambda: self._write(code, entry))
        return True

    async def read(self) -> tuple[SavedRoom, bool]:
        """The game to resume, and whether its file was damaged. Raises `RefusedError`."""
        return await self._on_thread(self._read)

    async def ensure_saved(self) -> None:
        """Raises `RefusedError`, with the cause, unless the unfinished game is safely in the file."""
        if cause := await self._on_thread(self._why_unsaved):
            raise RefusedError("practice-unsaved", cause=cause)

    async def close(self) -> None:
        """Try once more to save a game whose last write failed."""
        await self._on_thread(lambda: self._has_unsaved_game() and self._why_unsaved())
        self._thread.shutdown()

    async def _on_thread(self, work: Callable[[], T]) -> T:
        return await asyncio.wrap_future(self._thread.submit(work))

    def _read(self) -> tuple[SavedRoom, bool]:
        game, is_damaged = self._game, False
        if not (game and self._has_unsaved_game()):
            cover, pages, is_damaged = self._read_file()
            game = self._game = _CurrentGame(cover, pages, self._writer_of_file())
        code, header = game.cover.code, game.cover.header
        events = practice_format.all_events(game.pages)
        return SavedRoom(code, 0, game.cover.lobby.copy(), {}, header, events), is_damaged

    def _read_file(self) -> practice_format.ParsedSave:
        if not self.has_game:
            raise RefusedError("nothing-to-resume")
        try:
            save = practice_format.parse_save(data := self._path.read_bytes())
        except (OSError, NewerFormatError) as error:
            raise RefusedError("nothing-to-resume") from error
        with suppress(OSError):
            if not save:
                self._path.replace(self._damaged_path)
            elif save.is_damaged:
                self._damaged_path.write_bytes(data)
        if not save:
            raise RefusedError("practice-damaged")
        return save

    def _write(self, code: str, entry: JournalEntry) -> None:
        if entry.games and entry.lobby:
            self._game = _CurrentGame(
                SaveCover(code, entry.lobby, entry.games[-1]), [], self._writer_of_file()
            )
        if not (game := self._game) or game.cover.code != code:
            return
        pages = [page.events for page in entry.pages if page.game == game.cover.header.id]
        game.pages += pages
        is_over = entry.lobby and not entry.playing
        if is_over:
            self._game = None
        size, game.file_size = game.file_size, None
        if self._is_taken(game):
            return
        with suppress(OSError):  # A full disk is no reason to stop a game against bots.
            if is_over:
                self._path.unlink()
            elif size and self.has_game and self._path.stat().st_size == size:
                self._append(game, pages, size)
            else:
                self._replace_file(game, sync=False)

    def _why_unsaved(self) -> str:
        """Write the whole game to the disk. Returns the cause if the file then lacks any of it."""
        if not (game := self._game):
            return ""
        if self._is_taken(game):
            return "taken"
        try:
            self._replace_file(game, sync=True)
        except OSError as error:
            return "" if self._is_in_file(game) else CAUSES.get(error.errno or 0, "other")
        return ""

    def _append(self, game: _CurrentGame, pages: list[list[JournalEvent]], size: int) -> None:
        lines, check = practice_format.encode_lines(pages, game.last_check)
        with self._path.open("r+b") as file:
            # The count first. It needs no more space, so it shows the loss if the pages do not fit.
            file.write(practice_format.file_start(len(game.pages)))
            file.seek(size)
            file.write(lines)
        game.file_size, game.last_check = size + len(lines), check

    def _replace_file(self, game: _CurrentGame, *, sync: bool) -> None:
        """Through a draft, so that a failure leaves the old file as it was."""
        data, check = practice_format.encode_save(game.cover, game.pages, game.writer)
        draft = self._path.with_name(f"{self._path.name}.{game.writer}.tmp")
        self._path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with draft.open("wb") as file:
                file.write(data)
                if sync:
                    file.flush()
                    os.fsync(file.fileno())
            draft.replace(self._path)
        finally:
            draft.unlink(missing_ok=True)
        game.file_size, game.last_check, game.replaces = len(data), check, None

    def _has_unsaved_game(self) -> bool:
        return bool(self._game and self._game.file_size is None and not self._is_taken(self._game))

    def _is_taken(self, game: _CurrentGame) -> bool:
        """Whether another copy of the program has since started or resumed a game in the file."""
        return self._writer_of_file() not in (None, game.writer, game.replaces)

    def _is_in_file(self, game: _CurrentGame) -> bool:
        try:
            save = practice_format.parse_save(self._path.read_bytes()) if self.has_game else None
        except (OSError, NewerFormatError):
            return False
        return bool(save and save.cover.header == game.cover.header and save.pages == game.pages)

    def _writer_of_file(self) -> str | None:
        try:
            with self._path.open("rb") as file:
                stamp = practice_format.read_stamp(file.readline(FIRST_LINE_BYTES))
        except OSError:
            return None
        return stamp.writer if stamp else None
