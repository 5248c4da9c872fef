"""Compares an utterance with takes of the player's own voice.

It matches sounds and not spellings, so it also serves speech that Whisper cannot write down. A take is the
encoder's view of each moment of speech. With the speaker's mean taken away, what is left tells their words
apart, and dynamic time warping allows for a different pace. Each take is also kept as it would sound in a
worse room, since the next one may be.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from voicegame_audio.listening.features import RATE
from voicegame_audio.mixer import Samples

Frames = np.ndarray  # A row for each two moments, which is a quarter of the work of one for each.
NO_FRAMES: Frames = np.zeros((0, 0), np.float16)
LONGEST_SECONDS = 3
USUAL_DISTANCE = 0.85  # Between two different words.
FEWEST_RIVALS = 9
ECHO_SECONDS, ECHO_STRENGTH, NOISE_STRENGTH = 0.3, 0.6, 1 / 3
THIN_BELOW_HERTZ, NOISE_FALLS_FROM_HERTZ = 250, 100


class Take(NamedTuple):
    clear: Frames
    muffled: Frames


class OwnVoice:
    def __init__(self, takes: Mapping[str, Sequence[Take]]) -> None:
        """`takes` has at least one, by the phrase that each stands for."""
        self._phrases = list(takes)
        self._owners = np.array([index for index, own in enumerate(takes.values()) for _ in own])
        self._banks = list(map(_Bank, zip(*(take for own in takes.values() for take in own), strict=True)))

    def likeness(self, frames: Frames) -> dict[str, float]:
        """By phrase: 0 is no nearer than the usual word, and 1 is the very same sound."""
        nearest = np.full((len(self._banks), len(self._phrases)), np.inf)
        for row, bank in zip(nearest, self._banks, strict=True):
            np.minimum.at(row, self._owners, bank.distances(frames))
        distances = nearest.mean(axis=0)
        usual = np.median([*distances, *[USUAL_DISTANCE] * (FEWEST_RIVALS - len(distances))])
        return dict(zip(self._phrases, (1 - distances / max(usual, 1e-6)).tolist(), strict=True))


class _Bank:
    """Takes that share one acoustic."""

    def __init__(self, takes: Sequence[Frames]) -> None:
        self._mean = np.concatenate(takes).mean(axis=0, dtype=np.float32)
        self._lengths = np.array(list(map(len, takes)))
        self._takes = np.zeros((len(takes), self._lengths.max(), len(self._mean)), np.float32)
        for padded, take in zip(self._takes, takes, strict=True):
            padded[: len(take)] = self._directions(take)

    def distances(self, frames: Frames) -> np.ndarray:
        """To every take at once. A diagonal step counts twice, so that all paths weigh alike."""
        count, length, width = self._takes.shape
        costs = 1 - (self._directions(frames) @ self._takes.reshape(-1, width).T).reshape(-1, count, length)
        paths = np.cumsum(costs[0], axis=1) + costs[0, :, :1]
        for row in costs[1:]:
            entering = paths + row
            entering[:, 1:] = np.minimum(entering[:, 1:], paths[:, :-1] + 2 * row[:, 1:])
            along = np.cumsum(row, axis=1)
            paths = along + np.minimum.accumulate(entering - along, axis=1)
        return np.asarray(paths[np.arange(count), self._lengths - 1] / (len(frames) + self._lengths))

    def _directions(self, frames: Frames) -> np.ndarray:
        rows = frames.astype(np.float32) - self._mean
        return np.asarray(rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-6))


def thinned(moments: np.ndarray) -> Frames:
    even = np.pad(moments, ((0, len(moments) % 2), (0, 0)), "edge")
    return np.asarray((even[::2] + even[1::2]) / 2, np.float16)


def muffled(samples: Samples) -> Samples:
    """With a room's echo, a thin microphone and noise."""
    rng, length = np.random.default_rng(0), round(ECHO_SECONDS * RATE)
    echo = rng.normal(size=length) * np.geomspace(1, 0.001, length)
    echo *= ECHO_STRENGTH / np.linalg.norm(echo)
    echo[0] = 1
    size = len(samples) + length
    hertz = np.fft.rfftfreq(size, 1 / RATE)
    thin = hertz / np.hypot(hertz, THIN_BELOW_HERTZ)
    speech = np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(echo, size) * thin, size)
    pink = np.fft.rfft(rng.normal(size=size)) / np.sqrt(np.maximum(hertz, NOISE_FALLS_FROM_HERTZ))
    noise = np.fft.irfft(pink, size)
    mixed = speech + noise * NOISE_STRENGTH * speech.std() / noise.std()
    return np.asarray(mixed / max(np.abs(mixed).max(), 1e-6), np.float32)
