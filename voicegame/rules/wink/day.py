"""The course of a day: the discussion, the votes that break into it, and when night falls."""

from voicegame.rules import events as ev
from voicegame.rules import rounds
from voicegame.rules.commands import Command
from voicegame.rules.endings import end_if_decided, end_if_drawn, is_last_chance
from voicegame.rules.event_writer import NOBODY, EventWriter
from voicegame.rules.state import State
from voicegame.rules.wink import day_powers, night, professions, votes

DAY_SECONDS = 600
DEFENCE_SECONDS = 30
REST_SECONDS = 30
TOWN_EXITS_FOR_NIGHT = 2
DUSK = "dusk"  # The timer that ends the day, whatever vote is open.


def call_next(writer: EventWriter) -> None:
    if not professions.call_next(writer):
        open_discussion(writer)


def open_discussion(writer: EventWriter) -> None:
    state = writer.state
    _warn_if_last_chance(writer)
    writer.begin(
        "discussion", DAY_SECONDS, new_day=state.is_dark, allowance=0, is_talk=True, aside=votes.aside(state)
    )
    if (dusk := writer.state.phase.deadline) is not None:
        writer.tell(NOBODY, ev.TimerSet(DUSK, 0, dusk))


def why_not(state: State, command: Command) -> str | None:
    """More time can be asked once in a day's discussion, however often that resumes."""
    if command.action == "more-time" and state.phase.name == "discussion":
        return (
            "already-extended" if any(each.extended for each in state.earlier_today("discussion")) else None
        )
    return None


def extend_day(writer: EventWriter) -> None:
    state = writer.state
    if state.phase.name == "discussion":
        writer.tell(NOBODY, ev.TimerSet(DUSK, 0, state.timers[DUSK, 0] + (state.phase.length or 0) / 2))


def close_phase(writer: EventWriter) -> None:
    phase = writer.state.phase
    if phase.name == "discussion":
        end(writer)
    elif phase.name == "defence":
        votes.open_verdict(writer)
    elif len(phase.yes_voters) < (phase.needed or 0):
        rounds.count(writer)
        _acquit(writer)
    elif phase.name == "poll":
        writer.begin(
            "defence", DEFENCE_SECONDS, is_talk=True, target=phase.holder, count=len(phase.yes_voters)
        )
    else:
        remove(writer, phase.holder, "vote")


def inspect(writer: EventWriter, inspector: int, suspect: int) -> None:
    writer.announce(ev.Shown(inspector, "inspector"))
    if suspect in writer.state.mafia:
        remove(writer, suspect, "inspection")
    else:
        writer.announce(ev.Shown(suspect, writer.state.role(suspect)))


def remove(writer: EventWriter, seat: int, cause: str) -> None:
    night.remove_and_show(writer, seat, cause)
    go_on_without(writer, seat)


def go_on_without(writer: EventWriter, seat: int) -> None:
    for timer in [timer for timer in writer.state.timers if timer[1] == seat]:
        writer.clear_timer(*timer)
    state, phase = writer.state, writer.state.phase
    if end_if_decided(writer):
        return
    if _is_night_due(state):
        end(writer)
        return
    if phase.name != professions.PHASE:
        _warn_if_last_chance(writer)
    if seat == phase.holder and phase.name == professions.PHASE:
        call_next(writer)
    elif seat == phase.holder:
        _drop_vote(writer)
        _resume(writer)
    elif phase.is_poll:
        rounds.recount(writer, seat, votes.needed(state, phase.holder))


def end(writer: EventWriter) -> None:
    _drop_vote(writer)
    timers = writer.state.timers
    for name, seat in sorted(timers, key=timers.__getitem__):
        writer.clear_timer(name, seat)
        if name == day_powers.WINKED:
            night.remove_and_show(writer, seat, "wink")
            if end_if_decided(writer):
                return
    if not end_if_drawn(writer):
        night.begin(writer)


def _warn_if_last_chance(writer: EventWriter) -> None:
    """Every card that leaves is shown, so the number of mafia is no secret."""
    state = writer.state
    if is_last_chance(state, len(state.living_mafia)):
        writer.announce(ev.Reported("last-chance"))


def _is_night_due(state: State) -> bool:
    gone = [left.target for left in state.exits if left.cause != "quit"]
    return len(gone) >= TOWN_EXITS_FOR_NIGHT or not state.mafia.isdisjoint(gone)


def _drop_vote(writer: EventWriter) -> None:
    accused = writer.state.phase.holder
    if accused and ev.Left(accused, "vote") not in writer.state.exits:
        writer.announce(ev.Reported("vote-dropped"))


def _acquit(writer: EventWriter) -> None:
    state = writer.state
    writer.announce(ev.Stayed(state.phase.holder))
    nominator = next(deed.actor for deed in reversed(state.deeds) if deed.action == "nominate")
    if nominator in state.living:
        writer.set_timer(votes.RESTING, nominator, REST_SECONDS)
    _resume(writer)


def _resume(writer: EventWriter) -> None:
    state, factor = writer.state, writer.state.setup.talk_factor
    left = (state.timers[DUSK, 0] - writer.now) / factor if factor else 0
    writer.begin("discussion", left, allowance=0, is_talk=True, aside=votes.aside(state), occurrence="again")
