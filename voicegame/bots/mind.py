"""What a bot's mind must do, and the simplest one."""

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


class Terms(NamedTuple):
    """What everybody at the table knows before the deal."""

    rules: str
    settings: dict[str, str]


class Mind(Protocol):
    def hear(self, event: Event) -> bool:
        """Called before the view takes the event in. Returns whether this seat should answer it."""

    def remark(self, choices: Sequence[Choice], *, is_wanted: bool) -> Move | None:
        """What it would like to tell the table now. `is_wanted` is false once people have had enough talk."""

    def move(self, choices: Sequence[Choice]) -> Move | None:
        """Its next pick or `done`. It must answer whenever a choice is due."""


MindMaker = Callable[[TableView, Random, Terms], Mind]


def at_random(choice: Choice, rng: Random) -> Move:
    args: list[Arg] = []
    for options in choice.slots.values():
        args.append(rng.choice([option for option in options if option not in args]))
    return Move(choice.action, tuple(args))


class RandomMind:
    """Always acts, evenly among the legal targets, and never skips, retracts or speaks."""

    def __init__(self, view: TableView, rng: Random, terms: Terms) -> None:
        self._view = view
        self._rng = rng

    def hear(self, event: Event) -> bool:
        return False

    def remark(self, choices: Sequence[Choice], *, is_wanted: bool) -> Move | None:
        return None

    def move(self, choices: Sequence[Choice]) -> Move | None:
        """In a discussion it nominates once a day and uses its wink, in either order, before it is done."""
        view = self._view
        today = {deed.action for deed in view.deeds if (deed.actor, deed.day) == (view.seat, view.phase.day)}
        due = [choice for choice in choices if choice.due and choice.action != "skip"]
        options = [choice for choice in choices if choice.action in {"nominate", "wink"} - today]
        options = options or [choice for choice in due if choice.action in ("yes", "no")] or due[:1]
        return at_random(self._rng.choice(options), self._rng) if options else None
