"""A game at one moment, and how an event changes it. Nothing here decides anything."""

from collections.abc import Iterable
from functools import reduce

from msgspec import Struct
from msgspec.structs import replace

from voicegame.rules import events as ev
from voicegame.rules.setup import Setup

ASIDE = "aside"  # The mark of one who neither talks nor votes by day, and does not count toward parity.
INTRODUCTION = "introduction"
DARK_PHASES = ("night", INTRODUCTION)
BALLOTS = ("vote", "skip", "yes", "no")


class Phase(Struct, frozen=True):
    """One phase, with the picks made in it so far. `PhaseBegan` explains its other fields."""

    name: str = ""
    number: int = 0
    day: int = 0
    length: float | None = None
    deadline: float | None = None
    holder: int = 0  # Who holds the floor, or whom a poll is about.
    candidates: tuple[int, ...] = ()
    voters: tuple[int, ...] = ()
    needed: int | None = None
    is_poll: bool = False
    aside: tuple[int, ...] = ()
    picks: tuple[ev.Picked, ...] = ()  # Oldest first.
    done: frozenset[int] = frozenset()
    hurried: bool = False
    extended: bool = False

    def picks_by(self, seat: int) -> list[ev.Picked]:
        return [pick for pick in self.picks if pick.actor == seat]

    def targets(self, action: str) -> dict[int, int]:
        """Whom each seat has picked for an action."""
        return {pick.actor: int(pick.args[0]) for pick in self.picks if pick.action == action}

    @property
    def yes_voters(self) -> list[int]:
        return [pick.actor for pick in self.picks if pick.action == "yes"]


class State(Struct, frozen=True):
    setup: Setup
    roles: tuple[str, ...]
    mafia: frozenset[int]
    living: tuple[int, ...]
    phase: Phase = Phase()
    past: tuple[Phase, ...] = ()  # The earlier phases, as each stood when it closed.
    day: int = 0
    half: int = 0  # Days and nights begun.
    last_exit: int = 0  # The half in which somebody last left.
    exits: tuple[ev.Left, ...] = ()  # Those of this day, or of this night.
    deeds: tuple[ev.Acted, ...] = ()
    timers: dict[tuple[str, int], float] = {}  # When each will fire, by its name and seat.
    marks: frozenset[tuple[int, str]] = frozenset()
    rule_set_facts: tuple[ev.RuleSetFact, ...] = ()
    winner: str | None = None

    @property
    def seats(self) -> range:
        return range(1, len(self.roles) + 1)

    @property
    def is_night(self) -> bool:
        return self.phase.name == "night"

    @property
    def is_dark(self) -> bool:
        return self.phase.name in DARK_PHASES

    @property
    def runs_in_full(self) -> bool:
        """Nothing that a player does makes this phase shorter."""
        return self.phase.name == INTRODUCTION or self.is_called_night

    @property
    def is_called_night(self) -> bool:
        return self.is_night and self.setup.in_one_room

    @property
    def taking_part(self) -> tuple[int, ...]:
        """The living who talk and vote by day."""
        return tuple(seat for seat in self.living if (seat, ASIDE) not in self.marks)

    @property
    def spared(self) -> frozenset[int]:
        """The seats that cannot die tonight."""
        return self.setup.spared if self.day == 1 else frozenset()

    @property
    def living_mafia(self) -> tuple[int, ...]:
        return tuple(seat for seat in self.living if seat in self.mafia)

    def role(self, seat: int) -> str:
        return self.roles[seat - 1]

    def others(self, seat: int) -> tuple[int, ...]:
        return tuple(other for other in self.living if other != seat)

    def are_teammates(self, seat: int, others: Iterable[object]) -> bool:
        """Whether `seat` is mafia, and so is somebody else among `others`."""
        return seat in self.mafia and any(other != seat and other in self.mafia for other in others)

    def mafia_targets(self) -> tuple[int, ...]:
        """Whom the mafia may attack."""
        return tuple(seat for seat in self.living if seat not in self.mafia and seat not in self.spared)

    def earlier_today(self, name: str) -> list[Phase]:
        return [phase for phase in self.past if phase.day == self.day and phase.name == name]

    def times_done(self, seat: int, action: str, since_day: int = 0) -> int:
        return sum(
            (deed.actor, deed.action) == (seat, action) and deed.day >= since_day for deed in self.deeds
        )


