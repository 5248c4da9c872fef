"""One game in a room: its table, its running clock, and what the host can do to them."""

import asyncio
import uuid
from collections.abc import Callable, Sequence
from random import Random, SystemRandom

from voicegame.protocol import events as wire_events
from voicegame.protocol import messages as wire
from voicegame.rules.commands import Command, RefusedError
from voicegame.rules.events import JournalEvent, Spoke
from voicegame.rules.setup import Setup
from voicegame.server import limits
from voicegame.server.rooms import chat, seating
from voicegame.server.rooms.clock import TableClock
from voicegame.server.rooms.journal import FORMAT_VERSION, EventPage, GameHeader
from voicegame.server.rooms.table import SPECTATOR, Table

CONTROLS = ("start", "pause", "resume", "move-on", "fast-forward")
SECONDS_GIVEN_BACK = 20  # A game that is resumed starts this long before its last event.
CHAT_REPLAYED = 500  # To somebody who returns, older chat is sent blank.


def new_header(setup: Setup, players: tuple[wire.Player, ...], referee: int = 0) -> GameHeader:
    return GameHeader(FORMAT_VERSION, uuid.uuid4().hex, setup, players, referee)


class RoomMatch:
    def __init__(
        self,
        header: GameHeader,
        rng: Random,
        speed: float,
        on_tick: Callable[[], None],
        past: Sequence[JournalEvent] = (),
        roles: Sequence[str] | None = None,
        *,
        can_pause: bool = False,
    ) -> None:
        self.header = header
        now = past[-1].at - SECONDS_GIVEN_BACK if past else 0
        bots = seating.seat_bots(header.players, rng, header.setup)
        self.table = Table(
            header.setup,
            bots,
            rng if isinstance(rng, SystemRandom) else Random(rng.random()),
            now,
            roles,
            past,
        )
        self.seats = {player.account: seat for seat, player in enumerate(header.players, 1) if not player.bot}
        self._can_pause = can_pause
        self.is_paused = False
        self._rng = rng
        self._on_tick = on_tick
        self._loop = asyncio.get_running_loop()
        self._clock = TableClock(self._loop.time, speed)
        self._clock.set(now)
        self._timer: asyncio.TimerHandle | None = None
        self._saved_count = len(past)

    @property
    def is_running(self) -> bool:
        return not self.table.state.winner

    @property
    def is_behind(self) -> bool:
        return (moment := self.table.next_moment()) is not None and moment <= self._clock.now()

    def seat(self, account: int) -> int:
        return self.seats.get(account, SPECTATOR)

    def is_referee(self, account: int) -> bool:
        """A referee has the spectators' seat, which the rules know as `REFEREE`."""
        return account == self.header.referee

    def choices(self, account: int, *, is_host: bool) -> tuple[wire.Choice, ...]:
        seat = self.seat(account)
        moves = self.table.choices(seat) if (seat or self.is_referee(account)) and not self.is_paused else ()
        return (*moves, *self._controls()) if is_host else moves

    def act(self, account: int, act: wire.Act, *, is_host: bool) -> None:
        """Make a move, or use one of the host's `CONTROLS`. Raises `RefusedError`."""
        seat = self.seat(account)
        self.table.now = max(self.table.now, self._clock.now())
        if act.action in CONTROLS:
            if not is_host:
                raise RefusedError("host-only")
            self._control(act.action, seat)
        elif self.is_paused:
            raise RefusedError("paused")
        elif seat == SPECTATOR and not self.is_referee(account):
            raise RefusedError("watching")
        elif len(self.table.events) > limits.EVENTS and not self._is_due(seat, act.action):
            raise RefusedError("game-too-long")
        elif act.action == "say" and not act.args:
            chat.say(self.table, self.header.players, seat, act.text, act.claim)
        elif act.action == "unsay":
            chat.unsay(self.table, seat)
        else:
            self.table.submit(Command(seat, act.action, act.args, act.text))

    def caption(self, account: int, channel: str, hearers: frozenset[int], text: str) -> None:
        """Send a caption to those who heard it said, even in a later phase. Raises `RefusedError`."""
        if len(self.table.events) > limits.EVENTS:
            raise RefusedError("game-too-long")
        self.table.tell(hearers, Spoke(self.seat(account), channel, text, "caption"))
        chat.interpret(self.table, self.header.players)

    def hear_voice(self) -> None:
        self.table.hear_voice(self._clock.now())

    def set_held_by_bot(self, account: int, *, is_held: bool) -> None:
        """Give a person's seat to a bot, or give it back."""
        if not (seat := self.seat(account)):
            return
        if is_held:
            self.table.seat_bot(
                seat, seating.bot_for(seat, self.header.players, self._rng, self.header.setup)
            )
        else:
            self.table.unseat_bot(seat)

    def events_for(self, account: int) -> Sequence[wire_events.Event]:
        return self.table.told[self.seat(account)]

    def missed(self, account: int, first: int) -> tuple[wire_events.Event, ...]:
        events = self.events_for(account)[first:]
        old = (
            wire_events.SkippedEvent() if isinstance(event, wire_events.SaidEvent) else event
            for event in events[:-CHAT_REPLAYED]
        )
        return (*old, *events[-CHAT_REPLAYED:])

    def seconds_left(self) -> float | None:
        deadline = self.table.known_deadline
        return None if deadline is None else max(0, deadline - self._clock.now())

    def take_unsaved_page(self) -> EventPage | None:
        first, self._saved_count = self._saved_count, len(self.table.events)
        return (
            EventPage(self.header.id, first, self.table.events[first:]) if first < self._saved_count else None
        )

    def catch_up(self) -> None:
        self.table.run_until(self._clock.now())

    def reschedule(self, *, stands_still: bool) -> None:
        """Set the timer for whatever happens next by itself. Call this after anything has changed."""
        self._clock.pause(stands_still or self.is_paused)
        if self._timer:
            self._timer.cancel()
        if not self._clock.paused and (moment := self.table.next_moment()) is not None:
            delay = (moment - self._clock.now()) / self._clock.speed
            self._timer = self._loop.call_later(delay, self._on_tick)

    def move_on(self) -> None:
        self.table.finish_phase()
        self._clock.set(self.table.now)

    def _is_due(self, seat: int, action: str) -> bool:
        return any(choice.due and choice.action == action for choice in self.table.choices(seat))

    def _controls(self) -> list[wire.Choice]:
        state = self.table.state
        if self.is_paused:
            return [wire.Choice("resume", due=True)]
        pause = [wire.Choice("pause")] if self._can_pause else []
        if set(state.living).isdisjoint(self.seats.values()):
            return [wire.Choice("fast-forward", due=True), *pause]
        return [wire.Choice("move-on"), *pause] if state.setup.settings["pace"] == "untimed" else pause

    def _control(self, action: str, seat: int) -> None:
        if all(choice.action != action for choice in self._controls()):
            raise RefusedError("paused" if self.is_paused else f"cannot-{action}")
        if action == "move-on":
            self.move_on()
        elif action == "fast-forward":
            self.table.finish_game()
        else:
            self.is_paused = action == "pause"
            self.table.told[seat].append(
                wire_events.PausedEvent() if self.is_paused else wire_events.ResumedEvent()
            )
