"""Discussion, vote, runoff and defence."""

from voicegame.rules import events as ev
from voicegame.rules.ballot import leaders, majority
from voicegame.rules.commands import Choice, Command
from voicegame.rules.draft import Draft
from voicegame.rules.endings import end
from voicegame.rules.state import State

VOTE_SECONDS = 30
RUNOFF_SECONDS = 15
DEFENCE_SECONDS = 20


def open_discussion(draft: Draft) -> None:
    draft.begin("discussion", 60 + 6 * max(0, len(draft.state.living) - 5))


def choices(state: State, seat: int) -> list[Choice]:
    phase = state.phase
    has_voted = bool(phase.picks_by(seat))
    if phase.name in ("vote", "runoff"):
        names = tuple(name for name in state.others(seat) if name in (phase.candidates or state.living))
        vote = [Choice("vote", {"target": names}, due=not has_voted)] if names else []
        return [*vote, Choice("skip", due=not has_voted)] if _skips_left(state) else vote
    if phase.holder in (0, seat) or has_voted:
        return [Choice("done", due=True)]
    if seat in phase.voters:
        return [Choice("vote", {"target": (phase.holder,)})]  # To undo a retraction.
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


def close_phase(draft: Draft) -> None:
    """Begin the day's next phase. If none begins, the day is over."""
    match draft.state.phase.name:
        case "discussion":
            draft.begin("vote", VOTE_SECONDS, needed=needed(draft.state))
        case "vote" | "runoff":
            _count(draft)
        case "defence":
            _pass_sentence(draft)


def _skips_left(state: State) -> int:
    return int(state.setup.settings["skips"]) - state.skips_spent


def needed(state: State) -> int:
    return majority(len(state.living)) if _skips_left(state) else 0


def _count(draft: Draft) -> None:
    state, phase = draft.state, draft.state.phase
    names, most = leaders(phase.targets("vote").values())
    skips = sum(pick.action == "skip" for pick in phase.picks)
    if len(names) == 1 and most >= needed(state):
        _open_defence(draft, names[0], most)
    elif len(names) > 1 and phase.name == "vote" and most > skips:
        draft.begin("runoff", RUNOFF_SECONDS, seats=names, needed=needed(state), count=most)
    elif names and not _skips_left(state):
        drawn = draft.rng.choice(names)
        draft.announce(ev.LotDrawn(drawn))
        _open_defence(draft, drawn, most)
    else:
        _nobody_leaves(draft)


def _open_defence(draft: Draft, accused: int, count: int) -> None:
    state = draft.state
    if not _skips_left(state):
        draft.begin("defence", DEFENCE_SECONDS, target=accused, count=count)
        return
    voters = tuple(sorted(voter for voter, name in state.phase.targets("vote").items() if name == accused))
    draft.begin("defence", DEFENCE_SECONDS, target=accused, voters=voters, needed=needed(state), count=count)


def _pass_sentence(draft: Draft) -> None:
    phase = draft.state.phase
    if len(phase.picks) < (phase.needed or 0):
        _nobody_leaves(draft, phase.holder)
        return
    draft.announce(ev.Left(phase.holder, "vote"))
    if draft.state.role(phase.holder) == "jester":
        end(draft, "jester", [phase.holder])


def _nobody_leaves(draft: Draft, accused: int = 0) -> None:
    draft.announce(ev.Stayed(accused))
    if skips := _skips_left(draft.state):
        draft.announce(ev.SkipSpent(skips - 1))
