"""The real Silero, on synthetic words."""

from io import BytesIO
from types import SimpleNamespace

import numpy as np
import pytest
import soxr

from support.synthetic_speech import RATE, speech
from voicegame_audio.listening.endpointing import SpeechEvent, speech_events

pytestmark = pytest.mark.slow


def utterances_in(samples):
    sound = BytesIO((samples * 32767).astype("<i2").tobytes())
    source = SimpleNamespace(stream=SimpleNamespace(read=lambda size: sound.read(2 * size)))
    return [*speech_events(source)].count(SpeechEvent.ENDED)


def test_a_short_quiet_word_is_heard_after_perfect_silence():
    muffled = soxr.resample(soxr.resample(speech("up", "en", 300), RATE, 8000), 8000, RATE)
    assert utterances_in(np.pad(0.08 * muffled, (10 * RATE, RATE))) == 1


def test_silence_is_no_utterance():
    assert utterances_in(np.zeros(10 * RATE)) == 0
