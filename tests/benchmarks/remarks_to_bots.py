"""How many remarks get a fitting answer from a bot: `scripts/bench remarks_to_bots [--misses] FILE...`.

The files `lines/to-bots-*.tsv` are model-written and model-labelled, with no sight of the cues.
"""

import sys
from pathlib import Path

from benchmarks.own_words import rows_of
from support.remarks_to_bots import answers_to, fits


def main(*arguments):
    for path in (each for each in arguments if each != "--misses"):
        rows = rows_of(path)
        for language in sorted({row["lang"] for row in rows}):
            own, fitting = [row for row in rows if row["lang"] == language], 0
            for seed, row in enumerate(own):
                answers = answers_to(row, seed)
                is_fitting = any(fits(row, answer) for answer in answers[:2])
                fitting += is_fitting
                if not is_fitting and "--misses" in arguments:
                    given = [(each.actor, each.action, *each.args, *each.why[1:2]) for each in answers[:1]]
                    print("   ", row["kind"], row["line"], *given, sep=" | ")
            print(f"{Path(path).name}, {language}: {fitting} of {len(own)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
