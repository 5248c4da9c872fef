"""Copies a whole database, of either kind into either kind, while a server may be using it."""

import os
from pathlib import Path
from typing import NamedTuple

import sqlalchemy as sa

from voicegame.rules.commands import RefusedError
from voicegame.server.storage import engines, schema
from voicegame.server.storage.database import database_errors_as_refusals, migrate, snapshot

ROWS_AT_ONCE = 2000
NOT_COPIED = ("alembic_version", "attempts", "nodes")


class CopyCounts(NamedTuple):
    accounts: int
    games: int


def back_up(database: str, file: Path) -> CopyCounts:
    """Copy the database to a new SQLite file, which appears whole or not at all. Raises `RefusedError`."""
    with database_errors_as_refusals():
        if file.exists():
            raise RefusedError("backup-exists", file=str(file))
        draft = file.with_name(f"{file.name}.{os.getpid()}.tmp")
        try:
            copied = copy(database, str(draft))
            draft.rename(file)
        finally:
            draft.unlink(missing_ok=True)
    return copied


def copy(source: str, target: str) -> CopyCounts:
    """Copy a database, which is only read, into an empty one. Raises `RefusedError`."""
    with snapshot(source) as (old, revision):
        engines.disable_timeouts(old)
        return _fill(target, old, revision)


def _fill(target: str, old: sa.Connection, revision: str) -> CopyCounts:
    """The tables are made as the source has them, and are brought up to date when a server starts."""
    writer = engines.create(engines.parse(target), only_reads=False)
    try:
        with writer.begin() as new:
            _clear(new)
            migrate(new, revision)
            counts = {table.name: _copy_rows(table, old, new) for table in _our_tables(new).sorted_tables}
            engines.set_last_account_id(new, engines.last_account_id(old))
    finally:
        writer.dispose()
    return CopyCounts(counts["accounts"], counts["games"])


def _our_tables(db: sa.Connection) -> sa.MetaData:
    found = sa.MetaData()
    found.reflect(db, only=lambda name, _: name in (*schema.metadata.tables, *NOT_COPIED))
    return found


def _clear(db: sa.Connection) -> None:
    """Drop the empty tables that a trial run left. Raises `RefusedError` if any has rows."""
    engines.disable_timeouts(db)
    found = _our_tables(db)
    for name, table in found.tables.items():
        if name != "alembic_version" and db.execute(sa.select(table).limit(1)).first():
            raise RefusedError("database-not-empty")
    found.drop_all(db)


def _copy_rows(table: sa.Table, old: sa.Connection, new: sa.Connection) -> int:
    if table.name in NOT_COPIED:
        return 0
    count, everything = 0, sa.select(table).execution_options(yield_per=ROWS_AT_ONCE)
    for rows in old.execute(everything).mappings().partitions():
        new.execute(table.insert(), [dict(row) for row in rows])
        count += len(rows)
    return count
