"""Runs the recogniser in a worker process, where its search cannot make the narrator stutter."""

import asyncio
import sys
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

import psutil
from speech_recognition import AudioData

from voicegame.client.intent import Understood
from voicegame.client.scene import Scene
from voicegame_audio.worker import ParentPipe, WorkerError, WorkerProcess, start_worker

ANSWER_SECONDS = 60
SCENES_KEPT = 3
NICENESS = 5

Request = tuple[Scene, AudioData | None]


@dataclass(frozen=True)
class _SceneKey:
    """A scene holds lists, so it is cached by its text."""

    text: str
    scene: Scene = field(compare=False)


class RecogniserWorker:
    def __init__(self, model: Path) -> None:
        self._model = model
        self._requests: dict[asyncio.Future[Understood], Request] = {}
        self._has_requests = asyncio.Event()

    def understand(self, scene: Scene, audio: AudioData | None = None) -> asyncio.Future[Understood]:
        """With no audio, it only gets ready for the scene. Cancelling the answer stops the work."""
        answer: asyncio.Future[Understood] = asyncio.get_running_loop().create_future()
        self._requests[answer] = scene, audio
        self._has_requests.set()
        return answer

    async def run(self) -> None:
        """Returns when the worker has failed."""
        with suppress(WorkerError):
            async with start_worker(__name__, str(self._model)) as worker:
                try:
                    while True:
                        await self._has_requests.wait()
                        await self._answer_next(worker)
                finally:
                    for answer in self._requests:
                        answer.cancel()

    async def _answer_next(self, worker: WorkerProcess) -> None:
        """A command goes before any caption."""
        answer = min(self._requests, key=lambda each: self._requests[each][0].is_caption)
        if not answer.cancelled():
            understood = await worker.ask(self._requests[answer], ANSWER_SECONDS, wanted_by=answer)
            if not answer.cancelled():
                answer.set_result(understood)
        del self._requests[answer]
        if not self._requests:
            self._has_requests.clear()


def _serve(parent: ParentPipe, model: Path) -> None:
    from voicegame.desktop.listening.understanding import CaptionRecogniser, SceneRecogniser
    from voicegame_audio.listening.recogniser import CommandRecogniser

    with suppress(psutil.AccessDenied):  # Its priority is lower still already.
        psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", NICENESS))  # Sound comes first.
    recogniser = CommandRecogniser(model)

    @lru_cache(SCENES_KEPT)
    def prepared(key: _SceneKey) -> CaptionRecogniser | SceneRecogniser:
        return (CaptionRecogniser if key.scene.is_caption else SceneRecogniser)(recogniser, key.scene)

    def answer(request: Request) -> Understood:
        scene, audio = request
        ready = prepared(_SceneKey(repr(scene), scene))
        return ready.understand(audio) if audio else Understood([])

    parent.serve(answer, recogniser.set_abandoned)


if __name__ == "__main__":
    _serve(ParentPipe(), Path(sys.argv[1]))
