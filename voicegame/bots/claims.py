"""When a bot tells its role and its findings, and when it makes them up."""

from collections.abc import Iterator

from voicegame.bots.knowledge import Knowledge
from voicegame.bots.strategy import Move

MOST_FINDINGS_A_DAY = 2


def claims(knowledge: Knowledge) -> Iterator[Move]:
    """The claims that it would like to make now, the best first."""
    view, record = knowledge.view, knowledge.record
    if not knowledge.profile.may_claim or view.seat in view.shown:
        return
    plain_role = knowledge.profile.plain_role
    is_lying = knowledge.is_mafia or knowledge.wants_to_be_voted_out
    role = record.claimed(view.seat)
    if not role or (role == plain_role != view.role and not is_lying):
        role = _false_role(knowledge) if is_lying else view.role if _should_claim(knowledge) else ""
    if not role:
        return
    rivals = [seat for seat in record.claimants(role) if seat != view.seat]
    is_new = role != record.claimed(view.seat)
    if is_new and role != plain_role and len(rivals) >= view.lineup.count(role) > 0:
        yield Move("claim", (role,), ("counter", rivals[-1]))
    told = sum(remark[:2] == (view.seat, "claim") and remark.target > 0 for remark in record.today)
    if role == knowledge.profile.finder and told < (1 if is_lying else MOST_FINDINGS_A_DAY):
        for seat, finding in _invented(knowledge) if is_lying else _untold(knowledge):
            yield Move("claim", (role, seat, finding))
    if is_new:
        yield Move("claim", (role,))


def _untold(knowledge: Knowledge) -> list[tuple[int, str]]:
    """Its findings about the living that it has not told yet, with the mafia first."""
    view, reports = knowledge.view, knowledge.record.reports
    seen = {found.target for found in view.findings if found.action}  # Anybody might have seen these.
    found = {
        seat: fact for seat, fact in knowledge.findings.items() if seat in view.living and seat not in seen
    }
    untold = [(seat, finding) for seat, finding in found.items() if (view.seat, seat) not in reports]
    return sorted(untold, key=lambda pair: pair[1] != "mafia")


def _should_claim(knowledge: Knowledge) -> bool:
    view, role = knowledge.view, knowledge.view.role
    if role not in knowledge.profile.worth:
        return knowledge.is_on_trial and knowledge.daily_roll("plead") < 0.5
    if knowledge.is_in_danger or len(knowledge.record.claimants(role)) >= view.lineup.count(role):
        return True
    untold = _untold(knowledge) if role == knowledge.profile.finder else []
    if not untold:
        return False
    if untold[0][1] == "mafia" or len(untold) > MOST_FINDINGS_A_DAY:
        return True
    if knowledge.record.dawns < 2:
        return False
    # With no mistake to spare, one name fewer to choose from is worth the risk.
    return knowledge.margin < 2.5


def _false_role(knowledge: Knowledge) -> str:
    """The role that a lying bot would like to pass for, if it is time to name one."""
    view, record, profile = knowledge.view, knowledge.record, knowledge.profile
    taken = {record.claimed(member) for member in view.team} | set(view.shown.values())
    free = [role for role in profile.worth if role in view.lineup and role not in taken]
    if knowledge.wants_to_be_voted_out:
        return profile.finder if profile.finder in free and knowledge.dares("show-off", 0.1) else ""
    if profile.finder in free:
        named = [target for (_, target), finding in record.reports.items() if finding == "mafia"]
        if view.seat in named and knowledge.dares("counter-claim", 1.2):
            return profile.finder
        if len(view.team) == 1 and record.dawns > 1 and knowledge.dares("bluff", 1.5):
            return profile.finder  # The real one would soon find it by elimination.
        if any(seat in view.team and seat in view.living for seat in named):
            return profile.finder if knowledge.dares("counter-claim", 0.4) else ""
        if not record.claimants(profile.finder) and knowledge.dares("bluff", 0.12) and knowledge.margin < 2.5:
            return profile.finder
    if not knowledge.is_in_danger:
        return ""
    unclaimed = [role for role in free if role != profile.finder and not record.claimants(role)]
    if unclaimed and knowledge.dares("plead", 0.6):
        return unclaimed[0]
    return profile.plain_role if knowledge.is_on_trial and knowledge.daily_roll("plead") < 0.8 else ""


def _invented(knowledge: Knowledge) -> list[tuple[int, str]]:
    """A false finding to claim, if any: at most one for each night, and no more mafia than were dealt."""
    view, record = knowledge.view, knowledge.record
    told = {target: finding for (finder, target), finding in record.reports.items() if finder == view.seat}
    rivals = record.claimants(knowledge.profile.finder)
    fresh = [
        seat
        for seat in knowledge.others
        if seat not in told and seat not in rivals and seat not in view.shown
    ]
    town = [seat for seat in fresh if seat not in view.team]
    if not town or len(told) >= record.dawns:
        return []
    named = [seat for seat, finding in told.items() if finding == "mafia"]
    has_room = len(named) + len(rivals) <= knowledge.mafia_dealt and not set(named).intersection(view.living)
    if has_room and len(named) < knowledge.mafia_dealt and knowledge.daily_roll("invent") < 0.6:
        return [(knowledge.most_disliked(town), "mafia")]
    return [(fresh[int(knowledge.daily_roll("whom") * len(fresh))], "not-mafia")]
