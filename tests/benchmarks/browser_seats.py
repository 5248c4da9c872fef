"""One server, on one core, running the client for 500 pages. The baseline is a bare websockets fan-out.

scripts/bench browser_seats [SEATS]
"""

import asyncio
import gc
import os
import sys
import tempfile
import time
from collections import deque
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from random import Random

import psutil

from benchmarks.load import measure_bare, pin, watch
from support.client import until
from support.crowd import NAMES, SEATS, THINKING_SECONDS, Tally
from support.online import ServerProcess
from support.page_client import PageClient
from voicegame.cli.serve import allow_many_connections
from voicegame.words.phrasebook import Phrasebook

WARMING_SECONDS, SECONDS = 30, 150  # Long enough for a night, a discussion and a vote.
CHARACTERS_A_SECOND = 15
PING_SECONDS = 5
NO_ANSWER_SECONDS = 5
MORE_TIME = {Phrasebook(each)("action-more-time") for each in ("en", "ar")}  # It would hold the game up.


class TappingPage(PageClient):
    """It narrates at the speed of speech, and times each tap until the line that answers it."""

    def __init__(self, crowd, *arguments, **options):
        super().__init__(*arguments, **options)
        self.crowd = crowd
        self.inbox = deque(maxlen=0)

    async def take(self, message):
        self.crowd.tally.messages += 1
        await super().take(message)

    async def finish_saying(self, say):
        self.crowd.spawn(self._say(say))

    async def _say(self, say):
        await asyncio.sleep(sum(len(run["text"]) for run in say["runs"]) / CHARACTERS_A_SECOND)
        await super().finish_saying(say)

    async def keep_pinging(self):
        while True:
            await asyncio.sleep(PING_SECONDS)
            await self.send("ping")

    async def play(self, rng):
        """Any button among the moves, or Repeat if there is none."""
        await asyncio.sleep(rng.uniform(0, THINKING_SECONDS[1]))
        while True:
            moves = [each["label"] for each in self.menu["buttons"] if each["weight"] != "minor"]
            moves = [each for each in moves if each not in MORE_TIME]
            self.crowd.tally.commands.append(tap := [time.perf_counter()] * 2)
            self.answered.clear()
            if moves:
                await self.send("tap", label=rng.choice(moves[:4]), moment=self.menu["moment"])
            else:
                await self.send("press", action="repeat")
            with suppress(TimeoutError):
                await asyncio.wait_for(self.answered.wait(), NO_ANSWER_SECONDS)
            tap[1] = time.perf_counter()
            await asyncio.sleep(rng.uniform(*THINKING_SECONDS))


class Pages(AsyncExitStack):
    def __init__(self, url):
        super().__init__()
        self.url, self.tally, self.tables, self._tasks = url, Tally(), [], set()

    def spawn(self, job):
        self._tasks.add(task := asyncio.create_task(job))
        task.add_done_callback(self._tasks.discard)

    async def add_table(self):
        """Half of its players have Arabic."""
        host = await self._open(0, "")
        for label in ("Play with friends", "As a guest", "Create a room"):
            await host.tap(label)
        await until(lambda: host.latest["status"]["place"])
        table = [host, *[await self._open(seat, host.latest["status"]["place"]) for seat in range(1, SEATS)]]
        await until(lambda: len(host.latest["table"]["people"]) == SEATS)
        self.tables.append(table)

    async def start(self):
        rng = Random(1)
        for table in self.tables:
            await table[0].type("start")
            await table[0].tap("Yes")
            await until(lambda host=table[0]: host.latest["table"]["hasRole"])
            for page in table:
                self.spawn(page.play(Random(rng.random())))

    async def _open(self, seat, link):
        page = TappingPage(self, self.url, link, NAMES[seat], languages=["ar" if seat % 2 else "en"])
        await self.enter_async_context(page)
        self.spawn(page.keep_pinging())
        return page


async def measure(database, seats):
    with ServerProcess(database) as server:
        process = psutil.Process(server.process.pid)
        pin(process.pid, 0)
        empty = process.memory_info().rss / 1e6
        async with Pages(server.url) as pages:
            for _ in range(seats // SEATS):
                await pages.add_table()
            await pages.start()
            await asyncio.sleep(WARMING_SECONDS)
            print(f"{seats} seats: {(window := await watch(process.pid, pages, SECONDS))}")
            full = process.memory_info().rss / 1e6
            playing = sum(page.latest["table"]["hasRole"] for table in pages.tables for page in table)
            print(f"  {playing} are in a game. Memory: {full:.0f} MB, and {empty:.0f} when empty.")
            print(f"  Each seat, with its share of the rooms: {(full - empty) / seats:.2f} MB.")
    return window


def main(seats=500):
    allow_many_connections()
    gc.disable()  # The pages' own pauses would be counted against the server.
    print(f"The machine's load average was {psutil.getloadavg()[0]:.1f}.")
    pin(os.getpid(), 1)
    with tempfile.TemporaryDirectory() as folder:
        window = asyncio.run(measure(Path(folder) / "server.db", seats))
    print(f"Bare fan-out to {seats}: {asyncio.run(measure_bare(seats, window))}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
