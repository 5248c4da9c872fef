"""Phases that several games have: the mafia's meeting, speaking turns, and polls of yes and no."""

from collections.abc import Iterable

from voicegame.rules import events as ev
from voicegame.rules.commands import Choice, Command
from voicegame.rules.draft import Draft
from voicegame.rules.state import INTRODUCTION, State

INTRODUCTION_SECONDS = 15
CALL_ALLOWANCE = 2.0  # For a phase that is announced by a name alone.


def introduce(draft: Draft) -> None:
    draft.begin(INTRODUCTION, INTRODUCTION_SECONDS, is_always_timed=True)


def after(seat: int, seats: Iterable[int]) -> int:
    """The next of these in seat order, or 0 if none comes later."""
    return min((each for each in seats if each > seat), default=0)


def floor_choices(state: State, seat: int) -> list[Choice]:
    return [Choice("done", due=True)] if seat == state.phase.holder else []


def poll_choices(state: State, seat: int) -> list[Choice]:
    if seat in state.phase.aside:
        return []
    is_due = all(pick.action not in ("yes", "no") for pick in state.phase.picks_by(seat))
    return [Choice("yes", due=is_due), Choice("no", due=is_due)]


def why_no_ballot(state: State, command: Command) -> str | None:
    if command.action == "vote":
        return "yes-or-no" if state.phase.is_poll else "no-poll"
    if command.action in ("yes", "no") and not state.phase.is_poll:
        return "no-poll"
    return "own-poll" if command.action in ("yes", "no") and command.seat == state.phase.holder else None


def count(draft: Draft) -> int:
    phase = draft.state.phase
    draft.announce(ev.Counted(phase.holder, len(phase.ayes)))
    return len(phase.ayes)


def recount(draft: Draft, gone: int, needed: int) -> None:
    """Nobody must answer afresh, so the clock runs on."""
    deadline = draft.state.phase.deadline
    draft.announce(ev.Recounted(gone, needed, None if deadline is None else deadline - draft.now))
