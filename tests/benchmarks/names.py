"""How often a Latin spelling finds its Arabic-named player: `scripts/bench names FOLDER`.

FOLDER holds names.tsv: Wikidata's spellings, by way of steveash/NETransliteration-COLING2018 (CC0).
"""

import csv
import sys
from collections import Counter
from pathlib import Path
from random import Random

from rapidfuzz import process

from voicegame.client.input.sample_table import SampleTable
from voicegame.words import given_names
from voicegame.words.folding import fold

TABLES_PER_SPELLING = 10


def trials(rows):
    """Each spelling at tables of nine, with the seat that it should find."""
    names, rng = sorted({row["arabic"] for row in rows}), Random(1)
    for row in rows * TABLES_PER_SPELLING:
        others = rng.sample([name for name in names if name != row["arabic"]], 9)
        seat = rng.randint(1, 9)
        yield row["latin"], [*others[: seat - 1], row["arabic"], *others[seat:]], seat, others


def ours(typed, table):
    return SampleTable("en", table, "vote").judge(f"vote {typed}")


def plain_fuzzy(typed, table):
    best = process.extractOne(
        fold(typed), [fold(given_names.suggest(name).names["en"]) for name in table], score_cutoff=75
    )
    return ("accepted", f"vote {best[2] + 1}") if best else ("rejected", None)


def report(title, judge, rows):
    present, absent = Counter(), Counter()
    for typed, table, seat, others in trials(rows):
        outcome, command = judge(typed, table)
        present["wrong" if outcome == "accepted" and command != f"vote {seat}" else outcome] += 1
        absent[judge(typed, others)[0]] += 1
    total = present.total()
    print(
        f"{title}: found {present['accepted'] / total:.1%}, asked {present['confirm'] / total:.1%},"
        f" found another {present['wrong']} of {total}."
        f" With the player absent, found another {absent['accepted'] / total:.1%}."
    )


def main(folder):
    with Path(folder, "names.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    report("Plain fuzzy matching", plain_fuzzy, rows)
    report("voicegame", ours, rows)
    # Most of these names are in locales/*/names.yaml. This is how names that are not there fare.
    unrelated = given_names.GivenName({"en": "Zzz", "ar": "ظظظ"}, "male")
    given_names.given_names = lambda: (unrelated,)
    given_names.nearest.cache_clear()
    report("voicegame without its list of names", ours, rows)


if __name__ == "__main__":
    main(*sys.argv[1:])
