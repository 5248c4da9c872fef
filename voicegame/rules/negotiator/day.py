"""Turns, polls, defences and verdicts. Each goes round its players, one phase for each."""

from voicegame.rules import events as ev
from voicegame.rules import rounds
from voicegame.rules.commands import Choice, Command
from voicegame.rules.draft import ALLOWANCE, NOBODY, Draft
from voicegame.rules.negotiator.box import ARMOUR_GONE, has_armour
from voicegame.rules.state import INTRODUCTION, State

SECONDS = {"turns": 40, "poll": 8, "defence": 40, "verdict": 8}


def minimum(state: State) -> int:
    return (len(state.living) + 1) // 2 - 1


def choices(state: State, seat: int) -> list[Choice]:
    return rounds.poll_choices(state, seat) if state.phase.is_poll else rounds.floor_choices(state, seat)


def why_not(state: State, command: Command) -> str | None:
    if reason := rounds.why_no_ballot(state, command):
        return reason
    return (
        "fellow-defendant" if command.action in ("yes", "no") and command.seat in state.phase.aside else None
    )


def open_turns(draft: Draft) -> None:
    state = draft.state
    last_opener = next((phase.holder for phase in state.earlier_today("turns")), 0)
    _call(draft, "turns", rounds.after(last_opener, state.living) or state.living[0])


def close_phase(draft: Draft) -> None:
    """Begin the day's next phase. If none begins, the day is over."""
    state, phase = draft.state, draft.state.phase
    if phase.is_poll and phase.holder in state.living:
        rounds.count(draft)
    defendants = tuple(seat for seat in phase.candidates if seat in state.living)
    if phase.name == INTRODUCTION:
        open_turns(draft)
    elif following := _following(state):
        _call(draft, phase.name, following, defendants)
    elif phase.name == "turns":
        _call(draft, "poll", state.living[0])
    elif phase.name == "poll":
        _name_defendants(draft)
    elif phase.name == "defence" and defendants:
        _call(draft, "verdict", defendants[0], defendants)
    else:
        _pass_sentence(draft)


def _following(state: State) -> int:
    """Who is next in this round, if anybody."""
    phase = state.phase
    if phase.name != "turns":
        return rounds.after(phase.holder, set(phase.candidates or state.living).intersection(state.living))
    waiting = set(state.others(phase.holder)) - {turn.holder for turn in state.earlier_today("turns")}
    return rounds.after(phase.holder, waiting) or min(waiting, default=0)


def _call(draft: Draft, name: str, seat: int, defendants: tuple[int, ...] = ()) -> None:
    state = draft.state
    is_first, is_poll = state.phase.name != name, name in ("poll", "verdict")
    aside = defendants if len(defendants) == 2 else (seat,)
    draft.begin(
        name,
        SECONDS[name],
        new_day=state.is_dark,
        allowance=ALLOWANCE if is_first else rounds.CALL_ALLOWANCE,
        target=seat,
        seats=defendants,
        needed=minimum(state) if is_poll else None,
        poll=is_poll,
        aside=aside if is_poll else (),
        fact="first" if is_first else "",
    )


def _counts(state: State, name: str) -> dict[int, int]:
    """The yeses for each living player in today's round of that name, which has just ended."""
    polls = (*state.earlier_today(name), state.phase)
    return {
        poll.holder: len(poll.ayes) for poll in polls if poll.name == name and poll.holder in state.living
    }


def _name_defendants(draft: Draft) -> None:
    counts = _counts(draft.state, "poll")
    bar = max(minimum(draft.state), max(counts.values(), default=0) - 1)
    if defendants := tuple(seat for seat, count in counts.items() if count >= bar):
        _call(draft, "defence", defendants[0], defendants)
    else:
        draft.announce(ev.Reported("no-defendants"))


def _pass_sentence(draft: Draft) -> None:
    state = draft.state
    counts = _counts(state, "verdict")
    most = max(counts.values(), default=0)
    highest = [seat for seat, count in counts.items() if count == most]
    if most < minimum(state):
        draft.announce(ev.Stayed(0))
    elif len(highest) > 1:
        draft.announce(ev.Reported("tie"))
    elif has_armour(state, highest[0]):
        draft.announce(ev.Reported("armour", highest[0]))
        draft.announce(ev.Shown(highest[0], "armoured"))
        draft.tell(NOBODY, ev.Marked(highest[0], ARMOUR_GONE))
    else:
        draft.announce(ev.Left(highest[0], "vote"))
