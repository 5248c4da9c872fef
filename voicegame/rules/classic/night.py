"""The night's powers, and the order in which they take effect."""

from voicegame.rules import events as ev
from voicegame.rules.ballot import leaders
from voicegame.rules.classic import house_rules
from voicegame.rules.commands import Command, LegalMove
from voicegame.rules.event_writer import NOBODY, EventWriter
from voicegame.rules.state import State
from voicegame.rules.talk import SILENCED

NIGHT_SECONDS = 35
BULLET_SPENT = "bullet-spent"
POWERS = {
    "framer": "frame",
    "doctor": "protect",
    "bodyguard": "guard",
    "vigilante": "shoot",
    "detective": "investigate",
    "consigliere": "examine",
    "silencer": "silence",
}
ATTACKS, SHIELDS = ("kill", "shoot"), ("protect", "guard")
KILL_RANK = {"godfather": 0, "killer": 1}


def begin(writer: EventWriter) -> None:
    for seat, mark in sorted(writer.state.marks):
        if mark == SILENCED:
            writer.tell(NOBODY, ev.Unmarked(seat, mark))
    writer.begin_night(NIGHT_SECONDS, POWERS, new_day=True)
    if house_rules.is_quiet_night(writer.state):
        writer.announce(ev.Reported("quiet-night"))


def choices(state: State, seat: int) -> list[LegalMove]:
    settled = {pick.action for pick in state.phase.picks_by(seat)}
    if house_rules.is_quiet_night(state):
        settled.update(SHIELDS)
    return [
        LegalMove(action, {"target": targets}, due=action not in settled, confirm=action == "shoot")
        for action in _actions(state, seat)
        if (targets := _targets(state, seat, action))
    ]


def why_not(state: State, command: Command) -> str | None:
    if command.action == "shoot" and (command.seat, BULLET_SPENT) in state.marks:
        return BULLET_SPENT
    if command.action not in _actions(state, command.seat):
        return "not-your-power" if command.action in ("kill", *POWERS.values()) else None
    if command.action in ATTACKS and house_rules.is_quiet_night(state):
        return "quiet-night"
    return "teammate" if state.are_teammates(command.seat, command.args) else None


def resolve(writer: EventWriter) -> None:
    night = writer.state
    dead = _dead(night)
    # In seat order and with one cause, so that nobody can tell a kill from a shot or a bodyguard's end.
    writer.announce(ev.Dawned(len(dead)))
    for seat in sorted(dead):
        writer.announce(ev.Left(seat, "night"))
        house_rules.show_role(writer, seat)
    for vigilante in night.phase.targets("shoot"):
        writer.tell(NOBODY, ev.Marked(vigilante, BULLET_SPENT))
    for detective, target in night.phase.targets("investigate").items():
        writer.tell_finding(detective, target, "mafia" if _reads_as_mafia(night, target) else "not-mafia")
    for consigliere, target in night.phase.targets("examine").items():
        writer.tell_finding(consigliere, target, night.role(target))
    for target in sorted(set(night.phase.targets("silence").values()) - dead):
        writer.tell([target], ev.Marked(target, SILENCED))


def _actions(state: State, seat: int) -> list[str]:
    actions = ["kill"] if seat in state.mafia else []
    if state.role(seat) in POWERS and (seat, BULLET_SPENT) not in state.marks:
        actions.append(POWERS[state.role(seat)])
    return actions


def _targets(state: State, seat: int, action: str) -> tuple[int, ...]:
    if action in ("protect", "silence"):
        return state.living
    barred = {seat}
    if action in ("kill", "frame"):
        barred |= state.mafia
    if action in ATTACKS:
        barred |= house_rules.spared(state)
    return tuple(target for target in state.living if target not in barred)


def _dead(state: State) -> set[int]:
    protected = house_rules.spared(state).union(state.phase.targets("protect").values())
    attacked = {*_mafia_victims(state), *state.phase.targets("shoot").values()}
    # Of two bodyguards on one player, the lower seat steps in.
    guards = {ward: guard for guard, ward in sorted(state.phase.targets("guard").items(), reverse=True)}
    return {guards.get(seat, seat) for seat in attacked - protected} - protected


def _mafia_victims(state: State) -> list[int]:
    """The one name that the mafia attack, or none."""
    picks = state.phase.targets("kill")
    tied, _ = leaders(picks.values())
    by_rank = sorted(picks, key=lambda seat: (KILL_RANK.get(state.role(seat), len(KILL_RANK)), seat))
    return [picks[seat] for seat in by_rank if picks[seat] in tied][:1]


def _reads_as_mafia(state: State, seat: int) -> bool:
    framed = seat in state.phase.targets("frame").values()
    return framed or (seat in state.mafia and state.role(seat) != "godfather")
