"""A player who is in some other menu still gets their move made, and their words said."""

import pytest

from support.core import CorePlayer
from voicegame.client import inputs
from voicegame.protocol import events as ev
from voicegame.protocol.messages import Choice

TABLE = [("Noor", "نور", "female"), ("Omar", "عمر", "male"), ("Huda", "هدى", "female")]


def at_table(phase, *choices, role="citizen", **settings):
    player = CorePlayer(**{"language": "en", "name_en": "Noor", **settings})
    player.seat(*TABLE, role=role)
    player.feed(ev.PhaseEvent(phase=phase, day=1, seconds=30, dark=phase == "night"), choices=choices)
    player.hear_out()
    return player


@pytest.mark.parametrize(("is_due", "told"), [(True, " You have not chosen yet."), (False, "")])
def test_the_last_ten_seconds_remind_only_a_player_who_has_not_picked(is_due, told):
    player = at_table("vote", Choice("vote", {"target": (2, 3)}, due=is_due))
    assert player.wait(21) == f"Ten seconds.{told}"


def test_a_shared_room_hears_the_same_warning_whatever_the_role():
    heard = []
    for choices in ([Choice("protect", {"target": (2, 3)}, due=True, secret=True)], []):
        player = at_table("night", *choices, role="doctor" if choices else "citizen", secrets="on-request")
        before = len(player.heard)
        player.wait(25)
        heard.append(player.heard[before:])
    assert heard == [["Ten seconds."]] * 2


def test_a_reloaded_page_is_told_the_time_left():
    player = at_table("vote", Choice("vote", {"target": (2, 3)}, due=True))
    assert "seconds left" in player.post(inputs.ScreenRedrawn())


@pytest.mark.parametrize(("language", "line"), [("en", "hello everyone"), ("ar", "مرحبا يا جماعة كيف الحال")])
def test_words_typed_in_the_menu_for_chat_are_sent_after_a_yes(language, line):
    player = at_table("discussion", Choice("say"), language=language)
    player.choose(player.words("action-say"))
    player.type(line)
    assert player.sent == []
    player.type(player.words("yes"))
    assert [(each.action, each.text) for each in player.sent] == [("say", line)]
