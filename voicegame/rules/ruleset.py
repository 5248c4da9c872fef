"""What a game must provide. The engine adds talk, `done`, `retract`, `more-time` and the clock."""

from typing import Protocol

from voicegame.rules import classic
from voicegame.rules.commands import Choice, Command, RefusedError
from voicegame.rules.draft import Draft
from voicegame.rules.setup import Box
from voicegame.rules.state import State


class RuleSet(Protocol):
    BOX: Box

    def open_game(self, draft: Draft) -> None:
        """Begin the first phase."""

    def choices(self, state: State, seat: int) -> list[Choice]:
        """A living seat's picks, and a due `done` if the phase is waiting for their word."""

    def witnesses(self, state: State, seat: int, action: str) -> frozenset[int]:
        """Who is told when a seat makes this pick, or takes it back."""

    def why_not(self, state: State, command: Command) -> str | None:
        """The reason for a refusal, where it lies in this game's own rules."""

    def go_on_without(self, draft: Draft, seat: int) -> None:
        """That seat has just left in the middle of a phase."""

    def close_phase(self, draft: Draft) -> None:
        """Settle the phase, then begin the next or end the game."""


RULE_SETS: dict[str, RuleSet] = {"classic": classic}


def rule_set(name: str) -> RuleSet:
    if name not in RULE_SETS:
        raise RefusedError("unknown-rules", given=name, known=", ".join(RULE_SETS))
    return RULE_SETS[name]
