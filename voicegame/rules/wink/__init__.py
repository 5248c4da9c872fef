"""The Latvian card-table game: professions, a discussion broken by votes and winks, and a night."""

from voicegame.rules import events as ev
from voicegame.rules import rounds
from voicegame.rules.commands import Choice, Command
from voicegame.rules.draft import NOBODY, Draft
from voicegame.rules.endings import end_if_decided
from voicegame.rules.state import ASIDE, INTRODUCTION, State
from voicegame.rules.wink import day, eyes, night, professions, votes
from voicegame.rules.wink.box import BOX

__all__ = ["BOX", "choices", "close_phase", "go_on_without", "open_game", "react", "why_not", "witnesses"]


def open_game(draft: Draft) -> None:
    for seat in draft.state.seats:
        if draft.state.role(seat) == "angel":
            draft.announce(ev.Shown(seat, "angel"))
            draft.tell(NOBODY, ev.Marked(seat, ASIDE))
    rounds.introduce(draft)


def choices(state: State, seat: int) -> list[Choice]:
    if state.is_dark:
        return night.choices(state, seat) if state.is_night else []
    talk = professions.choices if state.phase.name == professions.PHASE else votes.choices
    return [*talk(state, seat), *eyes.choices(state, seat)]


def witnesses(state: State, seat: int, action: str) -> frozenset[int]:
    if action == "kill":
        return frozenset(state.living_mafia)
    return frozenset([seat] if state.is_night or action in ("wink", "watch") else state.seats)


def why_not(state: State, command: Command) -> str | None:
    if state.is_dark:
        return night.why_not(state, command) if state.is_night else None
    return eyes.why_not(state, command) or votes.why_not(state, command) or day.why_not(state, command)


def react(draft: Draft, command: Command) -> None:
    match command.action, command.args:
        case "nominate", [int(target)]:
            votes.open_poll(draft, command.seat, target)
        case "wink", [int(target)]:
            eyes.wink(draft, command.seat, target)
        case "inspect", [int(target)]:
            day.inspect(draft, command.seat, target)
        case "more-time", _:
            day.put_off_dusk(draft)
        case eyes.WINKED, _:
            day.remove(draft, command.seat, "wink")
        case votes.RESTING, _:
            draft.tell([command.seat], ev.Reported("may-nominate", command.seat))
        case day.DUSK, _:
            day.end(draft)


def go_on_without(draft: Draft, seat: int) -> None:
    draft.announce(ev.Shown(seat, draft.state.role(seat)))
    if draft.state.is_night:
        draft.recount(seat)
    else:
        day.go_on_without(draft, seat)


def close_phase(draft: Draft) -> None:
    name = draft.state.phase.name
    if name == "night":
        night.resolve(draft)
        if not end_if_decided(draft):
            day.open_discussion(draft)
    elif name in (INTRODUCTION, professions.PHASE):
        day.call_next(draft)
    else:
        day.close_phase(draft)
