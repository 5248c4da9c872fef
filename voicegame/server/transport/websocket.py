"""The thin asyncio shell that joins each WebSocket to a `Guest`."""

import asyncio
import ipaddress
import logging
import ssl
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from http import HTTPStatus

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from voicegame.protocol import codec, voice
from voicegame.protocol import messages as wire
from voicegame.server import limits
from voicegame.server.link import Link
from voicegame.server.sessions.practice_session import Practiser
from voicegame.server.sessions.session import Guest
from voicegame.server.storage.practice_journal import Notebook
from voicegame.server.transport.voice_endpoint import carry_voice, set_voice

LOOPBACK = "127.0.0.1"
HEALTH_PATH = "/health"
CLOSE_SECONDS = 1
SHARED_IPV6_BITS = 64

# Scanners fail the handshake all day long, and that is no fault of ours.
logging.getLogger("websockets.server").addFilter(lambda record: "handshake" not in str(record.msg))


class _Socket(ServerConnection):
    def data_received(self, data: bytes) -> None:
        """Pings are answered below us, so a client that never reads could fill memory with pongs."""
        if self.paused and self.transport.get_write_buffer_size() > 2 * limits.UNREAD_BYTES:
            self.transport.abort()
        else:
            super().data_received(data)


class Door:
    """Lets clients in, as far as there is room."""

    def __init__(
        self,
        new_guest: Callable[[Link, str], Guest],
        *,
        behind_proxy: bool = False,
        is_healthy: Callable[[], bool] = lambda: True,
    ) -> None:
        self._by_ticket: dict[str, Guest] = {}
        self.guests = self._by_ticket.values()
        self._new_guest = new_guest
        self._behind_proxy = behind_proxy
        self._is_healthy = is_healthy
        self.by_address: Counter[str] = Counter()
        self.elsewhere: Counter[str] = Counter()  # The same, on other nodes.

    @asynccontextmanager
    async def open(
        self, host: str, port: int, tls: ssl.SSLContext | None = None, ping_seconds: float | None = None
    ) -> AsyncIterator[int]:
        """Yields the port."""
        # Browsers send an Origin, so no web page can connect.
        async with serve(
            self._converse,
            host,
            port,
            ssl=tls,
            origins=[None],
            create_connection=_Socket,
            process_request=self._report_health,
            compression=None,
            server_header=None,
            max_size=wire.MAX_MESSAGE_BYTES,
            ping_interval=ping_seconds,
            close_timeout=CLOSE_SECONDS,
        ) as server:
            yield next(iter(server.sockets)).getsockname()[1]

    def _report_health(self, socket: ServerConnection, request: Request) -> Response | None:
        if not request.path.endswith(HEALTH_PATH):
            return None
        status = HTTPStatus.OK if self._is_healthy() else HTTPStatus.SERVICE_UNAVAILABLE
        return socket.respond(status, f"{status.phrase}\n")

    async def _converse(self, socket: ServerConnection) -> None:
        address, link = self._address(socket), Link(partial(_send, socket), socket.transport.close)
        crowd = self.by_address[address] + self.elsewhere[address]
        is_crowded = address and crowd >= limits.CONNECTIONS_PER_ADDRESS
        if is_crowded or len(self.guests) >= limits.CONNECTIONS:
            link.send(wire.Refused(None, "too-many-connections"))
            return
        self.by_address[address] += 1
        try:
            with suppress(ConnectionClosed, TimeoutError):
                if socket.request and socket.request.path.endswith(voice.PATH):
                    await carry_voice(socket, self._by_ticket)
                else:
                    await self._serve(socket, self._new_guest(link, address))
        finally:
            self.by_address[address] -= 1
            if not self.by_address[address]:
                del self.by_address[address]

    async def _serve(self, socket: ServerConnection, guest: Guest) -> None:
        self._by_ticket[guest.link.ticket] = guest
        try:
            async with asyncio.timeout(limits.HELLO_SECONDS):
                while not guest.is_greeted:
                    await guest.receive(await socket.recv())
            async for frame in socket:
                await guest.receive(frame)
        finally:
            del self._by_ticket[guest.link.ticket]
            guest.depart()
            set_voice(guest, None)

    def _address(self, socket: ServerConnection) -> str:
        """What limits are counted against. It is empty for this machine."""
        forwarded = socket.request.headers.get_all("X-Forwarded-For") if socket.request else []
        # Only the last is the proxy's own word.
        text = (
            forwarded[-1].rpartition(",")[2] if forwarded and self._behind_proxy else socket.remote_address[0]
        )
        try:
            address = ipaddress.ip_address(text.strip())
        except ValueError:
            return "unknown"
        if isinstance(address, ipaddress.IPv6Address):
            address = address.ipv4_mapped or address
        if address.is_loopback:
            return ""
        prefix = min(SHARED_IPV6_BITS, address.max_prefixlen)
        return str(ipaddress.ip_network((address, prefix), strict=False))


def _send(socket: ServerConnection, message: wire.Message) -> None:
    """Never waits, so a slow reader cannot hold up a room. One that falls too far behind is cut off."""
    if socket.transport.is_closing():
        return
    if socket.transport.get_write_buffer_size() > limits.UNREAD_BYTES:
        socket.transport.abort()
    else:
        broadcast([socket], codec.encode(message))


@asynccontextmanager
async def running_server(notebook: Notebook | None = None) -> AsyncIterator[str]:
    """For practice, on a free loopback port. It sends no pings, since a laptop may sleep in mid-game."""
    async with Door(lambda link, _: Practiser(link, notebook)).open(LOOPBACK, 0) as port:
        yield f"ws://{LOOPBACK}:{port}"
