"""The ways that every game can end."""

from collections.abc import Iterable

from voicegame.rules.event_writer import EventWriter
from voicegame.rules.events import Ended
from voicegame.rules.state import State

QUIET_HALVES_FOR_DRAW = 10  # Five days and five nights.


def end(writer: EventWriter, winner: str, seats: Iterable[int]) -> None:
    writer.announce(Ended(winner, tuple(sorted(seats)), writer.state.roles))


def end_if_decided(writer: EventWriter, neutral_roles: Iterable[str] = ()) -> bool:
    """End the game if a side has won or it is drawn, and return whether it is over.

    Call this at dawn, or on a removal by day. Neutral roles count against the mafia but share no win."""
    state = writer.state
    mafia = len(state.living_mafia)
    if mafia == 0:
        town = (seat for seat in state.seats if seat not in state.mafia)
        end(writer, "town", (seat for seat in town if state.role(seat) not in neutral_roles))
    elif 2 * mafia >= len(state.taking_part):
        end(writer, "mafia", state.mafia)
    return end_if_drawn(writer)


def is_last_chance(state: State, most_mafia: int) -> bool:
    """Whether a wrong vote and a night's kill could lose the game. `most_mafia` must be public knowledge."""
    return 2 * most_mafia >= len(state.taking_part) - 2


def end_if_drawn(writer: EventWriter) -> bool:
    """End the game if nobody has left for too long, and return whether it is over in any way."""
    state = writer.state
    if not state.winner and state.half - state.last_exit >= QUIET_HALVES_FOR_DRAW:
        end(writer, "draw", ())
    return writer.state.winner is not None
