"""A failing exit waits until the player has heard why."""

import pytest

from support.core import CorePlayer
from voicegame.client import inputs
from voicegame.client.effects import Quit
from voicegame.client.shutdown import LAST_WORDS_SECONDS, REFUSED
from voicegame.protocol import messages as wire


def refused_a_game(player):
    player.start("practice")
    return player.receive(wire.Refused(player.sent[-1].id, "not-now"))


def refused_a_server(player):
    player.start(inputs.Visit(("ws://127.0.0.1:1",), inputs.ArrivalPlan(quits_on_failure=True)))
    return player.post(inputs.ConnectFailed("version"))


@pytest.fixture
def player():
    return CorePlayer(language="en", name_en="Noor")


@pytest.mark.parametrize("fail", [refused_a_game, refused_a_server])
def test_the_reason_is_heard_to_its_end_and_then_it_quits_once(player, fail):
    reason = fail(player)
    assert reason
    while not player.every(Quit):
        assert player.now < LAST_WORDS_SECONDS / 2
        player.wait(0.01)
    assert " ".join(player.heard).endswith(reason)
    player.wait(LAST_WORDS_SECONDS)
    assert player.every(Quit) == [Quit(REFUSED)]


def test_a_voice_that_never_ends_holds_it_up_only_so_long(player):
    player.is_held = True
    refused_a_game(player)
    player.wait(LAST_WORDS_SECONDS - 1)
    assert player.every(Quit) == []
    player.wait(1)
    assert player.every(Quit) == [Quit(REFUSED)]


def test_a_stop_during_the_last_words_keeps_the_exit_code(player):
    refused_a_game(player)
    player.post(inputs.Stopped())
    player.wait(LAST_WORDS_SECONDS)
    assert player.every(Quit) == [Quit(REFUSED)]


def test_an_ordinary_exit_waits_for_nothing(player):
    player.start()
    assert player.saying
    player.type("quit")
    assert player.every(Quit) == [Quit(0)]


def test_control_c_cuts_the_last_words_short_and_nothing_else_is_taken_meanwhile(player):
    refused_a_game(player)
    assert (player.type("start"), len(player.sent)) == ("", 1)
    player.post(inputs.Stopped(is_urgent=True))
    assert player.every(Quit) == [Quit(REFUSED)]
