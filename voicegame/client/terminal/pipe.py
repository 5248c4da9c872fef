"""Plain lines in and out, for pipes and for terminals that have no keys to offer."""

import asyncio
import os
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import suppress

from voicegame.client.controls import MAX_LINE_LENGTH, Controls
from voicegame.client.line import Line
from voicegame.words.decoding import decoded_lines


class PipeTerminal:
    def __init__(self, controls: Controls) -> None:
        self._controls = controls

    def show(self, line: Line) -> None:
        try:
            print(line.text, flush=True)
        except OSError:  # The reader has gone.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            self._controls.app.quit()

    async def run(self) -> None:
        loop, app = asyncio.get_running_loop(), self._controls.app
        lines: asyncio.Queue[str | None] = asyncio.Queue(1)

        def read() -> None:
            with suppress(RuntimeError, CancelledError):  # The program has ended meanwhile.
                for line in input_lines():
                    asyncio.run_coroutine_threadsafe(lines.put(line), loop).result()
                asyncio.run_coroutine_threadsafe(lines.put(None), loop).result()

        threading.Thread(target=read, daemon=True).start()
        await app.settled()
        while (line := await lines.get()) is not None:
            if line.strip():
                self._controls.submit(line)
                await app.settled()


def input_lines() -> Iterator[str]:
    return decoded_lines(_input_chunks(), MAX_LINE_LENGTH)


def _input_chunks() -> Iterator[bytes]:
    with suppress(OSError):
        # Not through sys.stdin, whose lock a waiting thread would still hold at exit.
        while data := os.read(0, 65536):
            yield data
