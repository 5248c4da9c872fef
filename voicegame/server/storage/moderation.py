"""What an operator does with accounts: list them, find one, and ban it."""

from collections.abc import Iterator
from typing import NamedTuple

import msgspec
import sqlalchemy as sa

from voicegame.protocol import messages as wire
from voicegame.server.rooms.lobby import Lobby
from voicegame.server.storage.accounts import IS_BANNED, stored_player
from voicegame.server.storage.database import SqlStore, transaction
from voicegame.server.storage.schema import DAY_SECONDS, Now, accounts, heard_names, members, rooms
from voicegame.words import locales
from voicegame.words.folding import fold, name_key
from voicegame.words.phrasebook import Phrasebook


class AccountEntry(NamedTuple):
    name: str
    player: wire.Player
    is_guest: bool
    is_banned: bool
    banned_until: float | None  # Like `used`, in seconds since 1970.
    used: float
    room: str | None


class ModerationStore(SqlStore):
    @transaction
    def everybody(self, db: sa.Connection) -> list[AccountEntry]:
        return _entries(db, sa.true())

    @transaction
    def by_id(self, db: sa.Connection, account: int) -> list[AccountEntry]:
        return _entries(db, accounts.c.id == account)

    @transaction
    def by_name(self, db: sa.Connection, name: str) -> list[AccountEntry]:
        """Those who are or were called this in any language, or else whose nickname it may have been."""
        seated = set(_seated_as(db, name_key(name)))
        found = _entries(db, accounts.c.id.in_(seated) | _has_had(name))
        return found or _entries(db, _has_had(_without_nickname(name)))

    @transaction
    def ban(self, db: sa.Connection, account: int, *, banned: bool, days: float | None = None) -> None:
        until = Now() + days * DAY_SECONDS if banned and days else None
        db.execute(
            accounts.update().where(accounts.c.id == account).values(banned=banned, banned_until=until)
        )


def _entries(db: sa.Connection, which: sa.ColumnElement[bool]) -> list[AccountEntry]:
    query = sa.select(accounts, members.c.room, IS_BANNED.label("is_banned")).outerjoin(
        members, members.c.account == accounts.c.id
    )
    return [
        AccountEntry(
            row.name,
            stored_player(row.id, row.player),
            row.guest,
            row.is_banned,
            row.banned_until,
            row.used,
            row.room,
        )
        for row in db.execute(query.where(which).order_by(accounts.c.id))
    ]


def _has_had(name: str) -> sa.ColumnElement[bool]:
    return accounts.c.id.in_(
        sa.select(heard_names.c.account).where(heard_names.c.folded_name == name_key(name))
    )


def _seated_as(db: sa.Connection, key: str) -> Iterator[int]:
    for stored in db.scalars(sa.select(rooms.c.lobby)):
        try:
            lobby = msgspec.json.decode(stored, type=Lobby)
        except msgspec.DecodeError:
            continue
        for account, member in lobby.members.items():
            if key in map(name_key, member.with_nickname.names.values()):
                yield account


def _without_nickname(name: str) -> str:
    nicknames = {word for code in locales.languages() for word in fold(Phrasebook(code)("nicknames")).split()}
    first, *rest = fold(name).split() or [""]
    return " ".join([first, *(word for word in rest if word not in nicknames)])
