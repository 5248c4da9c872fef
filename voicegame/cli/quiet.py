"""Keeps libraries from reporting what is no fault of the game."""

import asyncio
import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any


@contextmanager
def quiet_libraries() -> Iterator[None]:
    """ALSA and PortAudio print their troubles, which a screen reader would read out."""
    errors = os.dup(2)
    with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), 2)
    try:
        yield
    finally:
        os.dup2(errors, 2)


def ignore_reset_connections() -> None:
    """On Windows, asyncio logs an error when it closes a socket that the other side has reset."""

    def handle(loop: asyncio.AbstractEventLoop, context: dict[str, Any]) -> None:
        if not isinstance(context.get("exception"), ConnectionError):
            loop.default_exception_handler(context)

    asyncio.get_running_loop().set_exception_handler(handle)
