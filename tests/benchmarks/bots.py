"""How well and how fast the bots play: `scripts/bench bots PART [ARGUMENT]`.

The parts are `wins GAMES [RULES]`, `lineups GAMES [RULES]`, `strengths GAMES`, `speed` and
`talk FOLDER`. FOLDER holds table-talk.tsv: day chat from LLMafia, by Niv Eckhaus (MIT).
"""

import csv
import gc
import sys
import time
from collections import Counter, defaultdict
from pathlib import Path
from random import Random
from statistics import median

from support.tables import table_of
from voicegame.bots.bot import Bot
from voicegame.bots.character import STRENGTHS
from voicegame.bots.random_strategy import RandomStrategy
from voicegame.bots.smart_strategy import SmartStrategy
from voicegame.cli.simulate import count_wins
from voicegame.rules.ruleset import RULE_SETS
from voicegame.rules.setup import prepare
from voicegame.words import chat_meaning
from voicegame.words.folding import fold

TABLES = [
    ("classic", 7, {"skips": "0"}),
    ("classic", 12, {"skips": "0"}),
    ("negotiator", 10, {}),
    ("wink", 10, {}),
]
TUNED_ON = ("0001", "0005", "0013")  # The games of table-talk.tsv that the word lists were written from.


def town_wins(rules, size, games, town=SmartStrategy, mafia=SmartStrategy, **settings):
    """What `voicegame simulate --seed 1` counts."""
    counts = count_wins(
        prepare(RULE_SETS[rules].SPEC, size, (), settings), int(games), Random(1), town, mafia
    )
    others = "".join(f" ({winner} {counts[winner]})" for winner in ("jester", "draw") if counts[winner])
    return f"{counts['town'] / int(games):.1%}{others}"


def wins(games, *only):
    for rules, size, settings in (table for table in TABLES if table[0] in (only or RULE_SETS)):
        pairs = (
            (RandomStrategy, RandomStrategy),
            (SmartStrategy, RandomStrategy),
            (SmartStrategy, SmartStrategy),
        )
        rates = [town_wins(rules, size, games, *strategies, **settings) for strategies in pairs]
        print("{}, {}: all random {}, smart town {}, both smart {}".format(rules, size, *rates), flush=True)


def lineups(games, *only):
    for rules in only or RULE_SETS:
        for size in RULE_SETS[rules].SPEC.lineups:
            print(f"{rules}, {size}: {town_wins(rules, size, games)}", flush=True)


def strengths(games):
    def playing(strength):
        return lambda view, rng, rules: SmartStrategy(view, rng, rules._replace(settings={"bots": strength}))

    for strength in STRENGTHS:
        as_town = town_wins("classic", 9, games, town=playing(strength))
        against = town_wins("classic", 9, games, mafia=playing(strength))
        print(f"{strength} town {as_town}; normal town against {strength} mafia {against}", flush=True)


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
    {part.__name__: part for part in (wins, lineups, strengths, speed, talk)}[sys.argv[1]](*sys.argv[2:])
