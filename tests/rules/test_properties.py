"""What must hold in every game, checked over thousands of seeded random ones."""

from math import sqrt
from random import Random

import pytest
from msgspec.structs import replace

from support.rules import attempt
from voicegame.bots.random_strategy import RandomStrategy
from voicegame.bots.smart_strategy import SmartStrategy
from voicegame.cli.simulate import count_wins
from voicegame.rules import engine
from voicegame.rules.classic import SPEC
from voicegame.rules.commands import Command
from voicegame.rules.setup import prepare
from voicegame.rules.state import replay
from voicegame.server.rooms.table import Table
from voicegame.words.phrasebook import Phrasebook

NIGHT_ACTIONS = ("kill", "frame", "protect", "guard", "shoot", "investigate", "examine", "silence")
ACTIONS = (*NIGHT_ACTIONS, "vote", "skip", "done", "retract", "accuse", "defend", "claim", "say", "more-time")
WORDS = Phrasebook("en")


def random_table(rng, most=25):
    size = rng.randint(5, most)
    mafia = rng.randint(1, (size - 1) // 2)
    town = [role for role in SPEC.roles if role not in SPEC.mafia_roles]
    roles = [
        *rng.choices(sorted(SPEC.mafia_roles), k=mafia),
        *rng.choices(town, k=size - mafia - 1),
        "citizen",
    ]
    return Table(
        prepare(SPEC, roles=roles, settings={"skips": str(rng.randint(0, 2))}), {}, Random(rng.random())
    )


def offered_command(table, seat, rng):
    choices = engine.choices(table.state, seat)
    choice = rng.choice([each for each in choices if each.due and rng.random() < 0.8] or choices)
    return Command(seat, choice.action, tuple(rng.choice(slot) for slot in choice.slots.values()))


def play_phase(table, rng):
    for _ in range(rng.randint(0, 2 * len(table.state.living))):
        table.submit(offered_command(table, rng.choice(table.state.living), rng))


@pytest.mark.slow
def test_every_game_ends_and_replays_to_the_same_state():
    rng, winners = Random(1), set()
    for game in range(1000):
        table = random_table(rng, most=25 if game % 20 == 1 else 9)
        while not table.state.winner:
            assert table.state.day <= 5 * len(table.state.seats)
            if game % 100:  # In the others nobody ever acts.
                play_phase(table, rng)
            table.finish_phase()
        assert replay(table.events) == table.state
        winners.add(table.state.winner)
    assert winners == {"town", "mafia", "jester", "draw"}


@pytest.mark.slow
def test_exactly_the_offered_choices_are_accepted():
    rng, outcomes = Random(2), set()
    for _ in range(500):
        table = random_table(rng, most=8)
        while not table.state.winner:
            for _ in range(10):
                values = [*range(-1, 10), "doctor", "mafia"]
                command = Command(
                    rng.randint(0, 9),
                    rng.choice(ACTIONS),
                    tuple(rng.choices(values, k=rng.choice((0, 1, 1, 3)))),
                )
                before = table.state
                is_offered = command.seat in before.seats and any(
                    choice.action == command.action
                    and len(choice.slots) == len(command.args)
                    and all(map(tuple.__contains__, choice.slots.values(), command.args))
                    for choice in table.choices(command.seat)
                )
                outcome = attempt(table, command)
                assert (outcome == "accepted") == is_offered
                assert is_offered or table.state == before
                outcomes.add(outcome)
            play_phase(table, rng)
            table.finish_phase()
    assert len(outcomes) > 20
    assert all(WORDS.has(f"refused-{reason}") for reason in outcomes - {"accepted"})


@pytest.mark.slow
def test_swapping_two_hidden_roles_changes_nothing_that_a_citizen_is_sent():
    """Each night goes its own way in the two games, and each day the same way, until a dawn differs."""
    rng, days_compared = Random(3), 0
    for _ in range(1000):
        first = random_table(rng, most=10).state
        citizen = first.roles.index("citizen") + 1
        a, b = rng.sample([seat - 1 for seat in first.seats if seat != citizen], 2)
        swapped = list(first.roles)
        swapped[a], swapped[b] = swapped[b], swapped[a]
        tables = [Table(first.setup, {}, Random(0), roles=roles) for roles in (first.roles, swapped)]
        while is_same_in_public(tables):
            assert_same_for(citizen, tables, rng)
            if tables[0].state.is_night:
                for table in tables:
                    act_in_the_dark(table, citizen, rng)
            else:
                act_alike(tables, rng)
                days_compared += 1
            assert_same_for(citizen, tables, rng)
            seed = rng.random()
            for table in tables:
                table._rng.seed(seed)  # The same lot is drawn in both.
                table.finish_phase()
    assert days_compared > 500


def is_same_in_public(tables):
    one, other = (table.state for table in tables)
    # Being silenced shows, to the citizen or to the table.
    silenced = [{mark for mark in state.marks if mark[1] == "silenced"} for state in (one, other)]
    return not (one.winner or other.winner) and one.living == other.living and silenced[0] == silenced[1]


def act_in_the_dark(table, citizen, rng):
    for seat in table.state.others(citizen):
        command = offered_command(table, seat, rng)
        if command.action != "more-time":
            table.submit(command)
        # Or few games would stay alike past their first dawn.
        if command.action in ("kill", "shoot", "silence") and rng.random() < 0.7:
            table.submit(Command(seat, "retract"))


def act_alike(tables, rng):
    for seat in tables[0].state.living:
        command = offered_command(tables[0], seat, rng)
        for table in tables:
            table.submit(command)


def assert_same_for(citizen, tables, rng):
    one, other = tables
    assert one.told[citizen] == other.told[citizen]
    assert one.choices(citizen) == other.choices(citizen)
    probe = Command(citizen, rng.choice(NIGHT_ACTIONS), (rng.choice(one.state.seats),))
    assert attempt(one, probe) == attempt(other, probe)


def test_a_spared_seat_never_dies_on_the_first_night():
    rng = Random(4)
    for _ in range(1000):
        table = Table(replace(random_table(rng, most=8).state.setup, spared=frozenset({1})), {}, rng)
        play_phase(table, rng)
        table.finish_phase()
        assert 1 in table.state.living


@pytest.mark.slow
@pytest.mark.parametrize(("players", "killers", "expected"), [(6, 1, 8 / 15), (10, 2, 221 / 315)])
def test_random_play_matches_migdals_model(players, killers, expected):
    """arXiv 1009.1031. The margin is three standard errors."""
    games = 4800 // players
    setup = prepare(
        SPEC, roles=["killer"] * killers + ["citizen"] * (players - killers), settings={"skips": "0"}
    )
    wins = count_wins(setup, games, Random(5), RandomStrategy, RandomStrategy)
    assert wins["mafia"] / games == pytest.approx(expected, abs=3 * sqrt(expected * (1 - expected) / games))
    assert wins["mafia"] + wins["town"] == games


@pytest.mark.slow
@pytest.mark.parametrize("pace", ["standard", "untimed"])
def test_talking_bots_make_only_legal_moves_at_every_table_size(pace):
    for size in SPEC.lineups:
        wins = count_wins(
            prepare(SPEC, size, settings={"pace": pace}), 1, Random(size), SmartStrategy, SmartStrategy
        )
        assert sum(wins.values()) == 1
