"""The worker's side of a `WorkerVoice`. It gives every engine the same range of rate and pitch."""

import json
import os
import sys
from collections.abc import Callable, Mapping
from typing import Protocol, TypeVar

import numpy as np
import soxr

from voicegame_audio.mixer import SILENCE, Samples
from voicegame_audio.voices.base import USUAL_PITCH
from voicegame_audio.voices.worker import HEADER, NO_SUCH_VOICE, Audio

T = TypeVar("T")
PAUSE_WORDS = 0.6  # The pause after a clause, as a share of one word's time.
GRAIN_SECONDS = 0.03


class Engine(Protocol):
    rates: tuple[int, int]  # The slowest and fastest that it can speak well, in words a minute.

    def render(self, text: str, rate: int) -> Audio: ...


def chosen(voices: Mapping[str, T], name: str) -> T:
    """The voice of that name, or with no name the first."""
    if not voices or (name and name not in voices):
        sys.exit(NO_SUCH_VOICE)
    return voices[name or next(iter(voices))]


def serve(load: Callable[[], Engine]) -> None:
    """Answer requests until standard input ends."""
    with os.fdopen(os.dup(1), "wb") as answers:
        os.dup2(2, 1)  # Speech libraries print.
        engine = load()
        for line in sys.stdin.buffer:
            samples, sample_rate = _perform(engine, *json.loads(line))
            data = samples.astype(np.float32).tobytes()
            answers.write(HEADER.pack(sample_rate, len(data)) + data)
            answers.flush()


def _perform(engine: Engine, text: str, rate: int, pitch: int) -> Audio:
    # Playing a recording faster raises its pitch, so it is spoken more slowly by as much.
    lift = 2 ** ((pitch - USUAL_PITCH) / 100)
    spoken_rate = round(rate / lift)
    engine_rate = min(max(spoken_rate, engine.rates[0]), engine.rates[1])
    samples, sample_rate = engine.render(text, engine_rate)
    # Voices pad their sentences with silence, which makes menus feel slow.
    heard = np.flatnonzero(np.abs(samples) > SILENCE)
    if not len(heard):
        return samples[:0], sample_rate
    samples = samples[heard[0] : heard[-1] + 1]
    if spoken_rate != engine_rate:
        samples = hasten(samples, sample_rate, spoken_rate / engine_rate)
    if lift != 1:
        samples = soxr.resample(samples, sample_rate * lift, sample_rate)
    return np.pad(samples, (0, round(PAUSE_WORDS * 60 / rate * sample_rate))), sample_rate


def hasten(samples: Samples, sample_rate: int, factor: float) -> Samples:
    """Change the speed but not the pitch, by overlapping grains where their waves line up (WSOLA)."""
    half = round(GRAIN_SECONDS * sample_rate / 2)
    grain, slack = 2 * half, half // 2
    window = np.hanning(grain)
    source = np.pad(samples, (slack, 3 * grain))
    out = np.zeros(round(len(samples) / factor) + grain, np.float32)
    sequel = slack  # Where the last grain would naturally have gone on.
    for position in range(0, len(out) - grain, half):
        earliest = round(position * factor)
        fit = np.correlate(source[earliest : earliest + grain + 2 * slack], source[sequel : sequel + grain])
        start = earliest + int(fit.argmax())
        out[position : position + grain] += source[start : start + grain] * window
        sequel = start + half
    return out
