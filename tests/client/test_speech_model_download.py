"""Offering, fetching and converting the speech model. The jobs' results are made up."""

import pytest

from support.core import WITH_MODEL, CorePlayer
from voicegame.client.effects import CancelJob
from voicegame.client.jobs import ConvertModel, DownloadModel, Failure, SaveSettings
from voicegame.client.screens.speech_model import RETRY_SECONDS
from voicegame.words.folding import is_arabic

NO_NETWORK = Failure("network", {})
FETCHING = "Fetching the speech model, 970 megabytes."


def new_player(listen="key", **settings):
    return CorePlayer(language="en", name_en="Noor", listen=listen, **settings)


def downloading(listen="key"):
    player = new_player(listen)
    assert player.start(may_download=True).startswith(FETCHING)
    return player


def in_settings(player, *labels):
    player.press("settings")
    return [player.choose(label) for label in labels][-1]


def saved(player):
    return [job.changes for job in player.jobs(SaveSettings)]


@pytest.mark.parametrize("settings", [{"listen": "off"}, {"device": WITH_MODEL}])
def test_nothing_is_offered_if_no_model_is_lacking(settings):
    player = new_player(**settings)
    assert player.start(may_download=True).startswith("Main menu.")
    assert player.jobs(DownloadModel | ConvertModel) == []


def test_at_launch_it_is_offered_with_its_size_then_fetched_and_converted():
    player = new_player()
    assert "a download of 970 megabytes" in player.start()
    assert player.jobs(DownloadModel) == []
    assert player.choose("Yes") == f"{FETCHING} The game goes on by itself once the model is ready."
    assert player.finish(DownloadModel) == "Getting the speech model ready."
    assert player.finish(ConvertModel).startswith("Main menu.")
    assert player.jobs(DownloadModel | ConvertModel) == [DownloadModel("small"), ConvertModel("small")]
    assert (player.settings.listen, saved(player)) == ("key", [{"speech_model": "small"}])


def test_before_a_language_is_chosen_the_offer_is_in_both():
    offer = CorePlayer(listen="hands-free").start()
    assert ("970 megabytes" in offer, any(map(is_arabic, offer))) == (True, True)


def test_another_size_can_be_picked_from_the_offer():
    player = new_player()
    player.start()
    assert "293 megabytes" in player.choose("The light model")
    player.finish(DownloadModel)
    player.finish(ConvertModel)
    assert (player.jobs(DownloadModel), player.settings.speech_model) == ([DownloadModel("base")], "base")


def test_a_no_at_launch_turns_listening_off_for_this_run_only():
    player = new_player()
    player.start()
    assert player.choose("No").startswith("Main menu.")
    assert (player.settings.listen, player.jobs(DownloadModel), saved(player)) == ("off", [], [])


def test_a_folder_is_converted_with_no_offer_and_no_download():
    player = new_player(speech_model="my/whisper")
    assert player.start().startswith("Getting the speech model ready.")
    assert player.jobs(DownloadModel | ConvertModel) == [ConvertModel("my/whisper")]
    assert player.finish(ConvertModel).startswith("Main menu.")


def test_progress_is_told_in_steps_and_never_once_it_is_out_of_date():
    player = downloading()
    told = [player.progress(DownloadModel, percent) for percent in (3, 10, 19, 45, 100)]
    assert told == ["", "Speech model download, 10 percent.", "", "Speech model download, 45 percent.", ""]
    player.finish(DownloadModel)
    assert "percent" not in " ".join(player.hear_out())


def test_the_keys_can_be_used_meanwhile_and_the_end_disturbs_no_menu():
    player = downloading()
    assert player.choose("Use the keys meanwhile").startswith("Main menu.")
    player.press("settings")
    title = player.menu.title
    player.finish(DownloadModel)
    assert (player.finish(ConvertModel), player.menu.title) == ("", title)


def test_a_game_that_was_asked_for_is_dealt_once_the_model_is_ready():
    player = new_player()
    player.start("practice", may_download=True)
    player.finish(DownloadModel)
    assert player.sent == []
    player.finish(ConvertModel)
    assert len(player.sent) == 1


