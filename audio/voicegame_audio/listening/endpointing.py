"""Finds where speech starts and ends, with Silero. SpeechRecognition's own `listen` drops short words."""

from collections import deque
from collections.abc import Iterator
from enum import Enum, auto

import numpy as np
from speech_recognition import AudioData, AudioSource

from voicegame_audio.listening.features import LONGEST_SECONDS, RATE
from voicegame_audio.listening.speech_detector import CHUNK, SpeechDetector

STARTS_AT, GOES_ON_AT = 0.5, 0.2  # Silero's likelihood of speech.
# After the perfect silence of a headset's noise gate, Silero misses short words. So it is given a faint hiss.
HISS = 3e-4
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


def speech_events(source: AudioSource) -> Iterator[SpeechEvent | AudioData]:
    """One item for each chunk of a 16 kHz source. At the first quiet one it is the speech so far, so
    that recognition can start before it is known whether more will follow."""
    chunks = _with_likelihoods(source)
    lead: deque[bytes] = deque(maxlen=LEAD_CHUNKS)
    for chunk, likelihood in chunks:
        lead.append(chunk)
        if likelihood < STARTS_AT:
            yield SpeechEvent.QUIET
            continue
        yield SpeechEvent.BEGAN
        yield from _utterance([*lead], chunks)
        lead.clear()


def _utterance(
    speech: list[bytes], chunks: Iterator[tuple[bytes, float]]
) -> Iterator[SpeechEvent | AudioData]:
    quiet, is_too_long = 0, False
    for chunk, likelihood in chunks:
        had_paused, quiet = quiet > 0, quiet + 1 if likelihood < GOES_ON_AT else 0
        if quiet == END_CHUNKS:
            break
        if is_too_long:
            yield SpeechEvent.QUIET
            continue
        speech.append(chunk)
        if is_too_long := len(speech) > MOST_CHUNKS and quiet <= 1:
            yield SpeechEvent.TOO_LONG
        elif quiet == 1:
            yield AudioData(b"".join(speech), RATE, 2)
        elif quiet == PAUSE_CHUNKS:
            yield SpeechEvent.PAUSED
        else:
            yield SpeechEvent.RESUMED if had_paused and not quiet else SpeechEvent.QUIET
    if not is_too_long:
        yield SpeechEvent.ENDED


def _with_likelihoods(source: AudioSource) -> Iterator[tuple[bytes, float]]:
    detector, rng = SpeechDetector(), np.random.default_rng(0)
    while len(chunk := source.stream.read(CHUNK)) == 2 * CHUNK:
        yield (
            chunk,
            detector.likelihood(rng.normal(np.frombuffer(chunk, "<i2") / 32768, HISS).astype(np.float32)),
        )
