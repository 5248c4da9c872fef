"""The rules that all games share, around the rule set being played.

`deal`, `decide`, `forfeit`, `fire_timer` and `close_phase` return events and change nothing; `state.apply`
turns those into the next state. A command is legal exactly when `choices` offers it.
"""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from voicegame.rules import events as ev
from voicegame.rules import talk
from voicegame.rules.commands import REFEREE, Command, LegalMove, RefusedError
from voicegame.rules.event_writer import NOBODY, EventWriter
from voicegame.rules.ruleset import rule_set
from voicegame.rules.setup import Setup
from voicegame.rules.state import State, replay
from voicegame.rules.statements import STATEMENTS

LAST_CALL = 3.0  # The seconds left to undo a slip, once everybody has acted.
LONGEST_LAST_CALL_AT_NIGHT = 8.0


def deal(setup: Setup, now: float, rng: Random, roles: Sequence[str] | None = None) -> list[ev.JournalEvent]:
    """Start a game. The line-up is shuffled, unless `roles` gives it seat by seat."""
    rules = rule_set(setup.rules)
    dealt = tuple(roles or rng.sample(setup.lineup, len(setup.lineup)))
    mafia = tuple(seat for seat, role in enumerate(dealt, 1) if role in rules.SPEC.mafia_roles)
    first = ev.JournalEvent(now, NOBODY, ev.Dealt(setup, dealt, frozenset(mafia)))
    writer = EventWriter(replay([first]), now, rng)
    writer.announce(ev.GameBegan(tuple(sorted(dealt, key=rules.SPEC.roles.index))))
    for seat, role in enumerate(dealt, 1):
        writer.tell([seat], ev.RoleGiven(seat, role))
    writer.tell(mafia, ev.TeamMet(mafia, tuple(map(writer.state.role, mafia))))
    rules.open_game(writer)
    _hurry_if_nobody_is_awaited(writer)
    return [first, *writer.events]


def choices(state: State, seat: int) -> list[LegalMove]:
    rules, phase = rule_set(state.setup.rules), state.phase
    speech = talk.choices(state, seat, rules.SPEC)
    if seat == REFEREE and not rules.SPEC.has_referee:
        return []
    if seat == REFEREE and not state.winner:
        return [*rules.choices(state, seat), *speech]
    if state.winner or seat not in state.living:
        return speech
    offered = rules.choices(state, seat)
    if state.is_called_night:
        offered = [
            replace(each, call="mafia" if each.action in rules.SPEC.mafia_actions else state.role(seat))
            for each in offered
        ]
    if seat in phase.done:
        offered = [replace(choice, due=False) for choice in offered if choice.action != "done"]
    elif all(choice.action != "done" for choice in offered):
        offered.append(LegalMove("done"))
    if (seat in phase.done or phase.picks_by(seat)) and not rules.why_not(state, Command(seat, "retract")):
        offered.append(LegalMove("retract"))
    offered += speech
    if (
        phase.length is not None
        and not phase.extended
        and not (state.is_dark and state.setup.in_one_room)
        and not rules.why_not(state, Command(seat, "more-time"))
    ):
        offered.append(LegalMove("more-time"))
    return offered


def decide(state: State, command: Command, now: float, rng: Random) -> list[ev.JournalEvent]:
    """The events that a command causes. Raises `RefusedError` if it is not on offer."""
    offered = choices(state, command.seat) if command.seat in (REFEREE, *state.seats) else []
    if not (choice := next((each for each in offered if each.allows(command)), None)):
        raise _refusal(state, command, offered)
    writer = EventWriter(state, now, rng)
    _carry_out(writer, command, is_final=choice.final)
    rule_set(state.setup.rules).react(writer, command)
    _hurry_if_all_have_acted(writer, state)
    return writer.events


def fire_timer(state: State, now: float, rng: Random) -> list[ev.JournalEvent]:
    """The events that follow when the earliest timer comes due."""
    name, seat = min(state.timers, key=state.timers.__getitem__)
    writer = EventWriter(state, now, rng)
    writer.clear_timer(name, seat)
    rule_set(state.setup.rules).react(writer, Command(seat, name))
    _hurry_if_all_have_acted(writer, state)
    return writer.events


def close_phase(state: State, now: float, rng: Random) -> list[ev.JournalEvent]:
    """The events that follow when the deadline comes, or the host moves the game on."""
    writer = EventWriter(state, now, rng)
    rule_set(state.setup.rules).close_phase(writer)
    return writer.events


