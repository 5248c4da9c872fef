"""The Iranian television game: turns, a poll on each player, defences, verdicts, and a night."""

from voicegame.rules import rounds
from voicegame.rules.commands import Choice, Command
from voicegame.rules.draft import Draft
from voicegame.rules.endings import end_if_decided
from voicegame.rules.negotiator import day, fouls, night
from voicegame.rules.negotiator.box import BOX
from voicegame.rules.state import State

__all__ = ["BOX", "choices", "close_phase", "go_on_without", "open_game", "react", "why_not", "witnesses"]


def open_game(draft: Draft) -> None:
    rounds.introduce(draft)


def choices(state: State, seat: int) -> list[Choice]:
    if seat not in state.seats:
        return fouls.referee_choices(state)
    return night.choices(state, seat) if state.is_night else day.choices(state, seat)


def witnesses(state: State, seat: int, action: str) -> frozenset[int]:
    if not state.is_night:
        return frozenset(state.seats)
    return frozenset(state.living_mafia if seat in state.mafia else [seat])


def why_not(state: State, command: Command) -> str | None:
    return night.why_not(state, command) if state.is_night else day.why_not(state, command)


def react(draft: Draft, command: Command) -> None:
    if fouls.judge(draft, command):
        _end_day(draft)


def go_on_without(draft: Draft, seat: int) -> None:
    if draft.state.is_night:
        draft.recount(seat)
    elif end_if_decided(draft):
        return
    elif draft.state.phase.holder == seat:
        close_phase(draft)
    elif draft.state.phase.is_poll:
        rounds.recount(draft, seat, day.minimum(draft.state))


def close_phase(draft: Draft) -> None:
    phase = draft.state.phase.number
    if draft.state.is_night:
        night.resolve(draft)
        if not end_if_decided(draft):
            day.open_turns(draft)
        return
    day.close_phase(draft)
    if draft.state.phase.number == phase:
        _end_day(draft)


def _end_day(draft: Draft) -> None:
    if not end_if_decided(draft):
        night.fall(draft)
