"""Fetches files from Hugging Face into its usual cache, in a worker process that can be stopped.

The hub's own client throws half a file away. Here it is kept beside its place, so that the next try, even
after a restart, asks only for the rest. It is given its name once its size and checksum are right.
"""

import errno
import hashlib
import sys
import time
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path

from voicegame_audio.worker import ParentPipe, WorkerError, start_worker

# The commits that the game was tested with.
REVISIONS = {
    "openai/whisper-small": "973afd24965f72e36ca33b3055d56a652f456b4d",
    "openai/whisper-base": "e37978b90ca9030d5170a5c07aadb050351a65bb",
    "rhasspy/piper-voices": "787e2bde51f316fdd6727dbe37b765f37c766413",
}
OUTAGE_SECONDS = 300  # How long a download that has begun waits for the network to come back.
RETRY_SECONDS = 2
SILENCE_SECONDS = 20  # A connection that gives nothing for this long is dead.

_NETWORK, _MISSING, _DISK = 1, 3, 4  # The worker's exit codes.
_REASONS: dict[int | None, str] = {_MISSING: "missing", _DISK: "disk"}
_DISK_ERRORS = (errno.ENOSPC, errno.EDQUOT, errno.EACCES, errno.EROFS, errno.ENOTDIR)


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


def downloaded(repository: str, files: Sequence[str]) -> list[Path]:
    """Their paths, or none unless all are here. Older versions took the main branch, which will do."""
    from huggingface_hub import try_to_load_from_cache

    for revision in (REVISIONS[repository], "main"):
        paths = [try_to_load_from_cache(repository, file, revision=revision) for file in files]
        if all(isinstance(path, str) for path in paths):
            return [Path(str(path)) for path in paths]
    return []


def _fetch_all(parent: ParentPipe, repository: str, large: str, *small: str) -> int:
    from huggingface_hub import errors

    parent.exit_when_stopped()
    try:
        if not downloaded(repository, (large, *small)):
            for file in small:
                _fetch(repository, file, lambda _: None)
            _fetch(repository, large, parent.send)
    except (errors.RemoteEntryNotFoundError, errors.RevisionNotFoundError, errors.RepositoryNotFoundError):
        return _MISSING
    except OSError as error:
        return _DISK if error.errno in _DISK_ERRORS else _NETWORK
    return 0


def _fetch(repository: str, file: str, report: Callable[[int], None]) -> None:
    from filelock import FileLock
    from huggingface_hub import constants, get_hf_file_metadata, hf_hub_url

    revision, folder = REVISIONS[repository], f"models--{repository.replace('/', '--')}"
    path = Path(constants.HF_HUB_CACHE, folder, "snapshots", revision, file)
    url, part = hf_hub_url(repository, file, revision=revision), Path(f"{path}.part")
    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{path}.lock"):  # Two games may want it at once.
        if path.exists():
            return
        expected = get_hf_file_metadata(url, timeout=SILENCE_SECONDS)
        _fill(part, url, expected.size or 0, report)
        if not _is_intact(part, expected.size, expected.etag or ""):
            part.unlink()
            raise OSError("it is not the file that was announced")
        part.replace(path)


def _fill(part: Path, url: str, size: int, report: Callable[[int], None]) -> None:
    """Appends what is missing, through any outage that ends in time."""
    import httpx2
    from huggingface_hub import get_session

    with part.open("ab", buffering=0) as out:
        gained_at, reported = time.monotonic(), -1
        for attempt in count():
            if (have := out.seek(0, 2)) >= size:
                return
            if time.monotonic() > gained_at + OUTAGE_SECONDS:
                raise TimeoutError
            time.sleep(RETRY_SECONDS if attempt else 0)
            headers = {"Range": f"bytes={have}-", "Accept-Encoding": "identity"}
            try:
                with get_session().stream("GET", url, headers=headers, timeout=SILENCE_SECONDS) as response:
                    # A server that knows no ranges sends it all again.
                    is_the_rest = response.raise_for_status().status_code == httpx2.codes.PARTIAL_CONTENT
                    skip = 0 if is_the_rest else have
                    for chunk in response.iter_bytes():
                        wanted, skip = chunk[skip:], max(skip - len(chunk), 0)
                        if out.write(wanted):
                            gained_at = time.monotonic()
                        if (percentage := min(100 * out.tell() // size, 100)) != reported:
                            report(reported := percentage)
            except httpx2.HTTPError:
                continue


def _is_intact(path: Path, size: int | None, etag: str) -> bool:
    """A large file's tag is its SHA-256. A small one's is git's own hash, and its size must do."""
    with path.open("rb") as file:
        has_checksum = len(etag) == 2 * hashlib.sha256().digest_size
        if has_checksum and hashlib.file_digest(file, "sha256").hexdigest() != etag:
            return False
    return path.stat().st_size == size


if __name__ == "__main__":
    sys.exit(_fetch_all(ParentPipe(), *sys.argv[1:]))
