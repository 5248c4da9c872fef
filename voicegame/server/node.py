"""A public server: its database, its door, and the chores that it does every second."""

import asyncio
import errno
import logging
import ssl
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass

from voicegame.protocol import messages as wire
from voicegame.rules.commands import RefusedError
from voicegame.server.accounts import Accounts
from voicegame.server.hall import Hall
from voicegame.server.sockets import LOOPBACK, Door
from voicegame.server.storage.database import Database, opened
from voicegame.server.visitor import Visitor

PING_SECONDS = 20
TOKEN_CHECK_SECONDS = 5
TIDY_SECONDS = 600

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Options:
    database: str
    host: str = LOOPBACK
    port: int = wire.PORT
    speed: float = 1
    certificate: str | None = None
    key: str | None = None
    behind_proxy: bool = False


class Node:
    def __init__(self, database: Database, options: Options) -> None:
        self.url = ""
        self.port = 0
        self.accounts = Accounts(database)
        self.hall = Hall(database, options.speed)
        self.door = Door(
            lambda link, address: Visitor(link, address, self.accounts, self.hall),
            behind_proxy=options.behind_proxy,
        )

    async def check_attendance(self) -> None:
        self.hall.check_attendance(1)

    async def check_tokens(self) -> None:
        """A ban or a new password may have come from another process."""
        signed_in = {
            each: each.token for each in self.door.guests if isinstance(each, Visitor) and each.token
        }
        valid = await self.accounts.valid_among(set(signed_in.values()))
        for visitor, token in signed_in.items():
            if token not in valid and token == visitor.token:
                await visitor.dismiss()


@asynccontextmanager
async def running_node(options: Options) -> AsyncIterator[Node]:
    """Raises `RefusedError` if it cannot start."""
    tls = _tls(options)
    async with AsyncExitStack() as stack:
        node = Node(await stack.enter_async_context(opened(options.database)), options)
        try:
            door = node.door.open(options.host, options.port, tls, PING_SECONDS)
            node.port = await stack.enter_async_context(door)
        except (OSError, UnicodeError) as error:
            reason = "port-in-use" if getattr(error, "errno", 0) == errno.EADDRINUSE else "cannot-listen"
            raise RefusedError(reason, host=options.host, port=str(options.port)) from error
        host = f"[{options.host}]" if ":" in options.host else options.host
        node.url = f"{'wss' if tls else 'ws'}://{host}:{node.port}"
        await node.hall.open(node.url)
        stack.push_async_callback(node.hall.hand_over)
        for seconds, chore in (
            (1, node.hall.keep_leases),
            (1, node.check_attendance),
            (TOKEN_CHECK_SECONDS, node.check_tokens),
            (TIDY_SECONDS, node.accounts.attempts.forget_old),
        ):
            stack.callback(asyncio.create_task(_every(seconds, chore)).cancel)
        yield node


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            with suppress(RefusedError):  # The database is away, and has said so.
                await chore()
        except Exception:
            log.exception("a chore failed")
        await asyncio.sleep(seconds)


def _tls(options: Options) -> ssl.SSLContext | None:
    if not (options.certificate or options.key):
        return None
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(options.certificate or "", options.key, password="")
    except OSError as error:
        raise RefusedError("certificate") from error
    return context
