"""What a game must provide. The engine adds talk, `done`, `retract`, `more-time` and the clock."""

from typing import Protocol

from voicegame.rules import classic, negotiator, wink
from voicegame.rules.commands import Choice, Command, RefusedError
from voicegame.rules.draft import Draft
from voicegame.rules.setup import Box
from voicegame.rules.state import State


class RuleSet(Protocol):
    BOX: Box

    def open_game(self, draft: Draft) -> None:
        """Begin the first phase."""

    def choices(self, state: State, seat: int) -> list[Choice]:
        """A living seat's picks, and a due `done` if the phase is waiting for their word.

        With `BOX.has_referee`, it is asked for `REFEREE` too."""

    def witnesses(self, state: State, seat: int, action: str) -> frozenset[int]:
        """Who is told when a seat makes this move, or takes it back."""

    def why_not(self, state: State, command: Command) -> str | None:
        """The reason for a refusal, where it lies in this game's own rules.

        A reason for `retract` or `more-time` also withholds it."""

    def react(self, draft: Draft, command: Command) -> None:
        """What follows at once from a move that has just been told, or from a timer that has rung."""

    def go_on_without(self, draft: Draft, seat: int) -> None:
        """That seat has just left in the middle of a phase."""

    def close_phase(self, draft: Draft) -> None:
        """Settle the phase, then begin the next or end the game."""


_ALL: tuple[RuleSet, ...] = (classic, negotiator, wink)
RULE_SETS: dict[str, RuleSet] = {rules.BOX.name: rules for rules in _ALL}


def rule_set(name: str) -> RuleSet:
    if name not in RULE_SETS:
        raise RefusedError("unknown-rules", given=name, known=", ".join(RULE_SETS))
    return RULE_SETS[name]
