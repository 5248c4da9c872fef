"""`voicegame understand`: what the game makes of recordings, or of typed lines."""

import asyncio
import json
import sys
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from voicegame.cli import parsing
from voicegame.cli.launch_settings import LaunchSettings
from voicegame.rules.commands import RefusedError
from voicegame.words.folding import MAX_NAME_LENGTH, is_name, plain
from voicegame.words.phrasebook import Phrasebook

if TYPE_CHECKING:  # What is slow to import waits until it is needed, since the game must speak at once.
    from voicegame.client.input.sample_table import SampleTable, Verdict

MOST_PLAYERS = 25
PERCENT_BETWEEN_REPORTS = 10


@click.command(cls=parsing.TranslatedCommand)
@parsing.language_option
@click.option("--players", callback=parsing.split_list)
@click.option("--phase", type=parsing.one_of("vote", "confirm", "talk"), default="vote")
@click.option("--model")
@click.option("--download", is_flag=True)
@click.argument("files", nargs=-1, type=Path)
@click.pass_obj
def understand(
    store: LaunchSettings,
    players: tuple[str, ...],
    phase: str,
    model: str | None,
    download: bool,
    files: tuple[Path, ...],
) -> int:
    from voicegame.client.input.sample_table import SampleTable
    from voicegame.desktop.terminal.pipe import input_lines

    if len(players) > MOST_PLAYERS:
        raise RefusedError("table-size", least=1, most=MOST_PLAYERS)
    if not all(map(is_name, players)):
        raise RefusedError("name", most=MAX_NAME_LENGTH)
    table, words = SampleTable(store.current.language, players, phase), store.current.words
    if files:
        folder = _ready_model(model or store.current.speech_model, words, may_download=download)
        return _listen(table, words, folder, files)
    for line in input_lines():
        _report(partial(table.judge, line))
    return 0


def _listen(table: "SampleTable", words: Phrasebook, model: Path, files: tuple[Path, ...]) -> int:
    """A file that cannot be read still gets its line, so that the answers stay in step."""
    from voicegame.desktop.listening.understanding import recogniser_for
    from voicegame_audio.listening import recordings
    from voicegame_audio.listening.recogniser import CommandRecogniser, ModelError

    try:
        hearing = recogniser_for(CommandRecogniser(model), table.scene)
    except ModelError as error:
        raise RefusedError("model-damaged", folder=str(model)) from error
    code = 0
    for file in files:
        try:
            _report(partial(lambda audio: table.verdict(hearing.understand(audio)), recordings.read(file)))
        except recordings.RecordingError as error:
            complaint = words(
                f"recording-{error.reason}", file=plain(str(file)), most=recordings.LONGEST_SECONDS
            )
            print(complaint, file=sys.stderr)
            _report(lambda: ("rejected", None))
            code = 1
    return code


def _ready_model(model: str, words: Phrasebook, *, may_download: bool) -> Path:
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


def _report(judge: Callable[[], "Verdict"]) -> None:
    started = time.perf_counter()
    outcome, command = judge()
    seconds = round(time.perf_counter() - started, 4)
    print(json.dumps({"outcome": outcome, "command": command, "seconds": seconds}), flush=True)
