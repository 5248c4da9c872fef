"""Which voices to try for a language, in order."""

import sys

from voicegame_audio.voices.base import Voice
from voicegame_audio.voices.espeak import EspeakVoice
from voicegame_audio.voices.worker import WorkerVoice


def voices_for(language: str, wanted: str = "auto") -> list[Voice]:
    """`wanted` is auto, system or espeak. Linux's system voice is eSpeak again, only slower to start."""
    voices: list[Voice] = [EspeakVoice(language)]
    if wanted == "system" or (wanted == "auto" and sys.platform in ("win32", "darwin")):
        voices.insert(0, WorkerVoice("system", "voicegame_audio.voices.system", language))
    return voices
