"""Real Arabic sentences: `scripts/bench real_sentences FOLDER`.

FOLDER has a manifest.tsv with the columns `file` and `transcript`, and the recordings. Each sentence is
tried as an item in a menu of 14, as dictation, and as talk during a vote, whole and in short pieces.
"""

import csv
import sys
from collections import Counter
from dataclasses import replace
from pathlib import Path

import numpy as np
from rapidfuzz.distance import Levenshtein

from benchmarks.listening import TABLE
from support.acoustics import samples_of
from support.speech_model import ready_model
from voicegame.client.actions import free_actions
from voicegame.client.input.sample_table import SampleTable
from voicegame.client.input.snapshots import label_phrases
from voicegame.client.intent import LABEL, Intent
from voicegame.client.menu import Item
from voicegame.client.scene import Context, Scene
from voicegame.desktop.listening.understanding import SceneRecogniser
from voicegame.words.folding import fold
from voicegame_audio.listening.features import RATE
from voicegame_audio.listening.recogniser import CommandRecogniser
from voicegame_audio.listening.recordings import as_audio_data
from voicegame_audio.listening.speech_detector import CHUNK, SpeechDetector

MENU_SIZE = 14
PIECE_SECONDS = 1.2


def clips_in(folder):
    with Path(folder, "manifest.tsv").open(encoding="utf-8-sig") as file:
        rows = list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    return [(row["transcript"], samples_of(Path(folder, row["file"]))) for row in rows]


def menu_scenes(clips):
    """Each menu with the clips that it is tried on. The last is filled up from the first."""
    for first in range(0, len(clips), MENU_SIZE):
        items = [Item(text) for text, _ in (clips[first:] + clips[:first])[:MENU_SIZE]]
        context = Context("ar", focus=[Intent("back")], free_actions=free_actions(in_room=False))
        labels = label_phrases(items, in_part=True)
        yield Scene(context, labels, tuple(range(1, len(items) + 1))), clips[first : first + MENU_SIZE]


def pieces(samples):
    spoken = np.flatnonzero(SpeechDetector().likelihoods(samples) > 0.5) * CHUNK
    size = round(PIECE_SECONDS * RATE)
    starts = range(spoken[0], spoken[-1] - size // 2, size) if len(spoken) else ()
    return [np.pad(samples[start : start + size], RATE // 2) for start in starts]


def as_menu_items(recogniser, clips):
    tally = Counter()
    for scene, own in menu_scenes(clips):
        listener = SceneRecogniser(recogniser, scene)
        for text, samples in own:
            heard = listener.understand(as_audio_data(samples))
            tally[heard.sure, heard.intents == [Intent(LABEL, text=text)]] += 1
    accepted, asked = tally[True, True], tally[False, True]
    print(
        f"As menu items, {len(clips)} sentences: right and accepted {accepted / len(clips):.1%},"
        f" right counting questions {(accepted + asked) / len(clips):.1%},"
        f" wrong and accepted {tally[True, False]}.",
        flush=True,
    )


def as_dictation(recogniser, clips):
    scene = SampleTable("ar", TABLE, "day").scene
    listener = SceneRecogniser(recogniser, replace(scene, dictation="chat", interruptions=("back", "help")))
    names, wrong, tally = set(fold(" ".join(scene.context.names.values())).split()), 0, Counter()
    for text, samples in clips:
        taken = fold(" ".join(each.text for each in listener.understand(as_audio_data(samples)).intents))
        wrong += Levenshtein.distance(taken, fold(text))
        tally.update(empty=not taken, names=bool(taken) and names.issuperset(taken.split()))
    print(
        f"As dictation: characters wrong {wrong / sum(len(fold(text)) for text, _ in clips):.1%},"
        f" nothing for {tally['empty']}, only a player's name for {tally['names']}.",
        flush=True,
    )


def as_talk(recogniser, clips):
    listener = SceneRecogniser(recogniser, SampleTable("ar", TABLE, "vote").scene)
    whole = [samples for _, samples in clips]
    for name, talk in (("whole", whole), ("in pieces", [each for clip in whole for each in pieces(clip)])):
        heard = [listener.understand(as_audio_data(samples)) for samples in talk]
        accepted = sum(each.sure for each in heard)
        asked = sum(bool(each.intents) and not each.sure for each in heard)
        print(
            f"As talk in a vote, {name}, {len(talk)} clips: accepted {accepted}, asked about {asked}.",
            flush=True,
        )


def main(folder):
    recogniser, clips = CommandRecogniser(ready_model()), clips_in(folder)
    for trial in (as_menu_items, as_dictation, as_talk):
        trial(recogniser, clips)


if __name__ == "__main__":
    main(*sys.argv[1:])
