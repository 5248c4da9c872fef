"""Does the core's jobs. Most files are dealt with at once, and the rest in the background."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from voicegame.client import inputs, jobs
from voicegame.desktop.files import PlayerFiles
from voicegame_audio.download import DownloadError, download
from voicegame_audio.listening import models
from voicegame_audio.voices import defaults

Host = Callable[[jobs.HostServer, inputs.Post], Coroutine[Any, Any, jobs.Hosted | jobs.Failure]]
Learn = Callable[[jobs.LearnUtterance], Awaitable[jobs.Failure | None]]


class JobRunner:
    def __init__(self, post: inputs.Post, files: PlayerFiles, host: Host | None, learn: Learn) -> None:
        self._learn = learn
        self._post = post
        self._files = files
        self._host = host
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._hosting: asyncio.Task[None] | None = None
        self._saver = ThreadPoolExecutor(1, "settings")  # One thread keeps the changes in order.
        self._last_save: asyncio.Future[jobs.Failure | None] | None = None

    def start(self, number: int, job: jobs.Job[Any]) -> None:
        files, finish = self._files, partial(self._finish, number)
        match job:
            case jobs.LoadFile():
                finish(files.load(job.name))
            case jobs.LoadFolder():
                finish(files.load_folder(job.name))
            case jobs.SaveFile():
                finish(files.save(job))
            case jobs.ExportFile():
                finish(files.export(job.name, job.text))
            case jobs.SaveSettings():  # Waiting for the disk would delay the read-back.
                self._last_save = asyncio.wrap_future(self._saver.submit(files.save_settings, job.changes))
                self._last_save.add_done_callback(lambda save: finish(save.result()))
            case jobs.ForgetVoice():
                finish(files.forget_voice())
            case _:
                self._start_in_background(number, job)

    def _start_in_background(self, number: int, job: jobs.Job[Any]) -> None:
        def report(percent: int) -> None:
            self._post(inputs.JobProgressed(number, percent))

        match job:
            case jobs.ListVoices():
                self._spawn(number, partial(self._list_voices, job.language))
            case jobs.DownloadVoice():
                self._spawn(
                    number,
                    partial(download, defaults.PIPER_REPOSITORY, defaults.piper_files(job.name), report),
                )
            case jobs.DownloadModel():
                self._spawn(number, partial(models.fetch, job.name, report))
            case jobs.ConvertModel():
                self._spawn(number, partial(models.convert, job.name))
            case jobs.LearnUtterance():
                self._spawn(number, partial(self._learn, job))
            case jobs.HostServer() if self._host:
                self._hosting = self._spawn(number, partial(self._host, job, self._post))
            case jobs.CopyText():
                self._spawn(number, partial(asyncio.to_thread, _copy, job.text))

    def cancel(self, number: int) -> None:
        if task := self._tasks.get(number):
            task.cancel()

    async def settled(self) -> None:
        """Wait until a hosted server has started, and the settings are saved."""
        if self._hosting:
            await asyncio.wait([self._hosting])
        if self._last_save:
            await asyncio.wait([self._last_save])

    async def close(self) -> None:
        for task in self._tasks.values():
            task.cancel()
        await asyncio.gather(*self._tasks.values(), return_exceptions=True)
        await self.settled()

    def _spawn(self, number: int, work: Callable[[], Awaitable[object]]) -> asyncio.Task[None]:
        async def run() -> None:
            try:
                self._finish(number, await work())
            except DownloadError as error:
                self._finish(number, jobs.Failure(error.reason, {}))

        self._tasks[number] = task = asyncio.create_task(run())
        task.add_done_callback(lambda _: self._tasks.pop(number))
        return task

    def _finish(self, number: int, result: object) -> None:
        self._post(inputs.JobFinished(number, result))

    async def _list_voices(self, language: str) -> list[str]:
        return self._files.voices(language) + await defaults.system_voices(language)


def _copy(text: str) -> jobs.Failure | None:
    import pyperclip

    try:
        pyperclip.copy(text)
    except pyperclip.PyperclipException:
        return jobs.Failure("cannot-copy", {})
    return None
