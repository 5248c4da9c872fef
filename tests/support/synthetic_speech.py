"""A synthetic player's voice, and a way to speak it into the virtual microphone."""

import asyncio
import subprocess
import tempfile
from contextlib import suppress
from functools import cache

import numpy as np
import soxr

from support.offline_speaker import OfflineSpeaker
from support.sound_card import Recorder, wait_for
from voicegame.words import locales
from voicegame.words.folding import fold
from voicegame.words.grammar import grammar
from voicegame.words.phrasebook import Phrasebook
from voicegame_audio.download import download
from voicegame_audio.speaker import Sentence
from voicegame_audio.voices.base import Style
from voicegame_audio.voices.defaults import PIPER_REPOSITORY, piper_files
from voicegame_audio.voices.espeak import EspeakVoice
from voicegame_audio.voices.worker_voice import WorkerVoice

RATE = 16000
RATES = (150, 130, 165, 140, 120, 155)  # One for each try.
PATIENCE_SECONDS = 5
PROMPTS = ("did-you-say", "heard-perhaps", "heard-unclear")


async def recordings(texts, language="en", voice="espeak", rate=150):
    """`voice` is espeak, or the name of a Piper voice."""

    def voices(_):
        natural = WorkerVoice(voice, "voicegame_audio.voices.natural", voice)
        return [EspeakVoice(locales.language(language).espeak) if voice == "espeak" else natural]

    if voice != "espeak":
        await download(PIPER_REPOSITORY, piper_files(voice), lambda _: None)
    async with OfflineSpeaker(voices) as offline:
        offline.speaker.style = Style(rate)
        takes = [await offline.record(Sentence(text, language)) for text in texts]
    assert not offline.failures
    return [soxr.resample(np.trim_zeros(take), offline.mixer.rate, RATE) for take in takes]


@cache
def speech(text, language="en", rate=150):
    return asyncio.run(recordings([text], language, rate=rate))[0]


def pactl(card, *arguments):
    done = subprocess.run(["pactl", *arguments], env=card, check=True, capture_output=True, text=True)
    return done.stdout.strip()


def loop_speaker_into_microphone(card):
    pactl(
        card,
        "load-module",
        "module-loopback",
        "source=speaker.monitor",
        "sink=mouth",
        "latency_msec=60",
        "adjust_time=0",
    )


def play(card, samples):
    command = ["pacat", "--device=mouth", "--latency-msec=100", "--format=float32le", f"--rate={RATE}"]
    with tempfile.TemporaryFile() as file:  # At the end of a pipe, pacat spins and takes a whole core.
        file.write(np.asarray(samples, np.float32).tobytes())
        file.seek(0)
        subprocess.run([*command, "--channels=1"], env=card, stdin=file, check=True)


class Speaker:
    """Speaks as a patient player would: again if need be, and answering "did you say"."""

    def __init__(self, program, card, language, key="", interrupts=True):
        self._program, self._card, self._language, self._key = program, card, language, key
        self._interrupts = interrupts
        self._words = Phrasebook(language)

    def say(self, text, expected, about=None):
        """Until the player is told `expected`. With None, until their choices have changed.

        A "did you say" gets a yes only if it holds `about`, which by default is the last word said.
        """
        records = self._program.records
        start, choices = len(records()), records()[-1]["choices"]
        yes = grammar(self._language).line("yes")

        def is_done():
            new = records()[start:]
            if expected is None:
                return any(each["choices"] != choices and yes not in each["choices"] for each in new)
            return any(expected in each["text"] for each in new)

        for rate in RATES * 2:
            told = self._utter(text, rate, is_done)
            self._answer(told, about or text.strip(".?").split()[-1], is_done)
            if is_done():
                return
        raise AssertionError(f"{text!r} did not work: {self._program.texts()[start:]}")

    def _answer(self, told, about, is_done):
        """To the end, since a command said into an open question could be taken for a yes."""
        guess = None
        for rate in RATES:
            guess = next(reversed(self._lines(told, "did-you-say")), guess)
            if is_done() or not guess or not self._lines(told, *PROMPTS):
                return
            answer = "spoken-yes" if fold(about) in fold(guess) else "spoken-no"
            told = self._utter(self._words(answer), rate, is_done)

    def _lines(self, told, *messages):
        """Those that start as one of these messages does."""
        starts = tuple(self._words(each, command="|", answer="|").partition("|")[0] for each in messages)
        return [line for line in told if line.startswith(starts)]

    def _utter(self, text, rate, is_done):
        """Returns what the player was told in reply."""
        samples, texts = speech(text, self._language, rate), self._program.texts
        if not self._interrupts:
            with Recorder(self._card) as narrator, suppress(TimeoutError):
                narrator.wait_for_quiet()
        before = len(texts())
        self._program.process.send(self._key)
        play(self._card, np.pad(samples, (RATE // 3, 0)))
        with suppress(TimeoutError):
            wait_for(lambda: is_done() or self._lines(texts()[before:], *PROMPTS), PATIENCE_SECONDS, 0.1)
        return texts()[before:]
