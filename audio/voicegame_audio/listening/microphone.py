"""The microphone as a SpeechRecognition source, with our own sound taken out of it."""

import threading
from queue import Empty, SimpleQueue
from typing import Self

import numpy as np
from speech_recognition import AudioSource

from voicegame_audio.device import DeviceError, InputDevice
from voicegame_audio.listening.echo_canceller import EchoCanceller
from voicegame_audio.listening.features import RATE
from voicegame_audio.listening.resampler import LowLatencyResampler
from voicegame_audio.listening.speech_detector import CHUNK
from voicegame_audio.mixer import Mixer, Samples

STALL_SECONDS = 1.5


_tapping = threading.Lock()  # Commands and voice chat each open a microphone, on their own threads.


class Microphone(AudioSource):  # type: ignore[misc]
    SAMPLE_RATE = RATE
    SAMPLE_WIDTH = 2
    CHUNK = CHUNK
    BLOCK_SECONDS = 0.01

    def __init__(self, mixer: Mixer, wanted: str = "") -> None:
        self.name = ""
        self.echo = EchoCanceller()
        self.has_had_sound = False  # A system that withholds its permission gives only zeros.
        self.stream = self
        self._mixer = mixer
        self._wanted = wanted
        # What was played and what was heard share one queue, which keeps them in step.
        self._arrivals: SimpleQueue[tuple[bool, Samples, int]] = SimpleQueue()
        self._resamplers: dict[tuple[bool, int], LowLatencyResampler] = {}
        self._clean = np.zeros(0, np.float32)

    def __enter__(self) -> Self:
        """Raises `DeviceError`."""
        self._input = InputDevice(
            lambda samples, rate: self._arrivals.put((False, samples, rate)), self.BLOCK_SECONDS, self._wanted
        )
        with _tapping:
            self._mixer.taps += (self._tap,)
        self.name = self._input.name
        return self

    def __exit__(self, *_: object) -> None:
        with _tapping:
            self._mixer.taps = tuple(tap for tap in self._mixer.taps if tap != self._tap)
        self._input.close()

    @property
    def backlog(self) -> float:
        """At most this many seconds of sound are waiting to be read."""
        return self._arrivals.qsize() * self.BLOCK_SECONDS

    def read(self, size: int) -> bytes:
        return (np.clip(self.samples(size), -1, 1) * 32767).astype("<i2").tobytes()

    def samples(self, size: int) -> Samples:
        """Waits for that many samples. Raises `DeviceError` once the microphone has stopped."""
        while len(self._clean) < size:
            self._clean = np.concatenate([self._clean, self._next_heard()])
        chunk, self._clean = self._clean[:size], self._clean[size:]
        return chunk

    def _tap(self, played: Samples) -> None:
        self._arrivals.put((True, played, self._mixer.rate))

    def _next_heard(self) -> Samples:
        played = 0.0
        while played < STALL_SECONDS:
            try:
                is_ours, samples, rate = self._arrivals.get(timeout=STALL_SECONDS)
            except Empty:
                break
            if (is_ours, rate) not in self._resamplers:
                self._resamplers[is_ours, rate] = LowLatencyResampler(rate)
            resampled = self._resamplers[is_ours, rate].resample(samples)
            if not is_ours:
                self.has_had_sound = self.has_had_sound or bool(samples.any())
                return self.echo.cancel(resampled)
            self.echo.add_played(resampled)
            played += len(samples) / rate
        raise DeviceError("no-device")
