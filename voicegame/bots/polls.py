"""The tactic for a poll, which asks yes or no on one player at a time."""

from voicegame.bots import suspects
from voicegame.bots.knowledge import Knowledge
from voicegame.bots.remark import NOMINATION
from voicegame.bots.strategy import Move
from voicegame.protocol.messages import Choice

# Of the usual pull of the crowd. A yes to one name takes nothing from another, so it is worth little.
PULL_OF_A_YES = 0.25


def answer(knowledge: Knowledge, choice: Choice) -> Move | None:
    """Yes to its few worst suspects, and among defendants to the worst alone."""
    if not choice.due:
        return None
    return Move("yes" if _is_guilty(knowledge, knowledge.view.phase.target) else "no")


def _is_guilty(knowledge: Knowledge, accused: int) -> bool:
    view, record = knowledge.view, knowledge.record
    if record.leanings.get((view.seat, accused), 0) < 0:
        return False
    defendants = [seat for seat in view.phase.seats if seat in knowledge.others]
    if (own := suspects.declared(knowledge)) == accused or own in defendants:
        return own == accused
    yes_voters = view.voters(("yes", (accused,)))
    if accused in view.team and view.phase.voters and len(yes_voters) >= (view.phase.needed or 0):
        return True  # It changes nothing, and looks good.
    if not (defendants or record.accusers(accused) or knowledge.has_found(accused)):
        return False
    merits = suspects.merits(knowledge, knowledge.candidates)
    bar = sorted(merits.values(), reverse=True)[_most_yeses(knowledge, len(merits)) - 1]

    def standing(seat: int) -> float:
        voters = {remark.actor for remark in record.today if remark[1:3] == ("vote", (seat,))}
        return merits[seat] + suspects.crowd_pull(knowledge, voters)

    pull = PULL_OF_A_YES * suspects.crowd_pull(knowledge, yes_voters)
    return accused == max(defendants, default=accused, key=standing) and merits[accused] + pull >= bar


def _most_yeses(knowledge: Knowledge, others: int) -> int:
    """How many players the bot would say yes to. It grows less choosy as the day wears on."""
    nominations = sum(remark.action == NOMINATION for remark in knowledge.record.today)
    extra = nominations
    if knowledge.view.phase.phase == "verdict":
        extra += 2 if knowledge.view.phase.seats else 1
    return min(round(0.7 * knowledge.usual_suspicion * others) + extra, (others + 1) * 2 // 3) or 1
