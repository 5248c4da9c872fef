"""The real program, listening at a table of 25: how soon it answers, and what it costs while it waits."""

import asyncio
import tempfile
import time

import numpy as np
import psutil

from benchmarks.narrator import footprint
from benchmarks.sentences import VOICES
from support import synthetic_speech
from support.program import ESCAPE, Program
from support.sound_card import Recorder, sound_card, wait_for
from support.speech_model import ready_model
from voicegame.words.phrasebook import Phrasebook

ROUNDS = 40
# With this seed the player has a night action, so the untimed game waits.
GAME = ("play", "--players", "25", "--seed", "1", "--speed", "0.1", "--listen", "hands-free")
QUERIES = {
    "en": ("Who is alive?", "What is my role?", "Time left."),
    "ar": ("مَنْ بَقِيَ؟", "مَا هُوَ دَوْرِي؟", "مُسَاعَدَة."),
}


def measure(env, language):
    with (
        tempfile.TemporaryDirectory() as home,
        Recorder(env, milliseconds=15) as speaker,
        Recorder(env, "mouth.monitor", 15) as microphone,
        Program(home, env, *GAME, "--lang", language) as program,
    ):
        program.wait_for(Phrasebook(language)("listening-hands-free"))
        moves = program.records()[-1]["choices"]
        lines = [
            moves[index % 24] if index % 2 else QUERIES[language][index // 2 % 3] for index in range(ROUNDS)
        ]
        delays, unanswered = [], []
        recordings = asyncio.run(synthetic_speech.recordings(lines, language, VOICES[language][0]))
        for line, samples in zip(lines, recordings, strict=True):
            program.press("undo\r")  # Or the night would end.
            program.process.send(ESCAPE)
            speaker.wait_for_quiet(0.4)
            began, told = time.monotonic(), len(program.records())
            synthetic_speech.play(env, np.pad(samples, (0, round(1.6 * synthetic_speech.RATE))))
            try:
                wait_for(lambda told=told: len(program.records()) > told, seconds=2)
                ended = microphone.loud_moments(began)[-1]
                delays.append(speaker.first_sound(began) - ended)
            except TimeoutError:  # What is taken for talk gets no answer.
                unanswered.append(line)
        program.press("undo\r")
        speaker.wait_for_quiet()
        megabytes, cpu = footprint(program.process.pid)
        recogniser = max(each.memory_info().rss for each in psutil.Process(program.process.pid).children())
    print(
        f"{language}, {len(delays)} answers to {ROUNDS} commands: median {np.median(delays):.2f} s,"
        f" 95th percentile {np.percentile(delays, 95):.2f} s. The recogniser has {recogniser / 1e6:.0f} MB,"
        f" of {megabytes:.0f} MB in all. Waiting takes {cpu:.1f}% of a core."
        f" Unanswered: {unanswered}",
        flush=True,
    )


def main():
    ready_model()
    with sound_card() as env:
        for language in VOICES:
            measure(env, language)


if __name__ == "__main__":
    main()
