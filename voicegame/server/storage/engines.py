"""All that differs between SQLite and PostgreSQL."""

import sqlite3
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

BUSY_SECONDS = 2
# A node that freezes in a transaction must lose its locks before its lease runs out.
IDLE_SECONDS = 3
STATEMENT_SECONDS = 20
SILENT_SECONDS = 4

Insert = sqlite.Insert | postgresql.Insert


def parse(url: str) -> sa.URL:
    """`url` may also be the path of an SQLite file. Raises `ValueError` or `ArgumentError`."""
    address = sa.make_url(url) if "://" in url else sa.URL.create("sqlite", database=url)
    if address.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
        return address.set(drivername="postgresql+psycopg")
    if address.drivername != "sqlite" or address.database in (None, "", ":memory:"):
        raise ValueError
    return address


def create(address: sa.URL, *, only_reads: bool) -> sa.Engine:
    """An engine that `only_reads` sees a snapshot, and holds no writer up."""
    return (_sqlite if address.drivername == "sqlite" else _postgresql)(address, only_reads)


def insert(engine: sa.Engine, table: sa.Table) -> Insert:
    """An INSERT that supports ON CONFLICT."""
    return sqlite.insert(table) if engine.name == "sqlite" else postgresql.insert(table)


def as_one_statement(engine: sa.Engine, many: Insert) -> sa.Executable:
    """Send many rows in one statement. No timeout covers a node that freezes while psycopg streams them."""
    return many if engine.name == "sqlite" else many.returning(sa.literal_column("1"))


def lock_by_name(db: sa.Connection, name: str) -> None:
    """Take a named lock until the transaction ends. SQLite runs only one transaction at a time anyway."""
    if db.dialect.name == "postgresql":
        db.execute(sa.select(sa.func.pg_advisory_xact_lock(sa.func.hashtext(name))))


def disable_timeouts(db: sa.Connection) -> None:
    """Let this transaction take as long as it needs."""
    if db.dialect.name == "postgresql":
        db.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
        db.exec_driver_sql("SET LOCAL statement_timeout = 0")


def last_account_id(db: sa.Connection) -> int:
    """The highest account id ever given, even if that account has been deleted."""
    if db.dialect.name == "postgresql":
        return db.scalar(sa.text("SELECT last_value FROM accounts_id_seq")) or 1
    return db.scalar(sa.text("SELECT seq FROM sqlite_sequence WHERE name = 'accounts'")) or 1


def set_last_account_id(db: sa.Connection, last: int) -> None:
    if db.dialect.name == "postgresql":
        db.execute(sa.select(sa.func.setval("accounts_id_seq", last)))
    else:
        db.exec_driver_sql("DELETE FROM sqlite_sequence WHERE name = 'accounts'")
        db.exec_driver_sql("INSERT INTO sqlite_sequence VALUES ('accounts', ?)", (last,))


def _sqlite(address: sa.URL, only_reads: bool) -> sa.Engine:
    def prepare(connection: sqlite3.Connection, _record: object) -> None:
        connection.isolation_level = None  # Python's own transactions would leave out reads and migrations.
        for pragma in () if only_reads else ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
            connection.execute(f"PRAGMA {pragma}")

    file, begin = Path(address.database or ""), "BEGIN" if only_reads else "BEGIN IMMEDIATE"
    if only_reads:
        file.stat()  # SQLite would make one.
    else:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch(0o600)  # It holds password hashes, and the roles of running games.
    engine = sa.create_engine(address, hide_parameters=True, connect_args={"timeout": BUSY_SECONDS})
    sa.event.listen(engine, "connect", prepare)
    sa.event.listen(engine, "begin", lambda connection: connection.exec_driver_sql(begin))
    return engine


def _postgresql(address: sa.URL, only_reads: bool) -> sa.Engine:
    def prepare(connection: Any, _record: object) -> None:
        connection.execute(f"SET idle_in_transaction_session_timeout = '{IDLE_SECONDS}s'")
        connection.execute(f"SET statement_timeout = '{STATEMENT_SECONDS}s'")
        connection.commit()

    usual = {
        "application_name": "voicegame",
        "client_encoding": "utf8",
        "connect_timeout": SILENT_SECONDS,
        "keepalives_idle": SILENT_SECONDS,
        "keepalives_interval": 1,
        "tcp_user_timeout": 1000 * SILENT_SECONDS,
    }
    engine = sa.create_engine(
        address,
        hide_parameters=True,
        isolation_level="REPEATABLE READ" if only_reads else "READ COMMITTED",
        connect_args={name: value for name, value in usual.items() if name not in address.query},
    )
    sa.event.listen(engine, "connect", prepare)
    return engine
