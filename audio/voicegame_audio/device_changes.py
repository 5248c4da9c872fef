"""Notices that the system has sent the sound somewhere else, as it does when a headset is unplugged.

PortAudio cannot tell: its stream is moved without a word.
"""

import asyncio
import ctypes
import os
import re
import shutil
import subprocess
import sys
from collections.abc import AsyncGenerator, Awaitable, Callable
from contextlib import aclosing, suppress
from functools import partial
from typing import Any

POLL_SECONDS = 0.2
RETRY_SECONDS = 5


async def watch_output(on_change: Callable[[], None]) -> None:
    pulse = _pulse_states(rb" on (sink|card|server) ", _pulse_route)
    async with aclosing(pulse if sys.platform == "linux" else _polled_routes()) as routes:
        known = await anext(routes, None)
        async for route in routes:
            if route != known:
                known = route
                on_change()


async def watch_microphone(on_state: Callable[[bool], None]) -> None:
    """Reports whether there is a microphone. With none, PulseAudio would record the speaker instead."""
    async with aclosing(_pulse_states(rb" on (source|server) ", _pulse_has_microphone)) as states:
        async for is_there in states:
            on_state(bool(is_there))


async def _pulse_states(kinds: bytes, read: Callable[[], Awaitable[object]]) -> AsyncGenerator[object, None]:
    """Yields `read()` now and after each PulseAudio or PipeWire event of these kinds.

    Plain ALSA needs no watching, because there the stream fails instead of moving.
    """
    while shutil.which("pactl"):
        events = await asyncio.create_subprocess_exec("pactl", "subscribe", **_piped())
        assert events.stdout is not None
        try:
            yield await read()
            async for event in events.stdout:
                if re.search(kinds, event):
                    yield await read()
        finally:
            with suppress(ProcessLookupError):
                events.kill()
            await events.communicate()
        await asyncio.sleep(RETRY_SECONDS)


async def _pulse_route() -> list[bytes]:
    outputs = [await _ask_pulse("info"), await _ask_pulse("list", "sinks")]
    return re.findall(rb"(?m)^(?:Default Sink|\tName|\tActive Port): .*", b"\n".join(outputs))


async def _pulse_has_microphone() -> bool:
    return not re.search(rb"(?m)^Default Source: .*\.monitor$", await _ask_pulse("info"))


async def _ask_pulse(*query: str) -> bytes:
    """Runs pactl on a thread, which waits for it to exit even if the game quits meanwhile."""
    with suppress(subprocess.TimeoutExpired):
        ask = partial(subprocess.run, ["pactl", *query], timeout=RETRY_SECONDS, **_piped())
        done: subprocess.CompletedProcess[Any] = await asyncio.to_thread(ask)
        return bytes(done.stdout)
    return b""


def _piped() -> dict[str, Any]:
    nothing, env = subprocess.DEVNULL, {**os.environ, "LC_ALL": "C"}
    return {"stdin": nothing, "stdout": subprocess.PIPE, "stderr": nothing, "env": env}


async def _polled_routes() -> AsyncGenerator[object, None]:
    while True:
        yield _default_output()
        await asyncio.sleep(POLL_SECONDS)


def _default_output() -> object:
    number = ctypes.c_uint32()
    if sys.platform == "win32":
        # WAVEOUTCAPSW holds the name. Device 0 is the default one.
        winmm, capabilities = ctypes.windll.winmm, ctypes.create_string_buffer(84)
        winmm.waveOutGetDevCapsW(ctypes.c_size_t(0), capabilities, len(capabilities))
        return winmm.waveOutGetNumDevs(), capabilities.raw
    if sys.platform == "darwin":
        # The system object's default output device: its selector, scope and element.
        address = (ctypes.c_uint32 * 3)(int.from_bytes(b"dOut"), int.from_bytes(b"glob"), 0)
        core_audio = ctypes.cdll["/System/Library/Frameworks/CoreAudio.framework/CoreAudio"]
        core_audio.AudioObjectGetPropertyData(
            1, address, 0, None, ctypes.byref(ctypes.c_uint32(4)), ctypes.byref(number)
        )
    return number.value
