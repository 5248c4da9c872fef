"""Who hears whom."""

from voicegame.rules import statements
from voicegame.rules.commands import REFEREE, LegalMove
from voicegame.rules.setup import GameSpec
from voicegame.rules.state import ASIDE, State

SILENCED = "silenced"


def channel(state: State, seat: int) -> str | None:
    """Where a seat's words would go now: table, mafia, lounge or nowhere."""
    if state.winner or seat == REFEREE:
        return "table"
    if seat not in state.living:
        return "lounge"
    if state.is_dark:
        return "mafia" if seat in state.mafia else None
    has_floor = state.phase.is_poll or state.phase.holder in (0, seat)
    return "table" if has_floor and state.marks.isdisjoint([(seat, SILENCED), (seat, ASIDE)]) else None


def hearers(state: State, seat: int) -> frozenset[int]:
    match channel(state, seat):
        case "table":
            return frozenset(state.seats)
        case "mafia":
            return frozenset(state.living_mafia)
        case "lounge":
            return frozenset(state.seats).difference(state.living)
    return frozenset()


def choices(state: State, seat: int, spec: GameSpec) -> list[LegalMove]:
    audience = channel(state, seat)
    if audience is None:
        return []
    if audience != "table" or state.winner or seat == REFEREE:
        return [LegalMove("say")]
    return [*statements.choices(state, seat, spec), LegalMove("say")]


def why_not(state: State, seat: int) -> str:
    """The reason that a living seat may not speak to the table."""
    if state.is_dark:
        return "night-silence"
    if (seat, ASIDE) in state.marks:
        return ASIDE
    return SILENCED if (seat, SILENCED) in state.marks else "not-your-floor"