def replay(events: Iterable[ev.JournalEvent]) -> State:
    """The state after a game's events, of which the first is the deal."""
    first, *rest = events
    deal = first.fact
    assert isinstance(deal, ev.Dealt)
    return reduce(
        apply, rest, State(deal.setup, deal.roles, deal.mafia, tuple(range(1, len(deal.roles) + 1)))
    )


def apply(state: State, event: ev.JournalEvent) -> State:
    match fact := event.fact:
        case ev.PhaseBegan():
            new_half = state.half == 0 or state.is_night != (fact.phase == "night")
            return replace(
                state,
                phase=_begin(fact, event.at, state.phase.number + 1),
                past=(*state.past, state.phase),
                day=fact.day,
                half=state.half + new_half,
                exits=() if new_half else state.exits,
            )
        case ev.Left(target):
            return replace(
                state, living=state.others(target), last_exit=state.half, exits=(*state.exits, fact)
            )
        case ev.Turned(target, role):
            roles = (*state.roles[: target - 1], role, *state.roles[target:])
            return replace(state, roles=roles, mafia=state.mafia | {target})
        case ev.Acted():
            return replace(state, deeds=(*state.deeds, fact))
        case ev.TimerSet(name, target, at):
            others = {key: moment for key, moment in state.timers.items() if key != (name, target)}
            return replace(state, timers=others if at is None else {**others, (name, target): at})
        case ev.Marked(target, mark):
            return replace(state, marks=state.marks | {(target, mark)})
        case ev.Unmarked(target, mark):
            return replace(state, marks=state.marks - {(target, mark)})
        case ev.RuleSetFact():
            return replace(state, rule_set_facts=(*state.rule_set_facts, fact))
        case ev.Ended(winner):
            return replace(state, winner=winner, phase=Phase("end", state.phase.number + 1), timers={})
    return replace(state, phase=_within(state.phase, event))


def _begin(began: ev.PhaseBegan, at: float, number: int) -> Phase:
    action, args = ("yes", ()) if began.poll else ("vote", (began.target,))
    return Phase(
        began.phase,
        number,
        began.day,
        length=began.seconds,
        deadline=None if began.seconds is None else at + began.allowance + began.seconds,
        holder=began.target,
        candidates=began.seats,
        voters=began.voters,
        needed=began.needed,
        is_poll=began.poll,
        aside=began.aside,
        picks=tuple(ev.Picked(voter, action, args) for voter in began.voters),
    )


def _within(phase: Phase, event: ev.JournalEvent) -> Phase:
    match fact := event.fact:
        case ev.Picked(actor, action):
            return replace(phase, picks=(*_without(phase, actor, action), fact))
        case ev.Retracted(actor, action):
            return replace(phase, picks=_without(phase, actor, action), done=phase.done - {actor})
        case ev.Recounted(gone, needed, seconds):
            void = [pick for pick in phase.picks if gone in (pick.actor, *pick.args)]
            return replace(
                phase,
                picks=tuple(pick for pick in phase.picks if pick not in void),
                done=phase.done.difference(pick.actor for pick in void),
                needed=needed,
                deadline=None if seconds is None else event.at + seconds,
                hurried=False,
            )
        case ev.Finished(actor):
            return replace(phase, done=phase.done | {actor})
        case ev.Hurried(seconds):
            return replace(phase, deadline=event.at + seconds, hurried=True)
        case ev.Extended(seconds=seconds) if phase.deadline is not None:
            return replace(phase, deadline=phase.deadline + seconds, extended=True)
    return phase


def _without(phase: Phase, actor: int, action: str) -> tuple[ev.Picked, ...]:
    """A seat holds one ballot whatever it says, but one pick for each other action."""
    rivals = BALLOTS if action in BALLOTS else (action,)
    return tuple(pick for pick in phase.picks if pick.actor != actor or pick.action not in rivals)
