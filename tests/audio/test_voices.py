import asyncio
import shutil
from pathlib import Path

import espeakng_loader
import numpy as np
import pytest
from piper.tashkeel import TashkeelDiacritizer
from pyttsx3.voice import Voice

from support.offline_speaker import OfflineSpeaker
from voicegame.desktop.cues import CUES
from voicegame.words import locales
from voicegame.words.scripts import by_script
from voicegame_audio.mixer import Mixer
from voicegame_audio.speaker import Sentence
from voicegame_audio.text import for_espeak, speakable
from voicegame_audio.voices.base import Style, VoiceMissingError
from voicegame_audio.voices.defaults import voices_for
from voicegame_audio.voices.espeak import usable_data_path
from voicegame_audio.voices.system import best_first, sapi_step
from voicegame_audio.voices.vowels import vowelled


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


def test_sapi_gets_the_nearest_of_its_steps():
    assert [sapi_step(rate) for rate in (100, 141, 150, 157, 170, 190, 400)] == [-4, -1, 0, 0, 1, 2, 9]


def test_a_mac_with_no_current_voice_does_not_get_a_joke():
    ids = ["com.apple.speech.synthesis.voice.Albert", "com.apple.voice.compact.en-US.Samantha"]
    voices = [Voice(each) for each in [*ids, "com.apple.voice.enhanced.en-GB.Daniel"]]
    assert best_first(voices, None) == voices[::-1]
    assert best_first(voices, ids[0])[0] is voices[0]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("written", "has", "lacks"),
    [
        ("أنا الطبيبة", "بَهْ", "هُ"),
        ("قُتِلَ عمر في الليل", "قُتِلَ", " في "),
        ("شكراً لكم يا جماعة", "لَكُمْ", "جماع"),
    ],
)
def test_the_natural_voice_gets_vowels_before_respelling_and_keeps_written_ones(written, has, lacks):
    read = for_espeak(vowelled(written, TashkeelDiacritizer()))
    assert (has in read, lacks in read) == (True, False), read
