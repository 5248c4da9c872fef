"""The client's end of the voice socket."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from websockets.asyncio.client import ClientConnection
from websockets.asyncio.server import broadcast
from websockets.exceptions import WebSocketException

from voicegame.protocol import voice
from voicegame.runner.dialling import Dial, dial

RETRY_SECONDS = 1
PING_SECONDS = 5
MOST_UNSENT_BYTES = 1024


class VoiceConnection:
    def __init__(
        self, on_packet: Callable[[int, bool, bytes], None], on_lost: Callable[[], None], dial: Dial = dial
    ) -> None:
        """`on_packet` is also given the speaker's account, and whether it is private."""
        self._on_packet = on_packet
        self._on_lost = on_lost
        self._dial = dial
        self._socket: ClientConnection | None = None

    def send(self, turn: int, packet: bytes, *, is_captioned: bool) -> None:
        """Never waits. What cannot go now would be stale later."""
        if (socket := self._socket) and socket.transport.get_write_buffer_size() < MOST_UNSENT_BYTES:
            broadcast([socket], voice.SPOKEN.pack(turn, is_captioned) + packet)

    async def run(self, url: str, ticket: str) -> None:
        while True:
            with suppress(OSError, WebSocketException):
                await self._carry(await self._dial(url.rstrip("/") + voice.PATH, PING_SECONDS), ticket)
            self._on_lost()
            await asyncio.sleep(RETRY_SECONDS)

    async def _carry(self, socket: ClientConnection, ticket: str) -> None:
        try:
            await socket.send(ticket)
            self._socket = socket
            async for frame in socket:
                if isinstance(frame, bytes) and 0 < len(frame) - voice.HEARD.size <= voice.MAX_PACKET_BYTES:
                    account, is_private = voice.HEARD.unpack_from(frame)
                    self._on_packet(account, is_private, frame[voice.HEARD.size :])
        finally:
            if self._socket is socket:
                self._socket = None
            socket.transport.abort()
