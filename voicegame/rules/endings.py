"""The ways that every game can end."""

from collections.abc import Iterable

from voicegame.rules.draft import Draft
from voicegame.rules.events import Ended

QUIET_HALVES_FOR_DRAW = 10  # Five days and five nights.


def end(draft: Draft, winner: str, seats: Iterable[int]) -> None:
    draft.announce(Ended(winner, tuple(sorted(seats)), draft.state.roles))


def end_if_decided(draft: Draft, neutral_roles: Iterable[str] = ()) -> bool:
    """Call this at dawn, or on a removal by day. Neutral roles count against the mafia but share no win."""
    state = draft.state
    mafia = len(state.living_mafia)
    if mafia == 0:
        town = (seat for seat in state.seats if seat not in state.mafia)
        end(draft, "town", (seat for seat in town if state.role(seat) not in neutral_roles))
    elif 2 * mafia >= len(state.taking_part):
        end(draft, "mafia", state.mafia)
    return end_if_drawn(draft)


def end_if_drawn(draft: Draft) -> bool:
    """Call this as a day closes. Returns whether the game is over, in whatever way."""
    state = draft.state
    if not state.winner and state.half - state.last_exit >= QUIET_HALVES_FOR_DRAW:
        end(draft, "draw", ())
    return draft.state.winner is not None
