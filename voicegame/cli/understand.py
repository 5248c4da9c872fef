"""`voicegame understand`: what the game makes of typed lines."""

import json
import time

import click

from voicegame.cli import parsing
from voicegame.client.settings.store import SettingsStore
from voicegame.rules.commands import RefusedError
from voicegame.words.folding import MAX_NAME_LENGTH, is_name

MOST_PLAYERS = 25


@click.command(cls=parsing.Command)
@parsing.language_option
@click.option("--players", callback=parsing.split_list)
@click.option("--phase", type=parsing.one_of("vote", "confirm"), default="vote")
@click.pass_obj
def understand(store: SettingsStore, players: tuple[str, ...], phase: str) -> None:
    from voicegame.client.rehearsal import Rehearsal  # Slow to import, and the game must speak at once.
    from voicegame.client.terminal.pipe import input_lines

    if len(players) > MOST_PLAYERS:
        raise RefusedError("table-size", least=1, most=MOST_PLAYERS)
    if not all(map(is_name, players)):
        raise RefusedError("name", most=MAX_NAME_LENGTH)
    rehearsal = Rehearsal(store.current.language, players, phase)
    for line in input_lines():
        started = time.perf_counter()
        outcome, command = rehearsal.judge(line)
        seconds = round(time.perf_counter() - started, 4)
        print(json.dumps({"outcome": outcome, "command": command, "seconds": seconds}), flush=True)
