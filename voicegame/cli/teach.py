"""`voicegame teach`: learns the player's voice from recordings, as the spoken lesson does."""

import sys
import unicodedata
from pathlib import Path

import click

from voicegame.cli import parsing
from voicegame.cli.launch_settings import LaunchSettings
from voicegame.cli.speech_model import load_recogniser, read_recording, ready_model
from voicegame.rules.commands import RefusedError
from voicegame.words.folding import fold, plain

MOST_RECORDINGS = 500
_NOT_RECORDINGS = ("thumbs.db", "desktop.ini")  # Windows leaves these in folders.


@click.command(cls=parsing.TranslatedCommand)
@parsing.language_option
@click.option("--model")
@click.option("--download", is_flag=True)
@click.argument("folder", type=Path)
@click.pass_obj
def teach(store: LaunchSettings, model: str | None, download: bool, folder: Path) -> int:
    """A recording that cannot be used is named, and the others are still learned."""
    from voicegame.desktop.listening.voice_file import Label, VoiceFile
    from voicegame_audio.listening import models, own_voice

    words, files = store.current.words, _recordings_in(folder)
    converted = ready_model(model or store.current.speech_model, words, may_download=download)
    recogniser, takes = load_recogniser(converted), dict[Label, list[own_voice.Take]]()
    for file in files:
        audio = read_recording(file, words)
        if audio and (take := recogniser.take(audio)):
            phrase = unicodedata.normalize("NFC", plain(file.parent.name))
            takes.setdefault(Label(models.name_of(converted), words.language, phrase), []).append(take)
        elif audio:
            print(
                words("recording-no-take", file=plain(str(file)), most=own_voice.LONGEST_SECONDS),
                file=sys.stderr,
            )
    if takes and (failure := VoiceFile(store.files.folder).add(takes, replaces=True)):
        raise RefusedError(failure.reason, **failure.details)
    learned = sum(map(len, takes.values()))
    print(words("taught", phrases=len(takes), recordings=learned))
    return int(learned < len(files))


def _recordings_in(folder: Path) -> list[Path]:
    try:
        phrases = [each for each in sorted(folder.iterdir()) if _is_shown(each) and each.is_dir()]
        files = [each for phrase in phrases for each in sorted(phrase.iterdir()) if _is_shown(each)]
    except OSError as error:
        raise RefusedError("teach-no-folder", folder=plain(str(folder))) from error
    if not 0 < len(files) <= MOST_RECORDINGS:
        raise RefusedError("teach-recordings", folder=plain(str(folder)), most=MOST_RECORDINGS)
    return files


def _is_shown(path: Path) -> bool:
    return (
        bool(fold(path.name))
        and not path.name.startswith((".", "__"))
        and path.name.lower() not in _NOT_RECORDINGS
    )
