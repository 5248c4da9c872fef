import asyncio
import shutil

import numpy as np
import pytest

from support.client import running_client, until
from support.offline_speaker import OfflineSpeaker, pitch_of
from voicegame.words import locales
from voicegame_audio.download import download, downloaded
from voicegame_audio.speaker import Sentence
from voicegame_audio.voices.base import Character, Style
from voicegame_audio.voices.defaults import PIPER_REPOSITORY, piper_files, voices_for

pytestmark = pytest.mark.slow
NAME = "en_US-ljspeech-medium"
LINE = "Omar and Layla vote for Sara and now she needs one more"


@pytest.fixture(scope="module")
def files():
    asyncio.run(download(PIPER_REPOSITORY, piper_files(NAME), print))
    return downloaded(PIPER_REPOSITORY, piper_files(NAME))


def speaker_with(voice):
    return OfflineSpeaker(lambda language: voices_for(language, voice, locales.language(language).espeak))


async def test_a_voice_is_loaded_from_a_folder_and_a_sentence_is_rendered_once(files, tmp_path):
    folder = tmp_path / "أصوات"
    folder.mkdir()
    for file in files:
        shutil.copy(file, folder)
    async with speaker_with(str(folder)) as offline:
        offline.speaker.prepare([Sentence(LINE, "en")], soon=False)
        # Piper never says a thing the same way twice, so the same samples have come from the cache.
        first, second = [np.trim_zeros(await offline.record(Sentence(LINE, "en"))) for _ in range(2)]
        assert len(first) > 44100
        assert np.array_equal(first, second)
        assert not offline.failures


async def test_a_voice_that_is_damaged_or_not_downloaded_gives_way(tmp_path):
    (tmp_path / "broken.onnx").write_bytes(b"half a file")
    for voice in (str(tmp_path), "en_US-nobody-low"):
        async with speaker_with(voice) as offline:
            assert await offline.loud_seconds(LINE) > 1
            assert offline.failures[0] == ("en", voice, True)


@pytest.mark.usefixtures("files", "system_voice")
@pytest.mark.parametrize("voice", ["espeak", "system", NAME])
async def test_rate_pitch_and_personas_change_the_sound(voice):
    async with speaker_with(voice) as offline:

        async def say(persona=None, **style):
            offline.speaker.style = Style(**style)
            return np.trim_zeros(await offline.record(Sentence(LINE, "en", persona)))

        usual, fastest, high = await say(rate=200), await say(rate=600), await say(rate=200, pitch=90)
        assert len(usual) / len(fastest) == pytest.approx(3, rel=0.25)
        assert pitch_of(fastest) == pytest.approx(pitch_of(usual), rel=0.2)
        assert pitch_of(high) > 1.15 * pitch_of(usual)
        assert len(high) == pytest.approx(len(usual), rel=0.25)
        man, woman = await say(Character(False, 1)), await say(Character(True, 1))
        assert pitch_of(man) * 1.08 < pitch_of(usual) < pitch_of(woman) / 1.08
        assert not offline.failures


@pytest.mark.usefixtures("system_voice")
async def test_the_system_voice_never_keeps_its_last_rate():
    async with speaker_with("system") as offline:
        lengths = []
        for rate in (base + step for step in range(15) for base in (150, 380)):
            offline.speaker.style = Style(rate=rate)
            lengths.append(await offline.loud_seconds("Omar votes for Sara"))
        assert min(lengths[::2]) > 1.5 * max(lengths[1::2])


async def test_a_voice_picked_in_the_settings_is_fetched_and_kept(tmp_path, files):
    async with running_client(tmp_path) as player:
        await player.type("settings")
        await player.choose("English voice")
        assert (await player.choose("Natural, an American woman, 64 megabytes")).startswith("Fetching")
        await until(lambda: player.told[-1] == "The new English voice is ready.")
    assert NAME in (tmp_path / "settings.toml").read_text()
