"""One database, and the one thread that talks to it."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import wraps
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy.dialects import postgresql, sqlite

from voicegame.rules.commands import RefusedError

P = ParamSpec("P")
T = TypeVar("T")
S = TypeVar("S", bound="Store")
BUSY_SECONDS = 2

log = logging.getLogger(__name__)


class Database:
    def __init__(self, url: str) -> None:
        """`url` may also be the path of an SQLite file. Raises `RefusedError`."""
        try:
            self.engine = _engine(url)
        except (sa.exc.ArgumentError, ValueError) as error:
            raise RefusedError("database-url") from error
        except OSError as error:
            raise RefusedError("database-open", cause=error.strerror or "") from error
        self._thread = ThreadPoolExecutor(1, "database")
        self._is_failing = False

    async def open(self) -> None:
        """Create the tables, or bring them up to date."""
        try:
            await asyncio.get_running_loop().run_in_executor(self._thread, self._transact, _migrate)
        except CommandError as error:
            raise RefusedError("database-newer") from error
        except sa.exc.DBAPIError as error:
            raise RefusedError("database-open", cause=_cause(error)) from error

    async def run(self, work: Callable[[sa.Connection], T]) -> T:
        """In one transaction. Raises `RefusedError` if the database is full or away."""
        try:
            result = await asyncio.get_running_loop().run_in_executor(self._thread, self._transact, work)
        except sa.exc.DBAPIError as error:
            if not self._is_failing:
                log.warning("database failing: %s", _cause(error))
            self._is_failing = True
            raise RefusedError("storage") from error
        self._is_failing = False
        return result

    async def close(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, self.engine.dispose)
        self._thread.shutdown()

    def insert(self, table: sa.Table) -> sqlite.Insert | postgresql.Insert:
        """One that can say what to do on a conflict."""
        return sqlite.insert(table) if self.engine.name == "sqlite" else postgresql.insert(table)

    def _transact(self, work: Callable[[sa.Connection], T]) -> T:
        with self.engine.begin() as connection:
            return work(connection)


@asynccontextmanager
async def opened(url: str) -> AsyncIterator[Database]:
    database = Database(url)
    try:
        await database.open()
        yield database
    finally:
        await database.close()


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database


def transaction(
    method: Callable[Concatenate[S, sa.Connection, P], T],
) -> Callable[Concatenate[S, P], Coroutine[Any, Any, T]]:
    """The method runs on the database's thread, and is given the connection."""

    @wraps(method)
    async def run(store: S, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await store.database.run(lambda connection: method(store, connection, *args, **kwargs))

    return run


def _engine(url: str) -> sa.Engine:
    address = sa.make_url(url) if "://" in url else sa.URL.create("sqlite", database=url)
    if address.drivername != "sqlite" or address.database in (None, "", ":memory:"):
        raise ValueError
    file = Path(address.database or "")
    file.parent.mkdir(parents=True, exist_ok=True)
    file.touch(0o600)  # It holds password hashes, and the roles of running games.
    engine = sa.create_engine(address, hide_parameters=True, connect_args={"timeout": BUSY_SECONDS})
    sa.event.listen(engine, "connect", _prepare_sqlite)
    sa.event.listen(engine, "begin", lambda connection: connection.exec_driver_sql("BEGIN IMMEDIATE"))
    return engine


def _prepare_sqlite(connection: sqlite3.Connection, _record: object) -> None:
    connection.isolation_level = None  # Python's own transactions would leave out reads and migrations.
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON"):
        connection.execute(f"PRAGMA {pragma}")


def _migrate(connection: sa.Connection) -> None:
    config = Config(attributes={"connection": connection})
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    command.upgrade(config, "head")


def _cause(error: sa.exc.DBAPIError) -> str:
    """Only the first line, since a later one may quote a row."""
    return str(error.orig).partition("\n")[0]
