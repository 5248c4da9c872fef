"""A voice that runs in a process of its own, where it can hang or crash without harm.

A request is one line of JSON. An answer is `HEADER`, then that many bytes of 32-bit samples.
`serve` is the worker's side of it.
"""

import asyncio
import json
import os
import struct
import sys
from collections.abc import Callable
from contextlib import suppress

import numpy as np

from voicegame_audio.mixer import SILENCE, Samples, Track
from voicegame_audio.voices.base import Style, VoiceError

HEADER = struct.Struct("<II")  # The sample rate, and the number of bytes.
START_SECONDS = 15
RENDER_SECONDS = 5
STOP_SECONDS = 0.5
PAUSE_SECONDS = 0.2

Audio = tuple[Samples, int]


class WorkerVoice:
    def __init__(self, name: str, module: str, *arguments: str) -> None:
        self.name = name
        self._command = [sys.executable, "-P", "-m", module, *arguments]
        self._process: asyncio.subprocess.Process | None = None
        self._turn = asyncio.Lock()

    async def speak(self, text: str, style: Style, track: Track) -> None:
        await self._turn.acquire()
        # An interrupted answer must still be read to its end, or the next one would start in its middle.
        exchange = asyncio.create_task(self._exchange(text, style))
        exchange.add_done_callback(lambda _: self._turn.release())
        audio = await asyncio.shield(exchange)
        if audio is None:
            raise VoiceError(self.name)
        track.write(*audio)

    async def close(self) -> None:
        process, self._process = self._process, None
        if process and process.stdin:
            process.stdin.close()
            try:
                await asyncio.wait_for(process.wait(), STOP_SECONDS)
            except TimeoutError:
                with suppress(ProcessLookupError):
                    process.kill()
                await process.wait()

    async def _exchange(self, text: str, style: Style) -> Audio | None:
        pipe = asyncio.subprocess.PIPE
        try:
            async with asyncio.timeout(RENDER_SECONDS if self._process else START_SECONDS):
                self._process = process = self._process or await asyncio.create_subprocess_exec(
                    *self._command, stdin=pipe, stdout=pipe, stderr=asyncio.subprocess.DEVNULL
                )
                assert process.stdin is not None
                assert process.stdout is not None
                process.stdin.write(json.dumps([text, *style]).encode() + b"\n")
                rate, size = HEADER.unpack(await process.stdout.readexactly(HEADER.size))
                return np.frombuffer(await process.stdout.readexactly(size), np.float32), rate
        except (OSError, EOFError):
            await self.close()
            return None


def serve(load: Callable[[], Callable[[str, Style], Audio]]) -> None:
    """Answer requests until standard input ends."""
    with os.fdopen(os.dup(1), "wb") as answers:
        os.dup2(2, 1)  # Speech libraries print.
        render = load()
        for line in sys.stdin.buffer:
            text, *style = json.loads(line)
            samples, rate = render(text, Style(*style))
            data = _trimmed(samples, rate).astype(np.float32).tobytes()
            answers.write(HEADER.pack(rate, len(data)) + data)
            answers.flush()


def _trimmed(samples: Samples, rate: int) -> Samples:
    """Voices pad their sentences with silence, which makes menus feel slow."""
    heard = np.flatnonzero(np.abs(samples) > SILENCE)
    return samples[heard[0] : heard[-1] + round(PAUSE_SECONDS * rate)] if len(heard) else samples[:0]
