"""After Space, one command is awaited for a few seconds."""

import pytest

from support.core import CorePlayer
from voicegame.client import inputs
from voicegame.client.listening_state import INVITED_SECONDS


@pytest.fixture
def player():
    """Has just pressed Space."""
    player = CorePlayer(language="en", name_en="Noor", listen="key")
    assert player.begin_speaking() is None
    assert (player.press("listen"), player.cues) == ("", ["microphone-open"])
    return player


def test_the_invitation_times_out_and_later_speech_does_not_count(player):
    assert player.wait(INVITED_SECONDS - 1) == ""
    assert player.wait(1) == "Nothing was heard."
    assert player.cues == ["microphone-open", "microphone-closed"]
    assert player.begin_speaking() is None


def test_a_command_begun_in_time_may_end_after_it_and_only_one_counts(player):
    player.wait(INVITED_SECONDS - 1)
    begun = player.begin_speaking()
    assert player.wait(INVITED_SECONDS) == ""
    assert player.say("faster", begun=begun) == "Words a minute: 210."
    assert player.begin_speaking() is None


def test_space_again_ends_it_at_once(player):
    assert player.press("listen") == "Nothing was heard."
    assert player.begin_speaking() is None
    assert player.wait(INVITED_SECONDS) == ""


def test_the_narrators_echo_does_not_use_it_up(player):
    player.wait(INVITED_SECONDS - 1)
    player.post(inputs.UtteranceEnded(player.begin_speaking().utterance, "echo"))
    assert player.wait(INVITED_SECONDS - 1) == ""
    assert player.wait(1) == "Nothing was heard."
