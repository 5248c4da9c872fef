"""One browser's games against bots: the practice server's own session, with no socket in between."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from voicegame.protocol import codec
from voicegame.protocol import messages as wire
from voicegame.rules.commands import RefusedError
from voicegame.server import limits
from voicegame.server.node import Node
from voicegame.server.rooms.link import ClientLink
from voicegame.server.sessions.accounts import digest
from voicegame.server.sessions.practice_session import PracticeSession
from voicegame.server.storage.stored_practice import StoredPractice


class BotGames:
    def __init__(self, node: Node, browser: str, address: str) -> None:
        self._attempts = node.accounts.attempts
        self._who = digest(browser), address
        self._saved = StoredPractice(node.practice_games, digest(browser))
        self._requests: asyncio.Queue[wire.Request] = asyncio.Queue()
        self._receive: Callable[[wire.ServerMessage], None] = lambda _: None
        self._session = PracticeSession(ClientLink(self._deliver, lambda: None, lambda *_: None), self._saved)

    async def open(self) -> wire.Welcome:
        await self._saved.load()
        await self._session.receive(codec.encode(wire.Hello(wire.VERSION, revision=wire.REVISION)))
        return self._session.welcome()

    def send(self, request: wire.Request) -> None:
        self._requests.put_nowait(request)

    async def run(self, receive: Callable[[wire.ServerMessage], None]) -> None:
        self._receive = receive
        while True:
            request = await self._requests.get()
            try:
                if isinstance(request, wire.Practice | wire.Resume):
                    await self._attempts.count(limits.BOT_GAMES, *self._who)
                await self._session.receive(codec.encode(request))
            except RefusedError as refusal:
                receive(wire.Refused(request.id, refusal.reason, refusal.details))
            self._requests.task_done()

    async def settled(self) -> None:
        await self._requests.join()

    async def save(self) -> None:
        if room := self._session.room:
            await room.outbox.flush()
        with suppress(RefusedError):
            await self._saved.ensure_saved()

    async def close(self) -> None:
        await self.save()
        self._session.disconnect()

    def _deliver(self, message: wire.Message) -> None:
        if isinstance(message, wire.ServerMessage):
            self._receive(message)
