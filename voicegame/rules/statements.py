"""What can be said to the table in a form that bots understand and anyone can recall."""

from voicegame.rules.commands import Choice
from voicegame.rules.state import State

FINDINGS = ("mafia", "not-mafia")
STATEMENTS = frozenset({"accuse", "defend", "claim"})


def choices(state: State, seat: int, roles: tuple[str, ...]) -> list[Choice]:
    """For a seat that has the table's ear."""
    others = state.others(seat)
    return [
        Choice("accuse", {"target": others}),
        Choice("defend", {"target": state.living}),
        Choice("claim", {"role": roles}, confirm=True),
        Choice("claim", {"role": roles, "target": others, "finding": FINDINGS}, confirm=True),
    ]
