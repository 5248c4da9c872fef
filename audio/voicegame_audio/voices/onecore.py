"""The worker for the voices that Windows Settings installs: `python -m ... LANGUAGE [NAME | --list]`.

pyttsx3 cannot see them, and the Arabic ones are among them.
"""

import sys
from typing import Any

import numpy as np
import prism

from voicegame_audio.voices.base import Audio
from voicegame_audio.voices.engine import find_voice, serve_engine
from voicegame_audio.worker import ParentPipe


class _Encoded(bytes):
    """prismatoid 0.18 looks for a NUL in the text as a str, then hands it to C as bytes."""

    def __contains__(self, part: Any) -> bool:
        return super().__contains__(part.encode() if isinstance(part, str) else part)


class OneCoreEngine:
    def __init__(self, backend: prism.Backend, language: str) -> None:
        self._backend = backend
        self.voices = {
            backend.get_voice_name(index): index
            for index in range(backend.voices_count)
            if backend.get_voice_language(index).lower().partition("-")[0] == language
        }

    def choose(self, name: str) -> "OneCoreEngine":
        self._backend.voice = find_voice(self.voices, name)
        return self

    def nearest_rate(self, rate: float) -> float:
        return 170  # Its own pace. prismatoid's scale for rates is not in words a minute.

    def render(self, text: str, rate: float) -> Audio:
        pieces: list[Audio] = []

        def take(samples: list[float], channels: int, sample_rate: int) -> None:
            pieces.append((np.array(samples, np.float32).reshape(-1, channels).mean(axis=1), sample_rate))

        self._backend.speak_to_memory(_Encoded(text.encode()), take)
        return np.concatenate([samples for samples, _ in pieces]), pieces[0][1]


def main(parent: ParentPipe, language: str, name: str = "") -> None:
    context = prism.Context()
    engine = OneCoreEngine(context.create(prism.BackendId.ONE_CORE), language)
    if name == "--list":
        parent.send(list(engine.voices))
    else:
        serve_engine(parent, engine.choose(name))


if __name__ == "__main__":
    main(ParentPipe(), *sys.argv[1:])
