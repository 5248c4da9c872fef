"""Runs the recogniser in a worker process, where its search cannot make the narrator stutter."""

import asyncio
import sys
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any

import psutil
from speech_recognition import AudioData

from voicegame.client.intent import Understood
from voicegame.client.jobs import Failure, LearnUtterance
from voicegame.client.scene import Scene
from voicegame_audio.worker import ParentPipe, WorkerError, WorkerProcess, start_worker

ANSWER_SECONDS = 60
SCENES_KEPT = 3
NICENESS = 5

RecogniserRequest = tuple[Scene | LearnUtterance, AudioData | None]


@dataclass(frozen=True)
class _SceneKey:
    """A scene holds lists, so it is cached by its text."""

    text: str
    scene: Scene = field(compare=False)


class RecogniserWorker:
    def __init__(self, model: Path, players_folder: Path) -> None:
        self._folders = str(model), str(players_folder)
        self._requests: dict[asyncio.Future[Any], RecogniserRequest] = {}
        self._has_requests = asyncio.Event()

    def understand(self, scene: Scene, audio: AudioData | None = None) -> asyncio.Future[Understood]:
        """With no audio, it only gets ready for the scene. Cancelling the answer stops the work."""
        return self._ask((scene, audio))

    def learn(self, job: LearnUtterance, audio: AudioData) -> asyncio.Future[Failure | None]:
        return self._ask((job, audio))

    async def run(self) -> None:
        """Returns when the worker has failed."""
        with suppress(WorkerError):
            async with start_worker(__name__, *self._folders) as worker:
                try:
                    while True:
                        await self._has_requests.wait()
                        await self._answer_next(worker)
                finally:
                    for answer in self._requests:
                        answer.cancel()

    def _ask(self, request: RecogniserRequest) -> asyncio.Future[Any]:
        answer: asyncio.Future[Any] = asyncio.get_running_loop().create_future()
        self._requests[answer] = request
        self._has_requests.set()
        return answer

    async def _answer_next(self, worker: WorkerProcess) -> None:
        """A command goes before any caption."""
        answer = min(self._requests, key=lambda each: _is_caption(self._requests[each]))
        if not answer.cancelled():
            understood = await worker.ask(self._requests[answer], ANSWER_SECONDS, wanted_by=answer)
            if not answer.cancelled():
                answer.set_result(understood)
        del self._requests[answer]
        if not self._requests:
            self._has_requests.clear()


def _is_caption(request: RecogniserRequest) -> bool:
    return isinstance(request[0], Scene) and request[0].is_caption


def _serve(parent: ParentPipe, model: Path, players_folder: Path) -> None:
    from voicegame.desktop.listening.understanding import CaptionRecogniser, SceneRecogniser, recogniser_for
    from voicegame.desktop.listening.voice_file import Label, VoiceFile
    from voicegame_audio.listening import models
    from voicegame_audio.listening.recogniser import CommandRecogniser

    with suppress(psutil.AccessDenied):  # Its priority is lower still already.
        psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", NICENESS))  # Sound comes first.
    name = models.name_of(model)
    recogniser, voice_file = CommandRecogniser(model), VoiceFile(players_folder)

    @lru_cache(SCENES_KEPT)
    def prepared(key: _SceneKey) -> CaptionRecogniser | SceneRecogniser:
        return recogniser_for(recogniser, key.scene)

    def learn(job: LearnUtterance, audio: AudioData | None) -> Failure | None:
        if not (audio and (take := recogniser.take(audio))):
            return Failure("voice-no-take", {})
        return voice_file.add({Label(name, job.language, job.phrase): [take]}, replaces=job.replaces)

    def answer(request: RecogniserRequest) -> Understood | Failure | None:
        scene, audio = request
        if isinstance(scene, LearnUtterance):
            return learn(scene, audio)
        ready = prepared(_SceneKey(repr(scene), scene))
        voice = voice_file.own_voice(name, scene.context.language)
        return ready.understand(audio, voice) if audio else Understood([])

    parent.serve(answer, recogniser.set_abandoned)


if __name__ == "__main__":
    _serve(ParentPipe(), *map(Path, sys.argv[1:]))
