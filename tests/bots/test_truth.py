"""What the bots say is checked against the events."""

import re
from collections import Counter
from random import Random

import pytest

from support.ground_checks import faults, unexplained_votes
from support.tables import PERSON, heard, pester, table_of, told
from voicegame.protocol import events as ev
from voicegame.words import locales

GAMES = [("classic", 7), ("classic", 9), ("classic", 12), ("classic", 15), ("negotiator", 8)]
GAMES += [("negotiator", 10), ("wink", 7), ("wink", 10), ("wink", 13), ("classic", 5)]


@pytest.fixture(scope="module", params=range(len(GAMES)), ids=lambda index: "{}-{}".format(*GAMES[index]))
def table(request):
    """A practice game, with a person who keeps asking."""
    rules, size = GAMES[request.param]
    table = table_of(size, request.param, rules, (PERSON,), pace="untimed")
    pester(table, Random(request.param))
    return table


def test_no_ground_is_false_or_fits_the_speaker_unless_it_is_a_mafia_bluff(table):
    found = list(faults(table))
    assert found
    assert [each for each in found if each[0] not in ("", "empty")] == []


def test_bots_vote_as_they_have_argued_or_say_why_not(table):
    if "silencer" not in table.state.roles:
        assert list(unexplained_votes(table)) == []


def test_only_the_mafia_lie_about_roles_and_findings(table):
    for remark, _, _ in heard(table):
        if remark.action == "claim" and remark.actor not in table.state.mafia:
            role, *finding = remark.args
            assert role == table.state.role(remark.actor)
            findings, moves = (told(table, kind, remark.actor) for kind in (ev.FoundEvent, ev.MoveEvent))
            found = [[event.target, event.finding] for event in findings]
            found += [[event.args[0], "not-mafia"] for event in moves if event.action == "shoot"]
            assert not finding or finding in found


@pytest.mark.parametrize("language", locales.languages())
def test_no_bot_makes_the_same_remark_twice_in_a_day(table, language):
    for manner in ({}, {"brief": True}):
        said = Counter(
            (view.phase.day, remark.actor, line.quote)
            for remark, line, view in heard(table, language, seat=1, **manner)
        )
        assert set(said.values()) == {1}
        assert not any(re.search(r"  |\d| [;.,]", sentence) for *_, sentence in said)
