"""`voicegame serve`."""

import asyncio
import signal
import sys
from contextlib import suppress
from typing import Any

import click

from voicegame.cli import parsing
from voicegame.cli.launch_settings import LaunchSettings
from voicegame.cli.quiet import ignore_reset_connections
from voicegame.client.online.address import urls_for
from voicegame.desktop.files import home
from voicegame.protocol.messages import MAX_SPEED, PORT
from voicegame.rules.commands import RefusedError
from voicegame.server.limits import KEEP_DAYS
from voicegame.words.phrasebook import Phrasebook

MOST_FILES = 65536


def default_database() -> str:
    return str(home() / "server.db")


database_option = click.option("--database", default=default_database, envvar="VOICEGAME_DATABASE")


def _full_url(_ctx: click.Context, _param: click.Parameter, value: str | None) -> str | None:
    if value is None:
        return None
    if len(urls := urls_for(value)) != 1:
        raise RefusedError("public-url")
    return urls[0]


def _origins(_ctx: click.Context, _param: click.Parameter, values: tuple[str, ...]) -> tuple[str, ...]:
    if any(len(urls_for(value)) != 1 for value in values):
        raise RefusedError("origin")
    return tuple(urls_for(value)[0] for value in values)


@click.command(cls=parsing.TranslatedCommand)
@parsing.language_option
@click.option("--host", default="127.0.0.1")
@click.option("--port", type=parsing.Number(0, 65535), default=PORT)
@database_option
@click.option("--speed", type=parsing.Number(0.1, MAX_SPEED, float), default=1)
@click.option("--certificate")
@click.option("--key")
@click.option("--behind-proxy", is_flag=True)
@click.option("--no-guests", is_flag=True)
@click.option("--no-page", is_flag=True)
@click.option("--origin", "origins", multiple=True, callback=_origins)
@click.option("--public-url", callback=_full_url)
@click.option("--keep-days", type=parsing.Number(0, 36500), default=KEEP_DAYS)
@click.option("--metrics-host", default="127.0.0.1")
@click.option("--metrics-port", type=parsing.Number(1, 65535))
@click.pass_obj
def serve(store: LaunchSettings, /, **options: Any) -> None:
    from voicegame.server import logs

    logs.start()
    allow_many_connections()
    asyncio.run(_serve(store.current.words, options))


async def _serve(words: Phrasebook, options: dict[str, Any]) -> None:
    from voicegame.cli.serving import NodeOptions, running_server
    from voicegame.server import garbage
    from voicegame.words.cues import lexicon

    ignore_reset_connections()
    loop, stop = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.call_soon_threadsafe(stop.set))
    has_page = not options.pop("no_page")
    async with running_server(NodeOptions(**options), has_page=has_page) as node:
        collector = asyncio.create_task(garbage.collect(node.server.sessions))
        print(words("serving", url=node.url), flush=True)
        if has_page:
            print(words("serving-page", url=node.url.replace("ws", "http", 1)), flush=True)
        # Or every table would wait for them at the first line of chat.
        await asyncio.to_thread(lambda: (lexicon("chat"), lexicon("conversation")))
        await stop.wait()
        collector.cancel()


def allow_many_connections() -> None:
    """The usual limit is 1,024 open files."""
    if sys.platform != "win32":
        import resource

        usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = MOST_FILES if most == resource.RLIM_INFINITY else min(most, MOST_FILES)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(usual, wanted), most))
