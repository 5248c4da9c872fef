"""Who may nominate and vote, and the two limits on the mafia."""

from voicegame.rules import rounds
from voicegame.rules.ballot import majority
from voicegame.rules.commands import Command, LegalMove
from voicegame.rules.event_writer import EventWriter
from voicegame.rules.state import ASIDE, State

VOTE_SECONDS = 15
UNTIMED_NOMINATIONS = 2
RESTING = "resting"  # The timer of a nominator whose vote has failed.


def needed(state: State, accused: int) -> int:
    return majority(sum(seat != accused for seat in state.taking_part))


def aside(state: State) -> tuple[int, ...]:
    return tuple(seat for seat in state.living if (seat, ASIDE) in state.marks)


def choices(state: State, seat: int) -> list[LegalMove]:
    if state.phase.is_poll:
        answers = rounds.poll_choices(state, seat)
        return [each for each in answers if each.action == "no" or not _would_doom_teammate(state, seat)]
    if state.phase.holder or seat in state.phase.aside:
        return rounds.floor_choices(state, seat)
    targets = tuple(
        each for each in state.taking_part if each != seat and not state.are_teammates(seat, [each])
    )
    may_nominate = targets and not _why_resting(state, seat)
    nominate = [LegalMove("nominate", {"target": targets}, final=True, confirm=True)] if may_nominate else []
    return [LegalMove("done", due=True), *nominate]


def why_not(state: State, command: Command) -> str | None:
    seat, phase = command.seat, state.phase
    match command.action:
        case "nominate" | "yes" | "no" if (seat, ASIDE) in state.marks:
            return ASIDE
        case "nominate" if phase.name != "discussion":
            return "discussion-only"
        case "nominate" if reason := _why_resting(state, seat):
            return reason
        case "nominate" if state.are_teammates(seat, command.args):
            return "teammate"
        case "nominate" if set(aside(state)).intersection(command.args):
            return "target-aside"
        case "yes" if phase.is_poll and _would_doom_teammate(state, seat):
            return "deciding-yes"
        case "retract" if seat in phase.voters and [pick.action for pick in phase.picks_by(seat)] == ["yes"]:
            return "nomination-final"
    return rounds.why_no_ballot(state, command)


def open_poll(writer: EventWriter, nominator: int, accused: int) -> None:
    _open(writer, "poll", accused, yes_voters=(nominator,))


def open_verdict(writer: EventWriter) -> None:
    _open(writer, "verdict", writer.state.phase.holder, yes_voters=())


def _open(writer: EventWriter, name: str, accused: int, yes_voters: tuple[int, ...]) -> None:
    state = writer.state
    writer.begin(
        name,
        VOTE_SECONDS,
        target=accused,
        voters=yes_voters,
        needed=needed(state, accused),
        poll=True,
        aside=(accused, *aside(state)),
    )


def _would_doom_teammate(state: State, seat: int) -> bool:
    phase = state.phase
    would_decide = seat not in phase.yes_voters and len(phase.yes_voters) + 1 == phase.needed
    return would_decide and state.are_teammates(seat, [phase.holder])


def _why_resting(state: State, seat: int) -> str | None:
    is_untimed = state.setup.talk_factor is None
    if is_untimed and state.times_done(seat, "nominate", state.day) >= UNTIMED_NOMINATIONS:
        return "nominations-spent"
    return RESTING if (RESTING, seat) in state.timers else None
