"""`voicegame check`: tries each part that the game needs, and says how to mend it."""

import asyncio

import click

from voicegame.cli import parsing
from voicegame.cli.quiet import quiet_libraries
from voicegame.client.settings.store import SettingsStore


@click.command(cls=parsing.Command)
@parsing.language_option
@click.pass_obj
def check(store: SettingsStore) -> int:
    from voicegame.client.checkup import Checkup  # The other subcommands need none of this.

    parsing.prefer_screen_reader(store)
    with quiet_libraries():
        return 0 if asyncio.run(Checkup(store).run()) else 1
