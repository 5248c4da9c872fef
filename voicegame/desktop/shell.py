"""Runs the core on a computer, with its files and its downloads."""

import asyncio

from voicegame.client import effects, jobs
from voicegame.client.core import Core
from voicegame.desktop.files import PlayerFiles
from voicegame.desktop.jobs import Host, JobRunner
from voicegame.runner.connection import Connection
from voicegame.runner.core_runner import CoreRunner


class Shell(CoreRunner):
    """`Desktop` adds all that the player sees and hears."""

    def __init__(self, core: Core, practice: Connection, files: PlayerFiles, host: Host | None) -> None:
        super().__init__(core, practice)
        self.exit_code: asyncio.Future[int] = self._loop.create_future()
        self._jobs = JobRunner(self.post, files, host, self.learn)

    async def learn(self, job: jobs.LearnUtterance) -> jobs.Failure | None:
        """With no microphone, there is nothing to learn from."""
        return jobs.Failure("voice-no-take", {})

    def apply(self, effect: effects.Effect) -> None:
        match effect:
            case effects.StartJob():
                self._jobs.start(effect.number, effect.job)
            case effects.CancelJob():
                self._jobs.cancel(effect.number)
            case effects.Quit() if not self.exit_code.done():
                self.exit_code.set_result(effect.exit_code)
            case _:
                super().apply(effect)

    async def settled(self) -> None:
        """Wait until all that was asked of a server or the disk has been answered."""
        await self._jobs.settled()
        await self.network.settled()

    async def close(self) -> None:
        await super().close()
        await self._jobs.close()
