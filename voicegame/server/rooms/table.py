"""One game and its bots, with no I/O. Time is passed in, so a whole game can be played in an instant."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import reduce
from random import Random

import msgspec
from msgspec.structs import replace

from voicegame.bots.bot import Bot
from voicegame.protocol import events as wire_events
from voicegame.protocol import messages as wire
from voicegame.protocol.actions import REPLY, STATEMENTS
from voicegame.rules import engine, talk
from voicegame.rules.commands import Command
from voicegame.rules.events import Fact, JournalEvent, Stated
from voicegame.rules.setup import Setup
from voicegame.rules.state import apply, replay
from voicegame.server.rooms import reveal

SPECTATOR = 0


class Table:
    def __init__(
        self,
        setup: Setup,
        bots: Mapping[int, Bot],
        rng: Random,
        now: float = 0,
        roles: Sequence[str] | None = None,
        past: Sequence[JournalEvent] = (),
    ) -> None:
        """Deals, unless `past` has the events of a game to go on with."""
        self.now = now
        self.events = list(past) or engine.deal(setup, now, rng, roles)
        self.state = replay(self.events)
        self.told: dict[int, list[wire_events.Event]] = {seat: [] for seat in (SPECTATOR, *self.state.seats)}
        self.known_deadline: float | None = None  # At night the true one is a secret.
        self.events_by: Counter[int] = Counter()  # How many each seat has caused.
        self._bots = dict(bots)
        self._held: set[int] = set()  # People's seats, which bots are playing.
        self._rng = rng
        self._offered: dict[int, tuple[wire.Choice, ...]] = {}  # Until the state changes. Talk leaves it be.
        self._deliver(self.events)

    def seat_bot(self, seat: int, bot: Bot) -> None:
        """In a person's place."""
        self._held.add(seat)
        for event in self.told[seat]:
            bot.hear(event, self.now)
        self._bots[seat] = bot

    def unseat_bot(self, seat: int) -> None:
        self._held.discard(seat)
        self._bots.pop(seat, None)

    def choices(self, seat: int) -> tuple[wire.Choice, ...]:
        """Those of `REFEREE` too, who is told what a spectator is."""
        if seat not in self._offered:
            self._offered[seat] = tuple(
                wire.Choice(
                    each.action, each.slots, each.due, each.confirm, each.secret, each.worded, each.call
                )
                for each in engine.choices(self.state, seat)
            )
        return self._offered[seat]

    def submit(self, command: Command) -> None:
        """Raises `RefusedError`."""
        self._record(engine.decide(self.state, command, self.now, self._rng))

    def forfeit(self, seat: int) -> None:
        self._record(engine.forfeit(self.state, seat, self.now, self._rng))

    def abandon(self) -> None:
        self._record(engine.abandon(self.state, self.now))

    def tell(self, audience: frozenset[int], fact: Fact) -> None:
        """Something that the rules have allowed already."""
        self._record([JournalEvent(self.now, audience, fact)])

    def hear_voice(self, seat: int, now: float) -> None:
        """A person is speaking to the table."""
        for bot in self._bots.values():
            bot.hear_voice(seat, now)

    def next_moment(self) -> float | None:
        """When something will next happen by itself."""
        wakings = (bot.wakes_at for bot in self._bots.values())
        moments = [self.state.phase.deadline, *self.state.timers.values(), *wakings]
        return min((moment for moment in moments if moment is not None), default=None)

    def run_until(self, now: float) -> None:
        while (moment := self.next_moment()) is not None and moment <= now:
            self._step(moment)
        self.now = max(self.now, now)

    def finish_phase(self) -> None:
        """Let the bots make their moves, and close the phase without waiting for any person."""
        phase = self.state.phase.number
        while self.state.phase.number == phase:
            if (moment := self.next_moment()) is None:
                self._close_phase()
            else:
                self._step(moment)

    def finish_game(self) -> None:
        while not self.state.winner:
            self.finish_phase()

    def _step(self, moment: float) -> None:
        self.now = max(self.now, moment)
        if moment == self.state.phase.deadline:
            self._close_phase()
            return
        if moment in self.state.timers.values():
            self._record(engine.fire_timer(self.state, self.now, self._rng))
            return
        seat = next(seat for seat, bot in self._bots.items() if bot.wakes_at == moment)
        move = self._bots[seat].act(self._choices_of_bot(seat), self.now)
        if move and move.action == REPLY:  # It goes where a line of chat would.
            self.tell(talk.hearers(self.state, seat), Stated(seat, REPLY, move.args, move.why))
        elif move:
            self.submit(Command(seat, move.action, move.args, why=move.why))

    def _choices_of_bot(self, seat: int) -> tuple[wire.Choice, ...]:
        """In a person's seat, a bot makes the moves, but puts no words in their mouth."""
        choices = self.choices(seat)
        if seat not in self._held:
            return choices
        spoken = {"say", *STATEMENTS, *(choice.action for choice in choices if choice.worded)}
        return tuple(choice for choice in choices if choice.action not in spoken)

    def _close_phase(self) -> None:
        self._record(engine.close_phase(self.state, self.now, self._rng))

    def _record(self, events: list[JournalEvent]) -> None:
        before, self.state = self.state, reduce(apply, events, self.state)
        if self.state != before:
            self._offered.clear()
        self.events += events
        self._deliver(events)

    def _deliver(self, events: list[JournalEvent]) -> None:
        """The one place where events leave the rules, each to its audience and nobody else."""
        for event in events:
            if not event.audience:
                continue
            is_private = len(event.audience) < len(self.state.seats)
            told = wire_events.event_from_json(msgspec.to_builtins(event.fact) | {"private": is_private})
            if isinstance(told, wire_events.MoveEvent | wire_events.SaidEvent):
                self.events_by[told.actor] += 1
            if isinstance(told, wire_events.EndedEvent):
                told = replace(told, deeds=reveal.deeds(self.events))
            if not is_private:
                self.told[SPECTATOR].append(told)
                self._note_deadline(told, event.at)
            for seat in event.audience:
                self.told[seat].append(told)
                if seat in self._bots:
                    self._bots[seat].hear(told, event.at)

    def _note_deadline(self, event: wire_events.Event, at: float) -> None:
        if isinstance(event, wire_events.ClockEvent):
            left = wire_events.seconds_left(event)
            self.known_deadline = None if left is None else at + left
        elif isinstance(event, wire_events.ExtendedEvent) and self.known_deadline is not None:
            self.known_deadline += event.seconds or 0
