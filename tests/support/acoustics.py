"""Makes a clean recording sound as if it came from somewhere else."""

from pathlib import Path

import numpy as np

from voicegame_audio.listening import recordings
from voicegame_audio.listening.features import RATE

SIGNAL_TO_NOISE = 10  # As a ratio of powers, which is also 10 dB.
REVERBERATION_SECONDS = 0.4
MICROPHONE_BAND = (300, 4000)


def samples_of(path):
    return np.frombuffer(recordings.read(path).frame_data, "<i2").astype(np.float32) / 32768


def noises_in(folder):
    return [samples_of(path) for path in sorted(Path(folder, "noise").glob("*.wav"))]


def in_noise(speech, noises, rng):
    noise = noises[rng.integers(len(noises))]
    noise = noise[(start := rng.integers(len(noise) - len(speech))) : start + len(speech)]
    return speech + noise * np.sqrt(np.mean(speech**2) / np.mean(noise**2) / SIGNAL_TO_NOISE)


def in_another_room(speech, noises, rng):
    """With reverberation half as strong as the direct sound, a thinner microphone, and noise."""
    seconds = np.arange(round(REVERBERATION_SECONDS * RATE)) / RATE
    response = rng.normal(size=len(seconds)) * 1000 ** (-seconds / REVERBERATION_SECONDS)
    response *= np.sqrt(0.5 / np.sum(response**2))
    response[0] = 1
    size = len(speech) + len(response)
    hertz, (low, high) = np.maximum(np.fft.rfftfreq(size, 1 / RATE), 1), MICROPHONE_BAND
    band = 1 / np.sqrt((1 + (low / hertz) ** 4) * (1 + (hertz / high) ** 4))
    heard = np.fft.irfft(np.fft.rfft(speech, size) * np.fft.rfft(response, size) * band, size)
    return in_noise(heard.astype(np.float32), noises, rng)
