"""One game in a room: its table, its running clock, and the controls that act on them."""

import asyncio
import uuid
from collections.abc import Callable, Sequence
from random import Random, SystemRandom

from voicegame.protocol import events as wire_events
from voicegame.protocol import messages as wire
from voicegame.rules.commands import Command, RefusedError
from voicegame.rules.events import Held, JournalEvent, Paused, Resumed, Returned, Spoke
from voicegame.rules.setup import Setup
from voicegame.server import limits
from voicegame.server.rooms import chat, seating
from voicegame.server.rooms.clock import TableClock
from voicegame.server.rooms.journal import FORMAT_VERSION, EventPage, GameHeader
from voicegame.server.rooms.table import SPECTATOR, Table

END_GAME = "end-game"
CONTROLS = ("start", "pause", "resume", "move-on", "fast-forward", END_GAME)
SECONDS_GIVEN_BACK = 20  # A game that is resumed starts this long before its last event.
CHAT_REPLAYED = 500  # To somebody who returns, older chat is sent blank.


def new_header(
    setup: Setup, players: tuple[wire.Player, ...], referee: int = 0, *, strangers: bool = False
) -> GameHeader:
    return GameHeader(FORMAT_VERSION, uuid.uuid4().hex, setup, players, referee, strangers)


class RoomMatch:
    def __init__(
        self,
        header: GameHeader,
        rng: Random,
        speed: float,
        on_tick: Callable[[], None],
        past: Sequence[JournalEvent] = (),
        roles: Sequence[str] | None = None,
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
        pauses = [each.fact for each in past if isinstance(each.fact, Paused | Resumed)]
        self.is_paused = pauses[-1:] == [Paused()]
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

    def is_living(self, account: int) -> bool:
        return self.seat(account) in self.table.state.living

    def moves(self, account: int) -> tuple[wire.Choice, ...]:
        """People can still talk during a pause."""
        seat = self.seat(account)
        moves = self.table.choices(seat) if seat or self.is_referee(account) else ()
        if self.is_paused:
            return tuple(each for each in moves if each.action == "say" and len(self.seats) > 1)
        return moves

    def is_due(self, account: int, action: str) -> bool:
        return action == "done" or any(each.due and each.action == action for each in self.moves(account))

    def move(self, account: int, act: wire.Act) -> None:
        """Raises `RefusedError`."""
        seat = self.seat(account)
        self._keep_time()
        if self.is_paused and wire.Choice(act.action) not in self.moves(account):
            raise RefusedError("paused", **({"kind": "online"} if len(self.seats) > 1 else {}))
        if seat == SPECTATOR and not self.is_referee(account):
            raise RefusedError("watching")
        if not self.is_due(account, act.action):
            self._check_share(seat)
        if act.action == "say" and not act.args:
            chat.say(self.table, self.header.players, seat, act.text, () if self.is_paused else act.claim)
        elif act.action == "unsay":
            chat.unsay(self.table, seat)
        else:
            self.table.submit(Command(seat, act.action, act.args, act.text))

    def controls(self) -> list[wire.Choice]:
        """What can be done to the game as a whole. `controls.py` says by whom."""
        state, end = self.table.state, wire.Choice(END_GAME, confirm=True)
        if self.is_paused:
            return [wire.Choice("resume", due=True), end]
        if set(state.living).isdisjoint(self.seats.values()):
            return [wire.Choice("fast-forward", due=True), wire.Choice("pause"), end]
        is_untimed = state.setup.settings["pace"] == "untimed" or state.phase.length is None
        if state.setup.in_one_room and state.is_dark:
            is_untimed = False
        return [*([wire.Choice("move-on")] if is_untimed else []), wire.Choice("pause"), end]

    def use_control(self, action: str, account: int = 0) -> None:
        """Raises `RefusedError`."""
        self._keep_time()
        if action == "move-on":
            self.table.finish_phase()
            self._clock.set(self.table.now)
        elif action == "fast-forward":
            self.table.finish_game()
        elif action == END_GAME:
            self.table.abandon()
        else:
            if action == "pause":
                self._check_share(self.seat(account))
                self.table.events_by[self.seat(account)] += 1
            self.is_paused = action == "pause"
            self.table.tell(frozenset(self.table.state.seats), Paused() if self.is_paused else Resumed())

    def caption(self, account: int, channel: str, hearers: frozenset[int], text: str) -> None:
        """Send a caption to those who heard it said, even in a later phase. Raises `RefusedError`."""
        self._check_share(self.seat(account))
        self.table.tell(hearers, Spoke(self.seat(account), channel, text, "caption"))
        chat.interpret(self.table, self.header.players)

    def hear_voice(self, account: int) -> None:
        self.table.hear_voice(self.seat(account), self._clock.now())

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

    def note_holding(self, account: int, *, is_held: bool) -> None:
        """Mark where the bot's moves begin or end, so that the player can be told of them."""
        if self.is_running and (seat := self.seat(account)):
            self.table.tell(frozenset({seat}), Held() if is_held else Returned())

    def winning_seats(self) -> set[int]:
        """Of a game that is over. Somebody who walked out has not won."""
        told = self.table.told[SPECTATOR]
        won = {seat for each in told if isinstance(each, wire_events.EndedEvent) for seat in each.seats}
        return won - {
            each.target for each in told if isinstance(each, wire_events.LeftEvent) and each.cause == "quit"
        }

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

    def _keep_time(self) -> None:
        self.table.now = max(self.table.now, self._clock.now())

    def _check_share(self, seat: int) -> None:
        if self.table.events_by[seat] >= limits.EVENTS:
            raise RefusedError("game-too-long")
