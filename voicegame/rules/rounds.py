"""Phases that several games have: the mafia's meeting, speaking turns, and polls of yes and no."""

from collections.abc import Iterable

from voicegame.rules import events as ev
from voicegame.rules.commands import Command, LegalMove
from voicegame.rules.event_writer import EventWriter
from voicegame.rules.state import INTRODUCTION, State

INTRODUCTION_SECONDS = 15
CALL_ALLOWANCE = 2.0  # For a phase that is announced by a name alone.


def introduce(writer: EventWriter) -> None:
    writer.begin(INTRODUCTION, INTRODUCTION_SECONDS, is_always_timed=True)


def next_seat(seat: int, seats: Iterable[int]) -> int:
    """The first of `seats` after `seat`, or 0 if none comes later."""
    return min((each for each in seats if each > seat), default=0)


def floor_choices(state: State, seat: int) -> list[LegalMove]:
    """A speaking turn waits only for its holder to be done."""
    return [LegalMove("done", due=True)] if seat == state.phase.holder else []


def poll_choices(state: State, seat: int) -> list[LegalMove]:
    if seat in state.phase.aside:
        return []
    is_due = all(pick.action not in ("yes", "no") for pick in state.phase.picks_by(seat))
    return [LegalMove("yes", due=is_due), LegalMove("no", due=is_due)]


def why_no_ballot(state: State, command: Command) -> str | None:
    if command.action == "vote":
        return "yes-or-no" if state.phase.is_poll else "no-poll"
    if command.action in ("yes", "no") and not state.phase.is_poll:
        return "no-poll"
    return "own-poll" if command.action in ("yes", "no") and command.seat == state.phase.holder else None


def count(writer: EventWriter) -> int:
    """Announce and return the number of yeses in the open poll."""
    phase = writer.state.phase
    writer.announce(ev.Counted(phase.holder, len(phase.yes_voters)))
    return len(phase.yes_voters)


def recount(writer: EventWriter, gone: int, needed: int) -> None:
    """Announce a poll's new threshold after a seat has left. Other answers stand, so the clock runs on."""
    deadline = writer.state.phase.deadline
    writer.announce(ev.Recounted(gone, needed, None if deadline is None else deadline - writer.now))
