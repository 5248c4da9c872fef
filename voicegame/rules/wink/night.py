"""The mafia's pick, the angel's shield and the inspector's shot."""

from voicegame.rules import events as ev
from voicegame.rules.commands import Command, LegalMove
from voicegame.rules.event_writer import EventWriter
from voicegame.rules.state import State

NIGHT_SECONDS = 35
KILL_RANK = ("spades", "clubs", "hearts", "diamonds")
POWERS = {"angel": "protect", "inspector": "shoot"}


def begin(writer: EventWriter) -> None:
    writer.begin_night(NIGHT_SECONDS, _waking(writer.state), is_always_called=True)


def choices(state: State, seat: int) -> list[LegalMove]:
    action = _action(state, seat)
    barred = state.spared if action == "shoot" else ()
    targets = (
        state.mafia_targets()
        if action == "kill"
        else tuple(each for each in state.others(seat) if each not in barred)
    )
    return (
        [LegalMove(action, {"target": targets}, due=not state.phase.picks_by(seat))]
        if action and targets
        else []
    )


def why_not(state: State, command: Command) -> str | None:
    if command.action not in ("kill", *POWERS.values()):
        return None
    if command.action != _action(state, command.seat):
        return "not-your-power"
    return "teammate" if state.are_teammates(command.seat, command.args) else None


def resolve(writer: EventWriter) -> None:
    state, picks = writer.state, writer.state.phase.targets
    kills = picks("kill")
    by_rank = sorted(kills, key=lambda seat: (KILL_RANK.index(state.role(seat)), seat))
    taken = [kills[seat] for seat in by_rank[:1] if kills[seat] not in picks("protect").values()]
    hit = sorted(state.mafia.intersection(picks("shoot").values()))
    writer.announce(ev.Dawned(len(taken) + len(hit)))
    for seat in taken:
        remove_and_show(writer, seat, "night")
    if not taken:
        writer.announce(ev.Reported("mafia-failed"))
    for seat in hit:
        remove_and_show(writer, seat, "shot")
    if not hit and "inspector" in _waking(state):
        writer.announce(ev.Reported("inspector-missed"))


def remove_and_show(writer: EventWriter, seat: int, cause: str) -> None:
    """Put a seat out, and show its card to everybody."""
    writer.announce(ev.Left(seat, cause))
    writer.announce(ev.Shown(seat, writer.state.role(seat)))


def _waking(state: State) -> list[str]:
    """The town's roles that are called at night, alive or not."""
    by_day = "inspector" if state.setup.settings["inspector"] == "day" else ""
    return [role for role in POWERS if role in state.roles and role != by_day]


def _action(state: State, seat: int) -> str | None:
    if seat in state.mafia:
        return "kill"
    return POWERS[state.role(seat)] if state.role(seat) in _waking(state) else None
