"""How well and how fast the bots play: `scripts/bench bots PART [ARGUMENT]`.

The parts are `people GAMES [SIDE [SIZE...]]`, `lineups GAMES [RULES...]`,
`strengths GAMES [RULES [SIZE...]]`, `jester GAMES`, `days GAMES`, `grounds GAMES [--show]`, `speed` and
`talk FOLDER`. FOLDER holds table-talk.tsv: day chat from LLMafia, by Niv Eckhaus (MIT).
"""

import csv
import gc
import sys
import time
from collections import Counter, defaultdict
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean, median
from typing import NamedTuple

from support.ground_checks import faults, repeated_share, unexplained_votes
from support.scripted_people import SCRIPTS, Follower
from support.tables import PERSON, reach, table_of
from voicegame.bots.bot import Bot
from voicegame.bots.random_strategy import RandomStrategy
from voicegame.bots.smart_strategy import SmartStrategy
from voicegame.protocol.messages import Player
from voicegame.protocol.view import TableView
from voicegame.rules.ruleset import RULE_SETS
from voicegame.rules.setup import prepare
from voicegame.server.rooms.seating import seat_bots
from voicegame.server.rooms.table import Table
from voicegame.words import chat_meaning, locales
from voicegame.words.folding import fold
from voicegame.words.given_names import given_names

FIRST_SEED = 1_000_000  # The bots were tuned on lower ones.
TUNED_ON = ("0001", "0005", "0013")  # The games of table-talk.tsv that the word lists were written from.
LARGEST_TABLE = 14
BOTS = [Player(given.names, given.gender, bot=True) for given in given_names() if given.for_bots]


class Match(NamedTuple):
    """`town` and `mafia` are strengths, or "random". Seat 1 is dealt a role of `side`, if one is given."""

    rules: str
    size: int
    town: str = "normal"
    mafia: str = "normal"
    side: str = ""
    script: type | None = None


def strategy(strength):
    def smart(view, rng, rules):
        return SmartStrategy(view, rng, rules._replace(settings={**rules.settings, "bots": strength}))

    return RandomStrategy if strength == "random" else smart


def winner(match, seed):
    rng, spec = Random(FIRST_SEED + 100 * seed + match.size), RULE_SETS[match.rules].SPEC
    setup = prepare(spec, match.size)
    roles = rng.sample(setup.lineup, match.size)
    while match.side and (roles[0] in spec.mafia_roles) != (match.side == "mafia"):
        rng.shuffle(roles)
    players = tuple(rng.sample(BOTS, match.size))
    players = (PERSON, *players[1:]) if match.script else players
    strategies = {each: strategy(each) for each in (match.town, match.mafia)}
    bots = seat_bots(players, rng, setup, strategies[match.town], strategies[match.mafia])
    if match.script:
        bots[1] = match.script(TableView(1, players), Random(rng.random()))
    table = Table(setup, bots, rng, roles=roles)
    table.finish_game()
    return table.state.winner


def percent_won(match, games, side="town"):
    with ProcessPoolExecutor() as pool:
        winners = list(pool.map(partial(winner, match), range(int(games)), chunksize=10))
    return round(100 * winners.count(side) / int(games))


def people(games, side="mafia", *sizes):
    for size in map(int, sizes or (5, 7, 9, 12)):
        bot = percent_won(Match("classic", size, side=side), 2 * int(games), side)
        wins = (percent_won(Match("classic", size, side=side, script=each), games, side) for each in SCRIPTS)
        gains = (f"{each.__name__} {won - bot:+}" for each, won in zip(SCRIPTS, wins, strict=True))
        print(f"{size} players, {side}: a bot wins {bot}%.", ", ".join(gains), flush=True)


def lineups(games, *only):
    for rules in only or RULE_SETS:
        sizes = (size for size in RULE_SETS[rules].SPEC.lineups if size <= LARGEST_TABLE)
        print(rules, *(f"{size}: {percent_won(Match(rules, size), games)}%" for size in sizes), flush=True)


def strengths(games, rules="classic", *sizes):
    for size in map(int, sizes or [RULE_SETS[rules].SPEC.usual_size]):
        normal = percent_won(Match(rules, size), games)
        print(f"{rules}, {size}: the town wins {normal}% at normal.", flush=True)
        for other in ("hard", "easy", "random"):
            town, mafia = (
                percent_won(Match(rules, size, **{side: other}), games) for side in ("town", "mafia")
            )
            print(f"  {other}: as town {town - normal:+}, as mafia {normal - mafia:+}", flush=True)


