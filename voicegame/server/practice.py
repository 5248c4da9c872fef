"""The server inside the client, for games against bots. It imports no database, so it starts quickly."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from voicegame.server.sessions.practice_session import PracticeSession
from voicegame.server.storage.practice_journal import PracticeJournal
from voicegame.server.transport.websocket import LOOPBACK, WebSocketServer


@asynccontextmanager
async def running_practice_server(save_file: Path | None = None) -> AsyncIterator[str]:
    """Yields its URL, on a free loopback port. It sends no pings, since a laptop may sleep in mid-game."""
    journal = PracticeJournal(save_file) if save_file else None
    try:
        async with WebSocketServer(lambda link, _: PracticeSession(link, journal)).open(LOOPBACK, 0) as port:
            yield f"ws://{LOOPBACK}:{port}"
    finally:
        if journal:
            await journal.close()
