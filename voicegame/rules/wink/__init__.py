"""The Latvian card-table game: professions, a discussion broken by votes and winks, and a night."""

from voicegame.rules import events as ev
from voicegame.rules import rounds
from voicegame.rules.commands import Command, LegalMove
from voicegame.rules.endings import end_if_decided
from voicegame.rules.event_writer import NOBODY, EventWriter
from voicegame.rules.state import ASIDE, INTRODUCTION, State
from voicegame.rules.wink import day, day_powers, night, professions, votes
from voicegame.rules.wink.spec import SPEC

__all__ = ["SPEC", "choices", "close_phase", "go_on_without", "open_game", "react", "why_not", "witnesses"]


def open_game(writer: EventWriter) -> None:
    for seat in writer.state.seats:
        if writer.state.role(seat) == "angel":
            writer.announce(ev.Shown(seat, "angel"))
            writer.tell(NOBODY, ev.Marked(seat, ASIDE))
    rounds.introduce(writer)


def choices(state: State, seat: int) -> list[LegalMove]:
    if state.is_dark:
        return night.choices(state, seat) if state.is_night else []
    talk = professions.choices if state.phase.name == professions.PHASE else votes.choices
    return [*talk(state, seat), *day_powers.choices(state, seat)]


def witnesses(state: State, seat: int, action: str) -> frozenset[int]:
    if action == "kill":
        return frozenset(state.living_mafia)
    return frozenset([seat] if state.is_night or action in ("wink", "watch") else state.seats)


def why_not(state: State, command: Command) -> str | None:
    if state.is_dark:
        return night.why_not(state, command) if state.is_night else None
    return day_powers.why_not(state, command) or votes.why_not(state, command) or day.why_not(state, command)


def react(writer: EventWriter, command: Command) -> None:
    match command.action, command.args:
        case "nominate", [int(target)]:
            votes.open_poll(writer, command.seat, target)
        case "wink", [int(target)]:
            day_powers.wink(writer, command.seat, target)
        case "inspect", [int(target)]:
            day.inspect(writer, command.seat, target)
        case "more-time", _:
            day.extend_day(writer)
        case day_powers.WINKED, _:
            day.remove(writer, command.seat, "wink")
        case votes.RESTING, _:
            writer.tell([command.seat], ev.Reported("may-nominate", command.seat))
        case day.DUSK, _:
            day.end(writer)


def go_on_without(writer: EventWriter, seat: int) -> None:
    writer.announce(ev.Shown(seat, writer.state.role(seat)))
    if writer.state.is_night:
        writer.recount(seat)
    else:
        day.go_on_without(writer, seat)


def close_phase(writer: EventWriter) -> None:
    name = writer.state.phase.name
    if name == "night":
        night.resolve(writer)
        if not end_if_decided(writer):
            day.open_discussion(writer)
    elif name in (INTRODUCTION, professions.PHASE):
        day.call_next(writer)
    else:
        day.close_phase(writer)
