"""Fetches files from Hugging Face into its usual cache, in a worker process that can be stopped.

The hub's client resumes a dropped connection, checks the size, and never keeps half a file as a whole one.
"""

import errno
import sys
from collections.abc import Callable, Sequence
from typing import Any

from voicegame_audio.worker import ParentPipe, WorkerError, start_worker

_NETWORK, _MISSING, _DISK = 1, 3, 4  # The worker's exit codes.
_REASONS: dict[int | None, str] = {_MISSING: "missing", _DISK: "disk"}


class DownloadError(Exception):
    """`reason` is missing, disk or network, or unusable for a model that cannot be converted."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


async def download(repository: str, files: Sequence[str], on_progress: Callable[[int], None]) -> None:
    """`on_progress` is given the percentage of the first file, which should be the large one."""
    try:
        async with start_worker(__name__, repository, *files) as worker:
            async for percentage in worker.messages():
                on_progress(percentage)
    except WorkerError as error:
        raise DownloadError(_REASONS.get(error.exit_code, "network")) from error


def _fetch(parent: ParentPipe, repository: str, large: str, *small: str) -> int:
    from huggingface_hub import errors, hf_hub_download
    from tqdm import tqdm

    class _ProgressReporter(tqdm):  # type: ignore[misc]
        def __init__(self, *, total: int | None = None, initial: int = 0, **_: Any) -> None:
            super().__init__(total=total, initial=initial, disable=True)

        def update(self, n: int = 1) -> None:
            self.n: int = self.n + n
            parent.send(100 * self.n // (self.total or sys.maxsize))

    parent.interrupt_when_stopped()  # The hub's client then removes its partial file.
    try:
        for file in small:
            hf_hub_download(repository, file)
        hf_hub_download(repository, large, tqdm_class=_ProgressReporter)
    except (errors.RemoteEntryNotFoundError, errors.RepositoryNotFoundError):
        return _MISSING
    except OSError as error:
        return _DISK if error.errno in (errno.ENOSPC, errno.EACCES, errno.EROFS, errno.ENOTDIR) else _NETWORK
    return 0


if __name__ == "__main__":
    sys.exit(_fetch(ParentPipe(), *sys.argv[1:]))
