"""The real program, listening at a table of 25: how soon it answers, and what it costs while it waits.

scripts/bench hands_free [--beside COMMIT] [--turns N] [--commands N]
"""

import asyncio
import tempfile
import time
from functools import cache, partial
from typing import NamedTuple

import numpy as np
import psutil

from benchmarks.narrator import footprint
from benchmarks.sentences import VOICES
from support import synthetic_speech
from support.program import ESCAPE
from support.sound_card import Recorder, sound_card, wait_for
from support.speech_model import ready_model
from support.versions import comparing_parser, in_turn, ready_versions
from voicegame.words.phrasebook import Phrasebook

# With this seed the player has a night action, so the untimed game waits.
GAME = ("play", "--players", "25", "--seed", "1", "--speed", "0.1", "--listen", "hands-free")
QUERIES = {
    "en": ("Who is alive?", "What is my role?", "Time left.", "Next.", "Previous."),
    "ar": ("مَنْ بَقِيَ؟", "مَا هُوَ دَوْرِي؟", "مُسَاعَدَة.", "اَلتَّالِي.", "اَلسَّابِق."),
}


class Measurement(NamedTuple):
    delays: list[tuple[bool, float]]  # Whether it was a move, and the seconds to the first sound.
    unanswered: list[str]
    recogniser_megabytes: float
    megabytes: float
    cpu: float


@cache
def recorded(lines, language):
    """Piper never says a line the same way twice, and every version must hear the same sound."""
    return asyncio.run(synthetic_speech.recordings(lines, language, VOICES[language][0]))


def measure(env, language, commands, version):
    with (
        tempfile.TemporaryDirectory() as home,
        Recorder(env, milliseconds=15) as speaker,
        Recorder(env, "mouth.monitor", 15) as microphone,
        version.program(home, env, *GAME, "--lang", language) as program,
    ):
        program.wait_for(Phrasebook(language)("listening-hands-free"))
        moves = program.records()[-1]["choices"]
        lines = [
            moves[index % 24] if index % 2 else QUERIES[language][index // 2 % 5] for index in range(commands)
        ]
        delays, unanswered = [], []
        for line, samples in zip(lines, recorded(tuple(lines), language), strict=True):
            program.press("undo\r")  # Or the night would end.
            program.process.send(ESCAPE)
            speaker.wait_for_quiet(0.4)
            began, told = time.monotonic(), len(program.records())
            synthetic_speech.play(env, np.pad(samples, (0, round(1.6 * synthetic_speech.RATE))))
            try:
                wait_for(lambda told=told: len(program.records()) > told, seconds=2)
                ended = microphone.loud_moments(began)[-1]
                delays.append((line in moves, speaker.first_sound(began) - ended))
            except TimeoutError:  # What is taken for talk gets no answer.
                unanswered.append(line)
        program.press("undo\r")
        speaker.wait_for_quiet()
        megabytes, cpu = footprint(program.process.pid)
        recogniser = max(each.memory_info().rss for each in psutil.Process(program.process.pid).children())
    return Measurement(delays, unanswered, recogniser / 1e6, megabytes, cpu)


def report(title, measurements):
    delays = [delay for each in measurements for delay in each.delays]
    unanswered = [line for each in measurements for line in each.unanswered]
    recogniser, megabytes, cpu = np.median([each[2:] for each in measurements], axis=0)
    for kind, are_moves in (("questions and menu words", False), ("moves", True)):
        own = [seconds for is_move, seconds in delays if is_move == are_moves]
        median, worst = np.percentile(own, [50, 95])
        print(f"{title}, {len(own)} {kind}: median {median:.3f} s, 95th percentile {worst:.2f} s.")
    print(
        f"{title}, {len(delays)} answers to {len(delays) + len(unanswered)} commands."
        f" The recogniser has {recogniser:.0f} MB, of {megabytes:.0f} MB in all."
        f" Waiting takes {cpu:.1f}% of a core. Unanswered: {unanswered}",
        flush=True,
    )


def main():
    parser = comparing_parser("How fast spoken commands are answered.")
    parser.add_argument("--commands", type=int, default=40, help="how many are spoken in each turn")
    options = parser.parse_args()
    versions = ready_versions(options.beside)
    ready_model()
    with sound_card() as env:
        for language in VOICES:
            results = in_turn(versions, options.turns, partial(measure, env, language, options.commands))
            for version, measurements in results.items():
                report(f"{version.name}, {language}", measurements)


if __name__ == "__main__":
    main()
