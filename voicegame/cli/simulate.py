"""`voicegame simulate`: bots against bots."""

import json
from random import Random

import click

from voicegame.bots.random_strategy import RandomStrategy
from voicegame.bots.smart_strategy import best_strategy
from voicegame.bots.strategy import StrategyFactory
from voicegame.cli import parsing
from voicegame.cli.launch_settings import LaunchSettings
from voicegame.protocol.messages import Player
from voicegame.rules.ruleset import RULE_SETS, rule_set
from voicegame.rules.setup import Setup, prepare
from voicegame.server.rooms.seating import seat_bots
from voicegame.server.rooms.table import Table

MOST_GAMES = 1_000_000
STRATEGIES: dict[str, StrategyFactory] = {"random": RandomStrategy, "smart": best_strategy}


@click.command(cls=parsing.TranslatedCommand)
@parsing.with_options(parsing.language_option, *parsing.table_options)
@click.option("--games", type=parsing.Number(1, MOST_GAMES), default=100)
@click.option("--town", type=parsing.one_of(*STRATEGIES), default="smart")
@click.option("--mafia", type=parsing.one_of(*STRATEGIES), default="smart")
@click.option("--json", "as_json", is_flag=True)
@click.pass_obj
def simulate(
    store: LaunchSettings,
    rules: str,
    players: int | None,
    roles: tuple[str, ...],
    settings: dict[str, str],
    seed: int | None,
    games: int,
    town: str,
    mafia: str,
    as_json: bool,
) -> None:
    setup = prepare(rule_set(rules or parsing.USUAL_RULES).SPEC, players, roles, settings)
    wins = count_wins(setup, games, Random(seed), STRATEGIES[town], STRATEGIES[mafia])
    print(
        json.dumps({"games": games, "wins": wins})
        if as_json
        else store.current.words("simulated", games=games, **wins)
    )


def count_wins(
    setup: Setup, games: int, rng: Random, town: StrategyFactory, mafia: StrategyFactory
) -> dict[str, int]:
    players = (Player({}, "male", bot=True),) * len(setup.lineup)
    # The same keys whatever the game, so that a script can read any result.
    lone_winners = (role for rules in RULE_SETS.values() for role in rules.SPEC.lone_winners)
    wins = dict.fromkeys(("town", "mafia", *lone_winners, "draw"), 0)
    for _ in range(games):
        table = Table(setup, seat_bots(players, rng, setup, town, mafia), rng)
        table.finish_game()
        wins[str(table.state.winner)] += 1
    return wins
