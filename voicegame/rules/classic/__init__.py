"""The online game: night, discussion, vote, perhaps a runoff, and a defence."""

from voicegame.rules.classic import day, night
from voicegame.rules.classic.box import BOX, NEUTRAL_ROLES
from voicegame.rules.commands import Choice, Command
from voicegame.rules.draft import Draft
from voicegame.rules.endings import end_if_decided
from voicegame.rules.state import State

__all__ = ["BOX", "choices", "close_phase", "go_on_without", "open_game", "react", "why_not", "witnesses"]


def open_game(draft: Draft) -> None:
    night.fall(draft)


def choices(state: State, seat: int) -> list[Choice]:
    return night.choices(state, seat) if state.is_night else day.choices(state, seat)


def witnesses(state: State, seat: int, action: str) -> frozenset[int]:
    if not state.is_night:
        return frozenset(state.seats)
    return frozenset(state.living_mafia if action == "kill" else [seat])


def why_not(state: State, command: Command) -> str | None:
    return night.why_not(state, command) if state.is_night else day.why_not(state, command)


def react(draft: Draft, command: Command) -> None:
    """Nothing here takes effect before its phase closes."""


def go_on_without(draft: Draft, seat: int) -> None:
    state = draft.state
    if state.is_night:
        draft.recount(seat)
    elif end_if_decided(draft, NEUTRAL_ROLES):
        return
    elif state.phase.holder == seat:
        night.fall(draft)
    elif state.phase.needed is not None:
        draft.recount(seat, day.needed(state))


def close_phase(draft: Draft) -> None:
    phase = draft.state.phase.number
    if draft.state.is_night:
        night.resolve(draft)
        if not end_if_decided(draft, NEUTRAL_ROLES):
            day.open_discussion(draft)
        return
    day.close_phase(draft)
    day_is_over = draft.state.phase.number == phase
    if day_is_over and not end_if_decided(draft, NEUTRAL_ROLES):
        night.fall(draft)
