"""A voice whose engine runs in a worker process. It renders ahead and caches. `engine` is the other side."""

import asyncio
from collections import OrderedDict, deque
from collections.abc import Iterable
from contextlib import suppress
from itertools import takewhile

from voicegame_audio.mixer import Track
from voicegame_audio.text import clauses
from voicegame_audio.voices.base import Audio, RenderRequest, Style, VoiceError, VoiceMissingError
from voicegame_audio.voices.opening_words import OpeningWords
from voicegame_audio.voices.track_record import TrackRecord
from voicegame_audio.worker import WorkerError, start_worker

NO_SUCH_VOICE = 3  # An exit code.
START_SECONDS = 30
PATIENCE_SECONDS = 4  # For a voice that is likely to work. After that, another speaks while it starts.
RENDER_SECONDS = 5
CACHE_BYTES = 24_000_000
MOST_PREPARED = 60

PROBE: RenderRequest = ("1", 190, 50)  # Every language can say this.


async def installed_voices(module: str, language: str) -> list[str]:
    """The names of an engine's voices for a language. Empty if the engine does not work here."""
    with suppress(WorkerError):
        async with start_worker(module, language, "--list") as worker:
            return list(await worker.receive(START_SECONDS))
    return []


class WorkerVoice:
    """One task talks to the worker, and renders what is being waited for before what may be wanted."""

    def __init__(self, name: str, module: str, *arguments: str, is_chosen: bool = True) -> None:
        """One that was never tried is waited for only if the player has chosen it."""
        self.name = name
        self._command = (module, *arguments)
        self._record = TrackRecord(*self._command)
        self._opening = OpeningWords(*self._command)
        has_worked = self._record.has_worked()
        self._is_likely = is_chosen if has_worked is None else has_worked
        self._patient_until: float | None = None
        self._has_spoken = False
        self._cache: OrderedDict[RenderRequest, Audio] = OrderedDict()
        self._wanted: deque[RenderRequest] = deque()
        self._soon: deque[RenderRequest] = deque(maxlen=MOST_PREPARED)
        self._perhaps: deque[RenderRequest] = deque(maxlen=MOST_PREPARED)
        self._has_work = asyncio.Event()
        self._has_progress = asyncio.Event()
        self._exit_code: int | None = None
        self._task: asyncio.Task[None] | None = None

    async def is_ready(self, text: str, style: Style) -> bool:
        task, now = self._wake(), asyncio.get_running_loop().time()
        self._patient_until = self._patient_until or now + (PATIENCE_SECONDS if self._is_likely else 0)
        if not task.done() and self._saved_audio(_requests(text, style)[:1]):
            return True
        with suppress(TimeoutError):
            async with asyncio.timeout_at(self._patient_until):
                while not (self._has_spoken or task.done()):
                    self._has_progress.clear()
                    await self._has_progress.wait()
        if task.done():
            raise self._error()
        return self._has_spoken

    async def speak(self, text: str, style: Style, track: Track) -> None:
        requests = _requests(text, style)
        task, saved = self._wake(), self._saved_audio(requests)
        self._wanted = wanted = deque(requests[len(saved) :])
        self._opening.note_spoken(requests)
        self._soon.extend(requests[: len(saved)])  # They are saved afresh, in case the voice has changed.
        for audio in saved:
            track.write(*audio)
        try:
            for request in requests[len(saved) :]:
                while request not in self._cache:
                    if task.done():
                        raise self._error()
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

    def _saved_audio(self, requests: list[RenderRequest]) -> list[Audio]:
        """As many of the first requests as an earlier launch has left, while the worker is starting."""
        if self._has_spoken or not self._is_likely:
            return []
        return [audio for audio in takewhile(bool, map(self._opening.load, requests)) if audio]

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
                samples, _ = await worker.ask(PROBE, START_SECONDS)
                self._has_spoken = len(samples) > 0
                self._record.note(has_worked=self._has_spoken)
                self._has_progress.set()
                while self._has_spoken:
                    request = await self._next_request()
                    self._store(request, await worker.ask(request, RENDER_SECONDS))
        except WorkerError as error:
            self._exit_code = error.exit_code
            self._record.note(has_worked=self._has_spoken)

    def _error(self) -> VoiceError:
        has_broken = (self._has_spoken or self._is_likely) and self._exit_code != NO_SUCH_VOICE
        return (VoiceError if has_broken else VoiceMissingError)(self.name)

    async def _next_request(self) -> RenderRequest:
        while True:
            for queue in (self._wanted, self._soon, self._perhaps):
                while queue:
                    if (request := queue.popleft()) not in self._cache:
                        return request
                    self._cache.move_to_end(request)
            self._has_work.clear()
            await self._has_work.wait()

    def _store(self, request: RenderRequest, audio: Audio) -> None:
        while sum(samples.nbytes for samples, _ in self._cache.values()) > CACHE_BYTES:
            self._cache.popitem(last=False)
        self._cache[request] = audio
        self._has_progress.set()
        self._opening.save_if_opening(request, audio)


def _requests(text: str, style: Style) -> list[RenderRequest]:
    return [(clause, style.rate, style.own_pitch) for clause in clauses(text)]
