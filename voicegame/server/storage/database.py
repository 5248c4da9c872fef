"""One database, and the one thread that talks to it."""

import asyncio
import logging
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, contextmanager
from functools import wraps
from pathlib import Path
from typing import Any, Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.migration import MigrationContext
from alembic.util import CommandError

from voicegame.rules.commands import RefusedError
from voicegame.server import metrics
from voicegame.server.storage import engines

P = ParamSpec("P")
T = TypeVar("T")
S = TypeVar("S", bound="SqlStore")

log = logging.getLogger(__name__)


class Database:
    def __init__(self, url: str) -> None:
        """`url` may also be the path of an SQLite file. Raises `RefusedError`."""
        with database_errors_as_refusals():
            self.engine = engines.create(engines.parse(url), only_reads=False)
        self._thread = ThreadPoolExecutor(1, "database")
        self._is_failing = False

    async def open(self) -> None:
        """Create the tables, or bring them up to date."""
        with database_errors_as_refusals():
            await asyncio.get_running_loop().run_in_executor(self._thread, self._transact, migrate)

    async def run(self, work: Callable[[sa.Connection], T]) -> T:
        """Run `work` in one transaction. Raises `RefusedError` if the database is full or away."""
        try:
            result = await asyncio.get_running_loop().run_in_executor(self._thread, self._transact, work)
        except sa.exc.DBAPIError as error:
            metrics.DATABASE_FAILURES.inc()
            if not self._is_failing:
                log.warning("database failing: %s", _cause(error))
            self._is_failing = True
            raise RefusedError("storage") from error
        if self._is_failing:
            log.info("database working again")
        self._is_failing = False
        return result

    async def close(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, self.engine.dispose)
        self._thread.shutdown()

    def insert(self, table: sa.Table) -> engines.Insert:
        return engines.insert(self.engine, table)

    def _transact(self, work: Callable[[sa.Connection], T]) -> T:
        with self.engine.begin() as connection:
            return work(connection)


@asynccontextmanager
async def opened(url: str, *, must_exist: bool = False) -> AsyncIterator[Database]:
    if must_exist:
        with snapshot(url):
            pass
    database = Database(url)
    try:
        await database.open()
        yield database
    finally:
        await database.close()


@contextmanager
def snapshot(url: str) -> Iterator[tuple[sa.Connection, str]]:
    """One moment of a database that exists and is ours, with its format. Raises `RefusedError`."""
    with database_errors_as_refusals():
        reader = engines.create(engines.parse(url), only_reads=True)
        try:
            with reader.begin() as db:
                if not (revision := MigrationContext.configure(db).get_current_revision()):
                    raise RefusedError("database-not-ours")
                yield db, revision
        finally:
            reader.dispose()


class SqlStore:
    def __init__(self, database: Database) -> None:
        self.database = database


def transaction(
    method: Callable[Concatenate[S, sa.Connection, P], T],
) -> Callable[Concatenate[S, P], Coroutine[Any, Any, T]]:
    """Makes a method a coroutine that runs in a transaction, on the database's thread."""

    @wraps(method)
    async def run(store: S, /, *args: P.args, **kwargs: P.kwargs) -> T:
        return await store.database.run(lambda connection: method(store, connection, *args, **kwargs))

    return run


@contextmanager
def database_errors_as_refusals() -> Iterator[None]:
    """Turns what can go wrong with an operator's database into `RefusedError`."""
    try:
        yield
    except (sa.exc.ArgumentError, ValueError) as error:
        raise RefusedError("database-url") from error
    except OSError as error:
        raise RefusedError("database-open", cause=error.strerror or "") from error
    except CommandError as error:
        raise RefusedError("database-newer") from error
    except sa.exc.DBAPIError as error:
        raise RefusedError("database-open", cause=_cause(error)) from error


def migrate(connection: sa.Connection, revision: str = "head") -> None:
    engines.disable_timeouts(connection)
    engines.lock_by_name(connection, "migration")  # Several nodes may start at once.
    config = Config(attributes={"connection": connection})
    folder = str(Path(__file__).with_name("migrations"))
    config.set_main_option("script_location", folder.replace("%", "%%"))
    command.upgrade(config, revision)


def _cause(error: sa.exc.DBAPIError) -> str:
    """Only the first line, since a later one may quote a row."""
    return str(error.orig).partition("\n")[0]
