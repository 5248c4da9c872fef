"""A voice that runs in a process of its own, where it can hang or crash without harm.

A request is one line of JSON. An answer is `HEADER`, then that many bytes of 32-bit samples.
`serving` is the other side of it.
"""

import asyncio
import json
import struct
import sys
from collections import OrderedDict, deque
from collections.abc import Iterable
from contextlib import suppress

import numpy as np

from voicegame_audio.mixer import Samples, Track
from voicegame_audio.text import clauses
from voicegame_audio.voices.base import Style, VoiceError, VoiceMissingError

HEADER = struct.Struct("<II")  # The sample rate, and the number of bytes.
NO_SUCH_VOICE = 3  # An exit code.
START_SECONDS = 15
RENDER_SECONDS = 5
STOP_SECONDS = 0.5
CACHE_BYTES = 24_000_000
MOST_PREPARED = 60

Audio = tuple[Samples, int]
Request = tuple[str, int, int]  # Text, rate and pitch.


async def start(module: str, *arguments: str) -> asyncio.subprocess.Process:
    pipe, command = asyncio.subprocess.PIPE, (sys.executable, "-P", "-m", module, *arguments)
    return await asyncio.create_subprocess_exec(
        *command, stdin=pipe, stdout=pipe, stderr=asyncio.subprocess.DEVNULL
    )


async def stop(process: asyncio.subprocess.Process) -> None:
    """A worker tidies up and exits when its input ends. Its output is drained, or waiting would never end."""
    assert process.stdin is not None
    process.stdin.close()
    try:
        async with asyncio.timeout(STOP_SECONDS):
            await process.communicate()
    except TimeoutError:
        with suppress(ProcessLookupError):
            process.kill()
        await process.communicate()


class WorkerVoice:
    """One task talks to the worker, and renders what is being waited for before what may be wanted."""

    def __init__(self, name: str, module: str, *arguments: str) -> None:
        self.name = name
        self._command = (module, *arguments)
        self._cache: OrderedDict[Request, Audio] = OrderedDict()
        self._wanted: deque[Request] = deque()
        self._soon: deque[Request] = deque(maxlen=MOST_PREPARED)
        self._perhaps: deque[Request] = deque(maxlen=MOST_PREPARED)
        self._has_work = asyncio.Event()
        self._has_news = asyncio.Event()
        self._exit_code: int | None = None
        self._task: asyncio.Task[None] | None = None

    async def speak(self, text: str, style: Style, track: Track) -> None:
        requests = _requests(text, style)
        self._wanted = wanted = deque(requests)
        task = self._wake()
        try:
            for request in requests:
                while request not in self._cache:
                    if task.done():
                        raise (VoiceMissingError if self._exit_code == NO_SUCH_VOICE else VoiceError)(
                            self.name
                        )
                    self._has_news.clear()
                    await self._has_news.wait()
                self._cache.move_to_end(request)
                track.write(*self._cache[request])
        finally:
            wanted.clear()

    def prepare(self, texts: Iterable[tuple[str, Style]], *, soon: bool) -> None:
        if not soon:
            self._perhaps.clear()
        (self._soon if soon else self._perhaps).extend(each for text in texts for each in _requests(*text))
        self._wake()

    async def close(self) -> None:
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    def _wake(self) -> asyncio.Task[None]:
        self._has_work.set()
        if self._task is None:
            self._task = asyncio.create_task(self._run())
            self._task.add_done_callback(lambda _: self._has_news.set())
        return self._task

    async def _run(self) -> None:
        """Returns when the worker has failed."""
        with suppress(OSError, EOFError):
            process, patience = await start(*self._command), START_SECONDS
            try:
                while True:
                    request = await self._next_request()
                    async with asyncio.timeout(patience):
                        self._remember(request, await _exchange(process, request))
                    patience = RENDER_SECONDS
            finally:
                await stop(process)
                self._exit_code = process.returncode

    async def _next_request(self) -> Request:
        while True:
            for queue in (self._wanted, self._soon, self._perhaps):
                while queue:
                    if (request := queue.popleft()) not in self._cache:
                        return request
                    self._cache.move_to_end(request)
            self._has_work.clear()
            await self._has_work.wait()

    def _remember(self, request: Request, audio: Audio) -> None:
        while sum(samples.nbytes for samples, _ in self._cache.values()) > CACHE_BYTES:
            self._cache.popitem(last=False)
        self._cache[request] = audio
        self._has_news.set()


def _requests(text: str, style: Style) -> list[Request]:
    return [(clause, style.rate, style.own_pitch) for clause in clauses(text)]


async def _exchange(process: asyncio.subprocess.Process, request: Request) -> Audio:
    assert process.stdin is not None
    assert process.stdout is not None
    process.stdin.write(json.dumps(request).encode() + b"\n")
    rate, size = HEADER.unpack(await process.stdout.readexactly(HEADER.size))
    return np.frombuffer(await process.stdout.readexactly(size), np.float32), rate
