"""The night's powers, and the order in which they take effect."""

from voicegame.rules import events as ev
from voicegame.rules.commands import Command, LegalMove
from voicegame.rules.event_writer import NOBODY, EventWriter
from voicegame.rules.negotiator.spec import SHOOTERS, SPEC, has_armour
from voicegame.rules.state import Phase, State

NIGHT_SECONDS = 45
TRUE_SHOT = "true-shot"
LARGE_TABLE = 12  # From this size, two of the mafia must have left before a negotiation.
POWERS = {
    "negotiator": "negotiate",
    "doctor": "protect",
    "detective": "investigate",
    "sniper": "shoot",
    "reporter": "investigate",
}


def begin(writer: EventWriter) -> None:
    state = writer.state
    writer.begin_night(NIGHT_SECONDS, POWERS)
    if any(night.targets("negotiate") for night in _nights(state)[-1:]):
        team = tuple(sorted(state.mafia))
        writer.tell(state.living_mafia, ev.TeamMet(team, tuple(map(state.role, team))))


def choices(state: State, seat: int) -> list[LegalMove]:
    settled = {pick.action for pick in state.phase.picks_by(seat)}
    if state.phase.targets("negotiate"):
        settled.add("kill")
    offered, power = [], POWERS.get(state.role(seat))
    for action in ("kill", power) if power else ("kill",):
        if _why_barred(state, seat, action) or not (targets := _targets(state, seat, action)):
            continue
        is_single_use = action in ("shoot", "negotiate")
        offered.append(
            LegalMove(action, {"target": targets}, due=action not in settled, confirm=is_single_use)
        )
        if action == "protect" and _has_two_saves(state) and len(targets) > 1:
            offered += _second_saves(state, seat, targets)
    return offered


def _second_saves(state: State, doctor: int, targets: tuple[int, ...]) -> list[LegalMove]:
    """The doctor may name two players at once. After naming only one, they are asked for the other."""
    pair = LegalMove("protect", {"target": targets, "second": targets})
    match [pick.args for pick in state.phase.picks_by(doctor)]:
        case [[first]]:
            others = tuple(target for target in targets if target != first)
            return [pair, LegalMove("protect", {"target": (first,), "second": others}, due=True)]
    return [pair]


def why_not(state: State, command: Command) -> str | None:
    seat, action = command.seat, command.action
    if action not in ("kill", *POWERS.values()):
        return None
    if reason := _why_barred(state, seat, action):
        return reason
    if action != "protect":
        return "teammate" if state.are_teammates(seat, command.args) else None
    if len(command.args) == 2 and not _has_two_saves(state):
        return "one-save"
    return "no-self-saves" if seat in command.args and not _may_save_self(state, seat) else None


def resolve(writer: EventWriter) -> None:
    night, phase = writer.state, writer.state.phase
    protected = {seat for pick in phase.picks if pick.action == "protect" for seat in pick.args}
    offers = phase.targets("negotiate")
    attacked = set() if offers else set(phase.targets("kill").values())
    killed = {seat for seat in attacked if seat not in protected and not has_armour(night, seat)}
    shots = phase.targets("shoot")
    mistaken = {sniper for sniper, target in shots.items() if target not in night.mafia}
    hit = {
        seat
        for seat in night.mafia.intersection(shots.values()) - protected
        if night.role(seat) != "godfather"
    }
    # In seat order and with one cause, so that nobody can tell who fell to what.
    dead = sorted(killed | mistaken | hit)
    writer.announce(ev.Dawned(len(dead)))
    for seat in dead:
        writer.announce(ev.Left(seat, "night"))
    if hit:
        writer.announce(ev.Reported("true-shot"))
        writer.tell(NOBODY, ev.Marked(min(hit), TRUE_SHOT))
    if offers:
        _negotiate(writer, offers[min(offers)])
    for seat, target in phase.targets("investigate").items():
        writer.tell_finding(seat, target, _finding(night, seat, target))


def _negotiate(writer: EventWriter, target: int) -> None:
    writer.announce(ev.Reported("negotiation"))
    if writer.state.role(target) == "citizen" or has_armour(writer.state, target):
        writer.tell([target], ev.Turned(target, "recruit"))


def _finding(state: State, seat: int, target: int) -> str:
    if state.role(seat) == "reporter":
        return "recruit" if state.role(target) == "recruit" else "not-recruit"
    return "mafia" if state.role(target) in ("mafioso", "negotiator") else "not-mafia"


def _why_barred(state: State, seat: int, action: str) -> str | None:
    role = state.role(seat)
    if action == "kill" and seat in state.mafia:
        shooter = min(state.living_mafia, key=lambda each: (SHOOTERS.index(state.role(each)), each))
        return None if seat == shooter else "not-the-shooter"
    if action != POWERS.get(role):
        return "not-your-power"
    if role == "sniper" and any(seat in night.targets("shoot") for night in _nights(state)):
        return "bullet-spent"
    if role == "reporter" and not _has_negotiated(state):
        return "nothing-to-report"
    if role == "negotiator" and _has_negotiated(state):
        return "negotiation-spent"
    losses_needed = 2 if len(state.seats) >= LARGE_TABLE else 1
    if role == "negotiator" and len(state.mafia) - len(state.living_mafia) < losses_needed:
        return "negotiation-early"
    return None


def _targets(state: State, seat: int, action: str) -> tuple[int, ...]:
    match action:
        case "kill":
            return state.mafia_targets()
        case "negotiate":
            return tuple(target for target in state.living if target not in state.mafia)
        case "shoot":
            return tuple(target for target in state.others(seat) if target not in state.spared)
        case "protect" if _may_save_self(state, seat):
            return state.living
    return state.others(seat)


def _nights(state: State) -> list[Phase]:
    return [phase for phase in state.past if phase.name == "night"]


def _has_negotiated(state: State) -> bool:
    return any(night.targets("negotiate") for night in _nights(state))


def most_mafia(state: State) -> int:
    """The most mafia that could be left, as far as the table knows."""
    dealt = sum(role in SPEC.mafia_roles for role in state.setup.lineup)
    return dealt + _has_negotiated(state) - sum(mark == TRUE_SHOT for _, mark in state.marks)


def _has_two_saves(state: State) -> bool:
    return state.day <= int(state.setup.settings.get("double_saves", SPEC.settings["double_saves"].default))


def _may_save_self(state: State, doctor: int) -> bool:
    saves = sum(doctor in pick.args for night in _nights(state) for pick in night.picks_by(doctor))
    return saves < int(state.setup.settings["self_saves"])
