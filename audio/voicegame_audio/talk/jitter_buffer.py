"""One person's voice, from packets that arrive unevenly to sound that plays evenly.

A late packet puts all that follows it back, so the delay grows to what the line needs. Delay that has not
been needed for a while is taken out again, at the quietest place. After a stall, what is stale is dropped.
"""

from collections import deque
from math import inf

import numpy as np
import soxr

from voicegame_audio.mixer import Mixer, Samples
from voicegame_audio.talk.codec import DECODED_RATE, FRAME_SECONDS, OpusDecoder

LEAST_CUSHION, MOST_CUSHION = 0.01, 0.15  # The seconds waited before an utterance starts to play.
STALE_SECONDS = 0.3
TRIM_SECONDS = 0.7
SPARE_SECONDS = 0.002  # Enough to fade out on, if a packet is late.
FADE_SECONDS = 0.005


class JitterBuffer:
    """One thread calls `write`, and the device's thread `read`. They share only a deque."""

    def __init__(self, mixer: Mixer) -> None:
        self.place = 0.0
        self.gain = 1.0
        self._mixer = mixer
        self._decoder = OpusDecoder()
        self._resamplers: dict[int, soxr.ResampleStream] = {}
        self._arrivals: deque[Samples] = deque(maxlen=round(STALE_SECONDS / FRAME_SECONDS))
        self._buffer = np.zeros(0, np.float32)
        self._cushion = LEAST_CUSHION
        self._waited = 0.0  # With sound in hand, before starting.
        self._gap = inf  # Since it last ran dry.
        self._spares: list[int] = []  # What was left after each read, since the last review.

    def write(self, packet: bytes) -> None:
        rate = self._mixer.rate
        samples = self._decoder.decode(packet)
        if rate != DECODED_RATE:
            if rate not in self._resamplers:
                self._resamplers[rate] = soxr.ResampleStream(DECODED_RATE, rate, 1, quality="QQ")
            samples = self._resamplers[rate].resample_chunk(samples)
        self._arrivals.append(samples)

    def read(self, count: int) -> Samples | None:
        rate = self._mixer.rate
        while self._arrivals:
            self._buffer = np.concatenate([self._buffer, self._arrivals.popleft()])
        if len(self._buffer) >= STALE_SECONDS * rate:
            self._buffer = self._buffer[-round((self._cushion + FRAME_SECONDS) * rate) :]
        if self._gap and not self._is_ready(count / rate):
            return None
        samples, self._buffer = self._buffer[:count], self._buffer[count:]
        self._trim_delay(count, rate)
        if len(samples) < count:
            self._gap, self._waited = (count - len(samples)) / rate, 0
            samples = np.pad(
                samples * np.linspace(1, 0, len(samples), dtype=np.float32), (0, count - len(samples))
            )
        return samples * np.float32(self.gain)

    def _is_ready(self, seconds: float) -> bool:
        if not len(self._buffer):
            self._gap += seconds
            return False
        if self._gap < MOST_CUSHION:  # Too short for a pause, so the packet was late.
            self._cushion = min(self._cushion + self._gap, MOST_CUSHION)
        elif self._waited < self._cushion:
            self._waited += seconds
            return False
        self._gap = 0
        return True

    def _trim_delay(self, count: int, rate: int) -> None:
        self._spares.append(len(self._buffer))
        if len(self._spares) * count < TRIM_SECONDS * rate:
            return
        surplus, self._spares = min(self._spares) - round(SPARE_SECONDS * rate), []
        if surplus >= FADE_SECONDS * rate:
            fade = min(round(FADE_SECONDS * rate), len(self._buffer) - surplus)
            self._buffer = _shortened(self._buffer, surplus, fade)
            self._cushion = max(self._cushion - surplus / rate, LEAST_CUSHION)


def _shortened(samples: Samples, by: int, fade: int) -> Samples:
    """The quietest stretch is cut, and the two ends are faded into each other."""
    energy = np.cumsum(np.pad(samples, (1, 0)) ** 2)
    start = int((energy[by + fade :] - energy[: -by - fade]).argmin())
    rising, end = np.linspace(0, 1, fade, dtype=np.float32), start + by
    joint = samples[start : start + fade] * (1 - rising) + samples[end : end + fade] * rising
    return np.concatenate([samples[:start], joint, samples[end + fade :]])
