"""Real recordings through the game's own grammar: `scripts/bench listening FOLDER [tuning|held-out] [base]`.

FOLDER holds speech/manifest.tsv and noise/. Half of the speakers are for tuning, and the other half, which
this reports on unless told otherwise, must never be tuned on. `docs/measurements.md` credits the sources.
"""

import csv
import sys
import time
import zlib
from collections import Counter
from functools import cache
from pathlib import Path

import numpy as np
import psutil

from support.acoustics import in_noise, noises_in, samples_of
from support.speech_model import ready_model
from voicegame.client.input.sample_table import SampleTable
from voicegame.desktop.listening.understanding import SceneRecogniser
from voicegame_audio.listening import recordings
from voicegame_audio.listening.recogniser import CommandRecogniser
from voicegame_audio.listening.whisper import THREADS

TABLE = ("Sara", "Omar", "Layla", "Khaled", "Huda", "Yusuf", "Maryam", "Tariq", "Fatima")
NOISY_SHARE = 2  # Every second command is tried again in noise.
BASELINE_CLIPS = 8


def rows_of(folder, speakers):
    with Path(folder, "speech/manifest.tsv").open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t")
        return [row for row in rows if zlib.crc32(row["speaker"].encode()) % 2 == (speakers != "tuning")]


def main(folder, speakers="held-out", model="small"):
    rows = rows_of(folder, speakers)
    noises, rng = noises_in(folder), np.random.default_rng(1)
    folder_of_model = ready_model(model)
    memory_before, seconds = psutil.Process().memory_info().rss, []
    recogniser = CommandRecogniser(folder_of_model)

    @cache
    def listener_for(language, phase):
        table = SampleTable(language, TABLE, phase)
        return table, SceneRecogniser(recogniser, table.scene)

    def judge(row, samples):
        table, listener = listener_for(row["lang"], row["phase"])
        began = time.perf_counter()
        heard = listener.understand(recordings.as_audio_data(samples))
        seconds.append(time.perf_counter() - began)
        outcome, command = table.verdict(heard)
        # A command that is out of place is refused aloud, so it counts as accepted too.
        return "accepted" if heard.sure and outcome == "rejected" else outcome, command or ""

    def mark(row, samples):
        outcome, command = judge(row, samples)
        return outcome, command == row["expected"]

    for language in ("ar", "en"):
        clips = [
            (row, samples_of(Path(folder, "speech", row["file"]))) for row in rows if row["lang"] == language
        ]
        commands = [(row, samples) for row, samples in clips if row["expected"]]
        quiet = Counter(mark(*clip) for clip in commands)
        noisy = Counter(mark(row, in_noise(samples, noises, rng)) for row, samples in commands[::NOISY_SHARE])
        other = Counter(judge(row, samples)[0] for row, samples in clips if not row["expected"])
        for name, tally in (("quiet", quiet), ("at 10 dB", noisy)):
            accepted, asked, total = tally["accepted", True], tally["confirm", True], tally.total()
            print(
                f"{language}, {name}, {total} commands: right and accepted {accepted / total:.1%},"
                f" right counting questions {(accepted + asked) / total:.1%},"
                f" wrong and accepted {tally['accepted', False]}."
            )
        strays = [judge({**row, "phase": "vote"}, each) for row, each in commands if row["phase"] != "vote"]
        votes = sum(outcome == "accepted" and command.startswith("vote") for outcome, command in strays)
        print(f"{language}, {len(strays)} answers said in a vote with no question open: {votes} cast a vote.")
        print(
            f"{language}, {other.total()} non-commands: accepted {other['accepted']},"
            f" asked about {other['confirm']}.",
            flush=True,
        )
    megabytes = (psutil.Process().memory_info().rss - memory_before) / 1e6
    median = np.median(seconds)
    print(f"Median {median:.2f} s, 95th percentile {np.percentile(seconds, 95):.2f} s, {megabytes:.0f} MB.")
    stock = baseline(folder, rows[:: len(rows) // BASELINE_CLIPS], model)
    print(f"Stock faster-whisper: median {stock:.2f} s, {stock / median:.1f} times as long.")


def baseline(folder, rows, size):
    from support.whisper import stock_whisper  # After memory has been measured.

    model, seconds = stock_whisper(size, THREADS), []
    for row in rows:
        samples = samples_of(Path(folder, "speech", row["file"]))
        began = time.perf_counter()
        list(model.transcribe(samples, language=row["lang"])[0])
        seconds.append(time.perf_counter() - began)
    return np.median(seconds)


if __name__ == "__main__":
    main(*sys.argv[1:])
