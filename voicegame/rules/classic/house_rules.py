"""What a host may change in the published game. A game that was saved before these has none of them."""

from voicegame.rules import events as ev
from voicegame.rules.event_writer import NOBODY, EventWriter
from voicegame.rules.state import State

INFORMED = "informed"


def is_quiet_night(state: State) -> bool:
    return state.day == 1 and state.setup.settings.get("first_night") == "quiet"


def spared(state: State) -> frozenset[int]:
    """The seats that cannot die tonight. After a quiet night, the second has the first attack."""
    if is_quiet_night(state):
        return frozenset(state.seats)
    is_first_attack = state.day == 1 + (state.setup.settings.get("first_night") == "quiet")
    return state.setup.spared if is_first_attack else frozenset()


def reveals_roles(state: State) -> bool:
    return state.setup.settings.get("reveal") == "leaving"


def show_role(writer: EventWriter, seat: int) -> None:
    """Of somebody who has just left."""
    if reveals_roles(writer.state):
        writer.announce(ev.Shown(seat, writer.state.role(seat)))


def inform_the_lounge(writer: EventWriter) -> None:
    state = writer.state
    if state.setup.settings.get("lounge") != INFORMED:
        return
    for seat in state.seats:
        if seat not in state.living and (seat, INFORMED) not in state.marks:
            writer.tell(NOBODY, ev.Marked(seat, INFORMED))
            for other in state.seats:
                if other != seat:
                    writer.tell([seat], ev.Found(other, state.role(other), "lounge"))