def jester(games):
    print(f"The jester wins {percent_won(Match('classic', 25), games, 'jester')}%.")


def days(games):
    """The menu's game, with a person who says nothing and votes with the table."""
    lengths, out_at_once = Counter(), 0
    for seed in range(FIRST_SEED, FIRST_SEED + int(games)):
        table = table_of(7, seed, people=(PERSON,), **RULE_SETS["classic"].SPEC.practice_settings)
        table._bots[1] = person = Follower(TableView(1, table.players), Random(seed))
        for event in table.told[1]:
            person.hear(event, 0)
        reach(table, "discussion")
        reach(table, "night")
        out_at_once += 1 not in table.state.living
        table.finish_game()
        lengths[sum(each.name == "discussion" for each in table.state.past)] += 1
    print(f"Games by their days: {dict(sorted(lengths.items()))}. The person left on day 1 in {out_at_once}.")


def grounds(games, *flags):
    for rules, module in RULE_SETS.items():
        tally, repeats, unexplained = Counter(), [], 0
        for seed in range(FIRST_SEED, FIRST_SEED + int(games)):
            table = table_of(module.SPEC.usual_size, seed, rules, **module.SPEC.practice_settings)
            table.finish_game()
            for fault, text in faults(table):
                tally[fault] += 1
                if fault and "--show" in flags:
                    print(" ", seed, fault, text, sep=" | ")
            repeats.append(max(repeated_share(table, language) for language in locales.languages()))
            unexplained += len(list(unexplained_votes(table)))
        print(
            f"{rules}: {tally.total()} grounds, {tally['false']} false, {tally['fits the speaker']} fit the"
            f" speaker, {tally['empty'] / tally.total():.1%} empty. Repeated remarks: {mean(repeats):.1%},"
            f" and {max(repeats):.1%} in the worst game. Unexplained votes: {unexplained}.",
            flush=True,
        )


def speed():
    """In the thread's own time, so that other programs do not count. The collector runs between games."""
    gc.disable()
    spent = defaultdict(list)

    def timed(method):
        def measured(*arguments):
            start = time.thread_time()
            result = method(*arguments)
            spent[method.__name__].append(1000 * (time.thread_time() - start))
            return result

        return measured

    Bot.act, Bot.hear = timed(Bot.act), timed(Bot.hear)
    for rules, size in (("classic", 25), ("wink", 25), ("negotiator", 14)):
        for strategy in (RandomStrategy, SmartStrategy):
            spent.clear()
            tables = [
                table_of(size, seed, rules, strategies=(strategy, strategy), bots="hard") for seed in range(5)
            ]
            for table in tables:
                table.finish_game()
                gc.collect()
            acts, share = (
                sorted(spent["act"]),
                sum(map(sum, spent.values())) / sum(each.now for each in tables),
            )
            print(
                f"{rules}, {size}, {strategy.__name__}: {len(acts)} decisions, median {median(acts):.3f} ms,"
                f" 99th percentile {acts[len(acts) * 99 // 100]:.2f} ms, slowest {acts[-1]:.2f} ms."
                f" Hearing an event {1000 * median(spent['hear']):.0f} µs. {share:.2f} ms a second.",
                flush=True,
            )


def talk(folder):
    """Prints every line of the other games that has a meaning or a name in it, to be judged."""
    games = defaultdict(list)
    with Path(folder, "table-talk.tsv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t"):
            games[row["game"]].append(row)
    counts = Counter()
    for rows in (rows for game, rows in games.items() if game not in TUNED_ON):
        names = sorted({row["speaker"] for row in rows})
        players = [[name] for name in names]
        for row in rows:
            meanings = chat_meaning.meanings(row["text"], names.index(row["speaker"]) + 1, players)
            has_a_name = any(fold(name) in fold(row["text"]) for name in names)
            counts.update(["lines", *["with a name"] * has_a_name, *["with a meaning"] * bool(meanings)])
            counts.update(meaning.action for meaning in meanings)
            if meanings or has_a_name:
                said = (
                    f"{action} {names[args[0] - 1] if args and args[0] in range(26) else ''}"
                    for action, args in meanings
                )
                print(row["speaker"], row["text"], ", ".join(said) or "-", sep="\t")
    print(dict(counts))


if __name__ == "__main__":
    parts = (people, lineups, strengths, jester, days, grounds, speed, talk)
    {part.__name__: part for part in parts}[sys.argv[1]](*sys.argv[2:])
