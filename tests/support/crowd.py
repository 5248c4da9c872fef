"""Thousands of light players, on the client's own connection, who time how far their commands get."""

import asyncio
import secrets
import time
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from itertools import count
from random import Random

from msgspec.structs import replace

from voicegame.protocol import events as ev
from voicegame.protocol import messages as wire
from voicegame.runner.connection import Connection, UnreachableError
from voicegame.runner.network import PING_SECONDS

NAMES = ("Sara", "Omar", "Layla", "Khaled", "Noor", "Huda", "Yusuf", "Mona", "Tariq", "Dina")
SEATS = len(NAMES)
THINKING_SECONDS = (2, 8)
SEATED_AT_ONCE = 20
REMARK = "I think that she was far too quiet yesterday"


@dataclass
class Tally:
    commands: list = field(default_factory=list)  # Each is when it was sent, and when it last arrived.
    messages: int = 0
    refusals: int = 0


class Extra:
    def __init__(self, url, crowd, table):
        self.connection, self.crowd, self.table = Connection([url], PING_SECONDS), crowd, table
        self.game = self.phase_id = self.code = ""
        self.seat = self.seen = 0
        self.choices, self.is_playing = (), False
        self.resumed_at = 0
        self._answer, self._ids = None, count(1)

    async def register(self, name):
        await self._connect()
        self.crowd.spawn(self._listen())
        self.connection.token = token = secrets.token_urlsafe(32)
        assert await self.ask(wire.Register(0, name, wire.Player({"en": name}, "female"), token))

    async def ask(self, request):
        self._answer = asyncio.get_running_loop().create_future()
        self.connection.send(replace(request, id=next(self._ids)))
        return await self._answer

    async def play(self, rng):
        """Makes the move that is due, which for a host may be to deal, or else talks."""
        await asyncio.sleep(rng.uniform(0, THINKING_SECONDS[1]))
        while True:
            due = [choice for choice in self.choices if choice.due]
            talk = [choice for choice in self.choices if choice.action == "say" and self.is_playing]
            if choice := next(iter(talk + due if rng.random() < 0.3 else due + talk), None):
                args = tuple(rng.choice(slot[:2]) for slot in choice.slots.values())
                command = self.table[self.seat] = [time.perf_counter()] * 2
                self.crowd.tally.commands.append(command)
                text = REMARK if choice.action == "say" else ""
                is_accepted = await self.ask(wire.Act(0, self.phase_id, choice.action, args, text))
                command[1] = time.perf_counter()
                self.crowd.tally.refusals += not is_accepted
            await asyncio.sleep(rng.uniform(*THINKING_SECONDS) / self.crowd.speed)

    async def _listen(self):
        while True:
            await self.connection.run(self._receive)
            await self._connect()

    async def _connect(self):
        while not self.connection.is_open:
            try:
                await self.connection.open(self.game, self.seen)
            except UnreachableError:
                await asyncio.sleep(0.5)

    def _receive(self, message):
        self.crowd.tally.messages += 1
        match message:
            case wire.Update():
                now = time.perf_counter()
                self.seen, self.phase_id = message.first + len(message.events), message.phase_id
                self.choices = self.choices if message.choices is None else message.choices
                self.resumed_at = now if message.missed else self.resumed_at
                for event in message.events:
                    if command := self.table.get(ev.actor_of(event)):
                        command[1] = now
            case wire.Accepted() | wire.Refused():
                self._answer.set_result(isinstance(message, wire.Accepted))
            case wire.Seated():
                self.game, self.seat = message.game, message.seat
            case wire.Room():
                self.code, self.is_playing = message.code, message.playing
                if not message.playing:
                    self.phase_id, self.choices = message.phase_id, message.choices


class Crowd:
    def __init__(self, speed):
        self.speed, self.tally, self.tables, self.rng = speed, Tally(), [], Random(1)
        self._tasks = []

    @property
    def players(self):
        return [player for table in self.tables for player in table]

    def spawn(self, job):
        self._tasks.append(asyncio.create_task(job))

    async def add_table(self, url):
        commands, number = {}, len(self.tables)
        self.tables.append(players := [Extra(url, self, commands) for _ in range(SEATS)])
        for player, name in zip(players, NAMES, strict=True):
            await player.register(f"{name} {number}")
        host, *guests = players
        assert await host.ask(wire.Create(0))
        for guest in guests:
            assert await guest.ask(wire.Join(0, host.code))

    async def stop(self):
        for task in self._tasks:
            task.cancel()
        outcomes = await asyncio.gather(*self._tasks, return_exceptions=True)
        assert not [each for each in outcomes if isinstance(each, Exception)]


@asynccontextmanager
async def crowd_at(url, players, speed=1):
    crowd, tables = Crowd(speed), players // SEATS
    try:
        for first in range(0, tables, SEATED_AT_ONCE):
            await asyncio.gather(*(crowd.add_table(url) for _ in range(min(SEATED_AT_ONCE, tables - first))))
        for player in crowd.players:
            crowd.spawn(player.play(Random(crowd.rng.random())))
        yield crowd
    finally:
        await crowd.stop()
