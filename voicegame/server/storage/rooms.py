"""Which rooms there are, and which node has each.

A room's row has its owner and an epoch. Once the owner's lease has run out, any node may take the room
with one update, which raises the epoch. `sql_journal.py` then refuses whatever the old owner still tries to
write. A kept room that is empty has no owner, and waits until somebody asks for its code.
"""

import secrets
from collections.abc import Collection
from itertools import chain
from typing import NamedTuple

import msgspec
import sqlalchemy as sa

from voicegame.protocol import messages as wire
from voicegame.rules.commands import RefusedError
from voicegame.server import limits
from voicegame.server.rooms.journal import GameHeader, RequestReceipt, SavedRoom, read_page
from voicegame.server.rooms.lobby import Lobby, is_code, new_code
from voicegame.server.storage.database import Database, SqlStore, transaction
from voicegame.server.storage.nodes import is_alive, is_answering
from voicegame.server.storage.schema import DAY_SECONDS, Now, accounts, games, journal, members, nodes, rooms

CLAIMED_AT_ONCE = 5
FORGOTTEN_AT_ONCE = 10
MOST_LISTED = 20
MOST_CANDIDATES = 100
# Each address gets its turn, so that one which opens many rooms cannot crowd the others out.
_IN_TURN = (
    sa.func.row_number().over(partition_by=rooms.c.origin, order_by=(rooms.c.playing, rooms.c.people.desc())),
    rooms.c.playing,
    rooms.c.people.desc(),
)


def matchmaking_key(plan: wire.Plan) -> str:
    """The key by which "find a game" matches players to rooms."""
    return f"{plan.language} {plan.settings['pace']}"


class SeatClaim(NamedTuple):
    account: int
    stale_room: str  # The room that the database has for it, where it is no longer a member.


class ClaimedRoom(NamedTuple):
    """A room that this node has just taken, still in its stored form."""

    code: str
    epoch: int
    lobby: str
    receipts: dict[int, RequestReceipt]
    header: str | None
    pages: list[str]

    def read(self) -> SavedRoom:
        lobby = msgspec.json.decode(self.lobby, type=Lobby)
        header = msgspec.json.decode(self.header, type=GameHeader) if self.header else None
        events = tuple(chain.from_iterable(map(read_page, self.pages)))
        return SavedRoom(self.code, self.epoch, lobby, self.receipts, header, events)


