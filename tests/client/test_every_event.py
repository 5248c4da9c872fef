"""Every event that a rule set declares is narrated in every language, or is listed as silent."""

import pytest

from voicegame.client.narration.events import SILENT_EVENTS, message_ids, narrate
from voicegame.client.narration.wording import Wording
from voicegame.protocol import events as ev
from voicegame.protocol.messages import Player
from voicegame.protocol.view import TableView
from voicegame.rules.ruleset import RULE_SETS
from voicegame.words import locales
from voicegame.words.phrasebook import GamePhrasebook, Phrasebook

PLAYERS = tuple(Player({"en": name}, "female") for name in ("Sara", "Layla", "Noor", "Huda"))
every_language = pytest.mark.parametrize("language", locales.languages())
every_game = pytest.mark.parametrize("game", RULE_SETS)


def events_of(spec, seat):
    """One of each thing that the game can tell about this seat. The listener is in seat 1."""
    role = spec.roles[0]
    return [
        ev.GameEvent(spec.roles),
        ev.TeamEvent((1, 2), (role, role)),
        *(kind(seat, each) for kind in (ev.RoleEvent, ev.TurnedEvent, ev.ShownEvent) for each in spec.roles),
        *(
            ev.PhaseEvent(phase=phase, target=seat, occurrence=occurrence)
            for phase in spec.phases
            for occurrence in ("", "first", "again")
        ),
        *(ev.HurriedEvent(3), ev.ExtendedEvent(seat, 30), ev.PausedEvent(), ev.ResumedEvent()),
        *(ev.HeldEvent(), ev.ReturnedEvent()),
        *(ev.RecountEvent(seat, needed=2), ev.DoneEvent(1), ev.SkippedEvent()),
        *(ev.RetractedEvent(seat, spec.actions[0]), ev.RetractedEvent(1, "done")),
        *(ev.StatedEvent(seat, action, (3,)) for action in ("accuse", "defend", "ask", "why")),
        *(
            kind(1, action, (seat,), private=is_private)
            for kind in (ev.MeantEvent, ev.UnmeantEvent)
            for action, is_private in (("accuse", True), ("accuse", False), ("defend", False), ("why", False))
        ),
        *(ev.StatedEvent(seat, action) for action in ("ask", "why")),
        *(ev.StatedEvent(seat, "claim", args) for args in ((role,), (role, 3, spec.findings[0]))),
        *(ev.SaidEvent(seat, channel=channel, text="Hello") for channel in ("table", "mafia", "lounge")),
        ev.SaidEvent(channel="table", text="Order!"),
        *(
            ev.DawnEvent(),
            ev.CountedEvent(seat, 2),
            ev.StayedEvent(seat),
            ev.LotEvent(seat),
            ev.SkipSpentEvent(1),
        ),
        *(ev.LeftEvent(seat, cause) for cause in (*spec.causes, "quit")),
        *(ev.FoundEvent(seat, finding=finding) for finding in (*spec.findings, *spec.roles)),
        *(ev.FoundEvent(seat, action, "mafia") for action in spec.finding_actions),
        *(ev.MarkedEvent(seat, mark) for mark in spec.marks),
        *(ev.ReportEvent(seat, report) for report in spec.reports),
        *(
            ev.EndedEvent((seat,), winner, (role,))
            for winner in ("town", "mafia", "draw", ev.ABANDONED, *spec.lone_winners)
        ),
    ]


def wording_of(language, game, brief=False):
    return Wording(GamePhrasebook.of(Phrasebook(language, brief=brief), game), TableView(1, PLAYERS))


def is_narrated(event, wording):
    return any(line.text for line in narrate(event, wording))


def unnarrated(language, game):
    return {
        event
        for wording in (wording_of(language, game), wording_of(language, game, brief=True))
        for seat in (1, 2)
        for event in events_of(RULE_SETS[game].SPEC, seat)
        if not is_narrated(event, wording) and not isinstance(event, SILENT_EVENTS)
    }


def test_every_class_of_event_is_tried():
    tried = {type(event) for rules in RULE_SETS.values() for event in events_of(rules.SPEC, 1)}
    assert {*tried, ev.PickedEvent, ev.ActedEvent} == set(ev.EVENT_CLASSES.values())


@every_language
@every_game
def test_every_event_is_narrated_or_listed_as_silent(language, game):
    assert unnarrated(language, game) == set()


@every_language
@every_game
def test_every_action_is_narrated_as_a_pick_or_as_a_final_move(language, game):
    wording = wording_of(language, game)
    for action in RULE_SETS[game].SPEC.actions:
        moves = (ev.PickedEvent(1, action, (2,)), ev.ActedEvent(1, action, (2,)))
        assert any(is_narrated(move, wording) for move in moves), action


@every_language
@every_game
def test_no_finding_or_phase_falls_back_on_words_meant_for_another(language, game):
    spec, words = RULE_SETS[game].SPEC, wording_of(language, game).words
    needed = [
        *(message_ids(ev.FoundEvent(action=action))[0] for action in spec.finding_actions),
        *(message_ids(ev.FoundEvent(finding=finding))[1] for finding in spec.findings),
        *(f"phase-{phase}" for phase in spec.phases),
    ]
    assert [name for name in needed if not words.has(name)] == []


def test_renaming_the_message_of_any_report_is_noticed(copy_language):
    for path in copy_language("xx").glob("*.ftl"):
        path.write_bytes(path.read_bytes().replace(b"event-report-", b"event-renamed-"))
    for game, rules in RULE_SETS.items():
        assert {event.report for event in unnarrated("xx", game)} == set(rules.SPEC.reports)
