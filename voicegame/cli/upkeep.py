"""The operator's commands, which work on a server's database."""

import asyncio
from pathlib import Path

import click

from voicegame.cli import parsing
from voicegame.cli.launch_settings import LaunchSettings
from voicegame.cli.serve import database_option
from voicegame.words.folding import plain


@click.command(cls=parsing.TranslatedCommand)
@parsing.language_option
@click.argument("name")
@click.option("--undo", is_flag=True)
@database_option
@click.pass_obj
def ban(store: LaunchSettings, name: str, undo: bool, database: str) -> None:
    from voicegame.server.storage.accounts import AccountStore
    from voicegame.server.storage.database import opened

    async def run() -> None:
        async with opened(database) as db:
            await AccountStore(db).ban(name, banned=not undo)

    asyncio.run(run())
    print(store.current.words("unbanned" if undo else "banned", name=plain(name)))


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
