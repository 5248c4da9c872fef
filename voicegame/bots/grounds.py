"""The grounds that a bot is willing to give for or against a player, the strongest first."""

from collections.abc import Iterator

from voicegame.bots import public_grounds
from voicegame.bots.knowledge import Knowledge
from voicegame.bots.public_grounds import Ground


def against(knowledge: Knowledge, seat: int) -> Iterator[Ground]:
    """The grounds against the seat, without any that would fit the speaker too."""
    yield from _from_secrets(knowledge, seat, "mafia")
    yield from (
        ground for ground in public_grounds.against(knowledge, seat) if not _fits_speaker(knowledge, ground)
    )
    yield from _from_profession(knowledge, seat, "trade")
    yield from _from_others(knowledge, seat, 1)
    view = knowledge.view
    theirs, its_own = (set(view.voters(("vote", (each,)))) - {view.seat} for each in (seat, view.seat))
    if view.is_voting and len(theirs) > 1 >= len(its_own):
        yield ("crowd",)


def in_favour(knowledge: Knowledge, seat: int) -> Iterator[Ground]:
    yield from _from_secrets(knowledge, seat, "not-mafia")
    if seat == knowledge.view.seat:
        yield from _from_profession(knowledge, seat, "alibi")
    yield from public_grounds.in_favour(knowledge, seat)
    yield from _from_others(knowledge, seat, -1)


def would_insist(knowledge: Knowledge, seat: int) -> bool:
    """Whether it would say that it is certain of this seat's guilt, truly or as a mafia bluff."""
    view, record, ground = knowledge.view, knowledge.record, knowledge.profile.certainty_ground
    if not ground or not knowledge.is_mafia:
        return bool(ground) and knowledge.has_found(seat)
    insisted = record.targets(view.seat, "insisted")
    if insisted or seat in view.team:
        return seat in insisted
    could_know = record.has_witnessed_death if knowledge.profile.witnessed_cause else record.dawns > 0
    is_an_answer = any(record.times("insisted", seat, member) for member in view.team)
    return could_know and knowledge.dares("insist", 0.6 if is_an_answer else 0.12)


def _fits_speaker(knowledge: Knowledge, ground: Ground) -> bool:
    me, record, (name, *rest) = knowledge.view.seat, knowledge.record, ground
    other = int(rest[0]) if rest else 0
    match name:
        case "saved" | "defended" | "spared":
            was_kind = any(record.times(deed, me, other) for deed in ("saved", "defended", "spared"))
            return was_kind or (me, other) in record.no_votes
        case "followed" | "switched" if record.has_voted_against(me, other):
            return True
        case "vague":
            return not record.targets(me, "accused")
        case "feared":
            return bool(record.times("accused", other, me))
        case "exposed":
            return record.reports.get((other, me)) == "mafia"
        case "strayed" | "switched" | "followed" | "ignored" | "scattered" | "abstained" | "silent" | "eager":
            return bool(record.targets(me, str(name)))
        case "two-roles" | "rival" | "baseless" | "echoed" | "retaliated" | "hasty":
            return any(each[0] == name for each in public_grounds.against(knowledge, me))
    return False


def _from_secrets(knowledge: Knowledge, seat: int, finding: str) -> Iterator[Ground]:
    """The ground of its own finding, if it has claimed that or would say that it is certain."""
    if knowledge.record.reports.get((knowledge.view.seat, seat)) == finding:
        yield ("checked",)
    elif finding == "mafia" and would_insist(knowledge, seat):
        yield (knowledge.profile.certainty_ground,)


def _from_profession(knowledge: Knowledge, seat: int, prefix: str) -> Iterator[Ground]:
    """Each profession gives one ground against its holder, and one for. Neither is worth hearing twice."""
    view = knowledge.view
    trades = {
        deed.actor: deed.args for deed in view.deeds if deed.action == knowledge.profile.profession_action
    }
    if not trades.get(seat) or (seat != view.seat and trades[seat] == trades.get(view.seat)):
        return
    ground = f"{prefix}-{trades[seat][0]}"
    if all(ground not in said.why for said in view.statements):
        yield (ground,)


def _from_others(knowledge: Knowledge, seat: int, leaning: int) -> Iterator[Ground]:
    """The ground that somebody whom it believes has said the same today. A person is named before a bot."""
    me = knowledge.view.seat
    speakers = [
        actor
        for (actor, target), said in knowledge.record.leanings.items()
        if (target, said) == (seat, leaning)
        and actor != seat
        and actor in knowledge.others
        and public_grounds.is_believed(knowledge, actor)
        and knowledge.record.leanings.get((actor, me), 0) <= 0
    ]
    if speakers:
        yield "backed" if seat == me else "swayed", max(reversed(speakers), key=knowledge.is_person)
