"""What can be said to the table in a form that bots understand and anyone can recall."""

from voicegame.rules.commands import Choice
from voicegame.rules.setup import Box
from voicegame.rules.state import State

STATEMENTS = frozenset({"accuse", "defend", "claim", "ask", "why"})


def choices(state: State, seat: int, box: Box) -> list[Choice]:
    """For a seat that has the table's ear."""
    others = state.others(seat)
    return [
        Choice("accuse", {"target": others}),
        Choice("defend", {"target": state.living}),
        Choice("claim", {"role": box.roles}, confirm=True),
        Choice("claim", {"role": box.roles, "target": others, "finding": box.findings}, confirm=True),
        Choice("ask"),
        Choice("ask", {"target": others}),
        Choice("why"),
        Choice("why", {"target": state.living}),
    ]