def test_a_game_begun_meanwhile_is_not_ended_by_the_model():
    player = downloading()
    player.seat(("Noor", "نور", "female"), ("Omar", "عمر", "male"))
    player.finish(DownloadModel)
    assert (player.finish(ConvertModel), player.view.role) == ("", "citizen")


def test_hands_free_it_tries_again_by_itself_and_says_so_once():
    player = downloading("hands-free")
    assert player.finish(DownloadModel, NO_NETWORK).endswith("try again. The game will keep trying.")
    player.wait(RETRY_SECONDS - 1)
    assert len(player.jobs(DownloadModel)) == 1
    assert player.wait(1) + player.finish(DownloadModel, NO_NETWORK) + player.wait(RETRY_SECONDS) == ""
    assert len(player.jobs(DownloadModel)) == 3
    player.finish(DownloadModel)
    assert player.finish(ConvertModel).startswith("Main menu.")
    assert player.settings.listen == "hands-free"


@pytest.mark.parametrize(
    ("listen", "job", "reason", "cause"),
    [
        ("key", DownloadModel, "network", "Check the connection"),
        ("hands-free", DownloadModel, "disk", "Free some disk space"),
        ("hands-free", DownloadModel, "missing", "not available"),
        ("hands-free", ConvertModel, "unusable", "could not be prepared"),
    ],
)
def test_any_other_failure_is_explained_and_the_game_goes_on_by_keys(listen, job, reason, cause):
    player = downloading(listen)
    if job is ConvertModel:
        player.finish(DownloadModel)
    told = player.finish(job, Failure(reason, {}))
    assert (cause in told, "Main menu." in told) == (True, True)
    player.wait(2 * RETRY_SECONDS)
    assert (player.settings.listen, len(player.jobs(DownloadModel)), saved(player)) == ("off", 1, [])


def test_a_first_start_waits_for_the_model_and_then_asks_on():
    player = CorePlayer(language="en", speech="self")
    player.start()
    assert "970 megabytes" in player.choose(player.words("listen-hands-free"))
    player.choose("Yes")
    player.finish(DownloadModel)
    assert player.finish(ConvertModel) == player.words("first-gender")
    assert saved(player) == [{"speech_model": "small", "listen": "hands-free"}]


def test_in_the_settings_listening_is_turned_on_only_once_the_model_is_ready():
    player = new_player("off")
    assert "970 megabytes" in in_settings(player, "Listening", player.words("listen-key"))
    assert player.choose("No") == "Cancelled."
    assert player.jobs(DownloadModel) == []
    player.choose(player.words("listen-key"))
    assert player.choose("Yes") == FETCHING
    player.finish(DownloadModel)
    assert player.settings.listen == "off"
    player.finish(ConvertModel)
    assert saved(player) == [{"speech_model": "small", "listen": "key"}]


def test_in_the_settings_another_model_is_asked_about_and_its_failure_keeps_the_old_one():
    player = new_player("hands-free", device=WITH_MODEL)
    assert "293 megabytes" in in_settings(player, "Speech model", "The light model")
    player.choose("Yes")
    assert player.finish(DownloadModel, NO_NETWORK).endswith("Check the connection, and try again.")
    player.wait(2 * RETRY_SECONDS)
    assert player.jobs(DownloadModel) == [DownloadModel("base")]
    assert (player.settings.speech_model, player.settings.listen) == ("small", "hands-free")


def test_a_second_download_cancels_the_first():
    player = downloading()
    first = player.job_number(DownloadModel)
    in_settings(player, "Speech model", "The light model", "Yes")
    assert player.every(CancelJob) == [CancelJob(first)]
    player.finish(DownloadModel)
    assert player.jobs(ConvertModel) == [ConvertModel("base")]


def test_a_player_who_has_left_the_wait_is_not_moved_when_the_model_is_ready():
    player = downloading()
    player.type("leave")
    player.press("settings")
    player.finish(DownloadModel, None)
    player.finish(ConvertModel, None)
    assert player.core.view().title == player.words("settings-title")
