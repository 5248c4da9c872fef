"""Compares an utterance with takes of the player's own voice.

It matches sounds and not spellings, so it also serves speech that Whisper cannot write down. A take is the
encoder's view of each moment of speech. With the speaker's mean taken away, what is left tells their words
apart, and dynamic time warping allows for a different pace.
"""

from collections.abc import Mapping, Sequence

import numpy as np

Frames = np.ndarray  # A row for each moment.
NO_FRAMES: Frames = np.zeros((0, 0), np.float16)
MOMENTS_PER_ROW = 2  # Halving the rows quarters the work.


class OwnVoice:
    def __init__(self, takes: Mapping[str, Sequence[Frames]]) -> None:
        """`takes` has at least one, by the phrase that each stands for."""
        self._phrases = [phrase for phrase, own in takes.items() for _ in own]
        every = [take for own in takes.values() for take in own]
        self._mean = np.concatenate(every).mean(axis=0, dtype=np.float32)
        prepared = list(map(self._prepared, every))
        self._lengths = np.array(list(map(len, prepared)))
        self._takes = np.zeros((len(every), self._lengths.max(), len(self._mean)), np.float32)
        for padded, take in zip(self._takes, prepared, strict=True):
            padded[: len(take)] = take

    def distances(self, frames: Frames) -> dict[str, float]:
        """From each phrase's nearest take: 0 is the same sound, and about 1 is nothing like it."""
        heard = self._prepared(frames)
        count, length, width = self._takes.shape
        costs = 1 - (heard @ self._takes.reshape(-1, width).T).reshape(len(heard), count, length)
        paths = np.cumsum(costs[0], axis=1) + costs[0, :, :1]
        for row in costs[1:]:  # Every take at once. A diagonal step counts twice, so that all paths weigh alike.
            entering = paths + row
            entering[:, 1:] = np.minimum(entering[:, 1:], paths[:, :-1] + 2 * row[:, 1:])
            along = np.cumsum(row, axis=1)
            paths = along + np.minimum.accumulate(entering - along, axis=1)
        totals = paths[np.arange(count), self._lengths - 1] / (len(heard) + self._lengths)
        nearest_last = sorted(zip(self._phrases, totals.tolist(), strict=True), key=lambda each: -each[1])
        return dict(nearest_last)

    def _prepared(self, frames: Frames) -> np.ndarray:
        starts = np.arange(0, len(frames), MOMENTS_PER_ROW)
        rows = np.add.reduceat(frames.astype(np.float32) - self._mean, starts)
        return np.asarray(rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-6))
