"""Typed commands and chat in people's own words: `scripts/bench own_words [--misses] FILE...`.

A file with a `phase` column has commands, and one without has chat. Those in `lines/` are model-written and
model-labelled, with no sight of the grammar or the cues. The baseline for commands is the grammar alone.
"""

import csv
import sys
from collections import Counter
from functools import cache
from pathlib import Path

from voicegame.client.input.by_grammar import by_grammar
from voicegame.client.input.sample_table import SampleTable

TABLE = ("Sara", "Omar", "Layla", "Khalid", "Maya", "Yusuf", "Huda", "Adam", "Rania")
POWERS = ("kill", "protect", "investigate")


@cache
def table(language, phase, powers=POWERS):
    return SampleTable(language, TABLE, phase, powers)


def table_for(row):
    """At night, a player has one role's move. A line that should make none is tried with all three."""
    return table(
        row["lang"], row["phase"], tuple(each for each in POWERS if each in row["expected"]) or POWERS
    )


def rows_of(path):
    with Path(path).open(encoding="utf-8-sig") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""))


def command_result(row, outcome, command):
    if command == row["expected"]:
        return "right" if outcome == "accepted" else "asked"
    is_move = command and command.split()[0] not in table(row["lang"], row["phase"]).context.free_actions
    if outcome == "accepted" and is_move:
        return "wrong"
    if row["expected"]:
        return "missed"
    return "needless" if outcome == "confirm" else "quiet"


def commands(rows, miss):
    for language in sorted({row["lang"] for row in rows}):
        ours, baseline = Counter(), Counter()
        for row in (row for row in rows if row["lang"] == language):
            at = table_for(row)
            verdict = at.judge(row["line"])
            ours[result := command_result(row, *verdict)] += 1
            baseline[command_result(row, *at.verdict(by_grammar(row["line"], at.context)))] += 1
            if result in ("wrong", "missed", "needless"):
                miss(result, row["phase"], row["line"], row["expected"], verdict)
        meant = sum(bool(row["expected"]) for row in rows if row["lang"] == language)
        print(
            f"  {language}, {meant} commands:"
            f" right or rightly asked {(ours['right'] + ours['asked']) / meant:.1%},"
            f" done at once {ours['right'] / meant:.1%}. Wrong moves {ours['wrong']} of {ours.total()} lines,"
            f" needless questions {ours['needless']}."
            f" The grammar alone: {(baseline['right'] + baseline['asked']) / meant:.1%}."
        )


def stance(meaning):
    """Whom it is about, and whether it is against them."""
    words = (meaning or "").split()
    seat = next((word for word in words if word.isdecimal()), None)
    return seat, "accuse" in words or "mafia" in words


def chat(rows, miss):
    tally = Counter()
    for row in rows:
        taken, expected = table(row["lang"], "talk").judge(row["line"])[1], row["expected"] or None
        (seat, is_against), wanted = stance(taken), stance(expected)
        is_opposite = bool(seat) and wanted == (seat, not is_against)
        tally.update(taken=bool(taken), meant=bool(expected), right=bool(taken) and taken == expected)
        tally["opposite"] += is_opposite
        if taken != expected:
            miss("opposite" if is_opposite else "wrong" if taken else "missed", row["line"], expected, taken)
    print(
        f"  {len(rows)} lines of chat: precision {tally['right'] / tally['taken']:.1%},"
        f" recall {tally['right'] / tally['meant']:.1%}, opposite {tally['opposite']} of {tally['meant']}."
    )


def main(*arguments):
    def miss(*what):
        if "--misses" in arguments:
            print("   ", *what, sep=" | ")

    for path in (each for each in arguments if each != "--misses"):
        print(Path(path).name)
        rows = rows_of(path)
        (commands if "phase" in rows[0] else chat)(rows, miss)


if __name__ == "__main__":
    main(*sys.argv[1:])
