"""The microphone as a SpeechRecognition source, with our own sound taken out of it."""

from queue import Empty, SimpleQueue
from typing import Self

import numpy as np
import soxr
from speech_recognition import AudioSource

from voicegame_audio.device import DeviceError, Input
from voicegame_audio.listening.echo import EchoCanceller
from voicegame_audio.listening.features import RATE
from voicegame_audio.listening.silero import CHUNK
from voicegame_audio.mixer import Mixer, Samples

STALL_SECONDS = 1.5


class Microphone(AudioSource):  # type: ignore[misc]
    SAMPLE_RATE = RATE
    SAMPLE_WIDTH = 2
    CHUNK = CHUNK

    def __init__(self, mixer: Mixer) -> None:
        self.name = ""
        self.echo = EchoCanceller()
        self.has_had_sound = False  # A system that withholds its permission gives only zeros.
        self.stream = self
        self._mixer = mixer
        # What was played and what was heard share one queue, which keeps them in step.
        self._arrivals: SimpleQueue[tuple[bool, Samples, int]] = SimpleQueue()
        self._resamplers: dict[tuple[bool, int], soxr.ResampleStream] = {}
        self._clean = np.zeros(0, np.float32)

    def __enter__(self) -> Self:
        """Raises `DeviceError`."""
        self._input = Input(lambda samples, rate: self._arrivals.put((False, samples, rate)))
        self._mixer.tap = lambda samples: self._arrivals.put((True, samples.copy(), self._mixer.rate))
        self.name = self._input.name
        return self

    def __exit__(self, *_: object) -> None:
        self._mixer.tap = None
        self._input.close()

    def read(self, size: int) -> bytes:
        """Raises `DeviceError` once the microphone has stopped."""
        while len(self._clean) < size:
            self._clean = np.concatenate([self._clean, self._next_heard()])
        chunk, self._clean = self._clean[:size], self._clean[size:]
        return (np.clip(chunk, -1, 1) * 32767).astype("<i2").tobytes()

    def _next_heard(self) -> Samples:
        played = 0.0
        while played < STALL_SECONDS:
            try:
                is_ours, samples, rate = self._arrivals.get(timeout=STALL_SECONDS)
            except Empty:
                break
            if (is_ours, rate) not in self._resamplers:
                self._resamplers[is_ours, rate] = soxr.ResampleStream(rate, RATE, 1, quality="LQ")
            resampled = self._resamplers[is_ours, rate].resample_chunk(samples)
            if not is_ours:
                self.has_had_sound = self.has_had_sound or bool(samples.any())
                return self.echo.clean(resampled)
            self.echo.expect(resampled)
            played += len(samples) / rate
        raise DeviceError("no-device")
