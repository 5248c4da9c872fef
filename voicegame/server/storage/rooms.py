"""Which rooms there are, and which node has each.

A room's row has its owner, a lease that the owner keeps renewing, and an epoch. Once the lease has run
out, any node may take the room with one update, which raises the epoch. `journal.py` then refuses
whatever the old owner still tries to write.
"""

import logging
import secrets
from collections.abc import Collection
from itertools import chain

import msgspec
import sqlalchemy as sa

from voicegame.protocol import messages as wire
from voicegame.rules.commands import RefusedError
from voicegame.server import limits
from voicegame.server.lobby import Lobby, new_code
from voicegame.server.saved import Header, Receipt, SavedRoom, read_page
from voicegame.server.storage.database import Database, Store, transaction
from voicegame.server.storage.schema import Now, games, journal, members, rooms

LEASE_SECONDS = 6
CLAIMED_AT_ONCE = 50
LISTED = 20
CONSIDERED = 100

log = logging.getLogger(__name__)


def seeking(plan: wire.Plan) -> str:
    return f"{plan.language} {plan.settings['pace']}"


class RoomStore(Store):
    def __init__(self, database: Database) -> None:
        super().__init__(database)
        self.address = ""  # Where clients reach this node.
        self._node = secrets.token_hex(8)

    @transaction
    def create(self, db: sa.Connection, lobby: Lobby) -> SavedRoom:
        if db.execute(sa.select(sa.func.count()).select_from(rooms)).scalar_one() >= limits.ROOMS:
            raise RefusedError("too-many-rooms")
        # Codes come round again, so a random first epoch keeps a stale node out of a namesake.
        values = {"lobby": msgspec.json.encode(lobby).decode(), "epoch": secrets.randbelow(2**30)}
        while True:
            code = new_code()
            row = self.database.insert(rooms).values(
                code=code, public=False, playing=False, **values, **self._own()
            )
            if (epoch := db.scalar(row.on_conflict_do_nothing().returning(rooms.c.epoch))) is not None:
                return SavedRoom(code, epoch, lobby, {})

    @transaction
    def locate(self, db: sa.Connection, code: str) -> SavedRoom | str | None:
        """The room if it was free to take, or else the address of the node that has it."""
        if taken := self._claim(db, (rooms.c.code == code) & (rooms.c.lease < Now())):
            return taken[0]
        address: str | None = db.scalar(
            sa.select(rooms.c.address).where(rooms.c.code == code, rooms.c.owner != self._node)
        )
        return address

    @transaction
    def claim_own(self, db: sa.Connection) -> list[SavedRoom]:
        """At the start. Whoever had this address before is gone, so there is no lease to wait for."""
        return self._claim(db, (rooms.c.address == self.address) & (rooms.c.owner != self._node))

    @transaction
    def claim_expired(self, db: sa.Connection) -> list[SavedRoom]:
        expired = sa.select(rooms.c.code).where(rooms.c.lease < Now()).order_by(rooms.c.lease)
        some = expired.limit(CLAIMED_AT_ONCE).with_for_update(skip_locked=True)
        return self._claim(db, rooms.c.code.in_(db.scalars(some).all()))

    @transaction
    def renew(self, db: sa.Connection, codes: Collection[str]) -> set[str]:
        """Returns those that are still ours."""
        ours = rooms.update().where(rooms.c.owner == self._node, rooms.c.code.in_(codes))
        return set(db.scalars(ours.values(lease=Now() + LEASE_SECONDS).returning(rooms.c.code)))

    @transaction
    def release(self, db: sa.Connection) -> None:
        db.execute(rooms.update().where(rooms.c.owner == self._node).values(lease=0))

    @transaction
    def candidates(self, db: sa.Connection, wanted: str) -> dict[str, Lobby]:
        query = sa.select(rooms).where(rooms.c.seeking == wanted).limit(CONSIDERED)
        return {row.code: msgspec.json.decode(row.lobby, type=Lobby) for row in db.execute(query)}

    @transaction
    def public(self, db: sa.Connection) -> tuple[wire.Listing, ...]:
        rows = db.execute(sa.select(rooms).where(rooms.c.public).order_by(rooms.c.playing).limit(LISTED))
        lobbies = ((row, msgspec.json.decode(row.lobby, type=Lobby)) for row in rows)
        return tuple(
            wire.Listing(
                row.code, lobby.members[lobby.host].as_heard, len(lobby.members), lobby.plan, row.playing
            )
            for row, lobby in lobbies
        )

    def _own(self) -> dict[str, object]:
        return {"owner": self._node, "address": self.address, "lease": Now() + LEASE_SECONDS}

    def _claim(self, db: sa.Connection, which: sa.ColumnElement[bool]) -> list[SavedRoom]:
        claim = rooms.update().where(which).values(epoch=rooms.c.epoch + 1, **self._own())
        claimed = []
        for code, epoch, lobby in db.execute(
            claim.returning(rooms.c.code, rooms.c.epoch, rooms.c.lobby)
        ).all():
            try:
                claimed.append(_load(db, code, epoch, msgspec.json.decode(lobby, type=Lobby)))
            except msgspec.DecodeError:
                log.error("a room's journal cannot be read, and is left as it is")
        return claimed


def _load(db: sa.Connection, code: str, epoch: int, lobby: Lobby) -> SavedRoom:
    rows = db.execute(sa.select(members).where(members.c.room == code))
    room = SavedRoom(code, epoch, lobby, {row.account: Receipt(row.client, row.request) for row in rows})
    if not (header := db.scalar(sa.select(games.c.header).where(games.c.id == lobby.game))):
        return room
    pages = db.scalars(
        sa.select(journal.c.events).where(journal.c.game == lobby.game).order_by(journal.c.first)
    )
    events = tuple(chain.from_iterable(map(read_page, pages)))
    return room._replace(header=msgspec.json.decode(header, type=Header), events=events)
