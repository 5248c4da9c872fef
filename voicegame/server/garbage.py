"""Collects garbage in pauses too short to notice.

Python takes every connection's waiting futures for new objects. Left to itself, a busy server would stop to
look through everything several times a minute, and find almost nothing. So new objects are looked through
often, and the rest only when there is too much memory for the number of clients. That is mostly as a node
empties, when it is quick.
"""

import asyncio
import gc
import sys
import time
from collections.abc import Sized

from voicegame.server import metrics

YOUNG_SECONDS = 0.25
BLOCKS_PER_CLIENT = 1000  # Of memory. A player in a game needs under half of this.
SPARE_CLIENTS = 100  # Their share is for caches, and for rooms that nobody is in.


async def collect(clients: Sized) -> None:
    gc.freeze()  # What the imports made.
    gc.disable()
    empty, allowed, longest = sys.getallocatedblocks(), float(BLOCKS_PER_CLIENT), 0.0

    def blocks_per_client() -> float:
        return (sys.getallocatedblocks() - empty) / (len(clients) + SPARE_CLIENTS)

    while True:
        await asyncio.sleep(YOUNG_SECONDS)
        began = time.perf_counter()
        gc.collect(1)
        if blocks_per_client() > allowed:
            gc.collect()
            allowed = max(BLOCKS_PER_CLIENT, 2 * blocks_per_client())  # A browser's seat needs more.
        metrics.GARBAGE_SECONDS.set(longest := max(longest, time.perf_counter() - began))
