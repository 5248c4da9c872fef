"""One member's voice socket. It never waits, and keeps nothing: a frame goes at once or not at all."""

import time

from websockets.asyncio.server import ServerConnection
from websockets.frames import Frame, Opcode
from websockets.protocol import State

from voicegame.server import limits


def framed(payload: bytes) -> bytes:
    """A WebSocket frame, built once for all its hearers. That makes it cheaper than `broadcast`."""
    return Frame(Opcode.BINARY, payload).serialize(mask=False)


class VoiceSocket:
    def __init__(self, socket: ServerConnection) -> None:
        self._socket = socket
        self._due = 0.0  # When the frames so far would have ended, at the highest rate allowed.

    def send(self, frame: bytes) -> None:
        transport = self._socket.transport
        is_open = self._socket.protocol.state is State.OPEN and not transport.is_closing()
        if is_open and transport.get_write_buffer_size() < limits.UNREAD_VOICE_BYTES:
            transport.write(frame)

    def count_frame(self) -> bool:
        """Returns whether one more frame is within the rate limit."""
        now = time.monotonic()
        if self._due - now > limits.VOICE_BURST_SECONDS:
            return False
        self._due = max(self._due, now) + 1 / limits.VOICE_FRAMES_PER_SECOND
        return True

    def hang_up(self) -> None:
        self._socket.transport.close()
