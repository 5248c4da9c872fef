"""What a bot answers by day. Nothing here depends on its role, unless it has claimed one."""

from collections.abc import Iterator

from voicegame.bots import arguments, suspects
from voicegame.bots.arguments import reply
from voicegame.bots.knowledge import Knowledge
from voicegame.bots.pending_replies import ANYBODY, PendingReply
from voicegame.bots.remark import Remark
from voicegame.bots.strategy import Move

LAST_WORDS = ("nothing-more", "asked-again", "enough")  # For whoever asks once its answers have run out.


def answers(knowledge: Knowledge, pending: PendingReply) -> Iterator[Move]:
    """The bot's possible answers, the best first. The caller passes over those given today."""
    if pending.to == ANYBODY and pending.target == knowledge.view.seat:
        return
    if pending.target and pending.target not in knowledge.view.living:
        yield reply("is-out", pending.target)
    else:
        yield from _by_kind(knowledge, pending)
    if pending.to != ANYBODY and not pending.cause.why:
        yield from (reply(last, pending.cause.actor) for last in LAST_WORDS)


def _by_kind(knowledge: Knowledge, pending: PendingReply) -> Iterator[Move]:
    target, asker = pending.target, pending.cause.actor
    match pending.wanted:
        case "suspect":
            yield from arguments.even_without_ground(knowledge, "accuse", name := suspects.suspect(knowledge))
            yield from arguments.even_without_ground(knowledge, "accuse", name, "again")
        case "your-vote":
            yield from _about_its_vote(knowledge)
        case "accuse" | "defend":
            yield from arguments.even_without_ground(knowledge, pending.wanted, target)
            yield from arguments.even_without_ground(knowledge, pending.wanted, target, "again")
        case "explain" | "opinion":
            yield from _opinion(knowledge, target, is_explaining=pending.wanted == "explain")
        case "reaction":
            yield from _reaction(knowledge, pending.cause)
        case "plea":
            yield from _verdict_on_plea(knowledge, asker)
        case "your-role" | "your-findings":
            yield from _about_itself(knowledge, pending.wanted, asker)
        case "skipping":
            yield _about_skipping(knowledge)
        case "claim":
            yield from _verdict_on_claim(knowledge, asker)
        case "confess" if knowledge.profile.may_claim and asker not in knowledge.view.team:
            yield from arguments.with_ground(knowledge, "accuse", asker)
        case kind:
            yield reply(kind, asker)


def _is_against(knowledge: Knowledge, seat: int) -> bool:
    """The bot keeps to what it has said of the seat today, unless it would now vote for them."""
    said = knowledge.record.leanings.get((knowledge.view.seat, seat), 0)
    if seat not in knowledge.candidates:
        return False
    is_worse = knowledge.dislike(seat) > knowledge.usual_suspicion
    return seat == suspects.suspect(knowledge) or (is_worse and said >= 0)


def _opinion(knowledge: Knowledge, seat: int, *, is_explaining: bool) -> Iterator[Move]:
    me, record = knowledge.view.seat, knowledge.record
    was_against = record.has_voted_against(me, seat) or record.times("accused", me, seat)
    if seat == me or (is_explaining and was_against and _is_against(knowledge, seat)):
        yield from arguments.even_without_ground(knowledge, "defend" if seat == me else "accuse", seat)
    elif not _is_against(knowledge, seat):
        yield from arguments.with_ground(knowledge, "defend", seat)
        yield reply("nothing-against", seat)
    else:
        yield from _doubts(knowledge, seat, "")
        yield reply("wary", seat)


def _doubts(knowledge: Knowledge, seat: int, lead: str) -> Iterator[Move]:
    """Only its chief suspect is accused outright, since it will vote as it has argued."""
    if seat == suspects.suspect(knowledge):
        yield from arguments.with_new_ground(knowledge, "accuse", seat, lead)
        yield from arguments.with_ground(knowledge, "accuse", seat, lead)


def _reaction(knowledge: Knowledge, said: Remark) -> Iterator[Move]:
    seat, is_against = said.target, _is_against(knowledge, said.target)
    if said.action == "reason" and knowledge.reasons.get(said) is False:
        yield reply("untrue", seat)
    elif sum(each[:3] == said[:3] for each in knowledge.record.today) > 1:
        yield reply("heard-you", said.actor)
    elif knowledge.reasons.get(said):
        yield from _doubts(knowledge, seat, "convinced")
        yield reply("true-but", seat)
    elif is_against:
        yield from _doubts(knowledge, seat, "agree" if said.leaning > 0 else "disagree")
        yield reply("wary", seat)
    else:
        yield from arguments.with_ground(
            knowledge, "defend", seat, "disagree" if said.leaning > 0 else "agree"
        )
        yield reply("need-reason" if said.leaning > 0 else "nothing-against", seat)


def _verdict_on_plea(knowledge: Knowledge, seat: int) -> Iterator[Move]:
    if seat == suspects.suspect(knowledge):
        yield from arguments.with_new_ground(knowledge, "accuse", seat, "unmoved")
        yield reply("plea-rejected", seat)
    else:
        yield reply("plea-accepted" if knowledge.record.accusers(seat) else "plea-needless", seat)


def _verdict_on_claim(knowledge: Knowledge, seat: int) -> Iterator[Move]:
    if knowledge.profile.may_claim:
        yield from _doubts(knowledge, seat, "")
        yield reply("claim-noted", seat)


def _about_its_vote(knowledge: Knowledge) -> Iterator[Move]:
    view = knowledge.view
    action, args = view.ballots.get(view.seat, ("", ())) if view.is_voting else ("", ())
    name = int(args[0]) if action == "vote" else suspects.suspect(knowledge)
    if action == "skip" or (not action and suspects.would_skip(knowledge, name)):
        yield reply("will-skip")
    else:
        yield from arguments.even_without_ground(knowledge, "accuse", name, "vote")


def _about_skipping(knowledge: Knowledge) -> Move:
    if suspects.skips_left(knowledge) <= 0:
        return reply("cannot-skip")
    return reply("will-skip" if suspects.would_skip(knowledge, suspects.suspect(knowledge)) else "no-skip")


def _about_itself(knowledge: Knowledge, topic: str, asker: int) -> Iterator[Move]:
    view, record, profile = knowledge.view, knowledge.record, knowledge.profile
    role = record.claimed(view.seat)
    if not profile.may_claim:
        yield reply("would-foul", asker)
    elif topic == "your-findings":
        reports = [(seat, found) for (finder, seat), found in record.reports.items() if finder == view.seat]
        yield from (Move("claim", (role, *report), ("as-before",)) for report in reversed(reports))
        yield reply("no-findings", asker)
    elif role:
        yield Move("claim", (role,), ("as-before",))
    elif view.seat in view.shown:
        yield reply("role-shown", asker)
    else:
        yield reply("role-town" if knowledge.daily_roll("frank") < 0.5 else "role-secret", asker)
