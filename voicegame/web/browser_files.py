"""Does the core's jobs in the browser, which keeps the files. The server stores none of them."""

from collections.abc import Callable
from typing import Any

import msgspec

from voicegame.client import inputs, jobs
from voicegame.client.memory.archive import FOLDER as GAMES
from voicegame.client.memory.record import GameSummary
from voicegame.client.settings.parsing import edited
from voicegame.web import messages
from voicegame.words.folding import unvowelled

SETTINGS = "settings.toml"
SUMMARIES = "summaries/"  # Of the past games, so that listing them does not fetch each one whole.
MOST_UNANSWERED = 50


class BrowserFiles:
    def __init__(
        self, post: inputs.Post, send: Callable[[messages.PageMessage], None], settings_text: str
    ) -> None:
        self._post = post
        self._send = send
        self._settings_text = settings_text
        self._waiting: dict[int, tuple[jobs.Job[Any], messages.PageMessage]] = {}

    @property
    def unanswered(self) -> list[messages.PageMessage]:
        """The loads and saves to ask for again. A copy or a share needed the tap that asked for it."""
        requests = (request for _, request in self._waiting.values())
        return [each for each in requests if isinstance(each, messages.LoadMessage | messages.SaveMessage)]

    def start(self, number: int, job: jobs.Job[Any]) -> None:
        request: messages.PageMessage
        match job:
            case jobs.LoadFile():
                request = messages.LoadMessage(number, job.name)
            case jobs.LoadFolder():
                request = messages.LoadMessage(number, SUMMARIES + job.name)
            case jobs.SaveFile():
                request = messages.SaveMessage(number, {job.name: job.text, **_summary(job)})
            case jobs.SaveSettings():
                self._settings_text = edited(self._settings_text, job.changes)
                request = messages.SaveMessage(number, {SETTINGS: self._settings_text})
            case jobs.CopyText():
                request = messages.CopyMessage(number, job.text)
            case jobs.ShareLink():
                request = messages.ShareMessage(number, job.link, unvowelled(job.text))
            case jobs.ExportFile():
                self._send(messages.DownloadMessage(job.name, job.text))
                self._post(inputs.JobFinished(number, job.name))
                return
            case _:
                raise NotImplementedError(type(job))
        self._waiting[number] = job, request
        self._send(request)
        if len(self._waiting) > MOST_UNANSWERED:
            self.finish(messages.DoneMessage(min(self._waiting), failed=True))

    def finish(self, done: messages.DoneMessage) -> None:
        if done.job not in self._waiting:
            return
        job, files = self._waiting.pop(done.job)[0], [text.encode() for text in done.texts]
        reason = {jobs.CopyText: "cannot-copy", jobs.ShareLink: "not-shared"}.get(type(job), "unsaved")
        result: object = jobs.Failure(reason, {"file": "", "folder": ""}) if done.failed else None
        if isinstance(job, jobs.LoadFile):
            result = jobs.StoredFile(job.name, next(iter(files), None))
        elif isinstance(job, jobs.LoadFolder):
            result = files
        self._post(inputs.JobFinished(done.job, result))


def _summary(job: jobs.SaveFile) -> dict[str, str]:
    if not job.name.startswith(f"{GAMES}/"):
        return {}
    return {
        SUMMARIES + job.name: msgspec.json.encode(msgspec.json.decode(job.text, type=GameSummary)).decode()
    }
