"""A child process that is left open when the game quits would print a traceback."""

import asyncio
import os

import psutil

from support.client import until
from voicegame.client.settings.model import Settings
from voicegame.desktop.sound import Sound


async def test_the_watcher_of_sound_devices_has_ended_once_the_sound_has(tmp_path, monkeypatch):
    (pactl := tmp_path / "pactl").write_text('#!/bin/sh\n[ "$1" = subscribe ] && exec tail -f /dev/null\n')
    pactl.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path), prepend=os.pathsep)
    earlier = set(psutil.Process().children())
    running = asyncio.create_task(Sound(lambda _: None, Settings()).run())
    await until(lambda: len(set(psutil.Process().children()) - earlier) == 1)
    await asyncio.sleep(0.1)
    running.cancel()
    await asyncio.wait([running])
    assert asyncio.all_tasks() == {asyncio.current_task()}
