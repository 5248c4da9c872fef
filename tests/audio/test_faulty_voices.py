"""SAPI and OneCore cannot run here, so real workers fail, hang or stay silent in their place."""

import asyncio

import numpy as np
import pytest

from support.client import until
from support.offline_speaker import OfflineSpeaker
from voicegame_audio.speaker import Sentence
from voicegame_audio.voices import track_record, worker_voice
from voicegame_audio.voices.espeak import EspeakVoice
from voicegame_audio.voices.worker_voice import WorkerVoice

pytestmark = pytest.mark.slow
DAWN = "طَلَعَ الْفَجْر"
ENGINE = """
import numpy, os, time
from voicegame_audio.voices.engine import serve_engine
from voicegame_audio.worker import ParentPipe

def hum():
    return numpy.full(220500, 0.5)

class Engine:
    def nearest_rate(self, rate):
        return rate

    def render(self, text, rate):
        return {sound}, 22050

serve_engine(ParentPipe(), Engine())
"""
HUM_SECONDS = 5  # At least.
FAULTS = {"silence": "numpy.zeros(9999)", "crash": "os._exit(1)", "hang": "time.sleep(600)"}


@pytest.fixture
def speaker(tmp_path, monkeypatch):
    def make(sound, spare="ar", **how):
        (tmp_path / "faulty.py").write_text(ENGINE.format(sound=sound))
        return OfflineSpeaker(lambda _: [WorkerVoice("faulty", "faulty", **how), EspeakVoice(spare)])

    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    monkeypatch.setattr(worker_voice, "PATIENCE_SECONDS", 600)  # A voice that is waited for hangs the test.
    monkeypatch.setattr(worker_voice, "RENDER_SECONDS", 1)
    return make


@pytest.mark.parametrize("fault", FAULTS)
async def test_a_voice_that_breaks_in_a_line_is_replaced_in_that_line_and_reported_once(speaker, fault):
    async with speaker(f"hum() if text == '1' else {FAULTS[fault]}") as offline:
        for _ in range(2):
            assert 0.4 < await offline.loud_seconds(DAWN, "ar") < HUM_SECONDS
        assert offline.failures == [("ar", "faulty", True)]


@pytest.mark.parametrize("fault", FAULTS)
async def test_the_first_word_does_not_wait_for_a_voice_that_never_worked(speaker, fault):
    async with speaker(FAULTS[fault], is_chosen=False) as offline:
        assert 0.4 < await offline.loud_seconds(DAWN, "ar") < HUM_SECONDS


async def test_a_chosen_voice_that_hangs_as_it_starts_is_passed_over(speaker, monkeypatch):
    monkeypatch.setattr(worker_voice, "PATIENCE_SECONDS", 0.1)
    async with speaker(FAULTS["hang"]) as offline:
        assert 0.4 < await offline.loud_seconds(DAWN, "ar") < HUM_SECONDS


async def test_a_chosen_voice_that_failed_is_not_waited_for_at_the_next_launch(speaker):
    for fault in ("crash", "hang"):
        async with speaker(FAULTS[fault]) as offline:
            assert await offline.loud_seconds(DAWN, "ar") > 0.4


async def test_a_voice_takes_over_once_it_works_and_speaks_first_at_the_next_launch(speaker):
    async with speaker("hum()", is_chosen=False) as offline:
        assert await offline.loud_seconds(DAWN, "ar") < HUM_SECONDS
        await until(lambda: offline.speaker.chain("ar")[0]._has_spoken)
        assert await offline.loud_seconds(DAWN, "ar") > HUM_SECONDS
    async with speaker("hum()", is_chosen=False) as offline:
        assert await offline.loud_seconds(DAWN, "ar") > HUM_SECONDS


async def test_a_voice_that_is_starting_is_waited_for_when_the_built_in_one_is_broken(speaker):
    async with speaker("hum()", spare="no-such-voice", is_chosen=False) as offline, asyncio.timeout(60):
        assert await offline.loud_seconds(DAWN, "ar") > HUM_SECONDS


async def test_the_next_launch_has_its_first_words_before_the_voice_has_started(speaker):
    async with speaker("hum()") as offline:
        first = await offline.record(Sentence(DAWN, "ar"))
    async with speaker(FAULTS["hang"]) as offline:
        assert np.array_equal(np.trim_zeros(await offline.record(Sentence(DAWN, "ar"))), np.trim_zeros(first))


@pytest.mark.parametrize("length", [0, 3, 500])
async def test_first_words_that_were_half_saved_are_spoken_afresh(speaker, length):
    for _ in range(2):
        async with speaker("hum()") as offline:
            assert await offline.loud_seconds(DAWN, "ar") > HUM_SECONDS
        (saved,) = track_record.FOLDER.glob("*/*.npz")
        saved.write_bytes(saved.read_bytes()[:length])
