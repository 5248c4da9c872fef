"""The scratch pad on which a decision is worked out."""

from collections.abc import Iterable
from random import Random

from voicegame.rules.events import Event, Fact, PhaseBegan, Recounted
from voicegame.rules.setup import PACES
from voicegame.rules.state import State, apply

ALLOWANCE = 5.0
NOBODY: frozenset[int] = frozenset()


class Draft:
    """Collects events, and keeps `state` up to date with them so that a rule reads from top to bottom."""

    def __init__(self, state: State, now: float, rng: Random) -> None:
        self.state = state
        self.now = now
        self.rng = rng
        self.events: list[Event] = []

    def tell(self, audience: Iterable[int], fact: Fact) -> None:
        event = Event(self.now, frozenset(audience), fact)
        self.events.append(event)
        self.state = apply(self.state, event)

    def announce(self, fact: Fact) -> None:
        self.tell(self.state.seats, fact)

    def recount(self, gone: int, needed: int | None = None) -> None:
        self.announce(Recounted(gone, needed, self.state.phase.length))

    def begin(
        self,
        phase: str,
        seconds: float,
        *,
        new_day: bool = False,
        holder: int = 0,
        candidates: tuple[int, ...] = (),
        voters: tuple[int, ...] = (),
        needed: int | None = None,
        count: int = 0,
    ) -> None:
        """Open a phase whose length at the standard pace is `seconds`."""
        stretch = PACES[self.state.setup.settings["pace"]]
        length = None if stretch is None else seconds * stretch
        day = self.state.day + new_day
        self.announce(PhaseBegan(phase, day, length, ALLOWANCE, holder, candidates, voters, needed, count))
