"""What a bot's mind must do, and the simplest one."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple, Protocol

from voicegame.protocol.messages import Arg, Choice
from voicegame.protocol.view import TableView


class Move(NamedTuple):
    action: str
    args: tuple[Arg, ...] = ()
    why: tuple[Arg, ...] = ()


class Mind(Protocol):
    def remark(self, choices: Sequence[Choice]) -> Move | None:
        """What it would like to tell the table. Asking changes nothing: the floor may be taken."""

    def move(self, choices: Sequence[Choice]) -> Move | None:
        """Its next pick or `done`. It must answer whenever a choice is due."""


MindMaker = Callable[[TableView, Random], Mind]


class RandomMind:
    """Always acts, evenly among the legal targets, and never skips, retracts or speaks."""

    def __init__(self, view: TableView, rng: Random) -> None:
        self._rng = rng

    def remark(self, choices: Sequence[Choice]) -> Move | None:
        return None

    def move(self, choices: Sequence[Choice]) -> Move | None:
        for choice in choices:
            if choice.due and choice.action != "skip":
                return Move(choice.action, tuple(self._rng.choice(slot) for slot in choice.slots.values()))
        return None
