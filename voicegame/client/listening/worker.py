"""The recogniser, in a process of its own. There its search cannot make the narrator stutter.

Each message is its length, then a pickle. Both ends of the pipe are ours. Every request is answered. A
message of None is no request, and says that the answer to the last one is no longer wanted.
"""

import asyncio
import os
import pickle
import struct
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

import psutil
from speech_recognition import AudioData

from voicegame.client.listening.scene import Scene
from voicegame.client.understanding import Understood
from voicegame_audio.voices import worker

LENGTH = struct.Struct("<I")
PATIENCE_SECONDS = 60
SCENES_KEPT = 3
NICENESS = 5

Request = tuple[Scene, AudioData | None]


@dataclass(frozen=True)
class _Key:
    """A scene holds lists, so it is looked up by its text."""

    text: str
    scene: Scene = field(compare=False)


class RecogniserWorker:
    def __init__(self, model: Path) -> None:
        self._model = model
        self._requests: list[tuple[Request, asyncio.Future[Understood]]] = []
        self._has_requests = asyncio.Event()

    def understand(self, scene: Scene, audio: AudioData | None = None) -> asyncio.Future[Understood]:
        """With no audio, it only gets ready for the scene. Cancelling the answer stops the work."""
        answer: asyncio.Future[Understood] = asyncio.get_running_loop().create_future()
        self._requests.append(((scene, audio), answer))
        self._has_requests.set()
        return answer

    async def run(self) -> None:
        """Returns when the worker has failed."""
        with suppress(OSError, EOFError):
            process = await worker.start(__name__, str(self._model))
            try:
                while True:
                    await self._has_requests.wait()
                    await self._answer_next(process)
            finally:
                for _, answer in self._requests:
                    answer.cancel()
                await worker.stop(process)

    async def _answer_next(self, process: asyncio.subprocess.Process) -> None:
        """A command goes before any caption."""
        entry = min(self._requests, key=lambda each: each[0][0].is_caption)
        request, answer = entry
        if not answer.cancelled():
            async with asyncio.timeout(PATIENCE_SECONDS):
                understood = await _exchange(process, request, answer)
            if not answer.cancelled():
                answer.set_result(understood)
        self._requests = [each for each in self._requests if each is not entry]
        if not self._requests:
            self._has_requests.clear()


async def _exchange(
    process: asyncio.subprocess.Process, request: Request, answer: asyncio.Future[Understood]
) -> Understood:
    requests, answers = process.stdin, process.stdout
    assert requests is not None
    assert answers is not None

    def abandon(_: object) -> None:
        requests.write(_packed(None))

    requests.write(_packed(request))
    if request[1]:
        answer.add_done_callback(abandon)
    try:
        (size,) = LENGTH.unpack(await answers.readexactly(LENGTH.size))
        understood: Understood = pickle.loads(await answers.readexactly(size))
    finally:
        answer.remove_done_callback(abandon)
    return understood


def _packed(message: object) -> bytes:
    data = pickle.dumps(message)
    return LENGTH.pack(len(data)) + data


def _serve(model: Path) -> None:
    from voicegame.client.listening.captioning import Captioning
    from voicegame.client.listening.hearing import Hearing
    from voicegame_audio.listening.recogniser import CommandRecogniser

    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # Libraries print.
    with suppress(psutil.AccessDenied):  # It is lower still already.
        psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", NICENESS))  # Sound comes first.
    recogniser = CommandRecogniser(model)
    hearing_for = lru_cache(SCENES_KEPT)(
        lambda key: (Captioning if key.scene.is_caption else Hearing)(recogniser, key.scene)
    )

    def answer(hearing: Hearing | Captioning, audio: AudioData | None) -> None:
        try:
            answers.write(_packed(hearing.understand(audio) if audio else Understood([])))
            answers.flush()
        except Exception:
            os._exit(1)  # At once, so that the client does not wait for an answer.

    with ThreadPoolExecutor(1) as thread:
        while header := sys.stdin.buffer.read(LENGTH.size):
            request = pickle.loads(sys.stdin.buffer.read(*LENGTH.unpack(header)))
            recogniser.set_abandoned(request is None)
            if request:
                thread.submit(answer, hearing_for(_Key(repr(request[0]), request[0])), request[1])


if __name__ == "__main__":
    _serve(Path(sys.argv[1]))
