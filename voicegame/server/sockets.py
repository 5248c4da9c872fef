"""The thin asyncio shell that joins each WebSocket to a `Guest`."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from websockets.asyncio.server import ServerConnection, serve
from websockets.exceptions import ConnectionClosed

from voicegame.protocol import messages as wire
from voicegame.server.guest import Guest

LOOPBACK = "127.0.0.1"
MAX_UNSENT_MESSAGES = 2000


@asynccontextmanager
async def running_server() -> AsyncIterator[str]:
    """Serve on a free loopback port, and yield the address."""
    # Browsers send an Origin, so no web page can connect. No pings: a laptop may sleep in mid-game.
    async with serve(
        _converse,
        LOOPBACK,
        0,
        origins=[None],
        compression=None,
        max_size=wire.MAX_MESSAGE_BYTES,
        ping_interval=None,
    ) as server:
        port = next(iter(server.sockets)).getsockname()[1]
        yield f"ws://{LOOPBACK}:{port}"


async def _converse(socket: ServerConnection) -> None:
    outbox: asyncio.Queue[wire.Message] = asyncio.Queue(MAX_UNSENT_MESSAGES)

    def send(message: wire.Message) -> None:
        try:
            outbox.put_nowait(message)
        except asyncio.QueueFull:
            socket.transport.abort()

    guest = Guest(send)
    writer = asyncio.create_task(_write(socket, outbox))
    try:
        with suppress(ConnectionClosed):
            async for frame in socket:
                guest.receive(frame)
    finally:
        guest.leave()
        writer.cancel()


async def _write(socket: ServerConnection, outbox: asyncio.Queue[wire.Message]) -> None:
    with suppress(ConnectionClosed):
        while True:
            await socket.send(wire.encode(await outbox.get()))
