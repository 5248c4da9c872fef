"""Bots cannot cheat, never make a refused move, and play better for reasoning."""

from random import Random

import pytest

from support.tables import PERSON, table_of
from voicegame.bots.character import STRENGTHS
from voicegame.bots.games import PROFILES
from voicegame.bots.random_strategy import RandomStrategy
from voicegame.bots.smart_strategy import SmartStrategy
from voicegame.cli.simulate import count_wins
from voicegame.protocol import events as ev
from voicegame.rules.commands import Command
from voicegame.rules.ruleset import RULE_SETS
from voicegame.rules.setup import prepare
from voicegame.server.rooms import seating
from voicegame.server.rooms.table import Table


def days_of_one_bot(rules, roles, seed):
    """Seat 1 is a bot. The others talk and vote by a script of their own, and never use a secret power."""
    spec, script = RULE_SETS[rules].SPEC, Random(seed)
    setup, players = prepare(spec, len(roles)), seating.fill((), len(roles), Random(seed))
    table = Table(setup, {1: seating.bot_for(1, players, Random(seed), setup)}, Random(seed), roles=roles)
    while not table.state.winner and table.state.day < 4:
        for seat in table.state.others(1):
            move, target = (
                script.choice(["accuse", "defend", "vote", "no"]),
                script.choice(table.state.living),
            )
            for choice in table.choices(seat):
                if choice.action == move and target in choice.slots.get("target", [target]):
                    table.submit(Command(seat, move, (target,) * len(choice.slots)))
        table.finish_phase()
    return table.told[1]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_the_same_events_give_the_same_choices_whatever_the_hidden_deal(rules):
    lineup, compared = RULE_SETS[rules].SPEC.lineups[10], 0
    for seed, role in enumerate(dict.fromkeys(lineup)):
        rng, others = Random(seed), list(lineup)
        others.remove(role)
        # The mafia know their own seats, so only the town's are dealt again for them.
        known = [each for each in others if role in PROFILES[rules].mafia and each in PROFILES[rules].mafia]
        hidden = [each for each in others if each not in known]
        deals = [[role, *known, *rng.sample(hidden, len(hidden))] for _ in range(2)]
        assert deals[0] != deals[1]
        for one, other in zip(*(days_of_one_bot(rules, deal, seed) for deal in deals), strict=False):
            if one != other:
                assert 1 not in (ev.actor_of(one), ev.actor_of(other)), (
                    "The bot's move was the first difference."
                )
                break
            compared += ev.actor_of(one) == 1
    assert compared > 20


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_games_profile_fits_its_rules(rules):
    spec, profile = RULE_SETS[rules].SPEC, PROFILES[rules]
    assert profile.mafia == spec.mafia_roles
    named = {
        *profile.worth,
        profile.finder,
        *profile.undetectable,
        *profile.framers,
        *profile.night_shooters,
        *profile.win_if_voted_out,
        *profile.bystanders,
    }
    assert named <= set(spec.roles)


@pytest.mark.parametrize("rules", RULE_SETS)
def test_bots_finish_an_untimed_game_by_themselves_with_no_refused_move(rules):
    spec, rng = RULE_SETS[rules].SPEC, Random(1)
    sizes = sorted(spec.lineups)
    for size in (*sizes[:3], 13, *[25] * (rules == "classic")):
        settings = {name: rng.choice(setting.values) for name, setting in spec.settings.items()}
        strategies = (SmartStrategy, rng.choice([SmartStrategy, SmartStrategy, RandomStrategy]))
        table = table_of(
            size,
            size,
            rules,
            strategies=strategies,
            pace="untimed",
            bots=rng.choice([*STRENGTHS]),
            **settings,
        )
        table.run_until(1e6)
        assert table.state.winner


@pytest.mark.parametrize("rules", RULE_SETS)
def test_a_bot_can_take_over_a_persons_seat_in_mid_game(rules):
    for seed in range(3):
        table = table_of(8, seed, rules, (PERSON,), pace="untimed")
        for _ in range(2 + 5 * seed):
            if not table.state.winner:
                table.finish_phase()
        table.seat_bot(1, seating.bot_for(1, table.players, Random(seed), table.state.setup))
        table.run_until(1e6)
        assert table.state.winner


@pytest.mark.slow
def test_reasoning_wins_games_for_either_side():
    setup = prepare(RULE_SETS["classic"].SPEC, 7, settings={"skips": "0"})
    by_chance, by_reason, contested = (
        count_wins(setup, 60, Random(1), *strategies)["town"]
        for strategies in (
            (RandomStrategy, RandomStrategy),
            (SmartStrategy, RandomStrategy),
            (SmartStrategy, SmartStrategy),
        )
    )
    assert by_chance < contested < by_reason
