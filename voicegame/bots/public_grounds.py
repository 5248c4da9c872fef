"""What the public record holds against a player, or in their favour, the weightiest first.

A ground is an id, then another seat and a count where it needs them. None betrays a secret.
"""

from collections.abc import Iterator

from voicegame.bots.knowledge import Knowledge
from voicegame.protocol.messages import Arg

Ground = tuple[Arg, ...]
SUSPECT = 0.45
TRUSTED = 0.15
MANY = 3  # Times. Any more are worded the same.


def against(knowledge: Knowledge, seat: int) -> Iterator[Ground]:
    record = knowledge.record
    if seat in record.unmasked:
        yield ("fouled",)
    yield from _from_claims(knowledge, seat)
    if any(reason.actor == seat and is_true is False for reason, is_true in knowledge.reasons.items()):
        yield ("misled",)
    for friend in _suspects(knowledge, seat):
        for deed in ("saved", "defended", "spared"):
            if times := record.times(deed, seat, friend):
                yield deed, friend, min(times, MANY) if deed == "saved" else 1
    yield from (("feared", dead) for dead in reversed(record.victims) if record.times("accused", dead, seat))
    yield from _from_votes(knowledge, seat)
    yield from _from_habits(knowledge, seat)
    yield from _from_today(knowledge, seat)


def in_favour(knowledge: Knowledge, seat: int) -> Iterator[Ground]:
    view, record, profile = knowledge.view, knowledge.record, knowledge.profile
    yield from (("cleared", finder) for finder in _finders(knowledge, seat, "not-mafia"))
    if seat in view.shown:
        yield ("shown",)
    role = record.claimed(seat) if profile.may_claim else ""
    if role in profile.worth and role in view.lineup and record.claimants(role) == [seat]:
        yield ("unchallenged",)
    for other in _suspects(knowledge, seat):
        if record.times("voted", seat, other) and other not in view.living:
            yield "hunted", other
        elif record.times("voted", seat, other) and seat != view.seat:
            yield "opposed", other
    for other in record.targets(seat, "defended"):
        if _is_known_innocent(knowledge, other):
            yield "stood-by", other
    yield from _from_accusers(knowledge, seat)
    for victim in record.victims:
        if record.times("defended", victim, seat):
            yield "vouched", victim


def is_believed(knowledge: Knowledge, seat: int) -> bool:
    return knowledge.suspicion[seat] < _suspect_bar(knowledge)


def _suspect_bar(knowledge: Knowledge) -> float:
    return max(SUSPECT, 1.25 * knowledge.usual_suspicion)


def _suspects(knowledge: Knowledge, besides: int) -> list[int]:
    """Those who were shown to be mafia, and then the living whom the bot suspects, the worst first."""
    view, bar = knowledge.view, _suspect_bar(knowledge)
    if knowledge.wants_to_be_voted_out:
        return []
    caught = [seat for seat, role in view.shown.items() if role in knowledge.profile.mafia]
    living = (seat for seat in knowledge.others if seat != besides and knowledge.dislike(seat) > bar)
    return [*reversed(caught), *sorted(living, key=knowledge.dislike, reverse=True)]


def _is_known_innocent(knowledge: Knowledge, seat: int) -> bool:
    view, profile = knowledge.view, knowledge.profile
    if seat in view.living or view.shown.get(seat) in profile.mafia:
        return False
    is_victim = seat in knowledge.record.victims and profile.night_shooters.isdisjoint(view.lineup)
    return is_victim or seat in view.shown


def _finders(knowledge: Knowledge, seat: int, finding: str) -> list[int]:
    """The players who claim this finding about this seat, and whom it believes."""
    record, profile = knowledge.record, knowledge.profile
    return [
        finder
        for finder in (record.claimants(profile.finder) if profile.may_claim else ())
        if finder != knowledge.view.seat
        and record.reports.get((finder, seat)) == finding
        and is_believed(knowledge, finder)
    ]


