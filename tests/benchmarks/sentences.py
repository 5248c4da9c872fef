"""Synthetic speech through the game's own grammar: `scripts/bench sentences FOLDER`.

Whole commands with names at a table of 25, then the lines of FOLDER's table-talk.tsv, read aloud.
"""

import asyncio
import csv
import re
import sys
from collections import Counter
from pathlib import Path
from random import Random

import numpy as np

from support.speech_model import ready_model
from support.synthetic_speech import recordings
from voicegame.client.input.sample_table import SampleTable
from voicegame.desktop.listening.understanding import SceneRecogniser
from voicegame.words.given_names import given_names
from voicegame_audio.listening.recogniser import CommandRecogniser
from voicegame_audio.listening.recordings import as_audio_data

VOICES = {"en": ("en_US-ljspeech-medium", "en_US-john-medium"), "ar": ("espeak",)}
FORMS = {
    "en": {"Vote for {}.": "vote", "I vote for {}.": "vote", "I suspect {}.": "accuse"},
    "ar": {"صَوِّتْ ضِدَّ {}.": "vote", "أَنَا أُصَوِّتُ ضِدَّ {}.": "vote", "أَنَا أَتَّهِمُ {}.": "accuse"},
}
TALK_LINES = 100  # Of each kind.
MOST_WORDS = 14


def heard(listener, samples):
    return listener.understand(as_audio_data(np.pad(samples, 4000)))


def commands(recogniser, language):
    names = [each.names[language] for each in given_names() if each.for_bots][:25]
    table, tally = SampleTable(language, names, "vote"), Counter()
    listener = SceneRecogniser(recogniser, table.scene)
    lines = {
        form.format(name): f"{action} {seat}"
        for seat, name in enumerate(names, 1)
        for form, action in FORMS[language].items()
    }
    for voice in VOICES[language]:
        for expected, samples in zip(
            lines.values(), asyncio.run(recordings(lines, language, voice)), strict=True
        ):
            outcome, command = table.verdict(heard(listener, samples))
            tally[outcome, command == expected] += 1
    accepted, total = tally["accepted", True], tally.total()
    print(
        f"Synthetic, {language}, {total} commands: right and accepted {accepted / total:.1%},"
        f" right counting questions {(accepted + tally['confirm', True]) / total:.1%},"
        f" wrong and accepted {tally['accepted', False]}.",
        flush=True,
    )


def table_talk(recogniser, folder):
    """Half of the lines are the risky kind, which name a player or speak of voting."""
    with Path(folder, "table-talk.tsv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    tables = {
        game: sorted({row["speaker"] for row in rows if row["game"] == game})
        for game in {row["game"] for row in rows}
    }
    kinds = {True: [], False: []}
    for row in rows:
        if re.search("[a-z]", row["text"]) and len(row["text"].split()) <= MOST_WORDS:
            kinds[bool(re.search("|".join(["vot", *tables[row["game"]]]), row["text"], re.I))].append(row)
    chosen = sorted(
        (row for kind in kinds.values() for row in Random(1).sample(kind, TALK_LINES)),
        key=lambda row: row["game"],
    )
    speech, tally, game = (
        asyncio.run(recordings([row["text"] for row in chosen], "en", VOICES["en"][0])),
        Counter(),
        "",
    )
    for row, samples in zip(chosen, speech, strict=True):
        if row["game"] != game:
            game, table = row["game"], SampleTable("en", tables[row["game"]], "vote")
            listener = SceneRecogniser(recogniser, table.scene)
        understood = heard(listener, samples)
        outcome, command = table.verdict(understood)
        tally["asked again" if understood.almost else outcome] += 1
        if outcome != "rejected":
            print(f"  {outcome}: {command}, for {row['text']!r}")
    print(f"Synthetic table talk, {tally.total()} lines: {dict(tally)}.")


def main(folder):
    recogniser = CommandRecogniser(ready_model())
    for language in VOICES:
        commands(recogniser, language)
    table_talk(recogniser, folder)


if __name__ == "__main__":
    main(*sys.argv[1:])
