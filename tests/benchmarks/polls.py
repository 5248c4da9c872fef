"""Polls by voice: `scripts/bench polls [FOLDER [tuning|held-out]]`.

Alone, it plays the first day of `negotiator` at 14 players in real time, and reports the time left to answer
once the narrator has said each name. With the FOLDER of `listening.py`, it tries recordings of yes and no.
"""

import asyncio
import csv
import sys
import tempfile
import time
import zlib
from collections import Counter
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np

from benchmarks.listening import TABLE
from support.acoustics import samples_of
from support.client import Player, running_client
from support.offline_speaker import OfflineSpeaker
from support.speech_model import ready_model
from voicegame.client import effects, inputs
from voicegame.client.input.sample_table import SampleTable
from voicegame.client.intent import POLL_ANSWERS
from voicegame.client.scene import Scene
from voicegame.desktop.cues import CUES
from voicegame.desktop.listening.understanding import SceneRecogniser
from voicegame.protocol.messages import Choice
from voicegame_audio.listening import recordings
from voicegame_audio.listening.recogniser import CommandRecogniser
from voicegame_audio.speaker import Sentence

ORDER = {"rules": "negotiator", "players": 14, "seed": 1, "settings": {"pace": "standard"}}
PAUSE_SECONDS = 0.15  # After each sentence.


async def while_so(condition):
    while condition():  # noqa: ASYNC110
        await asyncio.sleep(0.02)


class PacedPlayer(Player):
    """Each part takes as long as eSpeak needs to say it."""

    def __init__(self, offline, *arguments):
        super().__init__(*arguments)
        self._offline, self._playing = offline, None

    def play(self, effect):
        if isinstance(effect, effects.Say):
            self._playing = asyncio.create_task(self._take_time(effect.part))
        elif isinstance(effect, effects.StopSaying) and self._playing:
            self._playing.cancel()

    async def _take_time(self, part):
        began, offline = time.monotonic(), self._offline
        sound = CUES[part.name] if isinstance(part, effects.SoundCue) else Sentence(part.text, part.language)
        seconds = len(np.trim_zeros(await offline.record(sound))) / offline.mixer.rate + PAUSE_SECONDS
        await asyncio.sleep(began + seconds - time.monotonic())
        self.end_part()


async def time_to_answer(language, folder):
    async with (
        OfflineSpeaker() as offline,
        running_client(
            folder, ORDER, kind=partial(PacedPlayer, offline), language=language, listen="hands-free"
        ) as player,
    ):
        game, view, left = player.game, player.view, []

        def is_calling():
            player.post(inputs.TimerRang())  # The core learns the time only from an input.
            return game.late_answers.is_up

        await while_so(lambda: not view.phase.poll)
        while view.phase.phase == "poll":
            called = view.phase
            await while_so(is_calling)
            left.append(game.seat.countdown.time_left().seconds)
            await while_so(lambda called=called: view.phase is called)
        player.play(effects.StopSaying())
    print(
        f"{language}: {median(left):.1f} s left at the median and {min(left):.1f} at least, of 8 in the rules"
    )


async def time_both():
    with tempfile.TemporaryDirectory() as folder:
        await asyncio.gather(*(time_to_answer(each, Path(folder, each)) for each in ("ar", "en")))


def hear(folder, speakers="held-out"):
    """The baseline is the same recordings as answers to a question."""
    with Path(folder, "speech/manifest.tsv").open(encoding="utf-8") as file:
        rows = [
            row
            for row in csv.DictReader(file, delimiter="\t")
            if Path(row["original"]).parent.name in POLL_ANSWERS
            and zlib.crc32(row["speaker"].encode()) % 2 == (speakers != "tuning")
        ]
    recogniser = CommandRecogniser(ready_model())
    for language in ("ar", "en"):
        vote = SampleTable(language, TABLE, "vote").scene.context
        choices = [Choice(action, due=True) for action in POLL_ANSWERS.values()]
        choices += [choice for choice in vote.choices if not choice.due]
        poll = Scene(replace(vote, rules="negotiator", choices=choices))
        for name, scene in (("poll", poll), ("question", SampleTable(language, TABLE, "confirm").scene)):
            listener, outcomes = SceneRecogniser(recogniser, scene), Counter()
            for row in (row for row in rows if row["lang"] == language):
                heard = listener.understand(
                    recordings.as_audio_data(samples_of(Path(folder, "speech", row["file"])))
                )
                is_right = {str(each) for each in heard.intents} & {
                    row["expected"],
                    POLL_ANSWERS[row["expected"]],
                }
                outcomes[
                    f"{'right' if is_right else 'wrong'} and {'done' if heard.sure else 'asked about'}"
                    if heard.intents
                    else "missed"
                ] += 1
            print(f"{language}, {name}: {dict(outcomes)}")


if __name__ == "__main__":
    if sys.argv[1:]:
        hear(*sys.argv[1:])
    else:
        asyncio.run(time_both())
