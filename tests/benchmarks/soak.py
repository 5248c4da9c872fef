"""A server and a real, speaking client, through game after game: scripts/bench soak [MINUTES]

100 players keep playing, connections are cut, and visitors come and go.
"""

import asyncio
import json
import sys
import tempfile
from itertools import count
from pathlib import Path
from statistics import linear_regression

import psutil

from support.crowd import crowd_at
from support.online import ServerProcess, begin, people
from support.program import Program
from support.sound_card import sound_card
from voicegame.protocol import messages as wire

PLAYERS = 100
SPEED = 20  # So that the client's history is full well before the second half.
SAMPLE_SECONDS = 10


async def churn(url, crowd):
    for number in count():
        await asyncio.sleep(3)
        crowd.rng.choice(crowd.players).connection._socket.transport.abort()
        async with people(url, f"Visitor {number}") as (visitor,):
            await begin([visitor])
            await visitor.ask(wire.DeleteAccount)


async def play(client, endings):
    """Types its first choice once in each phase."""
    record, acted, line = None, None, ""
    with client.path.open(encoding="utf-8") as transcript:
        while True:
            await asyncio.sleep(0.5)
            *lines, line = (line + transcript.read()).split("\n")
            record = json.loads(lines[-1]) if lines else record
            if record and record["choices"] and acted != record["phase"]:
                acted = record["phase"]
                endings += [record["winner"]] * bool(record["winner"])
                client.process.send(record["choices"][0] + "\r")


def megabytes(process):
    return sum(each.memory_info().rss for each in (process, *process.children(recursive=True))) / 1e6


async def soak(server, client, minutes):
    processes = {"server": psutil.Process(server.process.pid), "client": psutil.Process(client.process.pid)}
    samples, endings = {name: [] for name in processes}, []
    async with crowd_at(server.url, PLAYERS, speed=3) as crowd:
        crowd.spawn(churn(server.url, crowd))
        crowd.spawn(play(client, endings))
        for step in range(1, minutes * 60 // SAMPLE_SECONDS + 1):
            await asyncio.sleep(SAMPLE_SECONDS)
            for name, process in processes.items():
                samples[name].append((step * SAMPLE_SECONDS / 60, megabytes(process)))
            if step * SAMPLE_SECONDS % 60 == 0:
                now = (f"{name} {megabytes(p):.1f} MB, {p.num_fds()} files" for name, p in processes.items())
                print(f"Minute {step * SAMPLE_SECONDS // 60}: {'; '.join(now)}", flush=True)
        games = sum(int(table[0].phase_id.partition(".")[0]) for table in crowd.tables)
    print(f"Games: {games} with {len(crowd.tally.commands)} commands, and {len(endings)} by the client.")
    print(f"The client was told {len(client.records())} lines.")
    for name, own in samples.items():
        slope = linear_regression(*zip(*own[len(own) // 2 :], strict=True)).slope
        print(f"The {name}, over the second half: {slope:+.3f} MB a minute.")


def main(minutes="20"):
    with (
        tempfile.TemporaryDirectory() as folder,
        sound_card() as env,
        ServerProcess(Path(folder, "server.db"), "--speed", str(SPEED)) as server,
    ):
        joining = ("play", "--server", server.url, "--register", "--create", "--name", "Rania")
        with Program(folder, {**env, "VOICEGAME_PASSWORD": "only for a soak"}, *joining) as client:
            asyncio.run(soak(server, client, int(minutes)))


if __name__ == "__main__":
    main(*sys.argv[1:])
