"""The tactic for a poll, which asks yes or no on one player at a time."""

from collections import defaultdict

from voicegame.bots.knowledge import Knowledge
from voicegame.bots.public_record import NOMINATION
from voicegame.bots.strategy import Move
from voicegame.bots.tactics import crowd_pull
from voicegame.protocol.messages import Choice

# Of the usual pull of the crowd. A yes to one name takes nothing from another, so it is worth little.
PULL_OF_A_YES = 0.25
PULL_OF_AN_ACCUSATION = 0.6


def answer(knowledge: Knowledge, choice: Choice) -> Move | None:
    """Yes to its few worst suspects, and among defendants to the worst alone."""
    view, accused = knowledge.view, knowledge.view.phase.target
    if not choice.due:
        return None
    yes_voters = view.voters(("yes", (accused,)))
    if accused in view.team and view.phase.voters and len(yes_voters) >= (view.phase.needed or 0):
        return Move("yes")  # It changes nothing, and looks good.
    accusers, voters = _backers(knowledge, "accuse"), _backers(knowledge, "vote")
    merits = {
        seat: knowledge.dislike(seat) + PULL_OF_AN_ACCUSATION * crowd_pull(knowledge, accusers[seat])
        for seat in knowledge.others
    }
    bar = sorted(merits.values(), reverse=True)[_suspects(knowledge) - 1]
    defendants = [seat for seat in view.phase.seats if seat in merits]
    worst = max(
        defendants, default=accused, key=lambda seat: merits[seat] + crowd_pull(knowledge, voters[seat])
    )
    is_guilty = (
        accused == worst and merits[accused] + PULL_OF_A_YES * crowd_pull(knowledge, yes_voters) >= bar
    )
    return Move("yes" if is_guilty else "no")


def _suspects(knowledge: Knowledge) -> int:
    """How many it would say yes to. It grows less choosy as the day wears on."""
    others = len(knowledge.others)
    nominations = sum(remark.action == NOMINATION for remark in knowledge.record.today)
    is_verdict = knowledge.view.phase.phase == "verdict"
    patience = nominations + (2 if knowledge.view.phase.seats else 1) * is_verdict
    return min(round(0.7 * knowledge.usual_suspicion * others) + patience, (others + 1) * 2 // 3) or 1


def _backers(knowledge: Knowledge, action: str) -> dict[int, set[int]]:
    backers: dict[int, set[int]] = defaultdict(set)
    for remark in knowledge.record.today:
        if remark.action == action:
            backers[remark.target].add(remark.actor)
    return backers
