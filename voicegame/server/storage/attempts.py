"""Rates that must hold however often a client connects again, and to whichever node."""

import sqlalchemy as sa

from voicegame.rules.commands import RefusedError
from voicegame.server.limits import PEOPLE_PER_ADDRESS, Rate
from voicegame.server.storage.database import Store, transaction
from voicegame.server.storage.engines import take_turns
from voicegame.server.storage.schema import Now, attempts


class Attempts(Store):
    @transaction
    def count(self, db: sa.Connection, rate: Rate, who: str, address: str) -> list[int]:
        """Before the attempt, so that many at once gain nothing. Returns what `forgive` takes."""
        ids = []
        for subject, most in ((who, rate.most), (address and f"@{address}", rate.most * PEOPLE_PER_ADDRESS)):
            if not subject:
                continue
            subject = f"{rate.reason} {subject}"
            take_turns(db, subject)
            recent = sa.select(sa.func.count()).where(
                attempts.c.subject == subject, attempts.c.expires > Now()
            )
            if db.execute(recent).scalar_one() >= most:
                raise RefusedError(rate.reason, minutes=round(rate.seconds / 60))
            row = attempts.insert().values(subject=subject, expires=Now() + rate.seconds)
            ids.append(db.execute(row.returning(attempts.c.id)).scalar_one())
        return ids

    @transaction
    def forgive(self, db: sa.Connection, ids: list[int]) -> None:
        db.execute(attempts.delete().where(attempts.c.id.in_(ids)))

    @transaction
    def forget_old(self, db: sa.Connection) -> None:
        db.execute(attempts.delete().where(attempts.c.expires < Now()))
