"""Synthetic speech, and ways to play it into the virtual microphone."""

import asyncio
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache

import numpy as np
import soxr

from support.offline_speaker import OfflineSpeaker
from voicegame.words import locales
from voicegame_audio.download import download
from voicegame_audio.speaker import Sentence
from voicegame_audio.voices.base import Style
from voicegame_audio.voices.defaults import PIPER_REPOSITORY, piper_files
from voicegame_audio.voices.espeak import EspeakVoice
from voicegame_audio.voices.natural import PiperEngine
from voicegame_audio.voices.worker_voice import WorkerVoice

RATE = 16000
NATURAL_VOICE = "en_US-ljspeech-medium"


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


@cache
def natural_speech(text, rate=150):
    """English that is the same every time."""
    samples, sample_rate = _steady_piper().render(text, rate)
    return soxr.resample(samples, sample_rate, RATE)


@cache
def _steady_piper():
    fetching = download(PIPER_REPOSITORY, piper_files(NATURAL_VOICE), lambda _: None)
    with ThreadPoolExecutor() as thread:  # The caller may have an event loop running.
        thread.submit(asyncio.run, fetching).result()
    engine = PiperEngine(NATURAL_VOICE)
    engine._voice.config.noise_scale = engine._voice.config.noise_w_scale = 0
    return engine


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


@contextmanager
def playing(card, samples):
    """The samples play into the microphone until they or the block end."""
    command = ["pacat", "--device=mouth", "--latency-msec=100", "--format=float32le", f"--rate={RATE}"]
    with tempfile.TemporaryFile() as file:  # At the end of a pipe, pacat spins and takes a whole core.
        file.write(np.asarray(samples, np.float32).tobytes())
        file.seek(0)
        with subprocess.Popen([*command, "--channels=1"], env=card, stdin=file) as process:
            try:
                yield process
            finally:
                process.terminate()


def play(card, samples):
    with playing(card, samples) as process:
        assert process.wait() == 0
