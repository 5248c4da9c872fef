"""Real servers, and clients that speak the protocol with no narrator."""

import asyncio
import os
import secrets
import subprocess
import sys
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from itertools import count

from support.client import until
from support.followed_seat import FollowedSeat
from voicegame.protocol import events as ev
from voicegame.protocol import messages as wire
from voicegame.runner.connection import Connection, UnreachableError
from voicegame.server.node import NodeOptions, running_node

NAMES = ("Sara", "Omar", "Layla", "Khaled", "Noor", "Huda", "Yusuf", "Mona")


def node_in(folder, **options):
    return running_node(NodeOptions(**{"database": str(folder / "server.db"), "port": 0, **options}))


@asynccontextmanager
async def nodes_on(database, count=2, **options):
    """Yields once they know of each other."""
    async with AsyncExitStack() as stack:
        starts = (
            stack.enter_async_context(running_node(NodeOptions(database, port=0, **options)))
            for _ in range(count)
        )
        nodes = await asyncio.gather(*starts)
        for node in nodes:
            await node.renew_lease()
        yield nodes


class ServerProcess:
    def __init__(self, database, *options):
        self.port, self._options = 0, ("--database", str(database), *options)
        self.log = ""

    def start(self):
        command = [sys.executable, "-m", "voicegame", "serve", "--port", str(self.port), *self._options]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8", env=os.environ
        )
        while not (line := self.process.stdout.readline()).startswith("Serving at"):
            self.log += line
            assert line, self.log
        self.url = line.split()[-1]
        self.port = int(self.url.rpartition(":")[2])
        return self

    __enter__ = start

    def kill(self):
        self.process.kill()
        self.log += self.process.communicate()[0]

    def terminate(self):
        self.process.terminate()
        self.log += self.process.communicate()[0]
        assert self.process.returncode == 0

    def __exit__(self, *_):
        if not self.process.stdout.closed:
            self.kill()
        assert "Traceback" not in self.log, self.log


class Person(FollowedSeat):
    """Reconnects by itself, and keeps all that it is sent."""

    def __init__(self, urls, name, token=None):
        super().__init__()
        self.name, self.connection = name, Connection([urls] if isinstance(urls, str) else urls, 2)
        self.connection.token = token or ""
        self.inbox = []
        self.ids = count(1)
        self.changed = asyncio.Event()
        self._answers = asyncio.Queue()

    async def __aenter__(self):
        await self.connection.open(self.game, len(self.events))
        self.account = self.connection.welcome.account
        self._task = asyncio.create_task(self._run())
        return self

    async def __aexit__(self, *_):
        await self.vanish()

    async def vanish(self):
        self._task.cancel()
        with suppress(asyncio.CancelledError):
            await self._task

    def cut(self):
        self.connection._socket.transport.abort()

    @property
    def id(self):
        return self.account.player.account

    async def _run(self):
        while True:
            await self.connection.run(self._receive)
            while not self.connection.is_open:
                try:
                    await self.connection.open(self.game, len(self.events))
                except UnreachableError:
                    await asyncio.sleep(0.05)
            self.account = self.connection.welcome.account or self.account

    def _receive(self, message):
        self.inbox.append(message)
        self.changed.set()
        self.follow(message)
        if isinstance(message, wire.Answer):
            self._answers.put_nowait(message)

    async def ask(self, kind, *values, **named):
        """Returns "accepted", or the reason for the refusal."""
        self.connection.send(kind(next(self.ids), *values, **named))
        async with asyncio.timeout(60):
            return getattr(await self._answers.get(), "reason", "accepted")

    async def act(self, action, *args, text=""):
        return await self.ask(wire.Act, self.phase_id, action, args, text)

    async def register(self, password=""):
        self.connection.token = secrets.token_urlsafe(32)
        player = wire.Player({"en": self.name}, "female")
        return await self.ask(wire.Register, self.name, player, self.connection.token, password)

    async def as_guest(self):
        self.connection.token = secrets.token_urlsafe(32)
        return await self.ask(wire.Guest, wire.Player({"en": self.name}, "female"), self.connection.token)

    async def rename(self, name):
        return await self.ask(wire.Rename, name, wire.Player({"en": name}, "female"))

    async def sign_in(self, password):
        self.connection.token = secrets.token_urlsafe(32)
        return await self.ask(wire.SignIn, self.name, self.connection.token, password)

    @property
    def names(self):
        return [member.player.name("en") for member in self.room.members]

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    @property
    def chat(self):
        return [event.text for event in self.told(ev.SaidEvent)]

    def sent(self, kind):
        return [message for message in self.inbox if isinstance(message, kind)]


@asynccontextmanager
async def people(urls, *names, guests=False):
    crowd = [await Person(urls, name).__aenter__() for name in names]
    try:
        for person in crowd:
            assert await (person.as_guest() if guests else person.register()) == "accepted"
        yield crowd
    finally:
        for person in crowd:
            await person.vanish()


async def gather(crowd, **plan):
    """The first opens a room, and the others join it."""
    host, *guests = crowd
    assert await host.ask(wire.Create, wire.Plan(**plan)) == "accepted"
    for guest in guests:
        assert await guest.ask(wire.Join, host.room.code) == "accepted"
    await until(lambda: all(len(person.room.members) == len(crowd) for person in crowd))


async def begin(crowd, **plan):
    await gather(crowd, **{"settings": {"pace": "untimed"}, **plan})
    assert await crowd[0].act("start") == "accepted"
    await until(lambda: all(person.events for person in crowd))


async def reach(crowd, phase):
    while crowd[0].view.phase.phase != phase:
        assert await crowd[0].act("move-on") in ("accepted", "late")
    await until(lambda: all(person.phase_id == crowd[0].phase_id for person in crowd))


async def hurry(host):
    """End the phase, or the whole game once only bots are left."""
    await host.act("move-on" if wire.Choice("move-on") in host.choices else "fast-forward")


async def play_to_the_end(host):
    while not host.view.ending:
        await hurry(host)
