"""The speech model, for the subcommands that listen to recordings."""

import asyncio
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from voicegame.rules.commands import RefusedError
from voicegame.words.folding import plain
from voicegame.words.phrasebook import Phrasebook

if TYPE_CHECKING:  # What is slow to import waits until it is needed, since the game must speak at once.
    from speech_recognition import AudioData

    from voicegame_audio.listening.recogniser import CommandRecogniser

PERCENT_BETWEEN_REPORTS = 10


def load_recogniser(folder: Path) -> "CommandRecogniser":
    from voicegame_audio.listening.recogniser import CommandRecogniser, ModelError

    try:
        return CommandRecogniser(folder)
    except ModelError as error:
        raise RefusedError("model-damaged", folder=str(folder)) from error


def read_recording(file: Path, words: Phrasebook) -> "AudioData | None":
    """A recording's sound. If it cannot be read, says why on standard error and returns None."""
    from voicegame_audio.listening import recordings

    try:
        return recordings.read(file)
    except recordings.RecordingError as error:
        key = f"recording-{error.reason}"
        print(words(key, file=plain(str(file)), most=recordings.LONGEST_SECONDS), file=sys.stderr)
        return None


def ready_model(model: str, words: Phrasebook, *, may_download: bool) -> Path:
    from voicegame_audio.download import DownloadError
    from voicegame_audio.listening import models

    if (folder := models.converted_folder(model)).exists():
        return folder
    if model not in models.DOWNLOAD_MEGABYTES and not Path(model).expanduser().is_dir():
        raise RefusedError("model-unknown", given=model, known=", ".join(models.DOWNLOAD_MEGABYTES))
    if model in models.DOWNLOAD_MEGABYTES and not may_download:
        raise RefusedError("model-needed", megabytes=models.DOWNLOAD_MEGABYTES[model])
    reported = 0

    def report(percent: int) -> None:
        nonlocal reported
        if percent >= reported + PERCENT_BETWEEN_REPORTS:
            reported = percent
            print(words("model-progress", percent=percent), file=sys.stderr)

    print(words("model-preparing"), file=sys.stderr)
    try:
        asyncio.run(models.prepare(model, report))
    except DownloadError as error:
        raise RefusedError(f"model-{error.reason}") from error
    return folder
