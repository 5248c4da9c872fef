"""The scratch pad on which a decision is worked out."""

from collections.abc import Iterable
from random import Random
from typing import TypedDict, Unpack

from voicegame.rules.events import Event, Fact, PhaseBegan, Recounted, TimerSet
from voicegame.rules.setup import PACES
from voicegame.rules.state import DARK_PHASES, State, apply

ALLOWANCE = 5.0
NOBODY: frozenset[int] = frozenset()


class Particulars(TypedDict, total=False):
    """The fields of `PhaseBegan` that only some phases have."""

    target: int
    seats: tuple[int, ...]
    voters: tuple[int, ...]
    needed: int | None
    count: int
    poll: bool
    aside: tuple[int, ...]
    roles: tuple[str, ...]
    fact: str


class Draft:
    """Collects events, and keeps `state` up to date with them so that a rule reads from top to bottom."""

    def __init__(self, state: State, now: float, rng: Random) -> None:
        self.state = state
        self.now = now
        self.rng = rng
        self.events: list[Event] = []

    @property
    def stretch(self) -> int | None:
        """How many times longer things take than at the standard pace. None when untimed."""
        return PACES[self.state.setup.settings["pace"]]

    def tell(self, audience: Iterable[int], fact: Fact) -> None:
        event = Event(self.now, frozenset(audience), fact)
        self.events.append(event)
        self.state = apply(self.state, event)

    def announce(self, fact: Fact) -> None:
        self.tell(self.state.seats, fact)

    def recount(self, gone: int, needed: int | None = None) -> None:
        """The phase's clock starts again, for those who must pick afresh."""
        self.announce(Recounted(gone, needed, self.state.phase.length))

    def begin(
        self,
        phase: str,
        seconds: float,
        *,
        new_day: bool = False,
        allowance: float = ALLOWANCE,
        is_always_timed: bool = False,
        **particulars: Unpack[Particulars],
    ) -> None:
        """Open a phase whose length at the standard pace is `seconds`."""
        length = seconds * (self.stretch or 1) if self.stretch or is_always_timed else None
        day = self.state.day + new_day
        self.announce(PhaseBegan(phase, day, length, allowance, dark=phase in DARK_PHASES, **particulars))

    def set_timer(self, name: str, seat: int, seconds: float) -> None:
        """It rings whatever the phase, as a command of that name for the rule set to `react` to."""
        self.tell(NOBODY, TimerSet(name, seat, self.now + seconds * (self.stretch or 1)))

    def clear_timer(self, name: str, seat: int) -> None:
        self.tell(NOBODY, TimerSet(name, seat, None))
