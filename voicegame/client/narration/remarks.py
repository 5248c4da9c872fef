"""Puts a public statement into words. A bot's comes with its grounds, and is told in its own voice."""

from collections.abc import Callable
from itertools import count, takewhile

from voicegame.client.line import Line, Persona
from voicegame.client.narration.wording import Wording, first_seat
from voicegame.protocol.actions import REPLY
from voicegame.protocol.events import StatedEvent


def lines(event: StatedEvent, wording: Wording) -> list[Line]:
    # A bot that held the listener's own seat is not quoted back to them.
    in_its_own_words = _reply if event.action == REPLY else _opinion_and_ground
    if event.why and event.actor != wording.view.seat and (quote := in_its_own_words(event, wording)):
        text = wording.about("said-mafia" if event.private else "said-table", event.actor, text=quote)
        buffer = "private" if event.private else "chat"
        return [Line(text, buffer, quote=quote, persona=persona(event.actor, wording))]
    to_all = None if event.args else wording.words.first(f"stated-{event.action}-all")
    statement = wording.about(to_all, event.actor) if to_all else wording.statement(event)
    return [Line(statement, "chat")] if statement else []


def persona(seat: int, wording: Wording) -> Persona:
    """Which voice reads this player's words. No two at a table share one."""
    gender = wording.gender(seat)
    return Persona(gender == "female", sum(wording.gender(earlier) == gender for earlier in range(1, seat)))


def _reply(event: StatedEvent, wording: Wording) -> str | None:
    """`why` is the speaker's manner, and then the kind of reply."""
    manner, kind = (*event.why, "")[:2]
    if not (
        key := wording.words.first(f"reply-{kind}-{'' if wording.words.brief else manner}", f"reply-{kind}")
    ):
        return None
    key = _variant(key, event, wording, lambda said: (said.action, said.why[1:2]))
    return wording.about(key, event.actor, first_seat(event.args))


def _opinion_and_ground(event: StatedEvent, wording: Wording) -> str | None:
    """`why` is the speaker's manner, a ground, any second seat and count that it needs, and a lead-in."""
    words, target = wording.words, first_seat(event.args)
    manner = "" if words.brief else event.why[0]
    stance = _stance(event, wording)
    key = words.first(*(f"opinion-{stance}-{each}" for each in (_lead(event), manner)), f"opinion-{stance}")
    if not key:
        return None
    key = _variant(key, event, wording, lambda said: (_stance(said, wording), _lead(said) or said.why[:1]))
    opinion = wording.about(key, event.actor, target, role=wording.role(event.args[0], event.actor))
    ground = _ground(event, wording)
    form = "" if ground else "question" if event.action == "ask" else "alone"
    return words(f"remark.{form}", opinion=opinion, ground=ground)


def _ground(event: StatedEvent, wording: Wording) -> str:
    words, target = wording.words, first_seat(event.args)
    ground, other, times = (*event.why[1:], 0, 0, 0)[:3]
    if not (key := words.first(f"ground-{ground}")) or not isinstance(other, int):
        return ""
    key = _variant(key, event, wording, lambda said: said.why[1:2])
    is_listener = other == wording.view.seat
    return wording.about(
        f"{key}.of-you" if is_listener and target != event.actor else key,
        event.actor,
        target,
        other=words("other.you" if is_listener else "other", name=wording.name(other)),
        gender=wording.gender(other),
        times=words(f"times-{times}") if words.has(f"times-{times}") else "",
    )


def _lead(event: StatedEvent) -> str:
    return "".join(map(str, event.why[4:5]))


def _stance(event: StatedEvent, wording: Wording) -> str:
    """What follows `opinion-` in the id of the statement's message."""
    match event.action, event.args:
        case "defend", (target,) if target == event.actor:
            return "plead"
        case "claim", (_, _, finding):
            return f"claim-{finding}"
        case "claim", (role,) if wording.words.has(f"opinion-role-{role}"):
            return f"role-{role}"
    return event.action


def _variant(key: str, event: StatedEvent, wording: Wording, kind_of: Callable[[StatedEvent], object]) -> str:
    """The table goes through a message's variants in turn, from a start that differs between games."""
    view = wording.view
    variants = [key, *takewhile(wording.words.has, (f"{key}-{number}" for number in count(2)))]
    whispers = (each for each in view.events if isinstance(each, StatedEvent) and each.private)
    earlier = takewhile(lambda said: said is not event, whispers if event.private else view.statements)
    start = len(wording.name(len(view.players)))
    return variants[(start + sum(kind_of(said) == kind_of(event) for said in earlier)) % len(variants)]
