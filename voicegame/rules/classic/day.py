"""Discussion, vote, runoff and defence."""

from voicegame.rules import events as ev
from voicegame.rules.ballot import leaders, majority
from voicegame.rules.classic import house_rules
from voicegame.rules.commands import Command, LegalMove
from voicegame.rules.endings import end, is_last_chance
from voicegame.rules.event_writer import EventWriter
from voicegame.rules.state import State

VOTE_SECONDS = 30
RUNOFF_SECONDS = 15
DEFENCE_SECONDS = 20


class SkipSpent(ev.RuleSetFact, tag="skip-spent", frozen=True):
    count: int  # How many are left.


def open_discussion(writer: EventWriter) -> None:
    writer.begin("discussion", 60 + 6 * max(0, len(writer.state.living) - 5), is_talk=True)


def choices(state: State, seat: int) -> list[LegalMove]:
    phase = state.phase
    has_voted = bool(phase.picks_by(seat))
    if phase.name in ("vote", "runoff"):
        names = tuple(name for name in state.others(seat) if name in (phase.candidates or state.living))
        vote = [LegalMove("vote", {"target": names}, due=not has_voted)] if names else []
        return [*vote, LegalMove("skip", due=not has_voted)] if _skips_left(state) else vote
    if phase.holder in (0, seat) or has_voted:
        return [LegalMove("done", due=True)]
    if seat in phase.voters:
        return [LegalMove("vote", {"target": (phase.holder,)})]  # To undo a retraction.
    return []


def why_not(state: State, command: Command) -> str | None:
    match state.phase.name, command.action:
        case "discussion", "vote" | "skip":
            return "vote-not-open"
        case "vote" | "runoff", "skip" if not _skips_left(state):
            return "no-skips"
        case "runoff", "vote" if command.seat not in command.args:
            return "not-in-runoff"
        case "defence", "vote" | "skip":
            return "vote-closed"
        case "defence", "retract" if not _skips_left(state) and command.seat not in state.phase.done:
            return "vote-locked"
    return None


def close_phase(writer: EventWriter) -> None:
    """Begin the day's next phase. If none begins, the day is over."""
    match writer.state.phase.name:
        case "discussion":
            _open_vote(writer)
        case "vote" | "runoff":
            _count(writer)
        case "defence":
            _carry_out_verdict(writer)


def _open_vote(writer: EventWriter) -> None:
    state = writer.state
    if is_last_chance(state, len(state.living_mafia if house_rules.reveals_roles(state) else state.mafia)):
        writer.announce(ev.Reported("last-chance"))
    writer.begin("vote", VOTE_SECONDS, needed=needed(state))


def _skips_left(state: State) -> int:
    spent = sum(isinstance(fact, SkipSpent) for fact in state.rule_set_facts)
    return int(state.setup.settings["skips"]) - spent


def needed(state: State) -> int:
    return majority(len(state.living)) if _skips_left(state) else 0


def _count(writer: EventWriter) -> None:
    state, phase = writer.state, writer.state.phase
    names, most = leaders(phase.targets("vote").values())
    skips = sum(pick.action == "skip" for pick in phase.picks)
    if len(names) == 1 and most >= needed(state):
        _open_defence(writer, names[0], most)
    elif len(names) > 1 and phase.name == "vote" and most > skips:
        writer.begin("runoff", RUNOFF_SECONDS, seats=names, needed=needed(state), count=most)
    elif names and not _skips_left(state):
        drawn = writer.rng.choice(names)
        writer.announce(ev.LotDrawn(drawn))
        _open_defence(writer, drawn, most)
    else:
        _nobody_leaves(writer)


def _open_defence(writer: EventWriter, accused: int, count: int) -> None:
    state = writer.state
    if not _skips_left(state):  # Somebody must leave, so no vote can be taken back.
        writer.begin("defence", DEFENCE_SECONDS, is_talk=True, target=accused, count=count)
        return
    voters = tuple(sorted(voter for voter, name in state.phase.targets("vote").items() if name == accused))
    writer.begin(
        "defence",
        DEFENCE_SECONDS,
        is_talk=True,
        target=accused,
        voters=voters,
        needed=needed(state),
        count=count,
    )


def _carry_out_verdict(writer: EventWriter) -> None:
    phase = writer.state.phase
    if len(phase.picks) < (phase.needed or 0):
        _nobody_leaves(writer, phase.holder)
        return
    writer.announce(ev.Left(phase.holder, "vote"))
    house_rules.show_role(writer, phase.holder)
    if writer.state.role(phase.holder) == "jester":
        end(writer, "jester", [phase.holder])


def _nobody_leaves(writer: EventWriter, accused: int = 0) -> None:
    writer.announce(ev.Stayed(accused))
    if skips := _skips_left(writer.state):
        writer.announce(SkipSpent(skips - 1))
