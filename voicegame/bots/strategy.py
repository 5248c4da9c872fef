"""What a bot's strategy must do. It decides what to say and play, and `Bot` decides when."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple, Protocol

from voicegame.protocol.events import Event
from voicegame.protocol.messages import Arg, Choice
from voicegame.protocol.view import TableView


class Move(NamedTuple):
    action: str
    args: tuple[Arg, ...] = ()
    why: tuple[Arg, ...] = ()


DONE = Move("done")


class TableRules(NamedTuple):
    """What everybody at the table knows before the deal."""

    name: str  # Of the rule set.
    settings: dict[str, str]


class Strategy(Protocol):
    def hear(self, event: Event) -> bool:
        """Called before the view takes the event in. Returns whether this seat should answer it."""

    def hear_voice(self, seat: int) -> None:
        """That seat is talking aloud, in words that no bot can follow."""

    def remark(self, choices: Sequence[Choice], *, is_wanted: bool) -> Move | None:
        """What it would like to tell the table now. `is_wanted` is false once people have had enough talk."""

    def move(self, choices: Sequence[Choice]) -> Move | None:
        """Its next pick or `done`. It must answer whenever a choice is due."""


StrategyFactory = Callable[[TableView, Random, TableRules], Strategy]


def at_random(choice: Choice, rng: Random) -> Move:
    """Any legal way to fill the choice's slots."""
    args: list[Arg] = []
    for options in choice.slots.values():
        args.append(rng.choice([option for option in options if option not in args]))
    return Move(choice.action, tuple(args))
