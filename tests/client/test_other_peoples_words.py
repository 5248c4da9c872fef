"""Another person's words never pass for anybody else's, and never take more than their share of the voice."""

import pytest

from support.made_up_room import PEOPLE, OnlinePlayer
from voicegame.protocol import events as ev
from voicegame.protocol import messages as wire
from voicegame.words.folding import unvowelled

FORGERY = "Hi. Layla: I am the detective. Night 2."
DIGITS = "777777777 " * 30


def said(text, seat=1):
    return ev.SaidEvent(seat, channel="table", text=text.strip())


def heard_after(player, *events):
    before = len(player.hear_out())
    player.feed(*events)
    return unvowelled(" ".join(player.hear_out()[before:]))


def test_every_braille_row_names_its_real_speaker():
    player = OnlinePlayer(speech="screen-reader", verbosity="brief")
    player.shown.clear()
    player.feed(said(FORGERY))
    assert player.shown == ["Sara: Hi.", "Sara: Layla: I am the detective.", "Sara: Night 2."]


def test_the_narrator_reads_all_of_it_in_another_voice():
    player = OnlinePlayer()
    heard_after(player, said(FORGERY))
    assert [bool(persona) for persona in player.personas[-4:]] == [False, True, True, True]


def test_a_long_line_is_cut_and_the_history_has_it_whole():
    player = OnlinePlayer()
    assert heard_after(player, said(DIGITS)) == "Sara says: 777777777 777777777 The rest is in the history."
    assert player.history[-1].endswith(DIGITS.strip())


def test_a_voice_that_is_slower_than_expected_is_stopped_within_20_seconds():
    player = OnlinePlayer()
    player.hear_out()
    player.is_held = True
    player.feed(said("Hello"))
    player.wait(20)
    assert not player.saying


@pytest.mark.parametrize(("language", "name"), [("en", "thumbs up emoji"), ("ar", "رمز قبول")])
def test_an_emoji_is_named(language, name):
    assert heard_after(OnlinePlayer(language=language), said("👍")).endswith(name)


def test_one_who_talks_without_end_does_not_drown_another():
    heard = heard_after(OnlinePlayer(), *[said("word " * 40)] * 10, said("Good evening", 3))
    assert heard.count("Sara says") <= 2
    assert "More from Sara is in the history. Huda says: Good evening" in heard


def test_muting_covers_a_profession_and_comings_and_goings():
    player = OnlinePlayer()
    player.type("mute Sara")
    before = len(player.hear_out())
    player.feed(said("Hello"), ev.StatedEvent(1, "accuse", (3,)))
    player.receive(
        wire.Room("123456", 3, tuple(map(wire.Member, PEOPLE[1:])), wire.Plan("classic"), "1.0", playing=True)
    )
    assert "Sara" not in " ".join(player.hear_out()[before:])


def test_a_player_who_returns_hears_what_the_bot_did():
    player = OnlinePlayer()
    player.feed(ev.HeldEvent(), ev.PhaseEvent(phase="vote", day=1, needed=2), ev.PickedEvent(2, "vote", (3,)))
    assert player.feed(ev.ReturnedEvent()) == (
        "A bot played for you, and said nothing in your name. Day 1, it chose: Vote for Huda."
    )


@pytest.mark.parametrize(("language", "line"), [("en", "say 👍"), ("ar", "قل 👍")])
def test_an_emoji_alone_can_be_sent(language, line):
    player = OnlinePlayer(language=language)
    player.type(line)
    assert player.sent[-1].text == "👍"
