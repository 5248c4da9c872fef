"""The voices there are, and which to try for a language.

A voice is named `auto`, `espeak`, `system`, `onecore`, either of those two with a colon and the system's
name for a voice, or else by a Piper voice's name or path.
"""

import re
import sys

from voicegame_audio.voices.base import Voice
from voicegame_audio.voices.espeak import EspeakVoice
from voicegame_audio.voices.worker_voice import WorkerVoice, installed_voices

PIPER_REPOSITORY = "rhasspy/piper-voices"
SYSTEM_ENGINES = ("system", "onecore") if sys.platform == "win32" else ("system",)
_PIPER_NAME = re.compile(r"(([a-z]{2,3})_[A-Z]{2})-(\w+)-(\w+)")


def voices_for(language: str, wanted: str, espeak_voice: str) -> list[Voice]:
    """The wanted voice, then those that take over if it fails. `espeak_voice` is the last resort."""
    # Linux's system voice is eSpeak again, only slower to start.
    spares = [] if sys.platform == "linux" else list(SYSTEM_ENGINES)
    names = [] if wanted == "espeak" else dict.fromkeys(spares if wanted == "auto" else [wanted, *spares])
    return [
        *(_in_a_worker(language, name, is_chosen=name == wanted) for name in names),
        EspeakVoice(espeak_voice),
    ]


def _in_a_worker(language: str, name: str, *, is_chosen: bool) -> Voice:
    engine, _, own_name = name.partition(":")
    if engine in ("system", "onecore"):
        return WorkerVoice(name, f"{__package__}.{engine}", language, own_name, is_chosen=is_chosen)
    return WorkerVoice(name, f"{__package__}.natural", name, is_chosen=is_chosen)


def piper_files(name: str) -> list[str]:
    """Where a voice is in the repository. Empty if that is not the name of one."""
    if not (parts := _PIPER_NAME.fullmatch(name)):
        return []
    locale, language, speaker, quality = parts.groups()
    return [f"{language}/{locale}/{speaker}/{quality}/{name}.onnx{suffix}" for suffix in ("", ".json")]


async def system_voices(language: str) -> list[str]:
    names = []
    for engine in SYSTEM_ENGINES:
        names += [f"{engine}:{name}" for name in await installed_voices(f"{__package__}.{engine}", language)]
    return names
