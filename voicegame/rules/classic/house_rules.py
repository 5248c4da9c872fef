"""What a host may change in the published game. A game that was saved before these has none of them."""

from voicegame.rules import events as ev
from voicegame.rules.event_writer import NOBODY, EventWriter
from voicegame.rules.state import State

INFORMED = "informed"


def _opens_quietly(state: State) -> bool:
    return state.setup.settings.get("first_night") == "quiet"


def is_quiet_night(state: State) -> bool:
    return state.day == 1 and _opens_quietly(state)


def spared(state: State) -> frozenset[int]:
    """The seats that cannot die tonight. After a quiet night, the second has the first attack."""
    if is_quiet_night(state):
        return frozenset(state.seats)
    night_of_first_attack = 2 if _opens_quietly(state) else 1
    return state.setup.spared if state.day == night_of_first_attack else frozenset()


def reveals_roles(state: State) -> bool:
    return state.setup.settings.get("reveal") == "leaving"


def show_role(writer: EventWriter, seat: int) -> None:
    """Show the role of somebody who has just left, if the host has asked for that."""
    if reveals_roles(writer.state):
        writer.announce(ev.Shown(seat, writer.state.role(seat)))


def inform_the_lounge(writer: EventWriter) -> None:
    """Tell every role, once, to each player who is out, if the host has asked for that."""
    state = writer.state
    if state.setup.settings.get("lounge") != INFORMED:
        return
    for seat in state.seats:
        if seat not in state.living and (seat, INFORMED) not in state.marks:
            writer.tell(NOBODY, ev.Marked(seat, INFORMED))
            for other in state.seats:
                if other != seat:
                    writer.tell([seat], ev.Found(other, state.role(other), "lounge"))
