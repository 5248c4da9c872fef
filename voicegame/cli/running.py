"""Runs the client on the desktop, with the practice server inside it, until the player quits."""

import asyncio
import atexit
import gc
import logging
import sys
from collections import deque
from contextlib import aclosing, suppress
from datetime import datetime, timedelta
from pathlib import Path
from typing import TextIO

from voicegame.cli.course import COURSE
from voicegame.cli.hosting import LocalHost
from voicegame.cli.launch_settings import LaunchSettings
from voicegame.cli.quiet import ignore_reset_connections, quiet_libraries
from voicegame.client import inputs
from voicegame.client.core import Core, CoreSetup
from voicegame.client.device import Device
from voicegame.client.jobs import OWN_VOICE_FILE
from voicegame.desktop.desktop import Desktop
from voicegame.desktop.environment import lacks_cpp_runtime
from voicegame.protocol.messages import Practice
from voicegame.runner.connection import connected
from voicegame.server.practice import running_practice_server
from voicegame_audio.listening import models

MOST_PROBLEMS_TOLD = 5
MOST_FAULTS_KEPT = 20


def run(settings: LaunchSettings, order: Practice, start: inputs.Started, transcript: TextIO | None) -> int:
    sys.setswitchinterval(0.001)  # The sound threads must not wait long while the screen is drawn.
    atexit.register(gc.unfreeze)  # A resampler that outlived the program would make soxr report a leak.
    with quiet_libraries():
        return asyncio.run(_run(settings, order, start, transcript))


async def _run(
    settings: LaunchSettings, order: Practice, start: inputs.Started, transcript: TextIO | None
) -> int:
    ignore_reset_connections()
    files, current = settings.files, settings.current
    device = Device(
        model_megabytes=models.DOWNLOAD_MEGABYTES,
        ready_models=set(filter(models.is_ready, [*models.DOWNLOAD_MEGABYTES, current.speech_model])),
        knows_voice=(files.folder / OWN_VOICE_FILE).exists(),
        can_host=True,
        keeps_transcript=bool(transcript),
    )
    date_at_zero = datetime.now() - timedelta(seconds=asyncio.get_running_loop().time())
    async with (
        running_practice_server(files.folder / "practice.jsonl") as url,
        connected(url) as practice,
        aclosing(LocalHost(order.speed)) as host,
    ):
        core = Core(CoreSetup(settings.loaded, device, date_at_zero, practice.welcome, order, COURSE))
        desktop = Desktop(core, practice, files, host.start, current, transcript)
        logging.basicConfig(handlers=[_FaultLog(desktop.post, files.folder / "fault.log")])
        logging.captureWarnings(True)
        gc.freeze()  # What the imports made.
        gc.enable()
        problems = [inputs.Trouble(*problem) for problem in settings.problems[:MOST_PROBLEMS_TOLD]]
        if lacks_cpp_runtime():
            problems.append(inputs.Trouble("cpp-runtime-missing"))
        return await desktop.run(*problems, start)


class _FaultLog(logging.Handler):
    """For faults of ours. The player hears one sentence, and the tracebacks go to a file."""

    def __init__(self, post: inputs.Post, file: Path) -> None:
        super().__init__(logging.ERROR)
        self._loop, self._post = asyncio.get_running_loop(), post
        self._file = file
        self._records: deque[str] = deque(maxlen=MOST_FAULTS_KEPT)

    def emit(self, record: logging.LogRecord) -> None:
        self._records.append(self.format(record))
        with suppress(OSError):
            self._file.parent.mkdir(parents=True, exist_ok=True)
            self._file.write_text("\n".join(self._records), encoding="utf-8", errors="replace")
        if len(self._records) == 1:
            with suppress(RuntimeError):  # The program is ending.
                self._loop.call_soon_threadsafe(
                    self._post, inputs.Trouble("fault", {"file": str(self._file)})
                )
