"""The operator's commands that copy a server's database."""

from pathlib import Path

import click

from voicegame.cli import parsing
from voicegame.cli.launch_settings import LaunchSettings
from voicegame.cli.serve import database_option


@click.command(cls=parsing.TranslatedCommand)
@parsing.language_option
@click.argument("file", type=Path)
@database_option
@click.pass_obj
def backup(store: LaunchSettings, file: Path, database: str) -> None:
    from voicegame.server.storage.copying import back_up

    print(store.current.words("copied", **back_up(database, file)._asdict()))


@click.command(cls=parsing.TranslatedCommand)
@parsing.language_option
@click.argument("file")
@database_option
@click.pass_obj
def restore(store: LaunchSettings, file: str, database: str) -> None:
    from voicegame.server.storage.copying import copy

    print(store.current.words("copied", **copy(file, database)._asdict()))
