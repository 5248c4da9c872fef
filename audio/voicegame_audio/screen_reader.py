"""Finds a running screen reader, and speaks and brailles through one with prismatoid."""

import asyncio
import os
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import Any, TypeVar

from voicegame_audio.text import speakable, without_vowels

_PROCESSES = {
    "nvda.exe": "NVDA",
    "jfw.exe": "JAWS",
    "narrator.exe": "Narrator",
    "orca": "Orca",
    "voiceover": "VoiceOver",
}
# Orca and VoiceOver are not here: they read the terminal. Nor is a plain voice ever taken for a reader.
BACKENDS: dict[str, tuple[str, ...]] = {
    "auto": ("NVDA", "JAWS") if sys.platform == "win32" else (),
    "speech-dispatcher": ("Speech Dispatcher",),
    "terminal": (),
}
CALL_SECONDS = 2
CONNECT_SECONDS = 10  # Speech Dispatcher takes seconds to list its voices.
POLL_SECONDS = 0.05
STARTING_SECONDS = 0.5  # A reader that has just been given a line may not be speaking yet.
KEY_SECONDS = 0.3  # A key silences the reader before it reaches us.
# For a reader that cannot tell when it has finished.
CHARACTERS_PER_WORD = 6
SLOWEST = 1.6  # It may take this many times the estimate.
MOST_DOUBT_SECONDS = 8

T = TypeVar("T")


def running_screen_reader() -> str | None:
    if sys.platform == "linux" and not os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY"}:
        return None  # An Orca on some desktop is not reading this terminal.
    import psutil

    # Names come first, since owners are slow to ask for, and any of these calls can be refused.
    with suppress(OSError, psutil.Error):
        for process in psutil.process_iter():
            with suppress(OSError, psutil.Error):
                name = _PROCESSES.get(process.name().lower())
                if name and not _is_another_users(process):
                    return name
    return None


def _is_another_users(process: Any) -> bool:
    import psutil

    # On Windows a screen reader may run with rights that hide its owner.
    with suppress(OSError, psutil.Error):
        return bool(process.username() != psutil.Process().username())
    return False


class ReaderError(Exception):
    """The screen reader has quit, refuses or does not answer. It may be back for the next line."""


class ScreenReader:
    """Speaks and brailles through a reader. Every call is on one thread, for JAWS's COM."""

    def __init__(self, context: Any = None) -> None:
        self.name: str | None = None  # Of the reader that was found, even while it is away.
        self._thread = ThreadPoolExecutor(1, "screen-reader")
        self._context = context
        self._wanted: tuple[str, ...] = ()
        self._backend: Any = None
        self._is_lost = False
        self._surely_done_at = 0.0

    def connect(self, backends: tuple[str, ...]) -> None:
        """To the first of them that is running. `name` is None if there is no reader to call."""
        self.name, self._wanted = None, backends
        if backends:
            with suppress(TimeoutError):
                self._thread.submit(self._connect).result(CONNECT_SECONDS)

    async def look_again(self) -> bool:
        """For a reader that was started after the game. Returns whether there is one now."""
        if self._wanted:
            with suppress(ReaderError):
                await self._call(self._connect, CONNECT_SECONDS)
        return bool(self.name)

    async def read(self, text: str, rate: int) -> float:
        """Speaks, and waits for the end. Returns how much longer it may really take. Raises `ReaderError`."""
        if self._is_lost:  # It may have restarted, or given way to another reader.
            await self._call(self._connect, CONNECT_SECONDS)
        can_tell = await self._call(partial(self._send, speakable(text)))
        estimate = len(text) / CHARACTERS_PER_WORD * 60 / rate
        if can_tell:
            await self._wait_while_speaking(len(text))
            return KEY_SECONDS
        began = time.monotonic()
        self._surely_done_at = max(self._surely_done_at, began) + SLOWEST * estimate
        while (left := began + estimate - time.monotonic()) > 0:
            await asyncio.sleep(min(left, 5 * POLL_SECONDS))
            await self._call(self._check_running)
        self._surely_done_at = min(self._surely_done_at, time.monotonic() + MOST_DOUBT_SECONDS)
        return max(self._surely_done_at - time.monotonic(), KEY_SECONDS)

    def stop(self) -> None:
        self.note_silenced()
        if self._backend:
            self._thread.submit(self._backend.stop)

    def note_silenced(self) -> None:
        self._surely_done_at = 0.0

    async def _wait_while_speaking(self, characters: int) -> None:
        began, has_started = time.monotonic(), False
        # Slower than any voice: by then it is reading something else, such as another window.
        while (waited := time.monotonic() - began) < 2 + characters / 4:
            is_speaking = await self._call(lambda: self._backend.speaking)
            has_started = has_started or is_speaking
            if not is_speaking and (has_started or waited > STARTING_SECONDS):
                return
            await asyncio.sleep(POLL_SECONDS)

    async def _call(self, function: Callable[[], T], seconds: float = CALL_SECONDS) -> T:
        try:
            async with asyncio.timeout(seconds):
                return await asyncio.get_running_loop().run_in_executor(self._thread, function)
        except Exception as error:  # prismatoid's, whose class is not worth importing on every start.
            self._is_lost = True
            raise ReaderError from error

    def _connect(self) -> None:
        try:
            import prism
        except (ImportError, OSError):
            return
        if sys.platform == "win32":
            import ctypes

            ctypes.windll.ole32.CoInitializeEx(None, 0)
        self._context, self._backend = self._context or prism.Context(), None
        for backend in self._wanted:
            with suppress(prism.PrismError, ValueError, KeyError):
                self._backend = self._context.create(self._context.id_of(backend))
                self.name, self._is_lost = str(self._backend.name), False
                return

    def _check_running(self) -> None:
        if not self._backend.features.is_supported_at_runtime:
            raise ReaderError

    def _send(self, text: str) -> bool:
        """Returns whether the reader can tell when it has finished."""
        features = self._backend.features
        self._backend.speak(text)
        if features.supports_braille:
            # JAWS puts the text between quotes in a script, and a vowel mark would take a cell of its own.
            with suppress(Exception):
                self._backend.braille(without_vowels(text).replace("\\", "/").replace('"', "'"))
        return bool(features.supports_is_speaking)
