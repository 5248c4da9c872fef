"""Runs the client with its sound, its terminal and its embedded server, until the player quits."""

import asyncio
import logging
import sys
from collections import deque
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from functools import partial
from typing import NamedTuple, TextIO

from voicegame.cli.hosting import host
from voicegame.cli.quiet import quiet_libraries
from voicegame.client.app import App
from voicegame.client.connection import connected
from voicegame.client.controls import Controls
from voicegame.client.dialogue import Dialogue
from voicegame.client.listening.service import listen_as_set
from voicegame.client.settings.store import SettingsStore
from voicegame.client.sound import Sound
from voicegame.client.terminal.defaults import terminal_for
from voicegame.client.transcript import Transcript
from voicegame.protocol.messages import Practice
from voicegame.server.practice import running_practice_server

LAST_WORDS_SECONDS = 10
MOST_PROBLEMS_TOLD = 5
MOST_FAULTS_KEPT = 20


class Launch(NamedTuple):
    order: Practice
    start: Callable[[App], None]
    may_download: bool


def run(store: SettingsStore, launch: Launch, transcript: TextIO | None) -> int:
    sys.setswitchinterval(0.001)  # The sound threads must not wait long while the screen is drawn.
    with quiet_libraries():
        return asyncio.run(_run(store, launch, transcript))


async def _run(store: SettingsStore, launch: Launch, transcript: TextIO | None) -> int:
    sound = Sound(store)
    dialogue = Dialogue(store, sound)
    logging.basicConfig(handlers=[_FaultLog(dialogue)])
    logging.captureWarnings(True)
    save_file = store.path.with_name("practice.jsonl")
    async with (
        running_practice_server(save_file) as url,
        connected(url) as connection,
        AsyncExitStack() as hosted,
    ):
        app = App(dialogue, connection, launch.order, partial(host, hosted, launch.order.speed))
        controls = Controls(app)
        terminal = terminal_for(controls)
        dialogue.announcer.show = terminal.show
        if transcript:
            record = Transcript(transcript, app.situation, partial(dialogue.warn, "transcript-failed"))
            dialogue.announcer.recorders.append(record.write)
        sound.open()
        for problem in store.problems[:MOST_PROBLEMS_TOLD]:
            dialogue.warn(problem.message, **problem.values)
        app.listening.at_launch(partial(launch.start, app), may_download=launch.may_download)

        jobs = (sound.run(), terminal.run(), _receive(app), listen_as_set(controls))
        tasks = [asyncio.create_task(job) for job in jobs]
        for task in tasks:
            task.add_done_callback(partial(_quit_with, app))
        try:
            if code := await app.exit_code:  # Let the player hear why.
                with suppress(TimeoutError):
                    async with asyncio.timeout(LAST_WORDS_SECONDS):
                        await sound.speech.finished()
            return code
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.wait(tasks)
            await app.friends.close()
            await sound.close()


async def _receive(app: App) -> None:
    await app.connection.run(app.receive)
    raise ConnectionError("the embedded server closed the connection")


def _quit_with(app: App, task: asyncio.Task[None]) -> None:
    error = None if task.cancelled() else task.exception()
    if error:
        logging.error("a task failed", exc_info=error)
    app.quit(1 if error else 0)


class _FaultLog(logging.Handler):
    """For faults of ours. The player hears one sentence, and the tracebacks go to a file."""

    def __init__(self, dialogue: Dialogue) -> None:
        super().__init__(logging.ERROR)
        self._dialogue = dialogue
        self._records: deque[str] = deque(maxlen=MOST_FAULTS_KEPT)

    def emit(self, record: logging.LogRecord) -> None:
        file = self._dialogue.store.path.with_name("fault.log")
        self._records.append(self.format(record))
        with suppress(OSError):
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text("\n".join(self._records), encoding="utf-8", errors="replace")
        if len(self._records) == 1:
            self._dialogue.warn("fault", file=str(file))
