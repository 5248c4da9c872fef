"""A public server: its database, its WebSocket server, and its periodic tasks."""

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
from voicegame.server.cluster.room_registry import RoomRegistry
from voicegame.server.sessions.account_session import AccountSession
from voicegame.server.sessions.accounts import AccountService
from voicegame.server.storage.database import Database, opened
from voicegame.server.storage.stored_practice import PracticeStore
from voicegame.server.transport.addresses import origin_of
from voicegame.server.transport.websocket import LOOPBACK, WebSocketServer

PING_SECONDS = 20
TOKEN_CHECK_SECONDS = 5
TOKENS_AT_ONCE = 250  # In one query, during which the journal waits.
TIDY_SECONDS = 600
LAG_PROBE_SECONDS = 0.1
EVERY_NETWORK = ("", "0.0.0.0", "::")

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class NodeOptions:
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
    no_guests: bool = False
    origins: tuple[str, ...] = ()  # Of pages that may open a socket, besides our own.


class Node:
    def __init__(self, database: Database, options: NodeOptions) -> None:
        self.url = ""
        self.port = 0
        self.accounts = AccountService(database, options.speed, allows_guests=not options.no_guests)
        self.practice_games = PracticeStore(database)
        self.registry = RoomRegistry(database, options.speed)
        self.server = WebSocketServer(
            lambda link, address: AccountSession(link, address, self.accounts, self.registry),
            behind_proxy=options.behind_proxy,
            is_healthy=self.is_healthy,
            origins={origin_of(url) for url in (*options.origins, options.public_url) if url},
            node_keys=lambda: self.registry.peers.keys,
        )
        self._keep_days = options.keep_days

    def is_healthy(self) -> bool:
        registry = self.registry
        is_stalled = any(room.outbox.is_stalled for room in registry.rooms.values())
        return registry.peers.has_lease and not (registry.is_closed or is_stalled)

    async def renew_lease(self) -> None:
        peers, known = self.registry.peers, self.registry.peers.urls
        await peers.renew(self.server.connections_by_address)
        self.server.connections_elsewhere = peers.crowds
        if peers.urls != known:
            for session in self.server.sessions:
                if session.is_greeted:
                    session.link.send(wire.Nodes(peers.urls))
        await self.registry.reconcile()

    async def leave(self) -> None:
        with suppress(RefusedError, TimeoutError):
            async with asyncio.timeout(1):
                await (
                    self.renew_lease()
                )  # A node that has only just started may be the only one to take over.
        await self.registry.hand_over()

    async def disconnect_if_cut_off(self) -> None:
        """Send the players away if only this node has lost the database, since others have its rooms."""
        if self.server.sessions and await self.registry.peers.is_cut_off():
            log.warning("only this node has lost the database, so its players are sent away")
            self.registry.abandon_all()
            for session in self.server.sessions:
                session.link.hang_up()

    async def check_tokens(self) -> None:
        """Disconnect clients whose tokens another process has revoked, by a ban or a new password."""
        signed_in = [
            (each, each.token)
            for each in self.server.sessions
            if isinstance(each, AccountSession) and each.token
        ]
        for first in range(0, len(signed_in), TOKENS_AT_ONCE):
            some = signed_in[first : first + TOKENS_AT_ONCE]
            valid = await self.accounts.valid_among({token for _, token in some})
            for session, token in some:
                if token not in valid and token == session.token:
                    await session.disconnect_revoked()

    async def delete_expired(self) -> None:
        self.accounts.limiters.forget_idle()
        await self.accounts.attempts.forget_old()
        await self.accounts.store.forget_unused()
        await self.registry.store.forget_kept()
        await self.practice_games.forget_old()
        while await self.registry.store.forget_games(self._keep_days):
            pass

    async def update_metrics(self) -> None:
        rooms = self.registry.rooms.values()
        metrics.HEALTHY.set(self.is_healthy())
        metrics.NODES.set(len(self.registry.peers.urls) + 1)
        metrics.CLIENTS.set(len(self.server.sessions))
        metrics.ROOMS.set(len(rooms))
        metrics.GAMES.set(sum(bool(room.running_match) for room in rooms))
        metrics.STALLED.set(sum(room.outbox.is_stalled for room in rooms))
        due = time.monotonic() + LAG_PROBE_SECONDS
        await asyncio.sleep(LAG_PROBE_SECONDS)
        metrics.LAG_SECONDS.observe(max(0, time.monotonic() - due))


@asynccontextmanager
async def running_node(options: NodeOptions) -> AsyncIterator[Node]:
    """Serve until the block ends. Raises `RefusedError` if it cannot start."""
    tls = _tls(options)
    async with AsyncExitStack() as stack:
        node = Node(await stack.enter_async_context(opened(options.database)), options)
        if options.metrics_port:
            with _listening(options.metrics_host, options.metrics_port):
                stack.enter_context(metrics.served(options.metrics_host, options.metrics_port))
        with _listening(options.host, options.port):
            server = node.server.open(options.host, options.port, tls, PING_SECONDS)
            node.port = await stack.enter_async_context(server)
        host = socket.gethostname() if options.host in EVERY_NETWORK else options.host
        host = f"[{host}]" if ":" in host else host
        node.url = options.public_url or f"{'wss' if tls else 'ws'}://{host}:{node.port}"
        await node.registry.peers.join(node.url)
        stack.push_async_callback(node.leave)
        for seconds, task in (
            (1, node.renew_lease),
            (1, node.registry.take_orphans),
            (1, node.disconnect_if_cut_off),
            (1, partial(node.registry.check_attendance, 1)),
            (1, node.update_metrics),
            (TOKEN_CHECK_SECONDS, node.check_tokens),
            (TIDY_SECONDS, node.delete_expired),
        ):
            stack.callback(asyncio.create_task(_every(seconds, task)).cancel)
        yield node


@contextmanager
def _listening(host: str, port: int) -> Iterator[None]:
    try:
        yield
    except (OSError, UnicodeError) as error:
        reason = "port-in-use" if getattr(error, "errno", 0) == errno.EADDRINUSE else "cannot-listen"
        raise RefusedError(reason, host=host, port=str(port)) from error


async def _every(seconds: float, task: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            with suppress(RefusedError):  # The database is away, and has said so.
                await task()
        except Exception:
            log.exception("a chore failed")
        await asyncio.sleep(seconds)


def _tls(options: NodeOptions) -> ssl.SSLContext | None:
    if not (options.certificate or options.key):
        return None
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(options.certificate or "", options.key, password="")
    except OSError as error:
        raise RefusedError("certificate") from error
    return context
