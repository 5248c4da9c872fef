"""Adds everything that is playing into one signal."""

from collections import deque
from collections.abc import Callable
from typing import Protocol

import numpy as np
import soxr
from numpy.typing import NDArray

Samples = NDArray[np.float32]
SILENCE = 0.005  # A peak below this cannot be heard.
DUCKED = 0.2
UNDER_NARRATOR = 0.35
RISE = 2  # Of full volume, in a second.
AMBIENCE_WAIT_SECONDS = AMBIENCE_FADE_SECONDS = 2  # So that it does not swell between two sentences.


class Track:
    """One sound, which can start playing while the rest of it is still being made.

    One thread writes and the device's thread reads. They share only a deque and two flags.
    """

    def __init__(self, rate: int, channel: str, on_played: Callable[[], object]) -> None:
        self.channel = channel
        self.stopped = False
        self.audible = False
        self.seconds = 0.0
        self._rate = rate
        self._on_played = on_played
        self._chunks: deque[Samples] = deque()
        self._resampler: soxr.ResampleStream | None = None
        self._complete = False

    def write(self, samples: Samples, rate: int) -> None:
        if not self.audible:  # Silence at the start would only make the answer late.
            heard = np.flatnonzero(np.abs(samples) > SILENCE)
            if not len(heard):
                return
            self.audible, samples = True, samples[heard[0] :]
        self.seconds += len(samples) / rate
        if rate != self._rate:
            self._resampler = self._resampler or soxr.ResampleStream(rate, self._rate, 1, quality="MQ")
            samples = self._resampler.resample_chunk(samples)
        self._chunks.append(samples)

    def complete(self) -> None:
        if self._resampler:
            self._chunks.append(self._resampler.resample_chunk(np.zeros(0, np.float32), last=True))
        self._complete = True

    def add_to(self, out: Samples, volume: float) -> bool:
        """Mixes its next samples into `out`. Returns whether there is more to come."""
        was_complete, filled = self._complete, 0
        while self._chunks and filled < len(out):
            chunk = self._chunks.popleft()
            part = chunk[: len(out) - filled]
            out[filled : filled + len(part)] += part * volume
            filled += len(part)
            if len(part) < len(chunk):
                self._chunks.appendleft(chunk[len(part) :])
        if was_complete and not self._chunks:
            self._on_played()
            return False
        return True


class LiveSource(Protocol):
    """Sound that arrives as it is played, such as another person's voice."""

    place: float  # From -1 on the left to 1 on the right.

    def read(self, count: int) -> Samples | None:
        """The next samples, or None for silence. It is called on the device's thread."""


class Mixer:
    def __init__(self, rate: int = 48000) -> None:
        self.rate = rate
        self.volumes: dict[str, float] = {}  # By channel, from 0 to 1.
        self.is_ducked = False  # The player is giving a command.
        # These two are tuples, replaced whole, because the device's thread iterates over them.
        self.live: tuple[LiveSource, ...] = ()
        self.taps: tuple[Callable[[Samples], None], ...] = ()  # Each is shown all that is played, in mono.
        self.ambience: Samples | None = None  # A loop, which is heard only when nothing else is.
        self._quiet_samples = 0
        self._ambience_at = 0
        self._tracks: list[Track] = []
        self._live_gain = 1.0

    def new_track(self, channel: str, on_played: Callable[[], object]) -> Track:
        """`on_played` is called on the device's thread."""
        track = Track(self.rate, channel, on_played)
        self._tracks.append(track)
        return track

    def fill(self, out: Samples) -> None:
        """Writes the next block of sound into `out`, which is mono or has a column for each side."""
        mono, sides = np.zeros(len(out), np.float32), out.reshape(len(out), -1)
        is_busy = bool(self._tracks)
        is_narrating = self._add_tracks(mono)
        sides[:] = mono[:, None]
        if self.live:
            self._add_live(mono, sides, is_narrating)
        if (ambience := self.ambience) is None or is_busy or mono.any():
            self._quiet_samples = 0
        else:
            mono += self._next_of_ambience(ambience, len(mono))
            sides[:] = mono[:, None]
        np.clip(out, -1, 1, out=out)
        for tap in self.taps:
            tap(mono.clip(-1, 1))

    def _next_of_ambience(self, loop: Samples, count: int) -> Samples:
        steps = np.arange(count)
        seconds = (self._quiet_samples + steps) / self.rate
        gain = ((seconds - AMBIENCE_WAIT_SECONDS) / AMBIENCE_FADE_SECONDS).clip(0, 1)
        samples = loop.take(self._ambience_at + steps, mode="wrap")
        self._quiet_samples += count
        self._ambience_at = (self._ambience_at + count) % len(loop)
        return np.asarray(samples * gain * self.volumes.get("ambience", 1.0), np.float32)

    def _add_tracks(self, out: Samples) -> bool:
        """Returns whether any of them is speech."""
        tracks = self._tracks.copy()
        for track in tracks:
            gain = DUCKED if self.is_ducked and track.channel != "sounds" else 1
            if track.stopped or not track.add_to(out, gain * self.volumes.get(track.channel, 1.0)):
                self._tracks.remove(track)
        return any(track.channel != "sounds" for track in tracks)

    def _add_live(self, mono: Samples, sides: Samples, is_narrating: bool) -> None:
        # It goes down at once, and comes up too slowly to swell between two sentences.
        wanted = DUCKED if self.is_ducked else UNDER_NARRATOR if is_narrating else 1
        before, self._live_gain = self._live_gain, min(wanted, self._live_gain + RISE * len(mono) / self.rate)
        gain = (
            self._live_gain if before == self._live_gain else np.linspace(before, self._live_gain, len(mono))
        )
        for source in self.live:
            if (samples := source.read(len(mono))) is not None:
                samples = samples * (gain * self.volumes.get("players", 1.0))
                mono += samples
                sides += samples[:, None] * (
                    (1 - source.place, 1 + source.place) if sides.shape[1] == 2 else 1
                )
