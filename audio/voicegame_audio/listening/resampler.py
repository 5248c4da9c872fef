"""Brings sound to 16 kHz with 1 ms of delay, where soxr's own filters hold back up to 20."""

import numpy as np
import soxr

from voicegame_audio.listening.features import RATE
from voicegame_audio.mixer import Samples

DELAY_SECONDS = 0.001
HIGHEST_HERTZ = 7200


class LowLatencyResampler:
    """A short low-pass filter, and then soxr's quick interpolation, which has none."""

    def __init__(self, rate: int) -> None:
        half = round(DELAY_SECONDS * rate)
        cutoff = min(2 * HIGHEST_HERTZ / rate, 1)
        taps = np.sinc(np.arange(-half, half + 1) * cutoff) * np.hamming(2 * half + 1)
        self._taps = (taps / taps.sum()).astype(np.float32)
        self._tail = np.zeros(2 * half, np.float32)
        self._interpolation = soxr.ResampleStream(rate, RATE, 1, quality="QQ")

    def resample(self, samples: Samples) -> Samples:
        joined = np.concatenate([self._tail, samples], dtype=np.float32)
        self._tail = joined[len(samples) :]
        resampled: Samples = self._interpolation.resample_chunk(np.convolve(joined, self._taps, "valid"))
        return resampled
