"""Runs the core on the event loop, with its timer, its servers, its files and its downloads."""

import asyncio
import logging
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from voicegame.client import effects, inputs, jobs
from voicegame.client.core import Core
from voicegame.desktop.connection import Connection
from voicegame.desktop.files import PlayerFiles
from voicegame.desktop.jobs import Host, JobRunner
from voicegame.desktop.network import Network


class Shell:
    """`Desktop` adds all that the player sees and hears."""

    def __init__(self, core: Core, practice: Connection, files: PlayerFiles, host: Host | None) -> None:
        self.core = core
        self.network = Network(self.post, practice)
        self._loop = asyncio.get_running_loop()
        self.exit_code: asyncio.Future[int] = self._loop.create_future()
        self._jobs = JobRunner(self.post, files, host, self.learn)
        self._inbox: deque[inputs.Input] = deque()
        self._timer: asyncio.TimerHandle | None = None

    def post(self, event: inputs.Input) -> None:
        """Give the core an input. One that an effect causes waits until the other effects are done."""
        self._inbox.append(event)
        if len(self._inbox) > 1:
            return
        while self._inbox:
            for effect in self._effects_of(self._inbox[0]):
                with _logging_faults():  # The next effect may be the one that closes the microphone.
                    self.apply(effect)
            self._inbox.popleft()

    async def learn(self, job: jobs.LearnUtterance) -> jobs.Failure | None:
        """With no microphone, there is nothing to learn from."""
        return jobs.Failure("voice-no-take", {})

    def apply(self, effect: effects.Effect) -> None:
        match effect:
            case effects.ServerEffect():
                self.network.apply(effect)
            case effects.StartJob():
                self._jobs.start(effect.number, effect.job)
            case effects.CancelJob():
                self._jobs.cancel(effect.number)
            case effects.SetTimer():
                if self._timer:
                    self._timer.cancel()
                self._timer = self._loop.call_at(effect.at, self.post, inputs.TimerRang())
            case effects.Quit() if not self.exit_code.done():
                self.exit_code.set_result(effect.exit_code)

    async def settled(self) -> None:
        """Wait until all that was asked of a server or the disk has been answered."""
        await self._jobs.settled()
        await self.network.settled()

    async def close(self) -> None:
        await self.network.close()
        await self._jobs.close()
        if self._timer:
            self._timer.cancel()

    def _effects_of(self, event: inputs.Input) -> list[effects.Effect]:
        """After a fault, an input that does nothing brings out the effects that had been made already."""
        for each in (event, inputs.TimerRang()):
            with _logging_faults():
                return self.core.handle(each, self._loop.time())
        return []


@contextmanager
def _logging_faults() -> Iterator[None]:
    try:
        yield
    except Exception:
        logging.exception("the client failed")
