"""Finds a running screen reader, and speaks and brailles through one with prismatoid."""

import asyncio
import os
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from voicegame_audio.text import speakable, without_vowels

_PROCESSES = {
    "nvda.exe": "NVDA",
    "jfw.exe": "JAWS",
    "narrator.exe": "Narrator",
    "orca": "Orca",
    "voiceover": "VoiceOver",
}
# Orca and VoiceOver are not here: they read the terminal. Nor is a plain voice ever taken for a reader.
_BACKENDS = {
    "auto": ("NVDA", "JAWS") if sys.platform == "win32" else (),
    "speech-dispatcher": ("SPEECH_DISPATCHER",),
}
CHARACTERS_PER_WORD = 6
CALL_SECONDS = 2
CONNECT_SECONDS = 10  # Speech Dispatcher takes seconds to list its voices.


def running_screen_reader() -> str | None:
    if sys.platform == "linux" and not os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY"}:
        return None  # An Orca on some desktop is not reading this terminal.
    import psutil

    me = psutil.Process().username()
    # On Windows a screen reader may run with rights that hide its owner.
    mine = (
        each.info for each in psutil.process_iter(["name", "username"]) if each.info["username"] in (me, None)
    )
    return next(filter(None, (_PROCESSES.get(str(info["name"]).lower()) for info in mine)), None)


class ReaderError(Exception):
    """The screen reader has quit, or does not answer."""


class ScreenReader:
    """Speaks and brailles through a reader. Every call is on one thread, for JAWS's COM."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(1, "screen-reader")
        self._context: Any = None
        self._backend: Any = None
        self._has_braille = False
        self.name: str | None = None

    def connect(self, wanted: str) -> None:
        """`wanted` is auto, speech-dispatcher or terminal. `name` is None if there is no reader to call."""
        self.name = None
        if backends := _BACKENDS.get(wanted):
            with suppress(TimeoutError):
                self.name = self._thread.submit(self._connect, backends).result(CONNECT_SECONDS)

    async def read(self, text: str, rate: int) -> None:
        """Speaks, and waits an estimated time, as NVDA and JAWS report no end. Raises `ReaderError`."""
        call = asyncio.get_running_loop().run_in_executor(self._thread, self._send, speakable(text))
        try:
            async with asyncio.timeout(CALL_SECONDS):
                await call
            await asyncio.sleep(len(without_vowels(text)) / CHARACTERS_PER_WORD * 60 / rate)
        except asyncio.CancelledError:
            self.stop()
            raise
        except Exception as error:  # prismatoid's, whose class is not worth importing on every start.
            self.name = None
            raise ReaderError from error

    def stop(self) -> None:
        if self.name:
            self._thread.submit(self._backend.stop)

    def _connect(self, backends: tuple[str, ...]) -> str | None:
        try:
            import prism
        except (ImportError, OSError):
            return None
        if sys.platform == "win32":
            import ctypes

            ctypes.windll.ole32.CoInitializeEx(None, 0)
        self._context = self._context or prism.Context()
        for backend in backends:
            with suppress(prism.PrismError, ValueError):
                self._backend = self._context.create(prism.BackendId[backend])
                self._has_braille = self._backend.features.supports_braille
                return str(self._backend.name)
        return None

    def _send(self, text: str) -> None:
        self._backend.speak(text)
        if self._has_braille:
            # JAWS puts the text between quotes in a script, and a vowel mark would take a cell of its own.
            with suppress(Exception):
                self._backend.braille(without_vowels(text).replace("\\", "/").replace('"', "'"))
