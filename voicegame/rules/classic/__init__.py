"""The online game: night, discussion, vote, perhaps a runoff, and a defence."""

from voicegame.rules.classic import day, house_rules, night
from voicegame.rules.classic.spec import NEUTRAL_ROLES, SPEC
from voicegame.rules.commands import Command, LegalMove
from voicegame.rules.endings import end_if_decided
from voicegame.rules.event_writer import EventWriter
from voicegame.rules.state import State

__all__ = ["SPEC", "choices", "close_phase", "go_on_without", "open_game", "react", "why_not", "witnesses"]


def open_game(writer: EventWriter) -> None:
    night.begin(writer)


def choices(state: State, seat: int) -> list[LegalMove]:
    return night.choices(state, seat) if state.is_night else day.choices(state, seat)


def witnesses(state: State, seat: int, action: str) -> frozenset[int]:
    if not state.is_night:
        return frozenset(state.seats)
    return frozenset(state.living_mafia if action == "kill" else [seat])


def why_not(state: State, command: Command) -> str | None:
    return night.why_not(state, command) if state.is_night else day.why_not(state, command)


def react(writer: EventWriter, command: Command) -> None:
    """Nothing here takes effect before its phase closes."""


def go_on_without(writer: EventWriter, seat: int) -> None:
    state = writer.state
    house_rules.show_role(writer, seat)
    if state.is_night:
        writer.recount(seat)
    elif not _goes_on(writer):
        return
    elif state.phase.holder == seat:
        night.begin(writer)
    elif state.phase.needed is not None:
        writer.recount(seat, day.needed(state))


def close_phase(writer: EventWriter) -> None:
    phase = writer.state.phase.number
    if writer.state.is_night:
        night.resolve(writer)
        if _goes_on(writer):
            day.open_discussion(writer)
        return
    day.close_phase(writer)
    day_is_over = writer.state.phase.number == phase
    if day_is_over and _goes_on(writer):
        night.begin(writer)


def _goes_on(writer: EventWriter) -> bool:
    """Settle what follows from the latest exits, and return whether the game goes on."""
    if end_if_decided(writer, NEUTRAL_ROLES):
        return False
    house_rules.inform_the_lounge(writer)
    return True
