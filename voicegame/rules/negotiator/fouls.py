"""Claiming a role is a foul. The rules judge a `claim`, and a referee judges free talk."""

from voicegame.rules import events as ev
from voicegame.rules.commands import Choice, Command
from voicegame.rules.draft import Draft
from voicegame.rules.state import State


def referee_choices(state: State) -> list[Choice]:
    if state.is_dark:
        return []
    return [
        Choice(action, {"target": state.living}, confirm=True, final=True) for action in ("warn", "expel")
    ]


def judge(draft: Draft, command: Command) -> bool:
    """Returns whether somebody was expelled."""
    if command.action == "expel":
        culprit = int(command.args[0])
    elif command.action == "claim" and command.args != ("citizen",):
        culprit = command.seat
    else:
        return False
    if culprit in draft.state.mafia:
        draft.announce(ev.Reported("not-expelled", culprit))
        return False
    draft.announce(ev.Left(culprit, "foul"))
    draft.announce(ev.Shown(culprit, draft.state.role(culprit)))
    return True
