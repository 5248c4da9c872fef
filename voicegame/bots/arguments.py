"""Turns a stance on a player into remarks, each with a ground that is still worth hearing."""

from collections.abc import Iterator

from voicegame.bots import grounds
from voicegame.bots.knowledge import Knowledge
from voicegame.bots.strategy import Move
from voicegame.protocol.actions import REPLY

EMPTY_GROUNDS = {"accuse": "hunch", "defend": "no-proof"}


def reply(kind: str, about: int = 0) -> Move:
    return Move(REPLY, (about,) if about else (), (kind,))


def with_new_ground(knowledge: Knowledge, action: str, seat: int, lead: str = "") -> Iterator[Move]:
    """Remarks on the seat whose ground no bot has given today, and this bot never has."""
    view, certainty = knowledge.view, knowledge.profile.certainty_ground
    given = {said.why[1:3] for said in knowledge.record.today if said[1:3] == (action, (seat,))}
    given |= {said.why[1:3] for said in view.statements if (said.actor, said.args) == (view.seat, (seat,))}
    for move in with_ground(knowledge, action, seat, lead):
        if move.why[0] == certainty or move.why[:2] not in given:
            yield move


def with_ground(knowledge: Knowledge, action: str, seat: int, lead: str = "") -> Iterator[Move]:
    """A remark for each ground. `lead` says why the bot speaks: to agree, say, or to announce its vote."""
    for ground in (grounds.against if action == "accuse" else grounds.in_favour)(knowledge, seat):
        yield _remark(action, seat, ground, lead)


def even_without_ground(knowledge: Knowledge, action: str, seat: int, lead: str = "") -> Iterator[Move]:
    """Remarks for when the bot must speak. With nothing to go on, it says so."""
    yield from with_new_ground(knowledge, action, seat, lead)
    yield from list(with_ground(knowledge, action, seat, lead)) or [
        _remark(action, seat, (EMPTY_GROUNDS[action],), lead)
    ]


def _remark(action: str, seat: int, ground: tuple[int | str, ...], lead: str) -> Move:
    return Move(action, (seat,), (*(*ground, 0, 0)[:3], lead))
