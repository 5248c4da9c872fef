"""The Iranian television game: turns, a poll on each player, defences, verdicts, and a night."""

from voicegame.rules import rounds
from voicegame.rules.commands import Command, LegalMove
from voicegame.rules.endings import end_if_decided
from voicegame.rules.event_writer import EventWriter
from voicegame.rules.negotiator import day, fouls, night
from voicegame.rules.negotiator.spec import SPEC
from voicegame.rules.state import State

__all__ = ["SPEC", "choices", "close_phase", "go_on_without", "open_game", "react", "why_not", "witnesses"]


def open_game(writer: EventWriter) -> None:
    rounds.introduce(writer)


def choices(state: State, seat: int) -> list[LegalMove]:
    if seat not in state.seats:
        return fouls.referee_choices(state)
    return night.choices(state, seat) if state.is_night else day.choices(state, seat)


def witnesses(state: State, seat: int, action: str) -> frozenset[int]:
    if not state.is_night:
        return frozenset(state.seats)
    return frozenset(state.living_mafia if seat in state.mafia else [seat])


def why_not(state: State, command: Command) -> str | None:
    return night.why_not(state, command) if state.is_night else day.why_not(state, command)


def react(writer: EventWriter, command: Command) -> None:
    if fouls.judge(writer, command):
        _end_day(writer)


def go_on_without(writer: EventWriter, seat: int) -> None:
    if writer.state.is_night:
        writer.recount(seat)
    elif end_if_decided(writer):
        return
    elif writer.state.phase.holder == seat:
        close_phase(writer)
    elif writer.state.phase.is_poll:
        rounds.recount(writer, seat, day.minimum(writer.state))


def close_phase(writer: EventWriter) -> None:
    phase = writer.state.phase.number
    if writer.state.is_night:
        night.resolve(writer)
        if not end_if_decided(writer):
            day.open_turns(writer)
        return
    day.close_phase(writer)
    if writer.state.phase.number == phase:
        _end_day(writer)


def _end_day(writer: EventWriter) -> None:
    if not end_if_decided(writer):
        night.begin(writer)
