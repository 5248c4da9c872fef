"""A quiet loop of wind and animal calls."""

from collections.abc import Sequence

import numpy as np

from voicegame_audio.mixer import Samples

BREEZE_HERTZ = 700  # Noise with only so many new values in a second is a low hiss.
Call = tuple[float, float, float, int, Sequence[float], float]


def synthesise_loop(seconds: float, breeze: float, calls: Sequence[Call], rate: int) -> Samples:
    """A call has a note's first and last hertz and its seconds, its repeats, its starts and a loudness."""
    place = np.linspace(0, 1, round(seconds * rate), endpoint=False, dtype=np.float32)
    noise = np.random.default_rng(0).uniform(-1, 1, round(seconds * BREEZE_HERTZ))
    sound = breeze * np.interp(place * len(noise), np.arange(len(noise)), noise) * np.sin(np.pi * place) ** 2
    for first, last, length, times, starts, loudness in calls:
        time = np.arange(round(length * rate)) / rate
        phase = 2 * np.pi * time * (first + (last - first) * time / length / 2)
        note = loudness * np.sin(phase) * np.sin(np.pi * time / length) ** 2
        for at in (round((start + 2 * length * each) * rate) for start in starts for each in range(times)):
            sound[at : at + len(note)] += note
    return np.asarray(sound, np.float32)