class RoomStore(SqlStore):
    def __init__(self, database: Database, node: str) -> None:
        super().__init__(database)
        self._node = node
        self._is_orphan = (rooms.c.owner != node) & rooms.c.owner.not_in(
            sa.select(nodes.c.id).where(is_alive)
        )

    @transaction
    def create(self, db: sa.Connection, lobby: Lobby, origin: str, claim: SeatClaim) -> SavedRoom:
        if db.execute(sa.select(sa.func.count()).select_from(rooms)).scalar_one() >= limits.ROOMS:
            raise RefusedError("too-many-rooms")
        # Codes come round again, so a random first epoch keeps a stale node out of a new room.
        values = {"lobby": msgspec.json.encode(lobby).decode(), "epoch": secrets.randbelow(2**30)}
        while True:
            code = new_code()
            row = self.database.insert(rooms).values(
                code=code, public=False, playing=False, owner=self._node, origin=origin, used=Now(), **values
            )
            if (epoch := db.scalar(row.on_conflict_do_nothing().returning(rooms.c.epoch))) is not None:
                self._claim_seat(db, claim, code)
                return SavedRoom(code, epoch, lobby, {})

    @transaction
    def claim_seat(self, db: sa.Connection, claim: SeatClaim, code: str) -> None:
        self._claim_seat(db, claim, code)

    @transaction
    def check_may_keep(self, db: sa.Connection, account: int, code: str) -> None:
        others = sa.select(rooms.c.code).where(rooms.c.kept_by == account, rooms.c.code != code)
        if kept := db.scalar(others):
            raise RefusedError("keeps-another", code=kept)
        if db.execute(sa.select(sa.func.count(rooms.c.kept_by))).scalar_one() >= limits.KEPT_ROOMS:
            raise RefusedError("too-many-rooms")

    @transaction
    def forget_kept(self, db: sa.Connection) -> None:
        """Delete the empty kept rooms that are no longer used, or whose owner is gone."""
        is_unused = rooms.c.used < Now() - limits.KEPT_ROOM_DAYS * DAY_SECONDS
        has_no_owner = ~sa.exists().where(accounts.c.id == rooms.c.kept_by)
        db.execute(rooms.delete().where(rooms.c.owner == "", is_unused | has_no_owner))

    @transaction
    def locate(self, db: sa.Connection, code: str) -> ClaimedRoom | str | None:
        """The room if it was free to take, or else its node's address, which is empty while in doubt."""
        if taken := self._claim(db, (rooms.c.code == code) & self._is_orphan):
            return taken[0]
        owner = (nodes.c.id == rooms.c.owner) & is_answering & (nodes.c.id != self._node)
        query = sa.select(sa.func.coalesce(nodes.c.url, "")).select_from(rooms.outerjoin(nodes, owner))
        url: str | None = db.scalar(query.where(rooms.c.code == code))
        return url

    @transaction
    def secret_of(self, db: sa.Connection, code: str) -> str:
        lobby = db.scalar(sa.select(rooms.c.lobby).where(rooms.c.code == code)) if is_code(code) else None
        return msgspec.json.decode(lobby, type=Lobby).secret if lobby else ""

    @transaction
    def claim_orphans(self, db: sa.Connection) -> list[ClaimedRoom]:
        return self._claim(db, self._is_orphan & (rooms.c.people > 0))

    @transaction
    def claim_again(self, db: sa.Connection, codes: Collection[str]) -> list[ClaimedRoom]:
        return self._claim(db, rooms.c.code.in_(codes) & (rooms.c.owner == self._node))

    @transaction
    def own(self, db: sa.Connection) -> set[str]:
        return set(db.scalars(sa.select(rooms.c.code).where(rooms.c.owner == self._node)).all())

    @transaction
    def unlist(self, db: sa.Connection, code: str) -> None:
        """Hide a room from browsing and finding, until its lobby is next saved."""
        ours = rooms.update().where(rooms.c.code == code, rooms.c.owner == self._node)
        db.execute(ours.values(public=False, seeking=None))

    @transaction
    def forget_games(self, db: sa.Connection, days: float) -> int:
        """Delete a few games older than `days`, but never a room's latest. Returns how many."""
        in_use = sa.exists().where(rooms.c.code == games.c.room, rooms.c.lobby.contains(games.c.id))
        query = sa.select(games.c.id).where(games.c.began < Now() - days * DAY_SECONDS, ~in_use)
        old = db.scalars(query.limit(FORGOTTEN_AT_ONCE).with_for_update(of=games, skip_locked=True)).all()
        db.execute(journal.delete().where(journal.c.game.in_(old)))
        db.execute(games.delete().where(games.c.id.in_(old)))
        return len(old)

    @transaction
    def candidates(self, db: sa.Connection, wanted: str) -> dict[str, Lobby]:
        query = sa.select(rooms).where(rooms.c.seeking == wanted).order_by(*_IN_TURN).limit(MOST_CANDIDATES)
        return {row.code: msgspec.json.decode(row.lobby, type=Lobby) for row in db.execute(query)}

    @transaction
    def public(self, db: sa.Connection) -> tuple[wire.Listing, ...]:
        rows = db.execute(sa.select(rooms).where(rooms.c.public).order_by(*_IN_TURN).limit(MOST_LISTED))
        lobbies = ((row, msgspec.json.decode(row.lobby, type=Lobby)) for row in rows)
        return tuple(
            wire.Listing(
                row.code, lobby.members[lobby.host].with_nickname, len(lobby.members), lobby.plan, row.playing
            )
            for row, lobby in lobbies
        )

    def _claim_seat(self, db: sa.Connection, claim: SeatClaim, code: str) -> None:
        """Of several requests at once, on whichever nodes, only one gets the account into a room."""
        row = self.database.insert(members).values(account=claim.account, room=code, client="", request=0)
        is_free = members.c.room.in_([claim.stale_room, code])
        taken = row.on_conflict_do_update(index_elements=["account"], set_={"room": code}, where=is_free)
        if db.scalar(taken.returning(members.c.account)) is None:
            raise RefusedError("in-a-room")

    def _claim(self, db: sa.Connection, which: sa.ColumnElement[bool]) -> list[ClaimedRoom]:
        free = sa.select(rooms.c.code).where(which).limit(CLAIMED_AT_ONCE).with_for_update(skip_locked=True)
        if not (codes := db.scalars(free).all()):
            return []
        claim = (
            rooms.update().where(rooms.c.code.in_(codes)).values(epoch=rooms.c.epoch + 1, owner=self._node)
        )
        taken = db.execute(claim.returning(rooms.c.code, rooms.c.epoch, rooms.c.lobby)).all()
        return [_load(db, *row) for row in taken]


class _LatestGame(msgspec.Struct):
    game: str = ""


def _load(db: sa.Connection, code: str, epoch: int, lobby: str) -> ClaimedRoom:
    rows = db.execute(sa.select(members).where(members.c.room == code))
    receipts = {row.account: RequestReceipt(row.client, row.request) for row in rows}
    try:
        game = msgspec.json.decode(lobby, type=_LatestGame).game
    except msgspec.DecodeError:
        game = ""  # `ClaimedRoom.read` will raise, for this room alone.
    header = db.scalar(sa.select(games.c.header).where(games.c.id == game))
    pages = db.scalars(sa.select(journal.c.events).where(journal.c.game == game).order_by(journal.c.first))
    return ClaimedRoom(code, epoch, lobby, receipts, header, list(pages))
