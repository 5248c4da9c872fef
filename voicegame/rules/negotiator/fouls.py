"""Claiming a role is a foul. The rules judge a `claim`, and a referee judges free talk."""

from voicegame.rules import events as ev
from voicegame.rules.commands import Command, LegalMove
from voicegame.rules.event_writer import EventWriter
from voicegame.rules.negotiator.spec import ARMOUR_GONE
from voicegame.rules.state import State


def referee_choices(state: State) -> list[LegalMove]:
    if state.is_dark:
        return []
    return [
        LegalMove(action, {"target": state.living}, confirm=True, final=True) for action in ("warn", "expel")
    ]


def judge(writer: EventWriter, command: Command) -> bool:
    """Punish the move if it is a foul or a referee's ruling. Returns whether somebody was expelled."""
    if command.action == "expel":
        culprit = int(command.args[0])
    elif command.action == "claim" and not _is_allowed(writer.state, command):
        culprit = command.seat
    else:
        return False
    if culprit in writer.state.mafia:
        writer.announce(ev.Reported("not-expelled", culprit))
        return False
    writer.announce(ev.Left(culprit, "foul"))
    writer.announce(ev.Shown(culprit, writer.state.role(culprit)))
    return True


def _is_allowed(state: State, claim: Command) -> bool:
    is_announced = claim.args == ("armoured",) and (claim.seat, ARMOUR_GONE) in state.marks
    return is_announced or claim.args == ("citizen",)
