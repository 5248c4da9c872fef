"""The real Silero, on synthetic words."""

from io import BytesIO
from types import SimpleNamespace

import numpy as np
import pytest
import soxr

from support.synthetic_speech import RATE, speech
from voicegame_audio.listening.endpointing import SpeechEvent, speech_events

pytestmark = pytest.mark.slow


def events_in(samples):
    sound = BytesIO((samples * 32767).astype("<i2").tobytes())
    source = SimpleNamespace(stream=SimpleNamespace(read=lambda size: sound.read(2 * size)))
    return [each for each in speech_events(source) if each is not SpeechEvent.QUIET]


def utterances_in(samples):
    return events_in(samples).count(SpeechEvent.ENDED)


def test_a_short_quiet_word_is_heard_after_perfect_silence():
    muffled = soxr.resample(soxr.resample(speech("up", "en", 300), RATE, 8000), 8000, RATE)
    assert utterances_in(np.pad(0.08 * muffled, (10 * RATE, RATE))) == 1


def test_silence_is_no_utterance():
    assert utterances_in(np.zeros(10 * RATE)) == 0


def test_words_after_a_pause_belong_to_the_same_utterance():
    move, second_thought = speech("vote for Omar"), speech("no wait")
    events = events_in(np.pad(np.concatenate([np.pad(move, (0, RATE // 3)), second_thought]), RATE))
    marks = [each.name for each in events if isinstance(each, SpeechEvent)]
    assert marks[marks.index("PAUSED") + 1] == "RESUMED"
    assert (marks.count("PAUSED"), marks.count("ENDED")) == (2, 1)
    assert len(events[-3].frame_data) / 2 > len(move) + len(second_thought)
