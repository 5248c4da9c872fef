"""One server under 200 and 2,000 players, beside a bare websockets fan-out.

scripts/bench load [--postgresql] [--samples N] [PLAYERS...]
"""

import argparse
import asyncio
import gc
import multiprocessing
import os
import re
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack, closing
from http.client import HTTPConnection
from pathlib import Path
from random import Random
from typing import NamedTuple

import psutil
from websockets.asyncio.client import connect
from websockets.asyncio.server import broadcast, serve

from support.crowd import REMARK, SEATS, Tally, crowd_at
from support.online import ServerProcess
from support.postgres import free_port, running_cluster
from voicegame.cli.serve import allow_many_connections
from voicegame.protocol import codec
from voicegame.protocol import events as ev
from voicegame.protocol import messages as wire

WARMING_SECONDS = 20  # Until the first night, which is quiet, is over.
LATENCY_SECONDS, COST_SECONDS = 25, 10


class Window(NamedTuple):
    seconds: float
    cpu: float
    tally: Tally

    @property
    def microseconds_each(self):
        return 1e6 * self.cpu / self.tally.messages

    def __str__(self):
        delays = sorted(1000 * (last - sent) for sent, last in self.tally.commands)
        commands, messages = len(delays) / self.seconds, self.tally.messages / self.seconds
        median, most = delays[len(delays) // 2], delays[len(delays) * 99 // 100]
        return (
            f"{commands:.0f} commands and {messages:.0f} messages a second, {self.tally.refusals} refused; "
            f"{self.cpu / self.seconds:.1%} of a core, {self.microseconds_each:.0f} µs a message; "
            f"delay: median {median:.1f} ms, 99% {most:.1f}, worst {delays[-1]:.0f}"
        )


def pin(pid, core):
    """The server has one core for all its threads, and the clients have another."""
    if hasattr(os, "sched_setaffinity"):
        for thread in psutil.Process(pid).threads():
            os.sched_setaffinity(thread.id, {core % os.cpu_count()})


async def watch(pid, crowd, seconds):
    process = psutil.Process(pid)
    tally = crowd.tally = Tally()
    began, cpu = time.perf_counter(), sum(process.cpu_times()[:2])
    await asyncio.sleep(seconds)
    crowd.tally = Tally()
    window = Window(time.perf_counter() - began, sum(process.cpu_times()[:2]) - cpu, tally)
    await asyncio.sleep(1)  # The last commands are still on their way.
    return window


def longest_collection(port):
    """In milliseconds, since the server started."""
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request("GET", "/metrics")
        text = connection.getresponse().read().decode()
    return 1000 * float(re.search(r"^voicegame_garbage_seconds (.+)", text, re.MULTILINE)[1])


async def measure_server(database, players, samples):
    with ServerProcess(database, "--metrics-port", str(port := free_port())) as server:
        pid = server.process.pid
        pin(pid, 0)
        empty = psutil.Process(pid).memory_info().rss / 1e6
        async with crowd_at(server.url, players) as crowd:
            await asyncio.sleep(WARMING_SECONDS)
            for _ in range(samples):
                print(f"{players} players: {await watch(pid, crowd, LATENCY_SECONDS)}", flush=True)
            for player in crowd.players:
                player.connection._socket.keepalive_task.cancel()
            print(f"  without the clients' pings: {(window := await watch(pid, crowd, COST_SECONDS))}")
            print(
                f"  memory: {psutil.Process(pid).memory_info().rss / 1e6:.0f} MB, and {empty:.0f} when empty"
            )
            print(f"  longest pause to collect garbage: {longest_collection(port):.0f} ms")
    return window


def bare_server(pipe):
    tables = defaultdict(list)

    async def fan_out(socket):
        (table := tables[socket.request.path]).append(socket)
        async for frame in socket:
            broadcast(table, frame)

    async def run():
        async with serve(fan_out, "127.0.0.1", 0, compression=None) as server:
            pipe.send(next(iter(server.sockets)).getsockname()[1])
            await server.serve_forever()

    asyncio.run(run())


class BareCrowd:
    def __init__(self):
        self.tally, self._commands, self._rng = Tally(), [], Random(1)

    async def listen(self, socket):
        async for frame in socket:
            self.tally.messages += 1
            self._commands[codec.decode_from_server(frame).first][1] = time.perf_counter()

    async def talk(self, socket, seconds):
        while True:
            await asyncio.sleep(self._rng.expovariate(1 / seconds))
            update = wire.Update(len(self._commands), (ev.SaidEvent(1, text=REMARK),), "1.2")
            self._commands.append(command := [time.perf_counter()] * 2)
            self.tally.commands.append(command)
            await socket.send(codec.encode(update))


async def measure_bare(players, like):
    """It delivers as many messages a second as the server did."""
    ours, theirs = multiprocessing.Pipe()
    server = multiprocessing.get_context("spawn").Process(target=bare_server, args=(theirs,), daemon=True)
    server.start()
    url, crowd, tasks = f"ws://127.0.0.1:{ours.recv()}", BareCrowd(), []
    try:
        pin(server.pid, 0)
        options = {"proxy": None, "compression": None, "ping_interval": None}
        sockets = [await connect(f"{url}/{number // SEATS}", **options) for number in range(players)]
        seconds = players * SEATS * like.seconds / like.tally.messages
        for socket in sockets:
            tasks += map(asyncio.create_task, (crowd.listen(socket), crowd.talk(socket, seconds)))
        return await watch(server.pid, crowd, COST_SECONDS)
    finally:
        for task in tasks:
            task.cancel()
        server.kill()


def main(options):
    allow_many_connections()
    gc.disable()  # The clients' own pauses would be counted against the server.
    print(f"The machine's load average was {psutil.getloadavg()[0]:.1f}.")
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        cluster = stack.enter_context(running_cluster()) if options.postgresql else None
        pin(os.getpid(), 1)
        for players in options.players:
            database = cluster.new_database() if cluster else folder / f"{players}.db"
            window = asyncio.run(measure_server(database, players, options.samples))
    bare = asyncio.run(measure_bare(players, window))
    print(f"Bare fan-out to {players}: {bare}")
    print(
        f"CPU for each message: {window.microseconds_each / bare.microseconds_each:.2f} times the bare one."
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="One server under many players.")
    parser.add_argument("players", type=int, nargs="*", default=(200, 2000))
    parser.add_argument("--postgresql", action="store_true")
    parser.add_argument("--samples", type=int, default=1, help=f"each is {LATENCY_SECONDS} seconds long")
    main(parser.parse_args())
