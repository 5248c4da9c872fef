"""Fetching a natural voice. The job's results are made up."""

import pytest

from support.core import CorePlayer
from voicegame.client.effects import CancelJob, ReloadVoice
from voicegame.client.jobs import DownloadVoice, Failure, SaveSettings

VOICE = "en_US-ljspeech-medium"
STARTED = "Fetching the voice. You can go on meanwhile."


@pytest.fixture
def player():
    """Has just picked it in the settings."""
    player = CorePlayer(language="en", name_en="Noor")
    player.press("settings")
    player.choose("English voice")
    offer = next(item.label for item in player.menu.items if item.label.endswith(", 64 megabytes"))
    assert player.choose(offer) == STARTED
    assert player.jobs(DownloadVoice) == [DownloadVoice(VOICE)]
    return player


def test_the_voice_is_used_and_kept_only_once_it_is_there(player):
    told = [player.progress(DownloadVoice, percent) for percent in (10, 25, 40, 100)]
    assert told == ["", "Voice download, 25 percent.", "", ""]
    assert (player.settings.voice("en"), player.every(ReloadVoice)) == ("auto", [])
    assert player.finish(DownloadVoice) == "The new English voice is ready."
    assert (player.settings.voice("en"), player.every(ReloadVoice)) == (VOICE, [ReloadVoice("en")])
    assert player.jobs(SaveSettings) == [SaveSettings({"voice_en": VOICE})]
    assert "percent" not in " ".join(player.hear_out())


@pytest.mark.parametrize(
    ("reason", "cause"), [("network", "the connection"), ("missing", "not available"), ("disk", "disk space")]
)
def test_a_failure_is_explained_and_the_old_voice_stays(player, reason, cause):
    assert cause in player.finish(DownloadVoice, Failure(reason, {}))
    assert (player.settings.voice("en"), player.jobs(SaveSettings)) == ("auto", [])


def test_picking_another_voice_cancels_the_download(player):
    player.choose("English voice")
    player.choose(player.words("voice-espeak"))
    assert player.every(CancelJob) == [CancelJob(player.job_number(DownloadVoice))]
    assert (player.finish(DownloadVoice), player.settings.voice("en")) == ("", "espeak")


@pytest.mark.parametrize(("answer", "downloads"), [("yes", [DownloadVoice(VOICE)]), ("no", [])])
def test_a_first_start_offers_it_with_its_size_and_does_not_wait(answer, downloads):
    player = CorePlayer(language="en", speech="self", listen="off", gender="female")
    player.start()
    assert "a download of 64 megabytes" in player.type("Noor")
    assert player.type(answer).endswith(player.words("first-tutorial"))
    assert player.jobs(DownloadVoice) == downloads
