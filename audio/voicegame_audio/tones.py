"""Short tunes, made from sine waves."""

from functools import cache
from typing import NamedTuple

import numpy as np

from voicegame_audio.mixer import Samples

LOUDNESS = 0.3
ATTACK_SECONDS = 0.004


class Tune(NamedTuple):
    notes: tuple[tuple[float, float], ...]  # Hertz and seconds.
    brightness: float = 0.2  # The share of overtones: 0 is a flute, and 1 a buzzer.


@cache
def synthesise(tune: Tune, rate: int) -> Samples:
    notes = [
        _note(hertz, np.arange(round(seconds * rate)) / rate, tune.brightness)
        for hertz, seconds in tune.notes
    ]
    return np.concatenate(notes).astype(np.float32)


def _note(hertz: float, time: np.ndarray, brightness: float) -> np.ndarray:
    wave = sum(brightness ** (n - 1) / n * np.sin(2 * np.pi * hertz * n * time) for n in range(1, 6))
    # It starts and ends at zero, or it would click.
    envelope = np.minimum(time / ATTACK_SECONDS, 1) * (1 - time / time[-1]) ** 1.5
    return np.asarray(LOUDNESS * wave * envelope)
