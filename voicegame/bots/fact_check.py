"""Checks a person's reason against the record."""

from voicegame.bots.public_record import PublicRecord
from voicegame.bots.remark import Remark

_DEEDS = {
    "has-voted": ("voted", "nominated"),
    "has-defended": ("defended", "excused", "saved"),
    "has-accused": ("accused", "blamed", "nominated"),
    "has-switched": ("switched", "strayed"),
}


def is_true(reason: Remark, record: PublicRecord) -> bool | None:
    """Whether the record bears the reason out, or None if it does but that says nothing yet.

    A reason's arguments are the accused, the kind of reason, and any player whom that is about."""
    seat, *others = reason.seats
    match reason.option:
        case "is-silent":
            if record.is_silent(seat) or record.targets(seat, "silent", "abstained", "vague"):
                return True
            return False if sum(remark.actor == seat for remark in record.today) > 1 else None
        case "has-claimed":
            return bool(record.claimed(seat))
    targets = record.targets(seat, *_DEEDS.get(reason.option, ()))
    votes = {remark.target for remark in record.today if remark[:2] == (seat, "vote")}
    if reason.option == "has-voted" or (reason.option == "has-switched" and len(votes) > 1):
        targets += votes
    if not targets or (reason.option != "has-switched" and not set(others) <= set(targets)):
        return False
    # Everybody votes. It counts if the vote is named, or was against the speaker or a night's victim.
    is_telling = (
        others or reason.option != "has-voted" or {reason.actor, *record.victims}.intersection(targets)
    )
    return True if is_telling else None
