"""The real canceller, Silero and voices, in simulated rooms."""

import sys

import numpy as np
import pytest
from speech_recognition import AudioData

from support.synthetic_speech import RATE, speech
from voicegame_audio.listening.echo_canceller import EchoCanceller
from voicegame_audio.listening.endpointing import SpeechEvent, speech_events

pytestmark = pytest.mark.slow
BLOCK = 320


def narration():
    lines = ["Vote for Sara.", "Skip.", "Layla and Huda vote for Omar. Omar has two.", "Three."] * 2
    return np.concatenate([np.pad(speech(line, rate=190), (0, RATE)) for line in lines])


def echo_of(played, delay=0.1, reverberation=0.25):
    length = round(reverberation * RATE) + 1
    room = np.random.default_rng(1).normal(size=length) * np.geomspace(1, 1e-3, length)
    room = np.concatenate([np.zeros(round(delay * RATE)), [1], 0.7 * room[1:] / np.linalg.norm(room)])
    return np.convolve(played, room)[: len(played)] / 2


class Room:
    def __init__(self, played, heard):
        self.stream, self.echo = self, EchoCanceller()
        self.heard = (heard + np.random.default_rng(1).normal(0, 3e-4, len(heard))).astype(np.float32)
        blocks = (
            each[: len(each) // BLOCK * BLOCK].astype(np.float32).reshape(-1, BLOCK)
            for each in (played, self.heard)
        )
        self._blocks, self._clean = zip(*blocks, strict=True), np.zeros(0)

    def read(self, size):
        while len(self._clean) < size and (pair := next(self._blocks, None)):
            self.echo.add_played(pair[0])
            self._clean = np.concatenate([self._clean, self.echo.cancel(pair[1])])
        chunk, self._clean = self._clean[:size], self._clean[size:]
        return (np.clip(chunk, -1, 1) * 32767).astype("<i2").tobytes()

    def voices(self):
        found, voice = [], None
        for event in speech_events(self):
            if isinstance(event, AudioData):
                voice = self.echo.voice_in(len(event.frame_data) // 2)
            elif event is SpeechEvent.ENDED and voice is not None:
                found.append(voice)
        return found


@pytest.mark.parametrize("kind", ["wire", "room", "distorted", "moved", "no library"])
def test_the_narrator_alone_is_never_taken_for_a_voice(kind, monkeypatch):
    played = narration()
    half = len(played) // 2 + RATE // 4
    heard = {
        "wire": lambda: echo_of(played, reverberation=0),
        "distorted": lambda: echo_of(np.tanh(3 * played) / 2, 0.2),
        "moved": lambda: np.concatenate([echo_of(played)[:half], echo_of(played, 0.17)[half:]]),
    }.get(kind, lambda: echo_of(played))()
    if kind == "no library":
        monkeypatch.setitem(sys.modules, "pywebrtc_audio", None)
    assert Room(played, heard).voices() == []


def test_nor_is_it_when_the_microphone_opens_in_the_middle_of_a_line():
    lines = (speech(line, rate=190) for line in ("Welcome to Mafia.", "For English, say: English."))
    played = np.concatenate([np.pad(line, (0, RATE // 4)) for line in lines])
    played = np.pad(played, (0, RATE))
    heard = echo_of(played)
    openings = range(0, len(played) - RATE, RATE // 8)
    assert [at / RATE for at in openings if Room(played[at:], heard[at:]).voices()] == []


def test_a_voice_over_the_narrator_comes_out_whole():
    story = speech("The mafia killed Omar in the night, and seven players are alive this morning.", rate=190)
    played, own = np.pad(np.tile(story, 2), (0, RATE)), speech("صَوِّتْ ضِدَّ خَالِد.", "ar") / 2
    heard = echo_of(played)
    heard[5 * RATE :][: len(own)] += own
    room = Room(played, heard)
    (voice,) = room.voices()
    assert room.echo.was_overlapped
    match = (
        np.correlate(np.pad(voice, len(own) // 4), own).max() / np.linalg.norm(voice) / np.linalg.norm(own)
    )
    assert match > 0.95


@pytest.mark.parametrize(
    ("leak", "begins", "is_subtracted"),
    [(0, 5, False), (0.002, 5, False), (0.2, 5, True), (1, None, False)],
    ids=["headphones", "leaky headphones", "a quiet speaker", "after the narrator"],
)
def test_a_voice_is_left_as_it_was_heard_unless_an_echo_could_matter(leak, begins, is_subtracted):
    story = speech("The mafia killed Omar in the night, and seven players are alive this morning.", rate=190)
    played, own = np.pad(np.tile(story, 2), (0, 3 * RATE)), speech("Vote for Sara.") / 2
    heard = leak * echo_of(played, 0.05, 0.1)
    heard[begins * RATE if begins else 2 * len(story) + round(0.7 * RATE) :][: len(own)] += own
    room = Room(played, heard)
    (voice,) = room.voices()
    assert (voice.tobytes() not in room.heard.tobytes()) == is_subtracted


def test_the_narrator_is_no_voice_when_the_headphones_are_pulled_out():
    played = narration()
    for moment in range(4 * RATE, 8 * RATE, RATE):
        heard = echo_of(played)
        heard[:moment] = 0
        assert Room(played, heard).voices() == [], moment / RATE


def test_endless_speech_is_cut_off_and_the_next_command_is_heard():
    heard = np.concatenate(
        [np.tile(speech("and so on and on and on"), 12), np.zeros(RATE), speech("Skip."), np.zeros(RATE)]
    )
    marks = [
        each
        for each in speech_events(Room(0 * heard, heard))
        if isinstance(each, SpeechEvent)
        and each not in (SpeechEvent.QUIET, SpeechEvent.PAUSED, SpeechEvent.RESUMED)
    ]
    assert marks == [SpeechEvent.BEGAN, SpeechEvent.TOO_LONG, SpeechEvent.BEGAN, SpeechEvent.ENDED]
