"""The client's end of the WebSocket."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress

from msgspec.structs import replace
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

from voicegame.protocol import messages as wire

MAX_MESSAGE_BYTES = 4 * 1024 * 1024  # A fast-forwarded game arrives in one piece.


class Connection:
    def __init__(self, socket: ClientConnection, welcome: wire.Welcome) -> None:
        self.games = welcome.games
        self._socket = socket
        self._outbox: asyncio.Queue[wire.Request] = asyncio.Queue()
        self._last_id = 0
        self._all_answered = asyncio.Event()
        self._all_answered.set()

    def send(self, request: wire.Request) -> None:
        """The request is given its id here."""
        self._last_id += 1
        self._all_answered.clear()
        self._outbox.put_nowait(replace(request, id=self._last_id))

    async def settled(self) -> None:
        """Wait until the server has answered all that was sent."""
        await self._all_answered.wait()

    async def run(self, receive: Callable[[wire.ServerMessage], None]) -> None:
        """Returns when the connection is lost."""
        writer = asyncio.create_task(self._write())
        try:
            with suppress(ConnectionClosed):
                async for frame in self._socket:
                    if message := wire.decode_from_server(frame):
                        receive(message)
                    if isinstance(message, wire.Accepted | wire.Refused) and message.id in (
                        None,
                        self._last_id,
                    ):
                        self._all_answered.set()
        finally:
            writer.cancel()

    async def _write(self) -> None:
        with suppress(ConnectionClosed):
            while True:
                await self._socket.send(wire.encode(await self._outbox.get()))


@asynccontextmanager
async def connected(url: str) -> AsyncIterator[Connection]:
    # A proxy from the environment could not reach the embedded server.
    async with connect(
        url, proxy=None, compression=None, max_size=MAX_MESSAGE_BYTES, ping_interval=None
    ) as socket:
        await socket.send(wire.encode(wire.Hello(wire.VERSION)))
        welcome = wire.decode_from_server(await socket.recv())
        if not isinstance(welcome, wire.Welcome):
            raise ConnectionError(welcome)
        yield Connection(socket, welcome)
