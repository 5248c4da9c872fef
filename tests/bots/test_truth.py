"""What the bots say is checked against the events, by other means than the record that they keep."""

import re
from collections import Counter
from random import Random

import pytest

from support.tables import PERSON, heard, pester, table_of, told
from voicegame.bots.games import PROFILES
from voicegame.protocol import events as ev
from voicegame.words import locales
from voicegame.words.scripts import sentences

GAMES = [("classic", 7), ("classic", 9), ("classic", 12), ("classic", 15), ("negotiator", 8)]
GAMES += [("negotiator", 10), ("wink", 7), ("wink", 10), ("wink", 13), ("classic", 5)]
OPINIONS = {"hunch", "elimination", "no-proof", "nothing-more", "asked-again", "enough"}
BLUFFS = {"sure", "saw-wink"}


@pytest.fixture(scope="module", params=range(len(GAMES)), ids=lambda index: "{}-{}".format(*GAMES[index]))
def table(request):
    """A practice game, with a person who keeps asking."""
    rules, size = GAMES[request.param]
    table = table_of(size, request.param, rules, (PERSON,), pace="untimed")
    pester(table, Random(request.param))
    return table


class Past:
    """The public events up to a remark."""

    def __init__(self, events):
        self.events = events
        self.today = events[
            max(index for index, event in enumerate(events) if getattr(event, "dark", False)) :
        ]
        self.ballots = []  # Each closed phase, with every voter's last word in it.
        phase, cast = None, {}
        for event in events:
            if isinstance(event, ev.PhaseEvent):
                self.ballots.append((phase, cast))
                phase, cast = event, dict.fromkeys(event.voters, event.target)
            elif isinstance(event, ev.PickedEvent):
                cast[event.actor] = phase.target if event.action == "yes" else (*event.args, event.action)[0]
            elif isinstance(event, ev.RetractedEvent) and event.action != "done":
                cast[event.actor] = "no" if phase.phase == "defence" else None

    def votes(self, voter, name):
        return sum(cast.get(voter) == name and phase.phase != "defence" for phase, cast in self.ballots)

    def saves(self, voter, name):
        return sum(cast.get(voter) == "no" and phase.target == name for phase, cast in self.ballots)

    def stood_apart(self, voter, name):
        return any(cast.get(voter, name) != name and name in cast.values() for _, cast in self.ballots)

    def said(self, actor, action, *args, today=False):
        events = self.today if today else self.events
        return [
            event
            for event in events
            if isinstance(event, ev.StatedEvent)
            and (event.actor, event.action) == (actor, action)
            and event.args[len(event.args) - len(args) :] == args
        ]

    def roles(self, seat):
        return [event.args[0] for event in self.said(seat, "claim")]

    def voters_today(self, name):
        phase, voters = None, set()
        for event in self.today:
            phase = event if isinstance(event, ev.PhaseEvent) else phase
            is_vote = isinstance(event, ev.MoveEvent) and event.action in ("vote", "yes", "nominate")
            if is_vote and (event.args or (phase.target,)) == (name,):
                voters.add(event.actor)
        return voters


def is_true(remark, past, table, view):
    me, seat, state = remark.actor, remark.args[0], table.state
    ground, other, times = (*remark.why[1:], 0, 0)[:3]
    mafia_roles = PROFILES[state.setup.rules].mafia
    was_told = told(table, ev.FoundEvent, me)

    def is_enough(count):
        return count >= times if times != 2 or ground == "saved" else count == 2

    checks = {
        "saved": lambda: is_enough(past.saves(seat, other)),
        "defended": lambda: past.said(seat, "defend", other),
        "spared": lambda: past.stood_apart(seat, other),
        "feared": lambda: past.said(other, "accuse", seat) and other not in view.living,
        "voted": lambda: is_enough(past.votes(seat, other)),
        "voted-me": lambda: is_enough(past.votes(seat, me)),
        "voted-innocent": lambda: past.votes(seat, other) and other not in state.mafia,
        "hunted": lambda: past.votes(seat, other) and view.shown[other] in mafia_roles,
        "opposed": lambda: past.votes(seat, other),
        "accused-me": lambda: past.said(seat, "accuse", me),
        "baseless": lambda: any("hunch" in said.why for said in past.said(seat, "accuse", other, today=True)),
        "echoed": lambda: any(said.why[1:] == ("swayed", other) for said in past.said(seat, "accuse")),
        "quiet": lambda: (
            not any(isinstance(event, ev.StatedEvent) and event.actor == seat for event in past.today)
        ),
        "crowd": lambda: len(past.voters_today(seat) - {me}) > 1,
        "swayed": lambda: past.said(other, remark.action, seat, today=True),
        "framed": lambda: past.said(other, "accuse", seat, today=True),
        "exposed": lambda: past.said(other, "claim", seat, "mafia"),
        "cleared": lambda: past.said(other, "claim", seat, "not-mafia"),
        "slandered": lambda: past.said(seat, "claim", me, "mafia"),
        "checked": lambda: past.said(
            me, "claim", seat, "mafia" if remark.action == "accuse" else "not-mafia"
        ),
        "rival": lambda: past.roles(seat)[-1] == past.roles(other)[-1],
        "rival-me": lambda: past.roles(seat)[-1] == past.roles(me)[-1],
        "counter": lambda: past.roles(other)[-1] == remark.args[0],
        "two-roles": lambda: len(set(past.roles(seat))) > 1,
        "no-such-role": lambda: past.roles(seat)[-1] not in view.lineup,
        "confessed": lambda: past.roles(seat)[-1] in mafia_roles,
        "unchallenged": lambda: (
            [past.roles(each)[-1:] for each in state.seats].count(past.roles(seat)[-1:]) == 1
        ),
        "fouled": lambda: ev.ReportEvent(seat, "not-expelled") in past.events,
        "shown": lambda: seat in view.shown,
        "sure": lambda: seat in state.mafia,
        "saw-wink": lambda: any((event.action, event.target) == ("watch", seat) for event in was_told),
    }
    return ground in OPINIONS or (ground in BLUFFS and me in state.mafia) or checks[ground]()


def test_no_reason_is_false_to_the_record_unless_it_is_a_mafia_bluff(table):
    reasons = 0
    for remark, line, view in heard(table):
        if remark.why[1:]:
            reasons += 1
            assert is_true(remark, Past(view.events[:-1]), table, view), (line.text, remark)
    assert reasons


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
def test_no_bot_says_the_same_sentence_twice_in_a_day(table, language):
    for manner in ({}, {"brief": True}):
        said = Counter(
            (view.phase.day, remark.actor, sentence)
            for remark, line, view in heard(table, language, seat=1, **manner)
            for sentence in sentences(line.quote)
        )
        assert set(said.values()) == {1}
        assert not any(re.search(r"  |\d| [;.,]", sentence) for *_, sentence in said)
