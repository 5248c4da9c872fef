"""What was done in secret, for everybody to hear once the game is over."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from voicegame.protocol.events import RevealedDeed
from voicegame.rules import events as ev
from voicegame.rules.state import State, apply, replay


def deeds(events: Sequence[ev.JournalEvent]) -> tuple[RevealedDeed, ...]:
    state, found = replay(events[:1]), list[RevealedDeed]()
    for event in events[1:]:
        found += _revealed(state, event)
        state = apply(state, event)
    return tuple(found)


def _revealed(state: State, event: ev.JournalEvent) -> Iterator[RevealedDeed]:
    moment = RevealedDeed("", phase=state.phase.name, day=state.day, dark=state.is_dark)
    match fact := event.fact:
        case ev.Dawned():
            for pick in state.phase.picks:
                yield replace(moment, kind="picked", actor=pick.actor, action=pick.action, args=pick.args)
            if not fact.count:
                yield replace(moment, kind="quiet")
        case ev.Acted() if len(event.audience) < len(state.seats):
            yield replace(moment, kind="acted", actor=fact.actor, action=fact.action, args=fact.args)
        case ev.Left() if state.is_dark:
            yield replace(moment, kind="left", target=fact.target, cause=fact.cause)
        case ev.Turned():
            yield replace(moment, kind="turned", target=fact.target)
