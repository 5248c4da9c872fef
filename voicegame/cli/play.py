"""`voicegame` and `voicegame play`."""

import gc
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any, get_args

import click

from voicegame.cli import online, parsing
from voicegame.cli.launch_settings import LaunchSettings
from voicegame.client.inputs import StartAt, Started
from voicegame.client.settings.model import Listen, Speech, TalkMode
from voicegame.protocol.messages import MAX_SPEED, Practice
from voicegame.rules.commands import RefusedError
from voicegame.words.folding import MAX_NAME_LENGTH, is_name, plain
from voicegame.words.given_names import suggest

_options = parsing.with_options(
    parsing.language_option,
    click.option("--name"),
    click.option("--gender", type=parsing.one_of("male", "female")),
    click.option("--speech", type=parsing.one_of(*get_args(Speech))),
    click.option("--listen", type=parsing.one_of(*get_args(Listen))),
    click.option("--talk", type=parsing.one_of(*get_args(TalkMode))),
    click.option("--download", is_flag=True),
    click.option("--transcript", type=Path),
    *parsing.table_options,
    click.option("--speed", type=parsing.Number(0.1, MAX_SPEED, float), default=1),
    *online.options,
)


@click.group(
    "home",
    cls=parsing.TranslatedGroup,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@_options
@click.version_option(package_name="voicegame", message="%(version)s")
@click.pass_context
def home(ctx: click.Context, /, **options: Any) -> int:
    if ctx.invoked_subcommand is None:
        return _launch(ctx.obj, at_once=False, **options)
    # Options given before the subcommand count as its own.
    given = (
        name for name in options if ctx.get_parameter_source(name) == click.core.ParameterSource.COMMANDLINE
    )
    ctx.meta["before"] = {name: options[name] for name in given}
    return 0


@click.command(cls=parsing.TranslatedCommand)
@click.argument("link", required=False)
@_options
@click.pass_context
def play(ctx: click.Context, /, **options: Any) -> int:
    return _launch(ctx.obj, at_once=True, **{**options, **ctx.meta["before"]})


def _launch(
    store: LaunchSettings,
    *,
    at_once: bool,
    name: str | None,
    gender: str | None,
    speech: str | None,
    listen: str | None,
    talk: str | None,
    download: bool,
    transcript: Path | None,
    link: str | None = None,
    **table: Any,
) -> int:
    gc.disable()  # It would hold the first word up by 30 ms. `run` turns it on again.
    # The other subcommands need no sound or terminal.
    from voicegame.cli.running import run

    visit = online.visit(table, name, link)
    table["rules"] = table["rules"] or parsing.USUAL_RULES
    start_at: StartAt = visit or ("practice" if at_once else "menu")
    at_once = at_once or bool(visit)
    if name is not None:
        _take_name(store, plain(name))
    given = {"gender": gender, "speech": speech, "listen": listen, "talk": talk}
    store.override(**{key: value for key, value in given.items() if value})
    # Somebody who cannot use the keys has no other way to agree, or to start like this next time.
    is_hands_free = store.current.listen == "hands-free" and not at_once
    if is_hands_free and listen:
        store.files.save_settings({"listen": listen})
    if at_once:  # It never asks for a language, so it must not speak in all of them.
        store.override(language=store.current.language)
    store.prefer_screen_reader()
    with ExitStack() as stack:
        file = None
        if transcript:
            try:
                stack.enter_context(suppress(OSError))  # A full disk has been reported already.
                file = stack.enter_context(transcript.open("w", encoding="utf-8", errors="replace"))
            except OSError as error:
                raise RefusedError("transcript", file=str(transcript)) from error
        order = Practice(0, store.current.player, **table)
        return run(store, order, Started(start_at, download or is_hands_free), file)


def _take_name(store: LaunchSettings, name: str) -> None:
    if not is_name(name):
        raise RefusedError("name", most=MAX_NAME_LENGTH)
    if name not in store.current.names.values():
        given = suggest(name)
        store.override(**{f"name_{language}": each for language, each in given.names.items()})
        if "gender" not in store.answered:
            store.override(gender=given.gender)
