"""Which speech models there are, and getting one ready."""

import hashlib
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import platformdirs

from voicegame_audio.download import DownloadError, download
from voicegame_audio.worker import WorkerError, start_worker

DOWNLOAD_MEGABYTES = {"small": 970, "base": 293}
REPOSITORY = "openai/whisper-{}"
SOURCE_FILES = ("model.safetensors", "config.json", "tokenizer.json")
LAYOUT = 1  # Raise this when `convert` changes what it writes.


def converted_folder(model: str) -> Path:
    """Where a converted model is cached. `model` is small, base, or a folder that holds `SOURCE_FILES`."""
    name = (
        model
        if model in DOWNLOAD_MEGABYTES
        else hashlib.sha256(bytes(Path(model).expanduser().resolve())).hexdigest()[:12]
    )
    return platformdirs.user_cache_path("voicegame", appauthor=False) / f"whisper-{name}-{LAYOUT}"


def name_of(converted: Path) -> str:
    """The same for any layout of one model's files."""
    return converted.name.removesuffix(f"-{LAYOUT}")


def is_ready(model: str) -> bool:
    return converted_folder(model).exists()


async def prepare(model: str, on_progress: Callable[[int], None]) -> None:
    """Download it if it is not a folder, and convert it. Raises `DownloadError`, as each step does."""
    if model in DOWNLOAD_MEGABYTES:
        await fetch(model, on_progress)
    await convert(model)


async def fetch(model: str, on_progress: Callable[[int], None]) -> None:
    await download(REPOSITORY.format(model), SOURCE_FILES, on_progress)


async def convert(model: str) -> None:
    source, folder = (
        REPOSITORY.format(model) if model in DOWNLOAD_MEGABYTES else model,
        converted_folder(model),
    )
    try:
        with _draft_of(folder) as draft:
            async with start_worker(f"{__package__}.convert", source, str(draft)) as worker:
                await worker.wait()
    except WorkerError as error:
        raise DownloadError("unusable") from error
    except OSError as error:
        raise DownloadError("disk") from error


@contextmanager
def _draft_of(folder: Path) -> Iterator[Path]:
    """The folder appears only when it is complete."""
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent, ignore_cleanup_errors=True) as scratch:
        draft = Path(scratch, "model")
        draft.mkdir()
        yield draft
        if not folder.exists():  # Another process may have finished first.
            draft.rename(folder)
