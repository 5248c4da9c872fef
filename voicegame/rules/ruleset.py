"""What a game must provide. The engine adds talk, `done`, `retract`, `more-time` and the clock."""

from typing import Protocol

from voicegame.rules import classic, negotiator, wink
from voicegame.rules.classic import tutorial
from voicegame.rules.commands import Command, LegalMove, RefusedError
from voicegame.rules.event_writer import EventWriter
from voicegame.rules.events import Fact, RuleSetFact
from voicegame.rules.setup import GameSpec
from voicegame.rules.state import State


class RuleSet(Protocol):
    SPEC: GameSpec

    def open_game(self, writer: EventWriter) -> None:
        """Begin the first phase."""

    def choices(self, state: State, seat: int) -> list[LegalMove]:
        """A living seat's picks, and a due `done` if the phase is waiting for their word.

        With `SPEC.has_referee`, it is asked for `REFEREE` too."""

    def witnesses(self, state: State, seat: int, action: str) -> frozenset[int]:
        """Who is told when a seat makes this move, or takes it back."""

    def why_not(self, state: State, command: Command) -> str | None:
        """The reason for a refusal, where it lies in this game's own rules.

        A reason for `retract` or `more-time` also withholds it."""

    def react(self, writer: EventWriter, command: Command) -> None:
        """What follows at once from a move that has just been told, or from a timer that has fired."""

    def go_on_without(self, writer: EventWriter, seat: int) -> None:
        """Carry the game on, after that seat has walked out in the middle of a phase."""

    def close_phase(self, writer: EventWriter) -> None:
        """Settle the phase, then begin the next or end the game."""


_ALL: tuple[RuleSet, ...] = (classic, negotiator, wink)
RULE_SETS: dict[str, RuleSet] = {rules.SPEC.name: rules for rules in _ALL}
# All that a journal may hold, now that the rule sets have defined their own.
FACT_TYPES = tuple(
    each for each in (*Fact.__subclasses__(), *RuleSetFact.__subclasses__()) if each is not RuleSetFact
)

TUTORIAL = tutorial


def rule_set(name: str) -> RuleSet:
    if name not in RULE_SETS:
        raise RefusedError("unknown-rules", given=name, known=", ".join(RULE_SETS))
    return RULE_SETS[name]
