"""The mafia's pick, the angel's shield and the inspector's shot."""

from voicegame.rules import events as ev
from voicegame.rules.commands import Choice, Command
from voicegame.rules.draft import Draft
from voicegame.rules.state import State

NIGHT_SECONDS = 35
KILL_RANK = ("spades", "clubs", "hearts", "diamonds")
POWERS = {"angel": "protect", "inspector": "shoot"}


def fall(draft: Draft) -> None:
    draft.begin("night", NIGHT_SECONDS, roles=("mafia", *_waking(draft.state)))


def choices(state: State, seat: int) -> list[Choice]:
    action = _action(state, seat)
    barred = state.spared if action == "shoot" else ()
    targets = (
        state.prey() if action == "kill" else tuple(each for each in state.others(seat) if each not in barred)
    )
    return (
        [Choice(action, {"target": targets}, due=not state.phase.picks_by(seat))]
        if action and targets
        else []
    )


def why_not(state: State, command: Command) -> str | None:
    if command.action not in ("kill", *POWERS.values()):
        return None
    if command.action != _action(state, command.seat):
        return "not-your-power"
    return "teammate" if state.are_teammates(command.seat, command.args) else None


def resolve(draft: Draft) -> None:
    state, picks = draft.state, draft.state.phase.targets
    kills = picks("kill")
    by_rank = sorted(kills, key=lambda seat: (KILL_RANK.index(state.role(seat)), seat))
    taken = [kills[seat] for seat in by_rank[:1] if kills[seat] not in picks("protect").values()]
    hit = sorted(state.mafia.intersection(picks("shoot").values()))
    draft.announce(ev.Dawned(len(taken) + len(hit)))
    for seat in taken:
        show_out(draft, seat, "night")
    if not taken:
        draft.announce(ev.Reported("mafia-failed"))
    for seat in hit:
        show_out(draft, seat, "shot")
    if not hit and "inspector" in _waking(state):
        draft.announce(ev.Reported("inspector-missed"))


def show_out(draft: Draft, seat: int, cause: str) -> None:
    """Whoever leaves shows their card."""
    draft.announce(ev.Left(seat, cause))
    draft.announce(ev.Shown(seat, draft.state.role(seat)))


def _waking(state: State) -> list[str]:
    """The town's roles that are called at night, alive or not."""
    by_day = "inspector" if state.setup.settings["inspector"] == "day" else ""
    return [role for role in POWERS if role in state.roles and role != by_day]


def _action(state: State, seat: int) -> str | None:
    if seat in state.mafia:
        return "kill"
    return POWERS[state.role(seat)] if state.role(seat) in _waking(state) else None
