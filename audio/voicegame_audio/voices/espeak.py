"""eSpeak NG, streamed. It ships with the program, so it is the voice of last resort."""

import asyncio
import atexit
import ctypes
import os
import shutil
import sys
import tempfile
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any

import espeakng_loader
import numpy as np

from voicegame_audio.mixer import Track
from voicegame_audio.text import for_espeak
from voicegame_audio.voices.base import Style, VoiceError

# From speak_lib.h.
_SYNCHRONOUS, _DONT_EXIT = 2, 0x8000
_RATE, _PITCH = 1, 3
_BY_CHARACTER, _UTF8, _END_PAUSE = 1, 1, 0x1000
_Callback = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.POINTER(ctypes.c_short), ctypes.c_int, ctypes.c_void_p)

CHUNK_MILLISECONDS = 60
LONGEST_DATA_PATH = 130
_VARIANTS = {
    False: ("m3", "m1", "m7", "m2", "m4", "m6"),
    True: ("f2", "f4", "f1", "f3", "f5"),
}  # By is_female.

_only_thread = ThreadPoolExecutor(1, "espeak")


class EspeakVoice:
    name = "espeak"

    def __init__(self, voice: str) -> None:
        self._voice = voice

    async def is_ready(self, text: str, style: Style) -> bool:
        return True

    async def speak(self, text: str, style: Style, track: Track) -> None:
        voice = self._voice
        if persona := style.persona:
            variants = _VARIANTS[persona.is_female]
            voice += f"+{variants[persona.number % len(variants)]}"
        await asyncio.get_running_loop().run_in_executor(
            _only_thread, lambda: _loaded_library().render(for_espeak(text), voice, style, track)
        )

    def prepare(self, texts: Iterable[tuple[str, Style]], *, soon: bool) -> None:
        """Does nothing: eSpeak is fast enough not to render ahead."""

    async def close(self) -> None:
        """Does nothing: the library stays loaded for the other languages."""


class _EspeakLibrary:
    def __init__(self) -> None:
        try:
            self._library = ctypes.CDLL(espeakng_loader.get_library_path())
            data = os.fsencode(usable_data_path(espeakng_loader.get_data_path()))
        except (OSError, RuntimeError) as error:
            raise VoiceError(EspeakVoice.name) from error
        self._rate = self._library.espeak_Initialize(_SYNCHRONOUS, CHUNK_MILLISECONDS, data, _DONT_EXIT)
        if self._rate <= 0:
            raise VoiceError(EspeakVoice.name)
        self._voice = ""
        self._callback = _Callback(self._receive)
        self._library.espeak_SetSynthCallback(self._callback)

    def render(self, text: str, voice: str, style: Style, track: Track) -> None:
        library = self._library
        if voice != self._voice and library.espeak_SetVoiceByName(voice.encode()) != 0:
            raise VoiceError(EspeakVoice.name)
        self._voice, self._track = voice, track
        library.espeak_SetParameter(_RATE, style.rate, 0)
        library.espeak_SetParameter(_PITCH, min(max(style.own_pitch, 0), 99), 0)
        data = text.encode()
        size = ctypes.c_size_t(len(data) + 1)
        failure = library.espeak_Synth(data, size, 0, _BY_CHARACTER, 0, _UTF8 | _END_PAUSE, None, None)
        del self._track  # Kept until exit, its resampler would make soxr print a report of a leak.
        if failure:
            raise VoiceError(EspeakVoice.name)

    def _receive(self, wave: Any, count: int, _events: int) -> int:
        if count > 0:
            # Not `as_array`, for which ctypes would keep a new type for every length.
            samples = np.frombuffer(ctypes.string_at(wave, 2 * count), np.int16)
            self._track.write(np.divide(samples, 32768, dtype=np.float32), self._rate)
        return int(self._track.stopped)


@cache
def _loaded_library() -> _EspeakLibrary:
    return _EspeakLibrary()


def usable_data_path(path: str) -> str:
    """The path, or that of a copy if eSpeak cannot open it: when it is long, or has an Arabic name."""
    for each in (path, _short_path(path)):
        if each.isascii() and 0 < len(each) <= LONGEST_DATA_PATH:
            return each
    folder = tempfile.mkdtemp(prefix="espeak", dir=os.environ.get("PUBLIC"))
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return str(shutil.copytree(path, f"{folder}/espeak-ng-data"))


def _short_path(path: str) -> str:
    """Most Windows disks give every folder a second name, in ASCII. Empty if there is none."""
    name = ctypes.create_unicode_buffer(LONGEST_DATA_PATH + 1)
    if sys.platform == "win32":
        ctypes.windll.kernel32.GetShortPathNameW(path, name, len(name))
    return name.value
