"""`voicegame serve`, and the operator's other commands."""

import asyncio
import logging
import signal
from typing import Any

import click

from voicegame.cli import parsing
from voicegame.client.settings.store import SettingsStore, home
from voicegame.protocol.messages import MAX_SPEED, PORT
from voicegame.words.folding import plain
from voicegame.words.phrasebook import Phrasebook


def default_database() -> str:
    return str(home() / "server.db")


database_option = click.option("--database", default=default_database, envvar="VOICEGAME_DATABASE")


@click.command(cls=parsing.Command)
@parsing.language_option
@click.option("--host", default="127.0.0.1")
@click.option("--port", type=parsing.Number(0, 65535), default=PORT)
@database_option
@click.option("--speed", type=parsing.Number(0.1, MAX_SPEED, float), default=1)
@click.option("--certificate")
@click.option("--key")
@click.option("--behind-proxy", is_flag=True)
@click.pass_obj
def serve(store: SettingsStore, /, **options: Any) -> None:
    logging.basicConfig(format="%(asctime)s %(levelname)s %(message)s")
    logging.getLogger("voicegame").setLevel(logging.INFO)
    asyncio.run(_serve(store.current.words, options))


async def _serve(words: Phrasebook, options: dict[str, Any]) -> None:
    from voicegame.server.node import Options, running_node

    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    async with running_node(Options(**options)) as node:
        print(words("serving", url=node.url), flush=True)
        await stop.wait()


@click.command(cls=parsing.Command)
@parsing.language_option
@click.argument("name")
@click.option("--undo", is_flag=True)
@database_option
@click.pass_obj
def ban(store: SettingsStore, name: str, undo: bool, database: str) -> None:
    from voicegame.server.storage.accounts import AccountStore
    from voicegame.server.storage.database import opened

    async def run() -> None:
        async with opened(database) as db:
            await AccountStore(db).ban(name, banned=not undo)

    asyncio.run(run())
    print(store.current.words("unbanned" if undo else "banned", name=plain(name)))
