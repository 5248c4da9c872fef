"""A rule set's spec declares the ids that it uses, and no code outside its own folders names them."""

import ast
from collections import defaultdict
from functools import cache
from pathlib import Path

import pytest

import scenario
from voicegame.protocol import events as ev
from voicegame.protocol.actions import BALLOTS, STATEMENTS
from voicegame.rules.ruleset import RULE_SETS

ROOT = Path(__file__).parents[2]
SHARED_ACTIONS = {*BALLOTS, *STATEMENTS, "done", "retract", "say", "more-time"}
SHARED_SLOTS = {"target", "role", "finding"}  # Those of the statements.
every_game = pytest.mark.parametrize("game", RULE_SETS)


def nodes(path):
    return ast.walk(ast.parse(path.read_bytes()))


def strings(nodes):
    return {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}


def calls(game, name):
    """Every call of that class in the game's rules."""
    return [
        node
        for path in (ROOT / "voicegame/rules" / game).glob("*.py")
        for node in nodes(path)
        if isinstance(node, ast.Call) and ast.unparse(node.func).rpartition(".")[2] == name
    ]


def ids_in(event):
    """Each with the field of `GameSpec` that should declare it."""
    match event:
        case ev.PhaseEvent():
            return {"phases": event.phase}
        case ev.MoveEvent() if event.action not in SHARED_ACTIONS:
            return {"actions": event.action}
        case ev.LeftEvent() if event.cause != "quit":
            return {"causes": event.cause}
        case ev.ReportEvent():
            return {"reports": event.report}
        case ev.MarkedEvent():
            return {"marks": event.mark}
        case ev.FoundEvent():
            return {"findings": event.finding, "finding_actions": event.action}
        case ev.EndedEvent() if event.winner not in ("town", "mafia", "draw"):
            return {"lone_winners": event.winner}
    return {}


@cache
def ids_told_in_scenarios():
    """By game and field. Every ruling has a scenario, so the rarest event is among them."""
    told = defaultdict(set)
    for path in Path(__file__).parent.glob("scenarios/*.txt"):
        for each in scenario.read(path):
            play = scenario.Play()
            for _, words in each.statements:
                play.run(*words)
            for event in {event for events in play.table.told.values() for event in events}:
                for field, name in ids_in(event).items():
                    told[play.state.setup.rules, field].add(name)
    return told


@every_game
def test_a_spec_declares_exactly_what_its_scenarios_tell(game):
    spec, told = RULE_SETS[game].SPEC, ids_told_in_scenarios()
    for field in ("phases", "actions", "causes", "reports", "marks", "finding_actions", "lone_winners"):
        assert told[game, field] - {""} == set(getattr(spec, field)), field
    assert told[game, "findings"] <= {*spec.findings, *spec.roles}


@every_game
def test_a_spec_declares_every_report_in_its_source(game):
    reports = {ast.literal_eval(call.args[0]) for call in calls(game, "Reported")}
    assert reports == set(RULE_SETS[game].SPEC.reports)


SHARED_IDS = {"skips", "lounge"}  # The protocol has an event or a channel for these, whatever the game.


def own_ids(game):
    spec = RULE_SETS[game].SPEC
    offers = calls(game, "LegalMove")
    slots = strings(
        key for call in offers for arg in call.args if isinstance(arg, ast.Dict) for key in arg.keys
    )
    return {*spec.roles, *spec.actions, *spec.settings, *spec.reports, *(slots - SHARED_SLOTS)} - SHARED_IDS


def test_the_scan_knows_each_kind_of_id():
    assert own_ids("negotiator") >= {"citizen", "negotiate", "second", "self_saves", "true-shot"}


def test_no_games_ids_are_named_outside_its_own_folders():
    ids = {game: own_ids(game) for game in RULE_SETS}
    named = []
    for path in [*(ROOT / "voicegame").rglob("*.py"), *(ROOT / "audio/voicegame_audio").rglob("*.py")]:
        name = path.relative_to(ROOT).as_posix()
        foreign = set().union(*ids.values())
        for game in ids:
            if name.startswith((f"voicegame/rules/{game}/", f"voicegame/bots/games/{game}")):
                foreign -= ids[game]
        named += [(name, each) for each in sorted(strings(nodes(path)) & foreign)]
    assert named == []