def forfeit(state: State, seat: int, now: float, rng: Random) -> list[ev.JournalEvent]:
    """The events that follow when a player walks out."""
    writer = EventWriter(state, now, rng)
    if seat in state.living and not state.winner:
        writer.announce(ev.Left(seat, "quit"))
        rule_set(state.setup.rules).go_on_without(writer, seat)
        _hurry_if_all_have_acted(writer, state)
    return writer.events


def abandon(state: State, now: float) -> list[ev.JournalEvent]:
    """End the game at once, with no winner."""
    return [ev.JournalEvent(now, frozenset(state.seats), ev.Ended("abandoned", (), state.roles))]


def _carry_out(writer: EventWriter, command: Command, *, is_final: bool) -> None:
    state, seat = writer.state, command.seat
    witnesses = rule_set(state.setup.rules).witnesses
    public_by_day = [seat] if state.is_dark else state.seats
    match command.action:
        case "say":
            writer.tell(
                talk.hearers(state, seat), ev.Spoke(seat, talk.channel(state, seat) or "", command.text)
            )
        case "done":
            writer.tell(public_by_day, ev.Finished(seat))
        case "more-time":
            writer.announce(ev.Extended(0 if state.is_dark else seat, (state.phase.length or 0) / 2))
        case "retract" if picks := state.phase.picks_by(seat):
            last = picks[-1]
            writer.tell(witnesses(state, seat, last.action), ev.Retracted(seat, last.action, last.args))
        case "retract":
            writer.tell(public_by_day, ev.Retracted(seat, "done"))
        case action if action in STATEMENTS:
            writer.announce(ev.Stated(seat, action, command.args, command.why))
        case action if is_final:
            deed = ev.Acted(seat, action, command.args, state.day, command.text)
            writer.tell(witnesses(state, seat, action), deed)
        case action:
            pick = ev.Picked(seat, action, command.args)
            writer.tell([seat] if pick in state.phase.picks else witnesses(state, seat, action), pick)


def _hurry_if_all_have_acted(writer: EventWriter, before: State) -> None:
    if writer.state != before and writer.state.phase.number == before.phase.number:
        _hurry_if_nobody_is_awaited(writer)


def _hurry_if_nobody_is_awaited(writer: EventWriter) -> None:
    state, phase = writer.state, writer.state.phase
    if phase.hurried or state.runs_in_full:
        return
    rules = rule_set(state.setup.rules)
    awaited = (seat for seat in state.living if seat not in phase.done)
    if any(choice.due for seat in awaited for choice in rules.choices(state, seat)):
        return
    seconds = writer.rng.uniform(LAST_CALL, LONGEST_LAST_CALL_AT_NIGHT) if state.is_night else LAST_CALL
    if phase.deadline is not None:
        seconds = min(seconds, phase.deadline - writer.now)
    # At night, the moment at which the last player acted is itself a secret.
    writer.tell(NOBODY if state.is_night else state.seats, ev.Hurried(seconds))


def _refusal(state: State, command: Command, offered: list[LegalMove]) -> RefusedError:
    """Name the cause, from nothing but what that seat knows already."""
    seat, action, targets = command.seat, command.action, command.targets
    if state.winner:
        return RefusedError("game-over")
    if seat not in state.living:
        if seat != REFEREE or not offered:
            return RefusedError("you-are-out")
        if all(choice.action != action for choice in offered):
            return RefusedError("refereeing")
    is_offered = any(choice.action == action for choice in offered)
    for target in targets if is_offered else ():
        if target not in state.seats:
            return RefusedError("no-such-seat", most=len(state.seats))
        if target not in state.living:
            return RefusedError("target-out", target=target)
    if is_offered and len(set(targets)) < len(targets):
        return RefusedError("same-twice")
    reason = rule_set(state.setup.rules).why_not(state, command)
    if is_offered and seat in targets and not reason:
        return RefusedError("not-yourself")
    return RefusedError(reason or ("not-an-option" if is_offered else _why_not_offered(state, command)))


def _why_not_offered(state: State, command: Command) -> str:
    match command.action:
        case "done":
            return "already-done"
        case "retract":
            return "nothing-to-retract"
        case "more-time" if state.is_dark and state.setup.in_one_room:
            return "not-now"
        case "more-time":
            return "untimed" if state.phase.length is None else "already-extended"
        case action if action == "say" or action in STATEMENTS:
            return talk.why_not(state, command.seat)
    return "not-now"
