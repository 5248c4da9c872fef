"""What can be said to the table in a form that bots understand and anyone can recall."""

from voicegame.rules.commands import LegalMove
from voicegame.rules.setup import GameSpec
from voicegame.rules.state import State

STATEMENTS = frozenset({"accuse", "defend", "claim", "ask", "why", "question", "ask-about", "reason"})
TOPICS = ("your-role", "your-findings", "your-vote", "skipping")
REASONS = ("has-voted", "has-defended", "has-accused", "has-switched", "has-claimed", "is-silent")


def choices(state: State, seat: int, spec: GameSpec) -> list[LegalMove]:
    """The statements open to a seat that may speak to the table now."""
    others = state.others(seat)
    return [
        LegalMove("accuse", {"target": others}),
        LegalMove("defend", {"target": state.living}),
        LegalMove("claim", {"role": spec.roles}, confirm=True),
        LegalMove("claim", {"role": spec.roles, "target": others, "finding": spec.findings}, confirm=True),
        LegalMove("ask"),
        LegalMove("ask", {"target": others}),
        LegalMove("why"),
        LegalMove("why", {"target": state.living}),
        LegalMove("question", {"target": others, "topic": TOPICS}),
        LegalMove("ask-about", {"target": state.living}),
        LegalMove("reason", {"target": others, "reason": REASONS}),
    ]
