"""The ways to finish a half-typed line."""

from typing import NamedTuple

from voicegame.client.menu import Menu
from voicegame.client.scene import Context
from voicegame.protocol.view import TableView
from voicegame.words.folding import fold, unvowelled


class Completion(NamedTuple):
    line: str
    spoken: str  # The part of it to read aloud.


def completions(text: str, context: Context, menu: Menu, table: TableView | None) -> list[Completion]:
    typed, words = fold(text) + (" " if text.endswith(" ") else ""), context.grammar
    commands = [words.line(action) for action in context.actions if words.knows(action)]
    commands += [unvowelled(item.label) for item in menu.items if not item.intent]
    found = [Completion(command, command) for command in commands if fold(command).startswith(typed)]
    start, space, stub = text.rpartition(" ")
    names = _living_names(table, fold(stub), context.language) if table else []
    found += [Completion(start + space + unvowelled(name), name) for name in names]
    return list(dict.fromkeys(each for each in found if fold(each.line) != typed or len(found) == 1))


def _living_names(table: TableView, start: str, language: str) -> list[str]:
    """The living players' names that start so, in any script. The player's own comes last."""
    players = [table.players[seat - 1] for seat in sorted(table.living, key=lambda seat: seat == table.seat)]
    if not start:
        return [player.name(language) for player in players]
    return [name for player in players for name in player.names.values() if fold(name).startswith(start)]
