"""The grounds that a bot can give for or against a player, the strongest first.

A ground is an id, then another seat and a count where it needs them. Each is either an opinion or a
fact of the public record, so that giving one never betrays a secret.
"""

from collections.abc import Iterator

from voicegame.bots.outlook import Outlook
from voicegame.protocol.messages import Arg

Ground = tuple[Arg, ...]
SUSPECT = 0.45
TRUSTED = 0.15
MANY = 3  # Times. Any more are worded the same.


def against(outlook: Outlook, seat: int) -> Iterator[Ground]:
    view, record, suspicion = outlook.view, outlook.record, outlook.suspicion
    yield from _from_secrets(outlook, seat, "mafia")
    if seat in record.unmasked:
        yield ("fouled",)
    yield from _from_claims(outlook, seat)
    for friend in _suspects(outlook, seat):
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
                other in record.victims and outlook.lore.gunmen.isdisjoint(view.lineup)
            ):
                yield "voted-innocent", other
    if record.times("accused", seat, view.seat):
        yield ("accused-me",)
    yield from _from_others(outlook, seat, "accuse")
    yield from _from_today(outlook, seat)
    if sum(suspicion[other] < TRUSTED for other in outlook.others) >= len(outlook.others) / 3:
        yield ("elimination",)
    yield ("hunch",)


def in_favour(outlook: Outlook, seat: int) -> Iterator[Ground]:
    view, record, lore = outlook.view, outlook.record, outlook.lore
    yield from _from_secrets(outlook, seat, "not-mafia")
    for finder in _finders(outlook, seat, "not-mafia"):
        yield "cleared", finder
    if seat in view.shown:
        yield ("shown",)
    role = record.claimed(seat)
    if lore.may_claim and role in lore.worth and role in view.lineup and record.claimants(role) == [seat]:
        yield ("unchallenged",)
    for other in _suspects(outlook, seat):
        if record.times("voted", seat, other) and (
            seat != view.seat or other in view.shown or outlook.luck("boast") < 0.3
        ):
            yield "hunted" if other in view.shown else "opposed", other
    for other in _suspects(outlook, seat):
        if any(remark[:3] == (other, "accuse", (seat,)) for remark in record.today):
            yield "framed", other
    if seat != view.seat:
        yield from _from_others(outlook, seat, "defend")
    yield ("no-proof",)


def _bar(outlook: Outlook) -> float:
    """The suspicion above which a player is a suspect."""
    return max(SUSPECT, 1.25 * outlook.usual_suspicion)


def _suspects(outlook: Outlook, besides: int) -> list[int]:
    bar = _bar(outlook)
    suspects = (seat for seat in outlook.suspicion if seat != besides and outlook.dislike(seat) > bar)
    return [] if outlook.is_martyr else sorted(suspects, key=outlook.dislike, reverse=True)


def _finders(outlook: Outlook, seat: int, finding: str) -> list[int]:
    """Those whom it believes, and who say that they found this."""
    record, lore = outlook.record, outlook.lore
    finders = record.claimants(lore.finder) if lore.may_claim else []
    believed = (
        each for each in finders if each != outlook.view.seat and outlook.suspicion[each] < _bar(outlook)
    )
    return [finder for finder in believed if record.reports.get((finder, seat)) == finding]


def _from_secrets(outlook: Outlook, seat: int, finding: str) -> Iterator[Ground]:
    """Its own finding, once it has told it."""
    if outlook.record.reports.get((outlook.view.seat, seat)) == finding:
        yield ("checked",)
    elif finding == "mafia" and would_insist(outlook, seat):
        yield (outlook.lore.insistence,)


def would_insist(outlook: Outlook, seat: int) -> bool:
    """It knows this seat to be mafia, or is in the mafia and means to sound as if it knew."""
    view, record, ground = outlook.view, outlook.record, outlook.lore.insistence
    if not ground or not outlook.is_mafia:
        return bool(ground) and outlook.has_found(seat)
    insisted = [other for other in outlook.suspicion if record.times("insisted", view.seat, other)]
    if insisted or seat in view.team:
        return seat in insisted
    could_know = record.happened["wink" if ground == "saw-wink" else "dawn"] > 0
    is_an_answer = any(record.times("insisted", seat, member) for member in view.team)
    return could_know and outlook.dares("insist", 0.6 if is_an_answer else 0.12)


def _from_claims(outlook: Outlook, seat: int) -> Iterator[Ground]:
    view, record, lore = outlook.view, outlook.record, outlook.lore
    if not lore.may_claim:
        return
    for finder in _finders(outlook, seat, "mafia"):
        yield "exposed", finder
    if record.reports.get((seat, view.seat)) == "mafia" and record.claimed(seat) == lore.finder:
        yield ("slandered",)
    if not (role := record.claimed(seat)):
        return
    if role not in view.lineup:
        yield ("no-such-role",)
    elif role in lore.mafia:
        yield ("confessed",)
    elif role in lore.worth and len(record.claimants(role)) > view.lineup.count(role):
        rivals = (rival for rival in record.claimants(role) if rival != seat)
        rival = min(rivals, key=outlook.suspicion.__getitem__)
        yield ("rival-me",) if rival == view.seat else ("rival", rival)
    if len(record.claims[seat]) > 1:
        yield ("two-roles",)


def _from_today(outlook: Outlook, seat: int) -> Iterator[Ground]:
    view, record = outlook.view, outlook.record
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


def _from_others(outlook: Outlook, seat: int, action: str) -> Iterator[Ground]:
    """Somebody whom it does not suspect has said so today. A person is named before a bot."""
    said = (remark.actor for remark in outlook.record.today if remark[1:3] == (action, (seat,)))
    speakers = [
        each
        for each in said
        if each not in (outlook.view.seat, seat) and outlook.suspicion[each] < _bar(outlook)
    ]
    if speakers:
        yield "swayed", max(speakers, key=outlook.is_person)
