"""A public server: its database, its door, and the chores that it keeps doing."""

import asyncio
import errno
import logging
import socket
import ssl
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from functools import partial

from voicegame.protocol import messages as wire
from voicegame.rules.commands import RefusedError
from voicegame.server import limits, metrics
from voicegame.server.cluster.room_registry import Hall
from voicegame.server.sessions.account_session import Visitor
from voicegame.server.sessions.accounts import Accounts
from voicegame.server.storage.database import Database, opened
from voicegame.server.transport.websocket import LOOPBACK, Door

PING_SECONDS = 20
TOKEN_CHECK_SECONDS = 5
TOKENS_AT_ONCE = 250  # The journal waits meanwhile.
TIDY_SECONDS = 600
LAG_PROBE_SECONDS = 0.1
EVERY_NETWORK = ("", "0.0.0.0", "::")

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
    public_url: str | None = None
    keep_days: float = limits.KEEP_DAYS
    metrics_host: str = LOOPBACK
    metrics_port: int | None = None


class Node:
    def __init__(self, database: Database, options: Options) -> None:
        self.url = ""
        self.port = 0
        self.accounts = Accounts(database)
        self.hall = Hall(database, options.speed)
        self.door = Door(
            lambda link, address: Visitor(link, address, self.accounts, self.hall),
            behind_proxy=options.behind_proxy,
            is_healthy=self.is_healthy,
        )
        self._keep_days = options.keep_days

    def is_healthy(self) -> bool:
        hall = self.hall
        is_stalled = any(room.scribe.is_stalled for room in hall.rooms.values())
        return hall.peers.has_lease and not (hall.is_closed or is_stalled)

    async def keep_lease(self) -> None:
        peers, known = self.hall.peers, self.hall.peers.urls
        await peers.renew(self.door.by_address)
        self.door.elsewhere = peers.crowds
        if peers.urls != known:
            for guest in self.door.guests:
                if guest.is_greeted:
                    guest.link.send(wire.Nodes(peers.urls))
        await self.hall.take_stock()

    async def leave(self) -> None:
        with suppress(RefusedError, TimeoutError):
            async with asyncio.timeout(1):
                await self.keep_lease()  # A node that has only just started may be the only heir.
        await self.hall.hand_over()

    async def let_go_if_cut_off(self) -> None:
        """The others have this node's rooms by now, and their players must not wait here."""
        if self.door.guests and await self.hall.peers.is_cut_off():
            log.warning("only this node has lost the database, so its players are sent away")
            self.hall.abandon_all()
            for guest in self.door.guests:
                guest.link.hang_up()

    async def check_tokens(self) -> None:
        """A ban or a new password may have come from another process."""
        signed_in = [
            (each, each.token) for each in self.door.guests if isinstance(each, Visitor) and each.token
        ]
        for first in range(0, len(signed_in), TOKENS_AT_ONCE):
            some = signed_in[first : first + TOKENS_AT_ONCE]
            valid = await self.accounts.valid_among({token for _, token in some})
            for visitor, token in some:
                if token not in valid and token == visitor.token:
                    await visitor.dismiss()

    async def tidy(self) -> None:
        await self.accounts.attempts.forget_old()
        while await self.hall.store.forget_games(self._keep_days):
            pass

    async def measure(self) -> None:
        rooms = self.hall.rooms.values()
        metrics.HEALTHY.set(self.is_healthy())
        metrics.NODES.set(len(self.hall.peers.urls) + 1)
        metrics.CLIENTS.set(len(self.door.guests))
        metrics.ROOMS.set(len(rooms))
        metrics.GAMES.set(sum(bool(room.running) for room in rooms))
        metrics.STALLED.set(sum(room.scribe.is_stalled for room in rooms))
        due = time.monotonic() + LAG_PROBE_SECONDS
        await asyncio.sleep(LAG_PROBE_SECONDS)
        metrics.LAG_SECONDS.observe(max(0, time.monotonic() - due))


@asynccontextmanager
async def running_node(options: Options) -> AsyncIterator[Node]:
    """Raises `RefusedError` if it cannot start."""
    tls = _tls(options)
    async with AsyncExitStack() as stack:
        node = Node(await stack.enter_async_context(opened(options.database)), options)
        if options.metrics_port:
            with _listening(options.metrics_host, options.metrics_port):
                stack.enter_context(metrics.served(options.metrics_host, options.metrics_port))
        with _listening(options.host, options.port):
            door = node.door.open(options.host, options.port, tls, PING_SECONDS)
            node.port = await stack.enter_async_context(door)
        host = socket.gethostname() if options.host in EVERY_NETWORK else options.host
        host = f"[{host}]" if ":" in host else host
        node.url = options.public_url or f"{'wss' if tls else 'ws'}://{host}:{node.port}"
        await node.hall.peers.join(node.url)
        stack.push_async_callback(node.leave)
        for seconds, chore in (
            (1, node.keep_lease),
            (1, node.hall.take_orphans),
            (1, node.let_go_if_cut_off),
            (1, partial(node.hall.check_attendance, 1)),
            (1, node.measure),
            (TOKEN_CHECK_SECONDS, node.check_tokens),
            (TIDY_SECONDS, node.tidy),
        ):
            stack.callback(asyncio.create_task(_every(seconds, chore)).cancel)
        yield node


@contextmanager
def _listening(host: str, port: int) -> Iterator[None]:
    try:
        yield
    except (OSError, UnicodeError) as error:
        reason = "port-in-use" if getattr(error, "errno", 0) == errno.EADDRINUSE else "cannot-listen"
        raise RefusedError(reason, host=host, port=str(port)) from error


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
