"""Turns, polls, defences and verdicts. Each goes round its players, one phase for each."""

from voicegame.rules import events as ev
from voicegame.rules import rounds
from voicegame.rules.commands import Command, LegalMove
from voicegame.rules.endings import is_last_chance
from voicegame.rules.event_writer import ALLOWANCE, NOBODY, EventWriter
from voicegame.rules.negotiator.night import most_mafia
from voicegame.rules.negotiator.spec import ARMOUR_GONE, has_armour
from voicegame.rules.state import INTRODUCTION, State

SECONDS = {"turns": 40, "poll": 8, "defence": 40, "verdict": 8}


def minimum(state: State) -> int:
    """The fewest yeses that count in a poll or a verdict."""
    return (len(state.living) + 1) // 2 - 1


def choices(state: State, seat: int) -> list[LegalMove]:
    return rounds.poll_choices(state, seat) if state.phase.is_poll else rounds.floor_choices(state, seat)


def why_not(state: State, command: Command) -> str | None:
    if reason := rounds.why_no_ballot(state, command):
        return reason
    return (
        "fellow-defendant" if command.action in ("yes", "no") and command.seat in state.phase.aside else None
    )


def open_turns(writer: EventWriter) -> None:
    state = writer.state
    if is_last_chance(state, most_mafia(state)):
        writer.announce(ev.Reported("last-chance"))
    last_opener = next((phase.holder for phase in state.earlier_today("turns")), 0)
    _begin_phase(writer, "turns", rounds.next_seat(last_opener, state.living) or state.living[0])


def close_phase(writer: EventWriter) -> None:
    """Begin the day's next phase. If none begins, the day is over."""
    state, phase = writer.state, writer.state.phase
    if phase.is_poll and phase.holder in state.living:
        rounds.count(writer)
    defendants = tuple(seat for seat in phase.candidates if seat in state.living)
    if phase.name == INTRODUCTION:
        open_turns(writer)
    elif following := _following(state):
        _begin_phase(writer, phase.name, following, defendants)
    elif phase.name == "turns":
        _begin_phase(writer, "poll", state.living[0])
    elif phase.name == "poll":
        _name_defendants(writer)
    elif phase.name == "defence" and defendants:
        _begin_phase(writer, "verdict", defendants[0], defendants)
    else:
        _carry_out_verdict(writer)


def _following(state: State) -> int:
    """Who is next in this round, if anybody."""
    phase = state.phase
    if phase.name != "turns":
        return rounds.next_seat(
            phase.holder, set(phase.candidates or state.living).intersection(state.living)
        )
    waiting = set(state.others(phase.holder)) - {turn.holder for turn in state.earlier_today("turns")}
    return rounds.next_seat(phase.holder, waiting) or min(waiting, default=0)


def _begin_phase(writer: EventWriter, name: str, seat: int, defendants: tuple[int, ...] = ()) -> None:
    state = writer.state
    is_first, is_poll = state.phase.name != name, name in ("poll", "verdict")
    aside = defendants if len(defendants) == 2 else (seat,)
    writer.begin(
        name,
        SECONDS[name],
        new_day=state.is_dark,
        allowance=ALLOWANCE if is_first else rounds.CALL_ALLOWANCE,
        is_talk=not is_poll,
        target=seat,
        seats=defendants,
        needed=minimum(state) if is_poll else None,
        poll=is_poll,
        aside=aside if is_poll else (),
        occurrence="first" if is_first else "",
    )


def _counts(state: State, name: str) -> dict[int, int]:
    """The yeses for each living player in today's round of that name, which has just ended."""
    polls = (*state.earlier_today(name), state.phase)
    return {
        poll.holder: len(poll.yes_voters)
        for poll in polls
        if poll.name == name and poll.holder in state.living
    }


def _name_defendants(writer: EventWriter) -> None:
    counts = _counts(writer.state, "poll")
    bar = max(minimum(writer.state), max(counts.values(), default=0) - 1)
    if defendants := tuple(seat for seat, count in counts.items() if count >= bar):
        _begin_phase(writer, "defence", defendants[0], defendants)
    else:
        writer.announce(ev.Reported("no-defendants"))


def _carry_out_verdict(writer: EventWriter) -> None:
    state = writer.state
    counts = _counts(state, "verdict")
    most = max(counts.values(), default=0)
    highest = [seat for seat, count in counts.items() if count == most]
    if most < minimum(state):
        writer.announce(ev.Stayed(0))
    elif len(highest) > 1:
        writer.announce(ev.Reported("tie"))
    elif has_armour(state, highest[0]):
        writer.announce(ev.Reported("armour", highest[0]))
        writer.announce(ev.Shown(highest[0], "armoured"))
        writer.tell(NOBODY, ev.Marked(highest[0], ARMOUR_GONE))
    else:
        writer.announce(ev.Left(highest[0], "vote"))
