"""When a bot tells its role and its findings, and when it makes them up."""

from collections.abc import Iterator

from voicegame.bots.mind import Move
from voicegame.bots.outlook import Outlook

PLAIN_ROLE = "citizen"
MOST_FINDINGS_A_DAY = 2


def claims(outlook: Outlook) -> Iterator[Move]:
    view, record = outlook.view, outlook.record
    if not outlook.lore.may_claim or view.seat in view.shown:
        return
    is_lying = outlook.is_mafia or outlook.is_martyr
    role = record.claimed(view.seat)
    if not role or (role == PLAIN_ROLE != view.role and not is_lying):
        role = _cover(outlook) if is_lying else view.role if _should_come_out(outlook) else ""
    if not role:
        return
    rivals = [seat for seat in record.claimants(role) if seat != view.seat]
    is_new = role != record.claimed(view.seat)
    if is_new and role != PLAIN_ROLE and len(rivals) >= view.lineup.count(role) > 0:
        yield Move("claim", (role,), ("counter", rivals[-1]))
    told = sum(remark[:2] == (view.seat, "claim") and remark.target > 0 for remark in record.today)
    if role == outlook.lore.finder and told < (1 if is_lying else MOST_FINDINGS_A_DAY):
        for seat, finding in _invented(outlook) if is_lying else _untold(outlook):
            yield Move("claim", (role, seat, finding))
    if is_new:
        yield Move("claim", (role,))


def _untold(outlook: Outlook) -> list[tuple[int, str]]:
    """Findings about the living, with the mafia first."""
    view, reports = outlook.view, outlook.record.reports
    seen = {found.target for found in view.findings if found.action}  # Anybody might have seen these.
    found = {
        seat: fact for seat, fact in outlook.findings.items() if seat in view.living and seat not in seen
    }
    untold = [(seat, finding) for seat, finding in found.items() if (view.seat, seat) not in reports]
    return sorted(untold, key=lambda pair: pair[1] != "mafia")


def _should_come_out(outlook: Outlook) -> bool:
    view, role = outlook.view, outlook.view.role
    if role not in outlook.lore.worth:
        return outlook.is_on_trial and outlook.luck("plead") < 0.5
    if outlook.is_in_danger or len(outlook.record.claimants(role)) >= view.lineup.count(role):
        return True
    untold = _untold(outlook) if role == outlook.lore.finder else []
    if untold and (untold[0][1] == "mafia" or len(untold) > MOST_FINDINGS_A_DAY):
        return True
    # With no mistake to spare, one name fewer to choose from is worth the risk.
    return outlook.dares("come-out", 0.9 if untold else 0.5) and outlook.margin < 2.5


def _cover(outlook: Outlook) -> str:
    """The role that the mafia or the jester would like to pass for, if it is time to name one."""
    view, record, lore = outlook.view, outlook.record, outlook.lore
    taken = {record.claimed(member) for member in view.team} | set(view.shown.values())
    free = [role for role in lore.worth if role in view.lineup and role not in taken]
    if outlook.is_martyr:
        return lore.finder if lore.finder in free and outlook.dares("show-off", 0.1) else ""
    if lore.finder in free:
        named = [target for (_, target), finding in record.reports.items() if finding == "mafia"]
        if view.seat in named and outlook.dares("counter-claim", 0.8):
            return lore.finder
        if any(seat in view.team and seat in view.living for seat in named):
            return lore.finder if outlook.dares("counter-claim", 0.4) else ""
        if not record.claimants(lore.finder) and outlook.dares("bluff", 0.12) and outlook.margin < 2.5:
            return lore.finder
    if not outlook.is_in_danger:
        return ""
    unclaimed = [role for role in free if role != lore.finder and not record.claimants(role)]
    if unclaimed and outlook.dares("plead", 0.6):
        return unclaimed[0]
    return PLAIN_ROLE if outlook.is_on_trial and outlook.luck("plead") < 0.8 else ""


def _invented(outlook: Outlook) -> list[tuple[int, str]]:
    """At most one finding for each night, and never more mafia than were dealt."""
    view, record = outlook.view, outlook.record
    told = {target: finding for (finder, target), finding in record.reports.items() if finder == view.seat}
    rivals = record.claimants(outlook.lore.finder)
    fresh = [
        seat for seat in outlook.others if seat not in told and seat not in rivals and seat not in view.shown
    ]
    town = [seat for seat in fresh if seat not in view.team]
    if not town or len(told) >= record.happened["dawn"]:
        return []
    named = [seat for seat, finding in told.items() if finding == "mafia"]
    has_room = len(named) + len(rivals) <= outlook.mafia_dealt and not set(named).intersection(view.living)
    if has_room and len(named) < outlook.mafia_dealt and outlook.luck("invent") < 0.6:
        return [(outlook.worst(town), "mafia")]
    return [(fresh[int(outlook.luck("whom") * len(fresh))], "not-mafia")]
