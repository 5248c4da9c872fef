"""Yes or no, on one player at a time."""

from collections import defaultdict

from voicegame.bots.mind import Move
from voicegame.bots.outlook import Outlook
from voicegame.bots.tactics import pull
from voicegame.protocol.messages import Choice

# Of the usual pull of the crowd. A yes to one name takes nothing from another, so it is worth little.
PULL_OF_A_YES = 0.25
PULL_OF_AN_ACCUSATION = 0.6


def answer(outlook: Outlook, choice: Choice) -> Move | None:
    """Yes to its few worst suspects, and among defendants to the worst alone."""
    view, accused = outlook.view, outlook.view.phase.target
    if not choice.due:
        return None
    ayes = view.voters(("yes", (accused,)))
    if accused in view.team and view.phase.voters and len(ayes) >= (view.phase.needed or 0):
        return Move("yes")  # It changes nothing, and looks good.
    accusers, voters = _backers(outlook, "accuse"), _backers(outlook, "vote")
    merits = {
        seat: outlook.dislike(seat) + PULL_OF_AN_ACCUSATION * pull(outlook, accusers[seat])
        for seat in outlook.others
    }
    bar = sorted(merits.values(), reverse=True)[_suspects(outlook) - 1]
    defendants = [seat for seat in view.phase.seats if seat in merits]
    worst = max(defendants, default=accused, key=lambda seat: merits[seat] + pull(outlook, voters[seat]))
    is_guilty = accused == worst and merits[accused] + PULL_OF_A_YES * pull(outlook, ayes) >= bar
    return Move("yes" if is_guilty else "no")


def _suspects(outlook: Outlook) -> int:
    """How many it would say yes to. It grows less choosy as the day wears on."""
    others = len(outlook.others)
    nominations = sum(remark.action == "nominate" for remark in outlook.record.today)
    is_verdict = outlook.view.phase.phase == "verdict"
    patience = nominations + (2 if outlook.view.phase.seats else 1) * is_verdict
    return min(round(0.7 * outlook.usual_suspicion * others) + patience, (others + 1) * 2 // 3) or 1


def _backers(outlook: Outlook, action: str) -> dict[int, set[int]]:
    backers: dict[int, set[int]] = defaultdict(set)
    for remark in outlook.record.today:
        if remark.action == action:
            backers[remark.target].add(remark.actor)
    return backers
