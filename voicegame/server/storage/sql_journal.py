"""Writes the rooms' entries. All that arrive while one transaction is running share the next."""

import asyncio
from typing import NamedTuple

import msgspec
import sqlalchemy as sa

from voicegame.server import metrics
from voicegame.server.rooms.journal import JournalEntry
from voicegame.server.rooms.lobby import Lobby
from voicegame.server.storage.database import Database, SqlStore, transaction
from voicegame.server.storage.engines import as_one_statement
from voicegame.server.storage.rooms import matchmaking_key
from voicegame.server.storage.schema import Now, games, journal, members, rooms

# A commit costs far more than an entry. So a busy node lets entries gather, and a quiet one does not wait.
GATHERING_SECONDS = 0.016

# The lock holds until the commit, so no other node can take a room between the check and the write.
_EPOCHS = (
    sa.select(rooms.c.code, rooms.c.epoch)
    .where(rooms.c.code.in_(sa.bindparam("codes", expanding=True)))
    .with_for_update()
)
_DROP_LEAVERS = members.delete().where(
    members.c.room == sa.bindparam("room"), members.c.account.not_in(sa.bindparam("staying", expanding=True))
)
_UPDATE_ROOM = rooms.update().where(rooms.c.code == sa.bindparam("room")).values(used=Now())


class _PendingWrite(NamedTuple):
    code: str
    epoch: int
    entry: JournalEntry
    is_ours: asyncio.Future[bool]


class SqlJournal(SqlStore):
    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self._waiting: list[_PendingWrite] = []
        self._task: asyncio.Task[None] | None = None
        member = database.insert(members)
        receipt = {name: member.excluded[name] for name in ("room", "client", "request")}
        self._add_game, self._add_page, self._add_receipt = (
            as_one_statement(database.engine, insert)
            for insert in (
                database.insert(games).values(began=Now()).on_conflict_do_nothing(),
                database.insert(journal).on_conflict_do_nothing(),
                member.on_conflict_do_update(index_elements=["account"], set_=receipt),
            )
        )

    async def write(self, code: str, epoch: int, entry: JournalEntry) -> bool:
        self._waiting.append(
            write := _PendingWrite(code, epoch, entry, asyncio.get_running_loop().create_future())
        )
        self._task = self._task or asyncio.create_task(self._write_all())
        return await write.is_ours

    async def _write_all(self) -> None:
        while batch := self._waiting:
            self._waiting = []
            with metrics.COMMIT_SECONDS.time():
                outcome = await asyncio.gather(self._commit(batch), return_exceptions=True)
            for write in (write for write in batch if not write.is_ours.cancelled()):
                if isinstance(outcome[0], BaseException):
                    write.is_ours.set_exception(outcome[0])
                else:
                    write.is_ours.set_result((write.code, write.epoch) in outcome[0])
            if len(batch) > 1:
                await asyncio.sleep(GATHERING_SECONDS)
        self._task = None

    @transaction
    def _commit(self, db: sa.Connection, batch: list[_PendingWrite]) -> set[tuple[str, int]]:
        ours = {
            (code, epoch) for code, epoch in db.execute(_EPOCHS, {"codes": [write.code for write in batch]})
        }
        entries = [(write.code, write.entry) for write in batch if (write.code, write.epoch) in ours]
        headers = [
            {"id": header.id, "room": code, "header": _json(header)}
            for code, entry in entries
            for header in entry.games
        ]
        pages = [
            {"game": page.game, "first": page.first, "events": _json(page.events)}
            for _, entry in entries
            for page in entry.pages
        ]
        receipts = {
            account: {"account": account, "room": code, **receipt._asdict()}
            for code, entry in entries
            for account, receipt in entry.receipts.items()
        }
        for statement, rows in (
            (self._add_game, headers),
            (self._add_page, pages),
            (self._add_receipt, list(receipts.values())),
        ):
            if rows:
                db.execute(statement, rows)
        for code, entry in entries:
            if entry.lobby:
                _save_lobby(db, code, entry.lobby, playing=entry.playing)
        return ours


def _save_lobby(db: sa.Connection, code: str, lobby: Lobby, *, playing: bool) -> None:
    db.execute(_DROP_LEAVERS, {"room": code, "staying": list(lobby.members)})
    if not (lobby.members or lobby.kept):
        db.execute(rooms.delete().where(rooms.c.code == code))
        return
    is_open = lobby.is_listed and lobby.door.entry == "open" and lobby.has_free_seat and not playing
    values = {
        "lobby": _json(lobby),
        "playing": playing and bool(lobby.members),
        "public": lobby.is_listed,
        "seeking": matchmaking_key(lobby.plan) if is_open else None,
        "people": len(lobby.members),
        "kept_by": lobby.owner or None,
    }
    db.execute(_UPDATE_ROOM, {"room": code, **values, **({} if lobby.members else {"owner": ""})})


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()
