"""The log-mel spectrogram that Whisper listens to."""

from functools import cache

import numpy as np

from voicegame_audio.mixer import Samples

RATE = 16000
LONGEST_SECONDS = 10  # Of one command or message.
BANDS = 80
WINDOW, HOP = 400, 160
PEAK, RANGE = 1.2, 2.0  # A fixed peak makes the microphone's gain irrelevant, and all padding alike.


def log_mel(samples: Samples, seconds: int) -> Samples:
    """Bands by frames, for the samples followed by silence up to `seconds`."""
    padded = np.pad(samples, (WINDOW // 2, seconds * RATE - len(samples) + WINDOW // 2))
    frames = np.lib.stride_tricks.sliding_window_view(padded, WINDOW)[:-1:HOP]
    power = np.abs(np.fft.rfft(frames * np.hanning(WINDOW + 1)[:-1])) ** 2
    # einsum, since a matrix product would wake BLAS's threads, which then spin against the model's.
    level = np.log10(np.maximum(np.einsum("bf,tf->bt", _filters(), power), 1e-20)) / 4
    return np.asarray(np.maximum(level - level.max(), -RANGE) + PEAK, np.float32)


@cache
def _filters() -> np.ndarray:
    """Triangles of equal area on Slaney's scale, which is linear below 1 kHz and logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / step, BANDS + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp((mels - 15) * step))
    hertz = np.fft.rfftfreq(WINDOW, 1 / RATE)
    return np.array(
        [np.interp(hertz, edges[i : i + 3], (0, 2 / (edges[i + 2] - edges[i]), 0)) for i in range(BANDS)]
    )
