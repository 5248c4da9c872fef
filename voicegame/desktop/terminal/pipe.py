"""Plain lines in and out, for pipes and for terminals that have no keys to offer."""

import asyncio
import os
import sys
import threading
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import suppress

from voicegame.client import inputs
from voicegame.client.input.parser import MAX_LINE_LENGTH
from voicegame.client.line import Line
from voicegame.client.settings.model import Settings
from voicegame.words.decoding import decoded_lines


class PipeTerminal:
    def __init__(self, post: inputs.Post, settled: Callable[[], Awaitable[None]]) -> None:
        """Each line waits until the one before has `settled`, so a script needs no pauses."""
        self._post = post
        self._settled = settled

    def use_settings(self, settings: Settings) -> None:
        """None of them changes a pipe."""

    def show_picture(self, blocks: str) -> None:
        self.show(Line(blocks))

    def show(self, line: Line) -> None:
        try:
            print(line.text, flush=True)
        except OSError:  # The reader has gone.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            self._post(inputs.Stopped())

    async def run(self) -> None:
        loop = asyncio.get_running_loop()
        lines: asyncio.Queue[str | None] = asyncio.Queue(1)

        def read() -> None:
            with suppress(RuntimeError, CancelledError):  # The program has ended meanwhile.
                for line in input_lines():
                    asyncio.run_coroutine_threadsafe(lines.put(line), loop).result()
                asyncio.run_coroutine_threadsafe(lines.put(None), loop).result()

        threading.Thread(target=read, daemon=True).start()
        await self._settled()
        while (line := await lines.get()) is not None:
            if line.strip():
                self._post(inputs.LineTyped(line))
                await self._settled()


def input_lines() -> Iterator[str]:
    return decoded_lines(_input_chunks(), MAX_LINE_LENGTH)


def _input_chunks() -> Iterator[bytes]:
    with suppress(OSError):
        # Not through sys.stdin, whose lock a waiting thread would still hold at exit.
        while data := os.read(0, 65536):
            yield data
