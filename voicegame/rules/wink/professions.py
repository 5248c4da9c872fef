"""On the first day, each player in turn says what they do for a living."""

from voicegame.rules import rounds
from voicegame.rules.commands import LegalMove
from voicegame.rules.event_writer import ALLOWANCE, EventWriter
from voicegame.rules.state import State

PHASE = "professions"
SECONDS = 20
# Each client puts these into its own language. A player may give any other in their own words.
SUGGESTIONS = (
    *("baker", "teacher", "farmer", "pilot", "tailor", "painter", "driver", "cook"),
    *("engineer", "lawyer", "carpenter", "singer", "merchant", "writer", "sailor", "photographer"),
)


def call_next(writer: EventWriter) -> bool:
    """Give the floor to the next player. Returns whether there was one."""
    state = writer.state
    is_first = state.phase.name != PHASE
    if seat := rounds.next_seat(state.phase.holder, state.taking_part):
        allowance = ALLOWANCE if is_first else rounds.CALL_ALLOWANCE
        occurrence = "first" if is_first else ""
        writer.begin(
            PHASE, SECONDS, new_day=is_first, allowance=allowance, target=seat, occurrence=occurrence
        )
    return bool(seat)


def choices(state: State, seat: int) -> list[LegalMove]:
    if seat != state.phase.holder:
        return []
    taken = {arg for deed in state.deeds for arg in deed.args}
    fresh_first = tuple(sorted(SUGGESTIONS, key=taken.__contains__))
    return [
        LegalMove(
            "profession",
            {"profession": fresh_first},
            due=not state.times_done(seat, "profession"),
            final=True,
        ),
        LegalMove("profession", final=True, worded=True),
        *rounds.floor_choices(state, seat),
    ]
