"""Keeps a browser's unfinished game against bots in the database. It has every role, so no browser may."""

import time
from contextlib import suppress

import sqlalchemy as sa

from voicegame.rules.commands import RefusedError
from voicegame.rules.events import JournalEvent
from voicegame.server import limits
from voicegame.server.rooms.journal import JournalEntry, SavedRoom
from voicegame.server.storage.database import SqlStore, transaction
from voicegame.server.storage.practice_format import (
    NewerFormatError,
    SaveCover,
    all_events,
    encode_save,
    parse_save,
)
from voicegame.server.storage.schema import DAY_SECONDS, Now, practice_games

SAVE_SECONDS = 10  # The whole game is written each time. Only a crash loses what came after.


class PracticeStore(SqlStore):
    @transaction
    def load(self, db: sa.Connection, browser: str) -> str:
        return db.scalar(sa.select(practice_games.c.data).where(practice_games.c.browser == browser)) or ""

    @transaction
    def save(self, db: sa.Connection, browser: str, data: str) -> None:
        row = self.database.insert(practice_games).values(browser=browser, data=data, used=Now())
        db.execute(row.on_conflict_do_update(index_elements=["browser"], set_={"data": data, "used": Now()}))

    @transaction
    def delete(self, db: sa.Connection, browser: str) -> None:
        db.execute(practice_games.delete().where(practice_games.c.browser == browser))

    @transaction
    def forget_old(self, db: sa.Connection) -> None:
        used, browser = practice_games.c.used, practice_games.c.browser
        latest = sa.select(browser).order_by(used.desc()).limit(limits.SAVED_BOT_GAMES)
        is_old = used < Now() - limits.SAVED_BOT_GAME_DAYS * DAY_SECONDS
        db.execute(practice_games.delete().where(is_old | browser.not_in(latest)))


class StoredPractice:
    """A failed write never stops the game."""

    def __init__(self, store: PracticeStore, browser: str) -> None:
        self._store = store
        self._browser = browser
        self._cover: SaveCover | None = None
        self._events: list[JournalEvent] = []
        self._saved_count = 0
        self._saved_at = 0.0

    @property
    def has_game(self) -> bool:
        return self._cover is not None

    async def load(self) -> None:
        with suppress(RefusedError, NewerFormatError):
            if save := parse_save((await self._store.load(self._browser)).encode()):
                self._cover, self._events = save.cover, list(all_events(save.pages))
                self._saved_count = len(self._events)

    async def write(self, code: str, epoch: int, entry: JournalEntry) -> bool:
        if entry.games and entry.lobby:
            self._cover, self._events = SaveCover(code, entry.lobby, entry.games[-1]), []
            self._saved_count, self._saved_at = 0, -SAVE_SECONDS
        if not (cover := self._cover) or cover.code != code:
            return True
        self._events += (
            event for page in entry.pages if page.game == cover.header.id for event in page.events
        )
        with suppress(RefusedError):
            if entry.lobby and not entry.playing:
                self._cover, self._events = None, []
                await self._store.delete(self._browser)
            elif time.monotonic() > self._saved_at + SAVE_SECONDS:
                await self.ensure_saved()
        return True

    async def read(self) -> tuple[SavedRoom, bool]:
        if not (cover := self._cover):
            raise RefusedError("nothing-to-resume")
        return SavedRoom(cover.code, 0, cover.lobby.copy(), {}, cover.header, tuple(self._events)), False

    async def ensure_saved(self) -> None:
        """Raises `RefusedError`."""
        if self._cover and (count := len(self._events)) != self._saved_count:
            self._saved_at = time.monotonic()
            await self._store.save(self._browser, encode_save(self._cover, [self._events], "")[0].decode())
            self._saved_count = count
