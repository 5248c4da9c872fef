"""What a rule set writes its events to, while it decides what a command or a deadline brings about."""

from collections.abc import Iterable
from random import Random
from typing import TypedDict, Unpack

from voicegame.rules.events import Fact, Found, JournalEvent, PhaseBegan, Recounted, TimerSet
from voicegame.rules.setup import PACES
from voicegame.rules.state import DARK_PHASES, State, apply

ALLOWANCE = 5.0  # Seconds for the narrator to announce a phase, before its clock starts.
# In one room: for each role that is called at night, for taking up a phone, and for learning one's role.
CALL_SECONDS, DUSK_SECONDS, ROLE_SECONDS = 20, 10, 25
NOBODY: frozenset[int] = frozenset()


class PhaseDetails(TypedDict, total=False):
    """The fields of `PhaseBegan` that only some phases have."""

    target: int
    seats: tuple[int, ...]
    voters: tuple[int, ...]
    needed: int | None
    count: int
    poll: bool
    aside: tuple[int, ...]
    roles: tuple[str, ...]
    occurrence: str


class EventWriter:
    """Collects events, and keeps `state` up to date with them so that a rule reads from top to bottom."""

    def __init__(self, state: State, now: float, rng: Random) -> None:
        self.state = state
        self.now = now
        self.rng = rng
        self.events: list[JournalEvent] = []

    @property
    def pace_factor(self) -> int | None:
        """How many times longer things take than at the standard pace. None when untimed."""
        return PACES[self.state.setup.settings["pace"]]

    def tell(self, audience: Iterable[int], fact: Fact) -> None:
        event = JournalEvent(self.now, frozenset(audience), fact)
        self.events.append(event)
        self.state = apply(self.state, event)

    def announce(self, fact: Fact) -> None:
        self.tell(self.state.seats, fact)

    def tell_finding(self, finder: int, target: int, finding: str) -> None:
        """Tell the finder in secret, unless they have died in the same night."""
        if finder in self.state.living:
            self.tell([finder], Found(target, finding))

    def recount(self, gone: int, needed: int | None = None) -> None:
        """Void the picks by and on a seat that has left, and restart the clock for those who pick again."""
        self.announce(Recounted(gone, needed, self.state.phase.length))

    def begin(
        self,
        phase: str,
        seconds: float,
        *,
        new_day: bool = False,
        allowance: float = ALLOWANCE,
        is_talk: bool = False,
        is_always_timed: bool = False,
        **details: Unpack[PhaseDetails],
    ) -> None:
        """Open a phase whose length at the standard pace is `seconds`."""
        factor = self.state.setup.talk_factor if is_talk else self.pace_factor
        length = seconds * (factor or 1) if factor or is_always_timed else None
        day = self.state.day + new_day
        if self.state.setup.in_one_room and not self.state.half:
            allowance += ROLE_SECONDS
        self.announce(PhaseBegan(phase, day, length, allowance, dark=phase in DARK_PHASES, **details))

    def begin_night(
        self, seconds: float, powers: Iterable[str], *, new_day: bool = False, is_always_called: bool = False
    ) -> None:
        """In one room, the mafia and each of the `powers` in the line-up are called, alive or not."""
        setup = self.state.setup
        calls = ("mafia", *(role for role in powers if role in setup.lineup))
        if setup.in_one_room:
            seconds = CALL_SECONDS * len(calls)
            self.begin(
                "night", seconds, new_day=new_day, allowance=DUSK_SECONDS, is_always_timed=True, roles=calls
            )
        else:
            self.begin("night", seconds, new_day=new_day, roles=calls if is_always_called else ())

    def set_timer(self, name: str, seat: int, seconds: float) -> None:
        """A timer outlives its phase. When it fires, the rule set's `react` gets a command of that name."""
        self.tell(NOBODY, TimerSet(name, seat, self.now + seconds * (self.pace_factor or 1)))

    def clear_timer(self, name: str, seat: int) -> None:
        self.tell(NOBODY, TimerSet(name, seat, None))
