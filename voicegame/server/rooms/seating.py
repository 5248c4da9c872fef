"""Fills a table with bots, and keeps every name at it distinct by ear."""

import re
from collections.abc import Container, Iterable
from random import Random

from msgspec.structs import replace

from voicegame.bots.bot import Bot
from voicegame.bots.smart_strategy import best_strategy
from voicegame.bots.strategy import StrategyFactory, TableRules
from voicegame.protocol.messages import Player
from voicegame.protocol.view import TableView
from voicegame.rules.commands import RefusedError
from voicegame.rules.setup import Setup
from voicegame.server import limits
from voicegame.words import locales
from voicegame.words.folding import MAX_NAME_LENGTH, is_name, unvowelled
from voicegame.words.given_names import given_names
from voicegame.words.name_rules import why_not_a_name
from voicegame.words.names import sound_alike
from voicegame.words.phrasebook import Phrasebook


def check_names(player: Player, allowed: Container[str] = ()) -> None:
    """Names that are `allowed` need only have the form of one. Raises `RefusedError`."""
    names = player.names.values()
    if not 0 < len(names) <= limits.LANGUAGES or not all(map(is_name, names)):
        raise RefusedError("name", most=MAX_NAME_LENGTH)
    for name in names:
        if name not in allowed and (kind := why_not_a_name(name)):
            raise RefusedError("name", most=MAX_NAME_LENGTH, kind=kind)


def presentable(player: Player) -> Player:
    """An older account may have a name that is now refused. It sits under its letters, or a plain word."""
    names = {}
    for language, name in player.names.items():
        plain_name = Phrasebook(language if language in locales.languages() else locales.DEFAULT_LANGUAGE)(
            "unnamed"
        )
        options = (name, " ".join(re.findall(r"\w+", unvowelled(name))))
        names[language] = next((each for each in options if not why_not_a_name(each)), plain_name)
    return replace(player, names=names)


def names_sound_alike(one: Player, other: Player) -> bool:
    return any(sound_alike(one.name(language), other.name(language)) for language in locales.languages())


def nicknamed(player: Player, number: int) -> Player:
    """The player with a word after their name, or two once the words run out. Nickname 0 is none."""
    if not number:
        return player
    names = {}
    for language in locales.languages():
        words = Phrasebook(language)("nicknames").split()
        again, index = divmod(number - 1, len(words))
        names[language] = " ".join([player.name(language), words[index], *words[again - 1 : again]])
    return replace(player, names=names)


def fill(
    people: tuple[Player, ...], size: int, rng: Random, watchers: Iterable[Player] = ()
) -> tuple[Player, ...]:
    """The people, then bots whose names cannot be mistaken for theirs, or for a watcher's."""
    if len(people) == size:
        return people
    bots = [Player(given.names, given.gender, bot=True) for given in given_names() if given.for_bots]
    present = [*people, *watchers]
    free = [bot for bot in bots if not any(names_sound_alike(bot, person) for person in present)]
    # Short names can rule out a great many. Those bots then sit under a nickname.
    spare = (nicknamed(bot, number) for number, bot in enumerate(bots, 1) if bot not in free)
    while len(free) < size - len(people):
        free.append(next(spare))
    return (*people, *rng.sample(free, size - len(people)))


def bot_for(
    seat: int,
    players: tuple[Player, ...],
    rng: Random,
    setup: Setup,
    town: StrategyFactory = best_strategy,
    mafia: StrategyFactory = best_strategy,
) -> Bot:
    return Bot(
        TableView(seat, players), Random(rng.random()), TableRules(setup.rules, setup.settings), town, mafia
    )


def seat_bots(
    players: tuple[Player, ...],
    rng: Random,
    setup: Setup,
    town: StrategyFactory = best_strategy,
    mafia: StrategyFactory = best_strategy,
) -> dict[int, Bot]:
    return {
        seat: bot_for(seat, players, rng, setup, town, mafia)
        for seat, player in enumerate(players, 1)
        if player.bot
    }
