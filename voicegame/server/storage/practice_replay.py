"""Finds damage in a practice file of format 1, which has no checksums, by replaying its events."""

from bisect import bisect_left
from collections.abc import Sequence
from itertools import chain
from random import Random

from voicegame.rules import engine
from voicegame.rules import events as ev
from voicegame.rules.state import State, apply, replay
from voicegame.server.rooms.journal import GameHeader
from voicegame.server.rooms.lobby import PRACTICE_ACCOUNT, Lobby
from voicegame.server.rooms.seating import check_names, seat_bots
from voicegame.server.rooms.table import Table

LATE_SECONDS = 1  # A move may be stamped a moment after its phase's deadline.

Pages = Sequence[list[ev.JournalEvent]]


def check_by_replay(lobby: Lobby, header: GameHeader, pages: Pages) -> tuple[int, bool]:
    """How many pages can be played on from, and whether a move seems to be missing among those."""
    sound, has_gap = _count_consistent(header, pages)
    if sound and not _can_play_on(lobby, header, pages[:sound]):
        sound = bisect_left(range(1, sound), True, key=lambda n: not _can_play_on(lobby, header, pages[:n]))
    return sound, has_gap


def _count_consistent(header: GameHeader, pages: Pages) -> tuple[int, bool]:
    state: State | None = None
    has_gap = False
    for index, page in enumerate(pages):
        try:
            for event in page:
                if not (_can_follow(state, event, header) if state else _is_the_deal(event, header)):
                    return index, has_gap
                if state and isinstance(event.fact, ev.Hurried) and _is_anybody_awaited(state):
                    has_gap = True
                state = apply(state, event) if state else replay([event])
        except Exception:  # The rules take their state on trust, so a garbled one can raise anything.
            return index, has_gap
    return len(pages), has_gap


def _is_the_deal(event: ev.JournalEvent, header: GameHeader) -> bool:
    deal = event.fact
    return (
        isinstance(deal, ev.Dealt)
        and deal.setup == header.setup
        and sorted(deal.roles) == sorted(header.setup.lineup)
        and len(deal.roles) == len(header.players)
    )


def _can_follow(state: State, event: ev.JournalEvent, header: GameHeader) -> bool:
    fact, phase = event.fact, state.phase
    named = {getattr(fact, "actor", 0), getattr(fact, "target", 0), *getattr(fact, "seats", ())}
    if state.winner or not (event.audience | named - {0}).issubset(state.seats):
        return False
    match fact:
        case ev.Dealt():
            return False
        case ev.RoleGiven():
            return fact.role == state.role(fact.target)
        case ev.PhaseBegan():
            return fact.day - state.day in (0, 1)
        case ev.Left():
            return fact.target in state.living
        case ev.Dawned():
            return state.is_night
        case ev.Counted():
            return phase.is_poll and fact.target == phase.holder
        case ev.Hurried():
            return not phase.hurried
        case ev.Picked() | ev.Acted() | ev.Stated() | ev.Finished():
            action = getattr(fact, "action", "done")
            is_late = phase.deadline is not None and event.at > phase.deadline + LATE_SECONDS
            is_offered = any(choice.action == action for choice in engine.choices(state, fact.actor))
            return is_offered and not (is_late and header.players[fact.actor - 1].bot)
    return True


def _is_anybody_awaited(state: State) -> bool:
    return any(choice.due for seat in state.living for choice in engine.choices(state, seat))


def _can_play_on(lobby: Lobby, header: GameHeader, pages: Pages) -> bool:
    """Seat the bots and play a phase, on a table that is then thrown away."""
    events, rng = list(chain.from_iterable(pages)), Random(0)
    try:
        player = lobby.members[PRACTICE_ACCOUNT].player
        for each in (player, *header.players):
            check_names(each)
        lobby.setup()
        table = Table(
            header.setup, seat_bots(header.players, rng, header.setup), rng, events[-1].at, past=events
        )
        if not table.state.winner:
            table.finish_phase()
    except Exception:  # As above.
        return False
    people = [each.account for each in header.players if not each.bot]
    return people == [PRACTICE_ACCOUNT] == [player.account] == [lobby.host]
