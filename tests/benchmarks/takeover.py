"""How long until every player of a lost node is back in their game: scripts/bench takeover [PLAYERS]"""

import asyncio
import gc
import os
import signal
import sys
import time

from support.crowd import crowd_at
from support.online import ServerProcess
from support.postgres import running_cluster
from voicegame.cli.serve import allow_many_connections

PLAYING_SECONDS = 10


async def measure(database, fault, players):
    with ServerProcess(database) as lost, ServerProcess(database):
        async with crowd_at(lost.url, players) as crowd, asyncio.timeout(120):
            await asyncio.sleep(PLAYING_SECONDS)
            began = time.perf_counter()
            os.kill(lost.process.pid, fault)
            while any(player.resumed_at < began for player in crowd.players):  # noqa: ASYNC110
                await asyncio.sleep(0.1)
    waits = sorted(player.resumed_at - began for player in crowd.players)
    print(f"{fault.name}: first {waits[0]:.1f} s, median {waits[len(waits) // 2]:.1f}, last {waits[-1]:.1f}")


def main(players="200"):
    allow_many_connections()
    gc.disable()
    with running_cluster() as cluster:
        for fault in (signal.SIGTERM, signal.SIGKILL, signal.SIGSTOP):
            asyncio.run(measure(cluster.new_database(), fault, int(players)))


if __name__ == "__main__":
    main(*sys.argv[1:])
