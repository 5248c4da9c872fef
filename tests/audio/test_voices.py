import asyncio
import shutil
from pathlib import Path

import espeakng_loader
import numpy as np
import pytest

from support.offline_speaker import OfflineSpeaker
from voicegame.desktop.cues import CUES
from voicegame.words import locales
from voicegame.words.scripts import by_script
from voicegame_audio.mixer import Mixer
from voicegame_audio.speaker import Sentence
from voicegame_audio.text import for_espeak, speakable
from voicegame_audio.voices import worker_voice
from voicegame_audio.voices.base import Style, VoiceMissingError
from voicegame_audio.voices.defaults import voices_for
from voicegame_audio.voices.espeak import EspeakVoice, usable_data_path


@pytest.mark.parametrize("voice", ["espeak", pytest.param("system", marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    "chat",
    ["a\x01b \x010A", "\x1b[31m", '<silence msec="9000"/>', "[[slnc 9000]]", "{ $name }", "\x00\ud800"],
)
async def test_chat_is_read_as_text_and_later_speech_is_unharmed(voice, chat, request):
    if voice == "system":
        request.getfixturevalue("system_voice")
    async with OfflineSpeaker(
        lambda language: voices_for(language, voice, locales.language(language).espeak)
    ) as offline:
        before = await offline.loud_seconds("Omar votes for Sara.")
        assert await offline.loud_seconds(f"Omar says: {chat} and that is the end") > before
        assert await offline.loud_seconds("Omar votes for Sara.") == pytest.approx(before, abs=0.15)
        assert before > 0.8
        assert not offline.failures


@pytest.mark.usefixtures("system_voice")
async def test_the_system_voice_gives_the_right_sentence_after_an_interruption():
    async with OfflineSpeaker(
        lambda language: voices_for(language, "system", locales.language(language).espeak)
    ) as offline:
        short = await offline.loud_seconds("No.")
        interrupted = asyncio.create_task(offline.speaker.play(Sentence("A very long sentence. " * 5, "en")))
        await asyncio.sleep(0)
        interrupted.cancel()
        assert await offline.loud_seconds("No.") == pytest.approx(short, abs=0.1)


@pytest.mark.slow
@pytest.mark.parametrize(
    "body",
    [
        "class Mute: rates = (1, 999); render = lambda *_: (numpy.zeros(9999), 22050)\n"
        "serve_engine(ParentPipe(), Mute())",
        "raise SystemExit",
        "time.sleep(60)",
    ],
    ids=["silence", "crash", "hang"],
)
async def test_another_voice_takes_over_and_says_so(tmp_path, monkeypatch, body):
    (tmp_path / "faulty.py").write_text(
        "import numpy, time\nfrom voicegame_audio.voices.engine import serve_engine\n"
        f"from voicegame_audio.worker import ParentPipe\n{body}"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    monkeypatch.setattr(worker_voice, "START_SECONDS", 2)
    async with OfflineSpeaker(
        lambda language: [
            worker_voice.WorkerVoice("faulty", "faulty"),
            EspeakVoice(locales.language(language).espeak),
        ]
    ) as offline:
        for _ in range(2):
            assert await offline.loud_seconds("طَلَعَ الْفَجْر", "ar") > 0.4
        assert offline.failures == [("ar", "faulty", True)]


async def test_an_arabic_name_in_english_is_not_spelled_out():
    async with OfflineSpeaker() as offline:
        assert await offline.loud_seconds("أَحْمَد", "en") < 0.8


def test_each_script_goes_to_its_own_voice():
    assert by_script("Vote for أحمد, seat 3.", "en") == [
        ("Vote for", "en"),
        ("أحمد,", "ar"),
        ("seat 3.", "en"),
    ]
    assert by_script("Sara، 3", "ar") == [("Sara،", "en"), ("3", "ar")]


@pytest.mark.parametrize(
    ("written", "respelled"),
    [
        ("سَارَة", "سَارَهْ"),
        ("بِالْعَرَبِي", "بِلْعَرَبِي"),
        ("ثِقُوا", "ثِقُو"),
        ("فَاخْتَرْ", "فَخْتَرْ"),
        ("هَذَا", "هَاذَا"),
        ("وَاحِد", "وَاحِد"),
    ],
)
def test_arabic_is_respelled_where_espeak_would_misread_it(written, respelled):
    assert for_espeak(written) == respelled


def test_the_shadda_goes_before_its_vowel():
    assert speakable("ضد\u064e\u0651") == "ضد\u0651\u064e"


def test_espeaks_data_is_copied_out_of_a_path_that_it_cannot_open(tmp_path):
    awkward = shutil.copytree(espeakng_loader.get_data_path(), tmp_path / "سارة")
    usable = usable_data_path(str(awkward))
    assert usable.isascii()
    assert Path(usable, "ar_dict").exists()


async def test_the_short_sounds_are_distinct_and_have_their_own_volume():
    async with OfflineSpeaker() as offline:
        sounds = [np.trim_zeros(await offline.record(tune)) for tune in CUES.values()]
        assert len({sound.tobytes() for sound in sounds}) == len(CUES)
        assert all(0.1 < np.abs(sound).max() < 1 and len(sound) < 44100 for sound in sounds)
        offline.mixer.volumes["sounds"] = 0
        assert not (await offline.record(CUES["dawn"])).any()
        assert await offline.loud_seconds("Dawn.") > 0


@pytest.mark.usefixtures("system_voice")
async def test_a_voice_that_the_system_lacks_is_told_from_one_that_broke():
    voice = voices_for("en", "system:Nobody", "en-us")[0]
    with pytest.raises(VoiceMissingError):
        await voice.speak("Hello", Style(), Mixer().new_track("speech", print))
