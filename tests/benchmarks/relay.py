"""One server core relaying 20 tables of 12, with three talking at each, beside a bare websockets relay."""

import asyncio
import struct
import subprocess
import sys
import tempfile
import time
from contextlib import AsyncExitStack
from pathlib import Path

import numpy as np
import psutil
from websockets.asyncio.client import connect

from support.client import until
from support.online import ServerProcess, gather, people
from voicegame.protocol import messages as wire
from voicegame.protocol import voice

TABLES, SEATS, TALKERS, SECONDS, FRAME_SECONDS = 20, 12, 3, 20, 0.02
PACKET = struct.Struct("!d52x")  # The time that it was sent, in as many bytes as Opus takes.
BARE = """
import asyncio, collections
from websockets.asyncio.server import broadcast, serve
tables = collections.defaultdict(set)
async def relay(socket):
    (table := tables[await socket.recv()]).add(socket)
    async for frame in socket:
        broadcast(table - {socket}, frame)
async def main():
    async with serve(relay, "127.0.0.1", 0, compression=None) as server:
        print(server.sockets[0].getsockname()[1], flush=True)
        await server.serve_forever()
asyncio.run(main())
"""


class Ear(asyncio.Protocol):
    """Takes over an open socket, so that reading 33,000 frames a second does not swamp the measure."""

    def __init__(self, delays):
        self._delays, self._rest = delays, b""

    def data_received(self, data):
        data, now = self._rest + data, time.monotonic()
        while len(data) > 1 and len(data) >= (end := 2 + data[1]):
            if end > PACKET.size:
                self._delays.append(now - PACKET.unpack_from(data, end - PACKET.size)[0])
            data = data[end:]
        self._rest = data


async def measure(name, pid, tables):
    """Each table is a list of sockets with their turns."""
    delays, process = [], psutil.Process(pid)
    for socket, _ in (seat for table in tables for seat in table):
        socket.transport.set_protocol(Ear(delays))
    talkers = [table[index] for index in range(TALKERS) for table in tables]
    process.cpu_percent()
    start, frames = time.monotonic(), round(SECONDS / FRAME_SECONDS) * len(talkers)
    for count in range(frames):
        if (wait := start + count * FRAME_SECONDS / len(talkers) - time.monotonic()) > 0:
            await asyncio.sleep(wait)
        socket, turn = talkers[count % len(talkers)]
        frame = voice.SPOKEN.pack(turn, False) + PACKET.pack(time.monotonic())
        socket.transport.write(bytes([0x82, 0x80 | len(frame), 0, 0, 0, 0]) + frame)
    share = process.cpu_percent()
    await asyncio.sleep(1)
    median, worst = np.percentile(delays, [50, 99]) * 1000
    arrived = len(delays) / frames / (SEATS - 1)
    print(f"{name}: {share:.0f}% CPU, {arrived:.1%} arrived, median {median:.1f} ms, 99% in {worst:.1f} ms")
    for socket, _ in (seat for table in tables for seat in table):
        socket.transport.set_protocol(socket)
        socket.transport.abort()


async def dial(url, first):
    socket = await connect(url, proxy=None, compression=None, ping_interval=None)
    await socket.send(first)
    return socket


async def ours(folder):
    with ServerProcess(folder / "server.db") as server:
        async with AsyncExitStack() as stack:
            crowds = []
            for table in range(TABLES):
                names = [f"Player {table:02} {seat:02}" for seat in range(SEATS)]
                crowds.append(crowd := await stack.enter_async_context(people(server.url, *names)))
                await gather(crowd)
            everybody = [person for crowd in crowds for person in crowd]
            sockets = {each: await dial(server.url + voice.PATH, each.room.ticket) for each in everybody}
            await until(lambda: all(person.sent(wire.Floor) for person in everybody))
            tables = [[(sockets[each], each.sent(wire.Floor)[-1].turn) for each in crowd] for crowd in crowds]
            await measure("voicegame", server.process.pid, tables)


async def bare(relay):
    url = f"ws://127.0.0.1:{int(relay.stdout.readline())}"
    tables = [[(await dial(url, str(table)), 0) for _ in range(SEATS)] for table in range(TABLES)]
    await measure("Bare websockets", relay.pid, tables)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        asyncio.run(ours(Path(home)))
    with subprocess.Popen(
        [sys.executable, "-c", BARE], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
    ) as relay:
        try:
            asyncio.run(bare(relay))
        finally:
            relay.kill()
