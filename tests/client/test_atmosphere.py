"""The ambience, the sounds for talk and for people, and the words of drama."""

import numpy as np
import pytest

from support.made_up_room import PEOPLE, TALK, OnlinePlayer
from voicegame.client.effects import UseAmbience
from voicegame.protocol import events as ev
from voicegame.protocol import messages as wire
from voicegame.runner.ambience import AMBIENCES
from voicegame_audio.ambience import synthesise_loop
from voicegame_audio.mixer import Mixer

RATE = 16000


def ambience(player):
    return (player.latest(UseAmbience) or UseAmbience("")).name


def test_the_ambience_follows_the_day_and_stops_for_a_pause_a_command_and_the_end():
    player = OnlinePlayer(listen="key")
    assert ambience(player) == "day"
    player.begin("night", TALK, dark=True)
    assert ambience(player) == "night"
    player.press("listen")
    assert ambience(player) == ""
    player.wait(20)
    for event, expected in ((ev.PausedEvent(), ""), (ev.ResumedEvent(), "night"), (ev.EndedEvent(), "")):
        player.feed(event)
        assert ambience(player) == expected


@pytest.mark.parametrize(
    "settings",
    [{"verbosity": "brief"}, {"ambience_volume": 0}, {"speech": "screen-reader"}, {"listen": "hands-free"}],
)
def test_where_it_would_be_in_the_way_there_is_none(settings):
    assert ambience(OnlinePlayer(**settings)) == ""


@pytest.mark.parametrize("name", AMBIENCES)
def test_it_is_quiet_and_never_sounds_with_anything_else(name):
    def play(seconds):
        mixer.fill(out := np.zeros(round(seconds * RATE), np.float32))
        return out

    mixer = Mixer(RATE)
    mixer.ambience, mixer.volumes = synthesise_loop(*AMBIENCES[name], RATE), {"ambience": 0.5}
    assert not play(1.9).any()
    assert 0.01 < np.abs(play(25)).max() < 0.05
    speech = mixer.new_track("speech", lambda: None)
    speech.write(np.full(RATE, 0.25, np.float32), RATE)
    assert set(play(1)) == {0.25}
    speech.complete()
    play(0.01)
    assert not play(1.9).any()


def test_talk_and_people_have_their_own_sounds():
    player = OnlinePlayer()
    player.hear_out()
    player.cues.clear()
    for event in (
        ev.SaidEvent(1, channel="table", text="Hello"),
        ev.SaidEvent(1, channel="table", text="وأنت يا نور؟"),
        ev.StatedEvent(3, "accuse", (2,)),
        ev.SaidEvent(2, channel="table", text="Not me"),
    ):
        player.feed(event)
        player.hear_out()
    for people in (PEOPLE[:2], PEOPLE):
        members = tuple(map(wire.Member, people))
        player.receive(wire.Room("123456", 1, members, wire.Plan("classic"), "1.0", playing=True, ticket="t"))
        player.hear_out()
    assert player.cues == ["chat", "addressed", "addressed", "left", "joined"]


@pytest.mark.parametrize("verbosity", ["normal", "brief"])
def test_a_dawn_is_told_with_the_fact_first_and_differently_each_day(verbosity):
    player, told = OnlinePlayer(verbosity=verbosity), set()
    for day in (2, 3, 4):
        player.feed(ev.PhaseEvent(phase="night", day=day, dark=True))
        told.add(player.feed(ev.DawnEvent(), ev.PhaseEvent(phase="discussion", day=day)))
    assert all(each.startswith("Dawn. Nobody died.") for each in told)
    assert len(told) == (1 if verbosity == "brief" else 3)
