"""The course of a day: the discussion, the votes that break into it, and when night falls."""

from voicegame.rules import events as ev
from voicegame.rules import rounds
from voicegame.rules.commands import Command
from voicegame.rules.draft import NOBODY, Draft
from voicegame.rules.endings import end_if_decided, end_if_drawn
from voicegame.rules.state import State
from voicegame.rules.wink import eyes, night, professions, votes

DAY_SECONDS = 600
DEFENCE_SECONDS = 30
REST_SECONDS = 30
TOWN_EXITS_FOR_NIGHT = 2
DUSK = "dusk"  # The timer that ends the day, whatever vote is open.


def call_next(draft: Draft) -> None:
    if not professions.call_next(draft):
        open_discussion(draft)


def open_discussion(draft: Draft) -> None:
    state = draft.state
    draft.begin("discussion", DAY_SECONDS, new_day=state.is_dark, allowance=0, aside=votes.aside(state))
    if draft.stretch:
        draft.set_timer(DUSK, 0, DAY_SECONDS)


def why_not(state: State, command: Command) -> str | None:
    """The discussion is one phase, however often it resumes."""
    if command.action == "more-time" and state.phase.name == "discussion":
        return (
            "already-extended" if any(each.extended for each in state.earlier_today("discussion")) else None
        )
    return None


def put_off_dusk(draft: Draft) -> None:
    state = draft.state
    if state.phase.name == "discussion":
        draft.tell(NOBODY, ev.TimerSet(DUSK, 0, state.timers[DUSK, 0] + (state.phase.length or 0) / 2))


def close_phase(draft: Draft) -> None:
    phase = draft.state.phase
    if phase.name == "discussion":
        end(draft)
    elif phase.name == "defence":
        votes.open_verdict(draft)
    elif len(phase.ayes) < (phase.needed or 0):
        rounds.count(draft)
        _acquit(draft)
    elif phase.name == "poll":
        draft.begin("defence", DEFENCE_SECONDS, target=phase.holder, count=len(phase.ayes))
    else:
        remove(draft, phase.holder, "vote")


def inspect(draft: Draft, inspector: int, suspect: int) -> None:
    draft.announce(ev.Shown(inspector, "inspector"))
    if suspect in draft.state.mafia:
        remove(draft, suspect, "inspection")
    else:
        draft.announce(ev.Shown(suspect, draft.state.role(suspect)))


def remove(draft: Draft, seat: int, cause: str) -> None:
    night.show_out(draft, seat, cause)
    go_on_without(draft, seat)


def go_on_without(draft: Draft, seat: int) -> None:
    for timer in [timer for timer in draft.state.timers if timer[1] == seat]:
        draft.clear_timer(*timer)
    state, phase = draft.state, draft.state.phase
    if end_if_decided(draft):
        return
    if _is_night_due(state):
        end(draft)
    elif seat == phase.holder and phase.name == professions.PHASE:
        call_next(draft)
    elif seat == phase.holder:
        _drop_vote(draft)
        _resume(draft)
    elif phase.is_poll:
        rounds.recount(draft, seat, votes.needed(state, phase.holder))


def end(draft: Draft) -> None:
    _drop_vote(draft)
    timers = draft.state.timers
    for name, seat in sorted(timers, key=timers.__getitem__):
        draft.clear_timer(name, seat)
        if name == eyes.WINKED:
            night.show_out(draft, seat, "wink")
            if end_if_decided(draft):
                return
    if not end_if_drawn(draft):
        night.fall(draft)


def _is_night_due(state: State) -> bool:
    gone = [left.target for left in state.exits if left.fact != "quit"]
    return len(gone) >= TOWN_EXITS_FOR_NIGHT or not state.mafia.isdisjoint(gone)


def _drop_vote(draft: Draft) -> None:
    accused = draft.state.phase.holder
    if accused and ev.Left(accused, "vote") not in draft.state.exits:
        draft.announce(ev.Reported("vote-dropped"))


def _acquit(draft: Draft) -> None:
    state = draft.state
    draft.announce(ev.Stayed(state.phase.holder))
    nominator = next(deed.actor for deed in reversed(state.deeds) if deed.action == "nominate")
    if nominator in state.living:
        draft.set_timer(votes.RESTING, nominator, REST_SECONDS)
    _resume(draft)


def _resume(draft: Draft) -> None:
    state = draft.state
    left = (state.timers[DUSK, 0] - draft.now) / draft.stretch if draft.stretch else 0
    draft.begin("discussion", left, allowance=0, aside=votes.aside(state), fact="again")
