"""The grounds that a bot can give for or against a player, the strongest first.

A ground is an id, then another seat and a count where it needs them. Each is either an opinion or a
fact of the public record, so that giving one never betrays a secret.
"""

from collections.abc import Iterator

from voicegame.bots.knowledge import Knowledge
from voicegame.protocol.messages import Arg

Ground = tuple[Arg, ...]
SUSPECT = 0.45
TRUSTED = 0.15
MANY = 3  # Times. Any more are worded the same.


def against(knowledge: Knowledge, seat: int) -> Iterator[Ground]:
    view, record, suspicion = knowledge.view, knowledge.record, knowledge.suspicion
    yield from _from_secrets(knowledge, seat, "mafia")
    if seat in record.unmasked:
        yield ("fouled",)
    yield from _from_claims(knowledge, seat)
    for friend in _suspects(knowledge, seat):
        for deed in ("saved", "defended", "spared"):
            if times := record.times(deed, seat, friend):
                yield deed, friend, min(times, MANY) if deed == "saved" else 1
    for victim in reversed(record.victims):
        if record.times("accused", victim, seat):
            yield "feared", victim
    for other in sorted(suspicion, key=suspicion.__getitem__):
        if (times := min(MANY, record.times("voted", seat, other))) and suspicion[other] < TRUSTED:
            if other in view.living:
                yield ("voted-me", 0, times) if other == view.seat else ("voted", other, times)
            elif other in view.shown or (
                other in record.victims and knowledge.profile.night_shooters.isdisjoint(view.lineup)
            ):
                yield "voted-innocent", other
    if record.times("accused", seat, view.seat):
        yield ("accused-me",)
    yield from _from_others(knowledge, seat, "accuse")
    yield from _from_today(knowledge, seat)
    if sum(suspicion[other] < TRUSTED for other in knowledge.others) >= len(knowledge.others) / 3:
        yield ("elimination",)
    yield ("hunch",)


def in_favour(knowledge: Knowledge, seat: int) -> Iterator[Ground]:
    view, record, profile = knowledge.view, knowledge.record, knowledge.profile
    yield from _from_secrets(knowledge, seat, "not-mafia")
    for finder in _finders(knowledge, seat, "not-mafia"):
        yield "cleared", finder
    if seat in view.shown:
        yield ("shown",)
    role = record.claimed(seat)
    if (
        profile.may_claim
        and role in profile.worth
        and role in view.lineup
        and record.claimants(role) == [seat]
    ):
        yield ("unchallenged",)
    for other in _suspects(knowledge, seat):
        if record.times("voted", seat, other) and (
            seat != view.seat or other in view.shown or knowledge.daily_roll("boast") < 0.3
        ):
            yield "hunted" if other in view.shown else "opposed", other
    for other in _suspects(knowledge, seat):
        if any(remark[:3] == (other, "accuse", (seat,)) for remark in record.today):
            yield "framed", other
    if seat != view.seat:
        yield from _from_others(knowledge, seat, "defend")
    yield ("no-proof",)


def _suspect_threshold(knowledge: Knowledge) -> float:
    """The suspicion above which a player is a suspect."""
    return max(SUSPECT, 1.25 * knowledge.usual_suspicion)


def _suspects(knowledge: Knowledge, besides: int) -> list[int]:
    bar = _suspect_threshold(knowledge)
    suspects = (seat for seat in knowledge.suspicion if seat != besides and knowledge.dislike(seat) > bar)
    return [] if knowledge.wants_to_be_voted_out else sorted(suspects, key=knowledge.dislike, reverse=True)


def _finders(knowledge: Knowledge, seat: int, finding: str) -> list[int]:
    """The players who claim this finding about this seat, and whom it believes."""
    record, profile = knowledge.record, knowledge.profile
    finders = record.claimants(profile.finder) if profile.may_claim else []
    believed = (
        each
        for each in finders
        if each != knowledge.view.seat and knowledge.suspicion[each] < _suspect_threshold(knowledge)
    )
    return [finder for finder in believed if record.reports.get((finder, seat)) == finding]


def _from_secrets(knowledge: Knowledge, seat: int, finding: str) -> Iterator[Ground]:
    """The ground of its own finding, if it has claimed that or would say that it is certain."""
    if knowledge.record.reports.get((knowledge.view.seat, seat)) == finding:
        yield ("checked",)
    elif finding == "mafia" and would_insist(knowledge, seat):
        yield (knowledge.profile.certainty_ground,)


def would_insist(knowledge: Knowledge, seat: int) -> bool:
    """Whether it would say that it is certain of this seat's guilt, truly or as a mafia bluff."""
    view, record, ground = knowledge.view, knowledge.record, knowledge.profile.certainty_ground
    if not ground or not knowledge.is_mafia:
        return bool(ground) and knowledge.has_found(seat)
    insisted = [other for other in knowledge.suspicion if record.times("insisted", view.seat, other)]
    if insisted or seat in view.team:
        return seat in insisted
    could_know = record.has_witnessed_death if knowledge.profile.witnessed_cause else record.dawns > 0
    is_an_answer = any(record.times("insisted", seat, member) for member in view.team)
    return could_know and knowledge.dares("insist", 0.6 if is_an_answer else 0.12)


def _from_claims(knowledge: Knowledge, seat: int) -> Iterator[Ground]:
    view, record, profile = knowledge.view, knowledge.record, knowledge.profile
    if not profile.may_claim:
        return
    for finder in _finders(knowledge, seat, "mafia"):
        yield "exposed", finder
    if record.reports.get((seat, view.seat)) == "mafia" and record.claimed(seat) == profile.finder:
        yield ("slandered",)
    if not (role := record.claimed(seat)):
        return
    if role not in view.lineup:
        yield ("no-such-role",)
    elif role in profile.mafia:
        yield ("confessed",)
    elif role in profile.worth and len(record.claimants(role)) > view.lineup.count(role):
        rivals = (rival for rival in record.claimants(role) if rival != seat)
        rival = min(rivals, key=knowledge.suspicion.__getitem__)
        yield ("rival-me",) if rival == view.seat else ("rival", rival)
    if len(record.claims[seat]) > 1:
        yield ("two-roles",)


def _from_today(knowledge: Knowledge, seat: int) -> Iterator[Ground]:
    view, record = knowledge.view, knowledge.record
    if len({remark.actor for remark in record.today if remark[1:3] == ("vote", (seat,))} - {view.seat}) > 1:
        yield ("crowd",)
    for remark in record.today:
        match remark.why[1:] if remark[:2] == (seat, "accuse") else ():
            case ("hunch",) if remark.target != view.seat:
                yield "baseless", remark.target
            case ("swayed", other) if other != view.seat:
                yield "echoed", other
    # Never of a person, who may have been talking aloud, or of one whose turn has not come.
    is_fair = view.players[seat - 1].bot and not view.phase.target and len(record.speakers) >= MANY
    if is_fair and seat not in record.speakers:
        yield ("quiet",)


def _from_others(knowledge: Knowledge, seat: int, action: str) -> Iterator[Ground]:
    """The ground that somebody whom it trusts has said the same today. A person is named before a bot."""
    said = (remark.actor for remark in knowledge.record.today if remark[1:3] == (action, (seat,)))
    speakers = [
        each
        for each in said
        if each not in (knowledge.view.seat, seat)
        and knowledge.suspicion[each] < _suspect_threshold(knowledge)
    ]
    if speakers:
        yield "swayed", max(speakers, key=knowledge.is_person)