def _from_claims(knowledge: Knowledge, seat: int) -> Iterator[Ground]:
    view, record, profile = knowledge.view, knowledge.record, knowledge.profile
    if not profile.may_claim:
        return
    role = record.claimed(seat)
    if role in profile.mafia or record.times("confessed", seat):
        yield ("confessed",)
    yield from (("exposed", finder) for finder in _finders(knowledge, seat, "mafia"))
    if record.reports.get((seat, view.seat)) == "mafia" and role == profile.finder:
        yield ("slandered",)
    if role and role not in view.lineup:
        yield ("no-such-role",)
    elif role in profile.worth and len(record.claimants(role)) > view.lineup.count(role):
        rivals = [rival for rival in record.claimants(role) if rival != seat]
        yield (
            ("rival-me",)
            if view.seat in rivals
            else ("rival", min(rivals, key=knowledge.suspicion.__getitem__))
        )
    if len(record.claims.get(seat, ())) > 1:
        yield ("two-roles",)
    if record.times("eager", seat):
        yield ("eager",)


def _from_votes(knowledge: Knowledge, seat: int) -> Iterator[Ground]:
    view, record, me = knowledge.view, knowledge.record, knowledge.view.seat
    for other in record.targets(seat, "voted"):
        times = min(MANY, record.times("voted", seat, other))
        if other == me and not record.has_voted_against(me, seat):
            yield "voted-me", 0, times
        if other == me or record.has_voted_against(me, other):
            continue
        if _is_known_innocent(knowledge, other):
            yield "voted-innocent", other
        elif other in view.living and knowledge.suspicion[other] < TRUSTED:
            yield "voted", other, times
        if knowledge.suspicion[other] < SUSPECT:
            for deed in ("led", "nominated", "alone"):
                if record.times(deed, seat, other):
                    yield deed, other


def _from_habits(knowledge: Knowledge, seat: int) -> Iterator[Ground]:
    record, day = knowledge.record, knowledge.view.phase.day
    for deed in ("scattered", "abstained"):
        if record.times(deed, seat):
            yield (deed,)
    for deed in ("ignored", "strayed", "switched", "followed"):
        for other in record.targets(seat, deed)[:1]:
            if other != knowledge.view.seat:
                yield deed, other
            elif deed == "ignored":
                yield ("ignored-me",)
    if day - 1 in record.deeds.get(("silent", seat, 0), ()):
        yield ("silent",)
    elif (
        record.times("vague", seat)
        and not record.targets(seat, "accused", "blamed")
        and seat not in record.suspects
    ):
        yield ("vague",)


def _from_today(knowledge: Knowledge, seat: int) -> Iterator[Ground]:
    view, record = knowledge.view, knowledge.record
    accusations = [remark for remark in record.today if remark.action in ("accuse", "reason")]
    for at, remark in enumerate(accusations):
        if remark.actor != seat or remark.target not in view.living:
            continue
        if remark.target == view.seat:
            if not record.times("accused", view.seat, seat) and not record.times("blamed", view.seat, seat):
                yield ("accused-me",)
        elif view.seat in record.accusers(remark.target):
            continue  # It has said the same.
        elif any((each.actor, each.target) == (remark.target, seat) for each in accusations[:at]):
            yield "retaliated", remark.target
        elif remark.why[1:2] == ("swayed",):
            yield "echoed", remark.why[2]
        elif remark.why[1:2] == ("hunch",) or (remark.why[1:2] and str(remark.why[1]).startswith("trade-")):
            yield "baseless", remark.target
        elif not at:
            yield "hasty", remark.target
    # A person is given until the talk is over, and anybody until their turn has come.
    has_had_time = view.is_voting or (view.players[seat - 1].bot and not view.phase.target)
    if has_had_time and record.is_silent(seat) and view.seat in record.speakers:
        yield ("quiet",)


def _from_accusers(knowledge: Knowledge, seat: int) -> Iterator[Ground]:
    """What is wrong with those who have accused this seat today."""
    view, record = knowledge.view, knowledge.record
    for remark in reversed(record.today):
        other = remark.actor
        if (
            remark.action not in ("accuse", "reason")
            or remark.target != seat
            or other not in knowledge.others
        ):
            continue
        if remark.why[1:2] == ("hunch",):
            yield "only-hunch", other
        elif remark.why[1:2] in (("accused-me",), ("voted-me",)):
            yield "only-revenge", other
        elif remark.why[1:2] == ("swayed",):
            yield "only-echo", other
        if seat == view.seat or not is_believed(knowledge, other):
            yield "framed", other
