"""The worker's side of a `WorkerVoice`. It gives every engine the same range of rate and pitch."""

import sys
from collections.abc import Mapping
from typing import Protocol, TypeVar

import numpy as np
import soxr

from voicegame_audio.mixer import SILENCE, Samples
from voicegame_audio.voices.base import USUAL_PITCH, Audio
from voicegame_audio.voices.worker_voice import NO_SUCH_VOICE
from voicegame_audio.worker import ParentPipe

T = TypeVar("T")
PAUSE_WORDS = 0.6  # The pause after a clause, as a share of one word's time.
GRAIN_SECONDS = 0.03


class SpeechEngine(Protocol):
    def nearest_rate(self, rate: float) -> float:
        """The one at which it can really speak, in words a minute. Stretching makes up the rest."""

    def render(self, text: str, rate: float) -> Audio: ...


def find_voice(voices: Mapping[str, T], name: str) -> T:
    """The voice of that name, or with no name the first."""
    if not voices or (name and name not in voices):
        sys.exit(NO_SUCH_VOICE)
    return voices[name or next(iter(voices))]


def serve_engine(parent: ParentPipe, engine: SpeechEngine) -> None:
    """Renders each request of a `WorkerVoice`, until it stops."""
    parent.serve(lambda request: _render(engine, *request))


def _render(engine: SpeechEngine, text: str, rate: int, pitch: int) -> Audio:
    # Playing a recording faster raises its pitch, so it is spoken more slowly by as much.
    lift = 2 ** ((pitch - USUAL_PITCH) / 100)
    spoken_rate = round(rate / lift)
    engine_rate = engine.nearest_rate(spoken_rate)
    samples, sample_rate = engine.render(text, engine_rate)
    # Voices pad their sentences with silence, which makes menus feel slow.
    heard = np.flatnonzero(np.abs(samples) > SILENCE)
    if not len(heard):
        return samples[:0], sample_rate
    samples = samples[heard[0] : heard[-1] + 1].astype(np.float32)
    if spoken_rate != engine_rate:
        samples = time_stretch(samples, sample_rate, spoken_rate / engine_rate)
    if lift != 1:
        samples = soxr.resample(samples, sample_rate * lift, sample_rate)
    return np.pad(samples, (0, round(PAUSE_WORDS * 60 / rate * sample_rate))), sample_rate


def time_stretch(samples: Samples, sample_rate: int, factor: float) -> Samples:
    """Change the speed but not the pitch, by overlapping grains where their waves line up (WSOLA)."""
    half = round(GRAIN_SECONDS * sample_rate / 2)
    grain, slack = 2 * half, half // 2
    window = np.hanning(grain)
    source = np.pad(samples, (slack, 3 * grain))
    out = np.zeros(round(len(samples) / factor) + grain, np.float32)
    natural_start = slack  # Where the last grain would naturally have gone on.
    for position in range(0, len(out) - grain, half):
        earliest = round(position * factor)
        fit = np.correlate(
            source[earliest : earliest + grain + 2 * slack], source[natural_start : natural_start + grain]
        )
        start = earliest + int(fit.argmax())
        out[position : position + grain] += source[start : start + grain] * window
        natural_start = start + half
    return out
