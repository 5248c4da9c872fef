"""Finds where speech starts and ends, with Silero. SpeechRecognition's own `listen` drops short words."""

from collections import deque
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

import numpy as np
from speech_recognition import AudioData, AudioSource

from voicegame_audio.listening.features import LONGEST_SECONDS, RATE
from voicegame_audio.listening.speech_detector import CHUNK, SpeechDetector

STARTS_AT, GOES_ON_AT = 0.5, 0.2  # Silero's likelihood of speech.
# After the perfect silence of a headset's noise gate, Silero misses short words. So it is given a faint hiss.
HISS = 3e-4
ABOVE_NOISE, FADED = (
    2,
    0.05,
)  # A chunk is quiet within so many times the noise, and this share of the loudest.
LEAD_CHUNKS = round(0.5 * RATE / CHUNK)
PAUSE_CHUNKS = round(0.25 * RATE / CHUNK)  # Longer than the gaps between the words of a phrase.
END_CHUNKS = round(0.5 * RATE / CHUNK)
MOST_CHUNKS = round((LONGEST_SECONDS - 0.2) * RATE / CHUNK)


class SpeechEvent(Enum):
    """What has happened to the utterance that is being listened to."""

    QUIET = auto()  # Nothing new.
    BEGAN = auto()
    PAUSED = auto()  # The sound given last may be the whole of it.
    RESUMED = auto()  # That pause was not the end.
    OVERLAPPED = auto()  # The sound just given had to be taken out of a loud echo.
    ENDED = auto()  # The sound given at the last pause was the whole of it.
    TOO_LONG = auto()  # The utterance ends here, and the rest of it is ignored.
    ECHO = auto()  # The utterance ends here, and was only our own sound.


class _Chunk(NamedTuple):
    pcm: bytes
    likelihood: float
    level: float


def speech_events(source: AudioSource) -> Iterator[SpeechEvent | AudioData]:
    """One item for each chunk of a 16 kHz source. At the first quiet one it is the speech so far, so
    that recognition can start before it is known whether more will follow."""
    chunks = _chunks(source)
    lead: deque[_Chunk] = deque(maxlen=LEAD_CHUNKS)
    for chunk in chunks:
        lead.append(chunk)
        if chunk.likelihood < STARTS_AT:
            yield SpeechEvent.QUIET
            continue
        yield SpeechEvent.BEGAN
        yield from _utterance([*lead], chunks)
        lead.clear()


def _utterance(speech: list[_Chunk], chunks: Iterator[_Chunk]) -> Iterator[SpeechEvent | AudioData]:
    """Silero alone decides when it has ended. But it is up to 200 ms slow to notice a pause."""
    noise, loudest = min(each.level for each in speech), max(each.level for each in speech)
    quiet = unvoiced = 0
    is_too_long = False
    for chunk in chunks:
        unvoiced = unvoiced + 1 if chunk.likelihood < GOES_ON_AT else 0
        if unvoiced == END_CHUNKS:
            break
        if is_too_long:
            yield SpeechEvent.QUIET
            continue
        speech.append(chunk)
        loudest = max(loudest, chunk.level)
        is_quiet = unvoiced or chunk.level < min(ABOVE_NOISE * noise, FADED * loudest)
        had_paused, quiet = quiet > 0, quiet + 1 if is_quiet else 0
        if is_too_long := len(speech) > MOST_CHUNKS and quiet <= 1:
            yield SpeechEvent.TOO_LONG
        elif quiet == 1:
            yield AudioData(b"".join(each.pcm for each in speech), RATE, 2)
        elif quiet == PAUSE_CHUNKS:
            yield SpeechEvent.PAUSED
        else:
            yield SpeechEvent.RESUMED if had_paused and not quiet else SpeechEvent.QUIET
    if not is_too_long:
        yield SpeechEvent.ENDED


def _chunks(source: AudioSource) -> Iterator[_Chunk]:
    detector, rng = SpeechDetector(), np.random.default_rng(0)
    while len(pcm := source.stream.read(CHUNK)) == 2 * CHUNK:
        samples = rng.normal(np.frombuffer(pcm, "<i2") / 32768, HISS).astype(np.float32)
        yield _Chunk(pcm, detector.likelihood(samples), float(samples.std()))
