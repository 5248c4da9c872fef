"""Arabic words after the lesson: `scripts/bench own_voice FOLDER [tuning|held-out]`.

Each speaker teaches the takes in FOLDER's own-voice/, and is then heard in the other recordings, which
`listening.py` describes. The baseline is the same recordings with no lesson.
"""

import sys
import time
from collections import Counter, defaultdict
from pathlib import Path

import numpy as np

from benchmarks.listening import TABLE, rows_of
from support.acoustics import in_another_room, noises_in, samples_of
from support.speech_model import ready_model
from voicegame.client.input.sample_table import SampleTable
from voicegame.desktop.listening.understanding import SceneRecogniser
from voicegame_audio.listening import recordings
from voicegame_audio.listening.own_voice import OwnVoice
from voicegame_audio.listening.recogniser import CommandRecogniser


def taught(recogniser, folder):
    takes = defaultdict(list)
    for file in sorted(folder.glob("*/*.wav")):
        if take := recogniser.take(recordings.read(file)):
            takes[file.parent.name].append(take)
    return OwnVoice(takes)


def report(title, tally):
    commands = sum(count for (is_command, *_), count in tally.items() if is_command)
    print(
        f"{title}: of {commands} commands, right and accepted {tally[True, True, True] / commands:.1%},"
        f" wrong and accepted {tally[True, True, False]}."
        f" Of {tally.total() - commands} other words, accepted {tally[False, True, False]}."
    )


def main(folder, speakers="held-out"):
    rows = [row for row in rows_of(folder, speakers) if Path(folder, "own-voice", row["speaker"]).is_dir()]
    recogniser, noises, rng = CommandRecogniser(ready_model()), noises_in(folder), np.random.default_rng(1)
    tables = {phase: SampleTable("ar", TABLE, phase) for phase in ("vote", "confirm")}
    listeners = {phase: SceneRecogniser(recogniser, table.scene) for phase, table in tables.items()}
    voices = {
        each: taught(recogniser, Path(folder, "own-voice", each)) for each in {row["speaker"] for row in rows}
    }
    tallies, seconds = defaultdict(Counter), defaultdict(list)
    for number, row in enumerate(rows):
        samples, voice = samples_of(Path(folder, "speech", row["file"])), voices[row["speaker"]]
        quiet = [("No lesson", samples, None), ("After the lesson", samples, voice)]
        # The second hearing of a sound is the quicker, so each goes first in turn.
        trials = [
            *quiet[:: (-1) ** number],
            ("In another room", in_another_room(samples, noises, rng), voice),
        ]
        for title, sound, own in trials:
            began = time.perf_counter()
            heard = listeners[row["phase"]].understand(recordings.as_audio_data(sound), own)
            seconds[title].append(time.perf_counter() - began)
            is_right = tables[row["phase"]].verdict(heard)[1] == row["expected"]
            tallies[title][bool(row["expected"]), heard.sure, is_right] += 1
    for title, tally in tallies.items():
        report(title, tally)
    before, after = (np.median(seconds[title]) for title in ("No lesson", "After the lesson"))
    print(f"Median {after:.3f} s after it, and {before:.3f} s with none: {after / before:.2f} times.")


if __name__ == "__main__":
    main(*sys.argv[1:])
