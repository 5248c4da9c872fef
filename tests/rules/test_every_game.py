"""What must hold under every rule set, at every table size, over seeded random games."""

from random import Random

import msgspec
import pytest

from support.rules import attempt
from voicegame.protocol import events as ev
from voicegame.rules import engine, talk
from voicegame.rules.commands import Command, RefusedError
from voicegame.rules.ruleset import RULE_SETS
from voicegame.rules.setup import prepare
from voicegame.rules.state import replay
from voicegame.server.rooms.journal import read_page
from voicegame.server.rooms.table import SPECTATOR, Table
from voicegame.words.phrasebook import GamePhrasebook

ACTIONS = (
    *("kill", "protect", "shoot", "investigate", "negotiate", "wink", "watch", "inspect", "nominate"),
    *("yes", "no", "vote", "done", "retract", "profession", "say", "accuse", "expel"),
)
RARE = ("claim", "more-time", "wink", "nominate", "shoot", "inspect")
MOST_PHASES = 3000
every_game = pytest.mark.parametrize("rules", RULE_SETS)


def setups(rules, rng, rounds):
    """Each size, first with its standard line-up, and then with any that a host may ask for."""
    spec = RULE_SETS[rules].SPEC
    town = [role for role in spec.roles if role not in spec.mafia_roles]
    for index in range(rounds):
        for size in spec.lineups:
            mafia = rng.randint(1, (size - 1) // 2)
            roles = [*rng.choices(sorted(spec.mafia_roles), k=mafia), *rng.choices(town, k=size - mafia - 1)]
            settings = {name: rng.choice(setting.values[:3]) for name, setting in spec.settings.items()}
            settings["pace"] = rng.choice(("standard", "untimed"))
            yield prepare(spec, size, [*roles, "citizen"] if index else (), settings if index else {})


def any_move(table, seat, rng):
    choices = [
        each for each in engine.choices(table.state, seat) if each.action not in RARE or rng.random() < 0.3
    ]
    eager = [
        each for each in choices if each.due and each.action not in ("no", "done") and rng.random() < 0.8
    ]
    choice = rng.choice(eager or choices)
    args = tuple(rng.choice(slot) for slot in choice.slots.values())
    return Command(seat, choice.action, args, "word" * (choice.worded or choice.action == "say"))


def play_a_little(table, rng):
    """Some moves, perhaps a walk-out, and some time."""
    state = table.state
    for seat in rng.sample(state.living, len(state.living) if state.phase.needed or state.is_night else 2):
        if seat in table.state.living and not table.state.winner:
            assert attempt(table, any_move(table, seat, rng)) in ("accepted", "same-twice")
    if rng.random() < 0.01:
        table.forfeit(rng.choice(state.living))
    table.run_until(table.now + rng.uniform(0, 8))
    if table.state.phase.number == state.phase.number and (
        state.phase.name != "discussion" or rng.random() < 0.1
    ):
        table.finish_phase()


@every_game
def test_every_game_ends_and_its_journal_replays_to_the_same_state(rules):
    rng, winners = Random(1), set()
    for setup in setups(rules, rng, rounds=3):
        table = Table(setup, {}, rng)
        while not table.state.winner:
            assert table.state.phase.number < MOST_PHASES
            play_a_little(table, rng)
            if rng.random() < 0.01:  # A crash, after which the game goes on from its journal.
                before = table
                table = Table(setup, {}, rng, table.now, past=read_page(msgspec.json.encode(table.events)))
                assert (table.state, table.told) == (before.state, before.told)
        assert replay(read_page(msgspec.json.encode(table.events))) == table.state
        assert table.next_moment() is None
        winners.add(table.state.winner)
    assert winners >= {"town", "mafia"}


@every_game
def test_no_seat_is_told_what_is_not_its_own_or_its_teams(rules):
    rng, kinds = Random(2), set()
    for setup in setups(rules, rng, rounds=1):
        table = Table(setup, {}, rng)
        while not table.state.winner:
            state = table.state
            for seat in state.seats:
                hearers = talk.hearers(state, seat)
                assert seat in state.living or hearers.isdisjoint(state.living)
                assert not state.is_dark or seat not in state.living or hearers <= set(state.living_mafia)
            play_a_little(table, rng)
        for seat, events in table.told.items():
            assert [each for each in events if not each.private] == table.told[SPECTATOR]
            is_in_team = False
            for event in (each for each in events if each.private):
                is_in_team |= event.kind == "team"
                is_teams = is_in_team and (event.kind == "team" or ev.actor_of(event) in table.state.mafia)
                is_own = seat == (ev.actor_of(event) or ev.target_of(event)) or event.kind == "found"
                is_lounge = isinstance(event, ev.SaidEvent) and event.channel == "lounge"
                assert is_own or is_lounge or (is_teams and seat in table.state.mafia), event
                kinds.add(event.kind)
    assert kinds >= {"role", "team", "picked", "said", "found"}


@every_game
def test_swapping_two_hidden_roles_shows_nothing_to_a_citizen(rules):
    """The same commands go to both tables, until one that the rules make public tells them apart."""
    rng, words, compared, covered = Random(3), GamePhrasebook("en", rules=rules), 0, set()
    for setup in setups(rules, rng, rounds=40 // len(RULE_SETS[rules].SPEC.lineups) + 1):
        roles = rng.sample(setup.lineup, len(setup.lineup))
        if "citizen" not in roles or "informed" in setup.settings.values():
            continue
        citizen, swapped = roles.index("citizen") + 1, list(roles)
        hidden = [index for index, role in enumerate(roles) if index != citizen - 1 and role != "angel"]
        a, b = rng.sample(hidden, 2)
        swapped[a], swapped[b] = swapped[b], swapped[a]
        one, other = tables = [Table(setup, {}, Random(0), roles=each) for each in (roles, swapped)]
        while not one.state.winner and one.state.day < 3 and is_same_in_public(one, other):
            for seat in {citizen, a + 1, b + 1}.intersection(one.state.living):
                action = rng.choice(ACTIONS)
                args = tuple(rng.sample(one.state.seats, rng.choice((0, 1, 1, 2))))
                outcomes = [outcome(table, Command(seat, action, args)) for table in tables]
                assert all(words.has(f"refused-{each}") for each in outcomes if each != "accepted")
                if outcomes[0] != outcomes[1]:
                    assert seat != citizen
                    covered.update(each for each in outcomes if words.has(f"cover-refused-{each}"))
                    assert covered.intersection(outcomes) or one.state.is_dark, (action, outcomes)
            for seat in {a + 1, b + 1, *rng.sample(one.state.seats, 2)}.intersection(
                one.state.others(citizen)
            ):
                move_in_secret(tables, seat, rng)
            assert one.told[citizen] == other.told[citizen]
            assert one.choices(citizen) == other.choices(citizen)
            compared += 1
            for table in tables:
                table._rng.seed(compared)
                table.finish_phase()
    assert compared > 100
    assert "not-your-power" in covered


def outcome(table, command):
    try:
        engine.decide(table.state, command, table.now, Random(0))
    except RefusedError as refusal:
        return refusal.reason
    return "accepted"


def is_same_in_public(one, other):
    return one.told[SPECTATOR] == other.told[SPECTATOR]


def move_in_secret(tables, seat, rng):
    """Each table has its own secret picks, which leave everybody alive. Public moves are the same at both."""
    for table in tables:
        choices = engine.choices(table.state, seat)
        picks = [
            each for each in choices if (each.secret or table.state.is_dark) and not each.final and each.slots
        ]
        if picks:
            choice = rng.choice(picks)
            command = Command(seat, choice.action, tuple(rng.choice(slot) for slot in choice.slots.values()))
            if attempt(table, command) == "accepted" and choice.action in ("kill", "shoot", "silence"):
                table.submit(Command(seat, "retract"))
    command = any_move(tables[0], seat, rng)
    is_public = command.action in ("yes", "no", "vote", "nominate", "accuse", "profession")
    if is_public and all(outcome(table, command) == "accepted" for table in tables):
        for table in tables:
            table.submit(command)


@pytest.mark.parametrize(
    ("rules", "role", "sizes"),
    [
        ("negotiator", "mafioso", [10, 12]),
        ("wink", "inspector", [7]),
        ("wink", "clubs", [11]),
        ("wink", "angel", [13]),
        ("wink", "diamonds", [16]),
    ],
)
def test_each_role_joins_at_its_table_size(rules, role, sizes):
    lineups = RULE_SETS[rules].SPEC.lineups
    assert [lineup.count(role) for lineup in lineups.values()] == [
        sum(size >= each for each in sizes) for size in lineups
    ]


def test_the_smallest_and_largest_tables():
    specs = (rules.SPEC for rules in RULE_SETS.values())
    sizes = {spec.name: (min(spec.lineups), max(spec.lineups)) for spec in specs}
    assert sizes == {"classic": (5, 25), "negotiator": (8, 14), "wink": (6, 25)}
