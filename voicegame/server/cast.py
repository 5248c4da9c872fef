"""Fills a table with bots."""

from random import Random

from voicegame.bots.bot import Bot
from voicegame.bots.hunch import HunchMind
from voicegame.bots.mind import MindMaker
from voicegame.protocol.messages import Player
from voicegame.protocol.view import TableView
from voicegame.words.given_names import given_names
from voicegame.words.names import sound_alike


def fill(people: tuple[Player, ...], size: int, rng: Random) -> tuple[Player, ...]:
    """The people, then bots whose names cannot be mistaken for theirs by ear."""
    taken = [name for person in people for name in person.names.values()]
    free = [
        Player(given.names, given.gender, bot=True)
        for given in given_names()
        if given.for_bots
        and not any(sound_alike(name, other) for name in given.names.values() for other in taken)
    ]
    return (*people, *rng.sample(free, size - len(people)))


def seat_bots(
    players: tuple[Player, ...], rng: Random, town: MindMaker = HunchMind, mafia: MindMaker = HunchMind
) -> dict[int, Bot]:
    return {
        seat: Bot(TableView(seat, players), Random(rng.random()), town, mafia)
        for seat, player in enumerate(players, 1)
        if player.bot
    }
