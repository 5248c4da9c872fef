"""Real nodes on a real database, with no sockets and a clock that never waits. A long game takes a moment."""

import asyncio
import secrets
from contextlib import AsyncExitStack, asynccontextmanager

from released.virtual_time import VirtualTimeLoop
from support.followed_seat import FollowedSeat
from voicegame.protocol import codec
from voicegame.protocol import messages as wire
from voicegame.server.node import Node, NodeOptions
from voicegame.server.rooms.link import ClientLink
from voicegame.server.sessions.account_session import AccountSession
from voicegame.server.storage.database import opened

INSTANT = 0.00001  # Sleeping for this long lets all that is ready run.


class ThreadlessLoop(VirtualTimeLoop):
    def run_in_executor(self, executor, work, *arguments):
        async def run():
            return work(*arguments)

        return self.create_task(run())


@asynccontextmanager
async def virtual_nodes(database, count):
    """By address."""

    async def keep_house(node):
        while True:
            await node.renew_lease()
            await node.registry.check_attendance(1)
            await asyncio.sleep(1)

    async with AsyncExitStack() as stack:
        nodes = {}
        for url in (f"ws://node-{number}" for number in range(count)):
            nodes[url] = node = Node(await stack.enter_async_context(opened(database)), NodeOptions(database))
            await node.registry.peers.join(url)
            stack.callback(node.registry.abandon_all)
            stack.callback(asyncio.create_task(keep_house(node)).cancel)
        yield nodes


class VirtualClient(FollowedSeat):
    """It follows redirects, and keeps each message with the time at which it came."""

    def __init__(self, nodes, name):
        super().__init__()
        self.nodes, self.name, self.token = nodes, name, ""
        self.inbox, self._session = [], None

    @property
    def id(self):
        return self.account.player.account if self.account else 0

    async def connect(self, url):
        if self._session:
            self._session.disconnect()
        link = ClientLink(
            lambda message: link is self._session.link and self._take(message), lambda: None, lambda *_: None
        )
        node, self._last_id = self.nodes[url], 0
        self._session = AccountSession(link, "", node.accounts, node.registry)
        await self._send(wire.Hello(wire.VERSION, token=self.token, revision=wire.REVISION))

    async def arrive(self, url):
        """As a new guest."""
        self.token = ""
        await self.connect(url)
        self.token = secrets.token_urlsafe(32)
        await self.ask(wire.Guest, wire.Player({"en": self.name}, "female"), self.token)

    async def ask(self, kind, *values):
        """Returns "accepted" or the reason for the refusal, or None if no answer came."""
        self._last_id += 1
        for message in await self._send(kind(self._last_id, *values)):
            if isinstance(message, wire.Redirect):
                return await self.ask(kind, *values)
            if isinstance(message, wire.Answer):
                return getattr(message, "reason", "accepted")
        return None

    async def act(self, action, args=(), text=""):
        return await self.ask(wire.Act, self.phase_id, action, args, text)

    async def _send(self, message):
        before = len(self.inbox)
        await self._session.receive(codec.encode(message))
        await asyncio.sleep(INSTANT)
        news = [message for _, message in self.inbox[before:]]
        if news and isinstance(news[-1], wire.Redirect):
            await self.connect(news[-1].url)
        return news

    def _take(self, message):
        self.inbox.append((asyncio.get_running_loop().time(), message))
        if isinstance(message, wire.Seated):
            self.game = ""  # Its hello names no game, so the whole game is sent again.
        self.follow(message)
