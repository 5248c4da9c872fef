"""Fetches files from Hugging Face into its usual cache, in a worker process that can be stopped.

The hub's client resumes a dropped connection, checks the size, and never keeps half a file as a whole one.
"""

import _thread
import errno
import os
import sys
import threading
from collections.abc import Callable, Sequence
from typing import Any

from voicegame_audio.voices import worker

_REASONS = {3: "missing", 4: "disk"}  # By the worker's exit code.


class DownloadError(Exception):
    """`reason` is missing, disk or network, or unusable for a model that cannot be converted."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


async def download(repository: str, files: Sequence[str], on_progress: Callable[[int], None]) -> None:
    """`on_progress` is given the percentage of the first file, which should be the large one."""
    process = await worker.start(__name__, repository, *files)
    assert process.stdout is not None
    try:
        async for line in process.stdout:
            on_progress(int(line))
        if code := await process.wait():
            raise DownloadError(_REASONS.get(code, "network"))
    finally:
        await worker.stop(process)


def _work(repository: str, large: str, *small: str) -> int:
    from huggingface_hub import errors, hf_hub_download
    from tqdm import tqdm

    class Progress(tqdm):  # type: ignore[misc]
        def __init__(self, *, total: int | None = None, initial: int = 0, **_: Any) -> None:
            super().__init__(total=total, initial=initial, disable=True)

        def update(self, n: int = 1) -> None:
            self.n: int = self.n + n
            print(100 * self.n // (self.total or sys.maxsize), flush=True)

    def stop_when_asked() -> None:
        os.read(0, 1)
        _thread.interrupt_main()  # The hub's client then removes its partial file.

    threading.Thread(target=stop_when_asked, daemon=True).start()
    try:
        for file in small:
            hf_hub_download(repository, file)
        hf_hub_download(repository, large, tqdm_class=Progress)
    except (errors.RemoteEntryNotFoundError, errors.RepositoryNotFoundError):
        return 3
    except OSError as error:
        return 4 if error.errno in (errno.ENOSPC, errno.EACCES, errno.EROFS, errno.ENOTDIR) else 1
    return 0


if __name__ == "__main__":
    sys.exit(_work(*sys.argv[1:]))
