"""Notices that the system has sent the sound somewhere else, as it does when a headset is unplugged.

PortAudio cannot tell: its stream is moved without a word.
"""

import asyncio
import ctypes
import os
import re
import shutil
import sys
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing, suppress

POLL_SECONDS = 0.2
RETRY_SECONDS = 5


async def watch(on_change: Callable[[], None]) -> None:
    async with aclosing(_pulse_routes() if sys.platform == "linux" else _polled_routes()) as routes:
        known = await anext(routes, None)
        async for route in routes:
            if route != known:
                known = route
                on_change()


async def _pulse_routes() -> AsyncGenerator[object, None]:
    """PulseAudio and PipeWire. Plain ALSA moves nothing: there the stream fails."""
    while shutil.which("pactl"):
        events = await _pactl("subscribe")
        assert events.stdout is not None
        try:
            yield await _pulse_route()
            async for event in events.stdout:
                if re.search(rb" on (sink|card|server) ", event):
                    yield await _pulse_route()
        finally:
            with suppress(ProcessLookupError):
                events.kill()
            await events.wait()
        await asyncio.sleep(RETRY_SECONDS)


async def _pulse_route() -> list[bytes]:
    outputs = [(await (await _pactl(*query)).communicate())[0] for query in (["info"], ["list", "sinks"])]
    return re.findall(rb"(?m)^(?:Default Sink|\tName|\tActive Port): .*", b"\n".join(outputs))


async def _pactl(*arguments: str) -> asyncio.subprocess.Process:
    pipe, nothing, env = asyncio.subprocess.PIPE, asyncio.subprocess.DEVNULL, {**os.environ, "LC_ALL": "C"}
    return await asyncio.create_subprocess_exec(
        "pactl", *arguments, stdin=nothing, stdout=pipe, stderr=nothing, env=env
    )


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
