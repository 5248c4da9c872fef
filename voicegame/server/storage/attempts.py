"""Rates that must hold however often a client connects again, and to whichever node."""

import sqlalchemy as sa

from voicegame.rules.commands import RefusedError
from voicegame.server.limits import RateLimit
from voicegame.server.storage.database import SqlStore, transaction
from voicegame.server.storage.engines import lock_by_name
from voicegame.server.storage.schema import Now, attempts

_RECENT = sa.select(sa.func.count()).where(
    attempts.c.subject == sa.bindparam("who"), attempts.c.expires > Now()
)
_ADD = attempts.insert().values(expires=Now() + sa.bindparam("seconds")).returning(attempts.c.id)


class AttemptStore(SqlStore):
    @transaction
    def count(self, db: sa.Connection, rate: RateLimit, who: str, address: str = "") -> list[int]:
        """Count an attempt beforehand, so that many at once gain nothing. Returns ids for `forgive`."""
        ids = []
        for subject, most in ((who, rate.most), (address and f"@{address}", rate.most_per_address)):
            if not subject:
                continue
            subject = f"{rate.reason} {subject}"
            lock_by_name(db, subject)
            if db.execute(_RECENT, {"who": subject}).scalar_one() >= most:
                raise RefusedError(rate.reason, minutes=round(rate.seconds / 60))
            ids.append(db.execute(_ADD, {"subject": subject, "seconds": rate.seconds}).scalar_one())
        return ids

    @transaction
    def forgive(self, db: sa.Connection, ids: list[int]) -> None:
        db.execute(attempts.delete().where(attempts.c.id.in_(ids)))

    @transaction
    def forget_old(self, db: sa.Connection) -> None:
        db.execute(attempts.delete().where(attempts.c.expires < Now()))
