"""A voice whose engine runs in a worker process. It renders ahead and caches. `engine` is the other side."""

import asyncio
from collections import OrderedDict, deque
from collections.abc import Iterable
from contextlib import suppress

from voicegame_audio.mixer import Samples, Track
from voicegame_audio.text import clauses
from voicegame_audio.voices.base import Style, VoiceError, VoiceMissingError
from voicegame_audio.worker import WorkerError, start_worker

NO_SUCH_VOICE = 3  # An exit code.
START_SECONDS = 15
RENDER_SECONDS = 5
CACHE_BYTES = 24_000_000
MOST_PREPARED = 60

Audio = tuple[Samples, int]  # With the sample rate.
Request = tuple[str, int, int]  # Text, rate and pitch.


async def installed_voices(module: str, language: str) -> list[str]:
    """The names of an engine's voices for a language. Empty if the engine does not work here."""
    with suppress(WorkerError):
        async with start_worker(module, language, "--list") as worker:
            return list(await worker.receive(START_SECONDS))
    return []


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
        self._has_progress = asyncio.Event()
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
                    self._has_progress.clear()
                    await self._has_progress.wait()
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
            self._task.add_done_callback(lambda _: self._has_progress.set())
        return self._task

    async def _run(self) -> None:
        """Returns when the worker has failed."""
        try:
            async with start_worker(*self._command) as worker:
                seconds = START_SECONDS
                while True:
                    request = await self._next_request()
                    self._store(request, await worker.ask(request, seconds))
                    seconds = RENDER_SECONDS
        except WorkerError as error:
            self._exit_code = error.exit_code

    async def _next_request(self) -> Request:
        while True:
            for queue in (self._wanted, self._soon, self._perhaps):
                while queue:
                    if (request := queue.popleft()) not in self._cache:
                        return request
                    self._cache.move_to_end(request)
            self._has_work.clear()
            await self._has_work.wait()

    def _store(self, request: Request, audio: Audio) -> None:
        while sum(samples.nbytes for samples, _ in self._cache.values()) > CACHE_BYTES:
            self._cache.popitem(last=False)
        self._cache[request] = audio
        self._has_progress.set()


def _requests(text: str, style: Style) -> list[Request]:
    return [(clause, style.rate, style.own_pitch) for clause in clauses(text)]
