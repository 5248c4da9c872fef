"""Collects garbage by the clock.

Python takes every connection's waiting futures for new objects. Left to itself, a busy server would stop
to look through them every second, and through everything several times a minute, to find almost nothing.
"""

import asyncio
import gc
from itertools import count

YOUNG_SECONDS = 3
ALL_SECONDS = 180


async def collect() -> None:
    gc.freeze()  # What the imports made.
    gc.disable()
    for turn in count(1):
        await asyncio.sleep(YOUNG_SECONDS)
        gc.collect(1 if turn * YOUNG_SECONDS % ALL_SECONDS else 2)
