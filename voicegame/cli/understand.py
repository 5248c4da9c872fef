"""`voicegame understand`: what the game makes of recordings, or of typed lines."""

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
from voicegame.cli.speech_model import load_recogniser, read_recording, ready_model
from voicegame.rules.commands import RefusedError
from voicegame.words.folding import MAX_NAME_LENGTH, is_name

if TYPE_CHECKING:  # What is slow to import waits until it is needed, since the game must speak at once.
    from voicegame.client.input.sample_table import SampleTable, Verdict

MOST_PLAYERS = 25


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
        folder = ready_model(model or store.current.speech_model, words, may_download=download)
        return _listen(table, store, folder, files)
    for line in input_lines():
        _report(partial(table.judge, line))
    return 0


def _listen(table: "SampleTable", store: LaunchSettings, model: Path, files: tuple[Path, ...]) -> int:
    """A file that cannot be read still gets its line, so that the answers stay in step."""
    from voicegame.desktop.listening.understanding import recogniser_for
    from voicegame.desktop.listening.voice_file import VoiceFile
    from voicegame_audio.listening import models

    words, voice_file, code = store.current.words, VoiceFile(store.files.folder), 0
    hearing = recogniser_for(load_recogniser(model), table.scene)
    if voice_file.read() is None:
        print(words("voice-damaged", file=str(voice_file.path)), file=sys.stderr)
    voice = voice_file.own_voice(models.name_of(model), words.language)
    for file in files:
        if audio := read_recording(file, words):
            _report(partial(lambda sound: table.verdict(hearing.understand(sound, voice)), audio))
        else:
            _report(lambda: ("rejected", None))
            code = 1
    return code


def _report(judge: Callable[[], "Verdict"]) -> None:
    started = time.perf_counter()
    outcome, command = judge()
    seconds = round(time.perf_counter() - started, 4)
    print(json.dumps({"outcome": outcome, "command": command, "seconds": seconds}), flush=True)
