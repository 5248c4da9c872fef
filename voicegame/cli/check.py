"""`voicegame check`: tries each part that the game needs, and says how to mend it."""

import asyncio

import click

from voicegame.cli import parsing
from voicegame.cli.launch_settings import LaunchSettings
from voicegame.cli.quiet import quiet_libraries


@click.command(cls=parsing.TranslatedCommand)
@parsing.language_option
@click.pass_obj
def check(store: LaunchSettings) -> int:
    from voicegame.desktop.checkup import Checkup  # The other subcommands need none of this.

    store.prefer_screen_reader()
    with quiet_libraries():
        return 0 if asyncio.run(Checkup(store.loaded).run()) else 1
