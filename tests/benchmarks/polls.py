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
from pathlib import Path
from statistics import median

import numpy as np

from benchmarks.listening import TABLE, samples_of
from support.client import running_client
from support.offline_speaker import OfflineSpeaker
from support.speech_model import ready_model
from voicegame.client.game.offers import POLL_ANSWERS
from voicegame.client.listening.hearing import Hearing
from voicegame.client.listening.scene import Scene
from voicegame.client.rehearsal import Rehearsal
from voicegame.protocol.messages import Choice
from voicegame_audio.listening import recordings
from voicegame_audio.listening.recogniser import CommandRecogniser

ORDER = {"rules": "negotiator", "players": 14, "seed": 1, "settings": {"pace": "standard"}}
PAUSE_SECONDS = 0.15  # After each sentence.


async def while_so(condition):
    while condition():  # noqa: ASYNC110
        await asyncio.sleep(0.02)


async def time_to_answer(language, folder):
    async with (
        OfflineSpeaker() as offline,
        running_client(folder, ORDER, language=language, listen="hands-free") as player,
    ):

        async def play(part):
            began = time.monotonic()
            seconds = len(np.trim_zeros(await offline.record(part))) / offline.mixer.rate + PAUSE_SECONDS
            await asyncio.sleep(began + seconds - time.monotonic())

        player.speech._play = play
        session, view, left = player.app.session, player.view, []
        await while_so(lambda: not view.phase.poll)
        while view.phase.phase == "poll":
            called = view.phase
            await while_so(session.has_just_missed_a_pick)
            left.append(session._countdown.left())
            await while_so(lambda called=called: view.phase is called)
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
        vote = Rehearsal(language, TABLE, "vote").scene.context
        choices = [Choice(action, due=True) for action in POLL_ANSWERS.values()]
        choices += [choice for choice in vote.choices if not choice.due]
        poll = Scene(replace(vote, rules="negotiator", choices=choices))
        for name, scene in (("poll", poll), ("question", Rehearsal(language, TABLE, "confirm").scene)):
            hearing, outcomes = Hearing(recogniser, scene), Counter()
            for row in (row for row in rows if row["lang"] == language):
                heard = hearing.understand(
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
