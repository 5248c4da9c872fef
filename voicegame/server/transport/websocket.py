"""The thin asyncio shell that joins each WebSocket to a `ClientSession`."""

import asyncio
import logging
import ssl
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Iterable
from contextlib import asynccontextmanager, suppress
from functools import partial
from http import HTTPStatus
from typing import Protocol
from weakref import WeakSet

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed
from websockets.frames import CloseCode
from websockets.http11 import Request, Response
from websockets.protocol import State

from voicegame.protocol import codec, voice
from voicegame.protocol import messages as wire
from voicegame.server import limits
from voicegame.server.rooms.link import ClientLink
from voicegame.server.sessions.session import ClientSession
from voicegame.server.transport.addresses import client_address, is_allowed_origin
from voicegame.server.transport.voice_endpoint import serve_voice, set_voice_socket

LOOPBACK = "127.0.0.1"
CLOSE_SECONDS = 1

# Scanners fail the handshake all day long, and that is no fault of ours.
logging.getLogger("websockets.server").addFilter(lambda record: "handshake" not in str(record.msg))


class _BoundedConnection(ServerConnection):
    def data_received(self, data: bytes) -> None:
        """Pings are answered below us, so a client that never reads could fill memory with pongs."""
        if self.paused and self.transport.get_write_buffer_size() > 2 * limits.UNREAD_BYTES:
            self.transport.abort()
        else:
            super().data_received(data)


class Site(Protocol):
    """A web page, on the game's port."""

    socket_path: str

    def respond(self, request: Request) -> Response: ...
    async def serve(self, socket: ServerConnection, address: str) -> None: ...


class WebSocketServer:
    """Accepts connections up to the limits, and answers the health check."""

    def __init__(
        self,
        new_session: Callable[[ClientLink, str], ClientSession],
        *,
        behind_proxy: bool = False,
        is_healthy: Callable[[], bool] = lambda: True,
        origins: Collection[str] = (),
        node_keys: Callable[[], Iterable[str]] = tuple,
    ) -> None:
        self.site: Site | None = None
        self._origins = origins
        self._node_keys = node_keys
        self._sessions_by_ticket: dict[str, ClientSession] = {}
        self.sessions = self._sessions_by_ticket.values()
        self._new_session = new_session
        self._behind_proxy = behind_proxy
        self._is_healthy = is_healthy
        self._closing: set[asyncio.Task[None]] = set()
        self.connections_by_address: Counter[str] = Counter()
        self.connections_elsewhere: Counter[str] = Counter()  # To other nodes, by address.

    @asynccontextmanager
    async def open(
        self, host: str, port: int, tls: ssl.SSLContext | None = None, ping_seconds: float | None = None
    ) -> AsyncIterator[int]:
        """Listen until the block ends. Yields the port."""
        connections: WeakSet[ServerConnection] = WeakSet()

        class TrackedConnection(_BoundedConnection):
            def connection_made(self, transport: asyncio.BaseTransport) -> None:
                super().connection_made(transport)
                connections.add(self)

        async with serve(
            self._handle_connection,
            host,
            port,
            ssl=tls,
            create_connection=TrackedConnection,
            process_request=self._answer_http,
            compression=None,
            server_header=None,
            max_size=wire.MAX_MESSAGE_BYTES,
            ping_interval=ping_seconds,
            close_timeout=CLOSE_SECONDS,
        ) as server:
            try:
                yield next(iter(server.sockets)).getsockname()[1]
            finally:
                for connection in list(connections):
                    if connection.state is State.CONNECTING:  # Or closing would wait for it to time out.
                        connection.transport.abort()

    def _answer_http(self, socket: ServerConnection, request: Request) -> Response | None:
        """None lets a WebSocket open."""
        if request.path.endswith(wire.HEALTH_PATH):
            status = HTTPStatus.OK if self._is_healthy() else HTTPStatus.SERVICE_UNAVAILABLE
        elif self.site and "Upgrade" not in request.headers:
            return self.site.respond(request)
        elif is_allowed_origin(request.headers, self._origins, has_page=bool(self.site)):
            return None
        else:
            status = HTTPStatus.FORBIDDEN
        return socket.respond(status, f"{status.phrase}\n")

    async def _handle_connection(self, socket: ServerConnection) -> None:
        link = ClientLink(partial(_send, socket), socket.transport.close, partial(self._close, socket))
        assert socket.request
        path, headers = socket.request.path, socket.request.headers
        address = client_address(
            socket.remote_address[0], headers, self._node_keys(), behind_proxy=self._behind_proxy
        )
        connections = self.connections_by_address[address] + self.connections_elsewhere[address]
        is_over_limit = address and connections >= limits.CONNECTIONS_PER_ADDRESS
        if is_over_limit or len(self.sessions) >= limits.CONNECTIONS:
            link.send(wire.Refused(None, "too-many-connections"))
            return
        self.connections_by_address[address] += 1
        try:
            with suppress(ConnectionClosed, TimeoutError):
                if path.endswith(voice.PATH):
                    await serve_voice(socket, self._sessions_by_ticket)
                elif self.site and path.endswith(self.site.socket_path):
                    await self.site.serve(socket, address)
                else:
                    await self._serve_session(socket, self._new_session(link, address))
        finally:
            self.connections_by_address[address] -= 1
            if not self.connections_by_address[address]:
                del self.connections_by_address[address]

    async def _serve_session(self, socket: ServerConnection, session: ClientSession) -> None:
        self._sessions_by_ticket[session.link.voice_ticket] = session
        try:
            try:
                async with asyncio.timeout(limits.HELLO_SECONDS):
                    while not session.is_greeted:
                        await session.receive(await socket.recv())
            except TimeoutError:
                session.link.send(wire.Refused(None, "hello-late"))
                await socket.close(CloseCode.POLICY_VIOLATION, "hello-late")
                return
            async for frame in socket:
                await session.receive(frame)
        finally:
            del self._sessions_by_ticket[session.link.voice_ticket]
            session.disconnect()
            set_voice_socket(session, None)

    def _close(self, socket: ServerConnection, reason: str, first: Awaitable[object] | None) -> None:
        """The session goes on reading meanwhile. Closing with anything unread would lose the last message."""

        async def close() -> None:
            if first:
                await first
            await socket.close(CloseCode.POLICY_VIOLATION, reason)

        self._closing.add(task := asyncio.create_task(close()))
        task.add_done_callback(self._closing.discard)


def _send(socket: ServerConnection, message: wire.Message) -> None:
    """Never waits, so a slow reader cannot hold up a room. One that falls too far behind is cut off."""
    if socket.transport.is_closing():
        return
    if socket.transport.get_write_buffer_size() > limits.UNREAD_BYTES:
        socket.transport.abort()
    else:
        broadcast([socket], codec.encode(message))
