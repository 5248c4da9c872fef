"""A practice room: one person and their bots, a running clock, and game after game."""

import asyncio
import secrets
from collections.abc import Callable
from random import Random

from msgspec.structs import replace

from voicegame.protocol import messages as wire
from voicegame.rules.commands import Command, RefusedError
from voicegame.rules.ruleset import RULE_SETS, rule_set
from voicegame.rules.setup import prepare
from voicegame.server import cast
from voicegame.server.clock import Clock
from voicegame.server.table import Table

HOST_SEAT = 1
CODE_LENGTH = 6
CONTROLS = ("start", "pause", "resume", "move-on", "fast-forward")


class Room:
    def __init__(self, order: wire.Practice, send: Callable[[wire.Message], None]) -> None:
        """Raises `RefusedError` if the order cannot be met."""
        if not 0 < order.speed <= wire.MAX_SPEED:
            raise RefusedError("speed", most=wire.MAX_SPEED)
        box = rule_set(order.rules or next(iter(RULE_SETS))).BOX
        setup = prepare(box, order.players, order.roles, {"pace": "untimed", **order.settings})
        self.code = "".join(secrets.choice("0123456789") for _ in range(CODE_LENGTH))
        self._setup = replace(setup, spared=frozenset({HOST_SEAT}))
        self._send = send
        self._rng = Random(order.seed)
        self._players = cast.fill((replace(order.player, bot=False),), len(setup.lineup), self._rng)
        self._loop = asyncio.get_running_loop()
        self._clock = Clock(self._loop.time, order.speed)
        self._timer: asyncio.TimerHandle | None = None
        self._games = 0
        self._deal()
        self._publish()

    def act(self, act: wire.Act) -> None:
        """Raises `RefusedError`."""
        self._tick()
        if act.phase_id != self._phase_id():
            raise RefusedError("late")
        if act.action in CONTROLS:
            self._control(act.action)
        elif self._clock.paused:
            raise RefusedError("paused")
        else:
            self._table.submit(Command(HOST_SEAT, act.action, act.args, act.text))
        self._publish(past=act.action == "fast-forward")

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()

    def _deal(self) -> None:
        self._games += 1
        self._clock.set(0)
        self._table = Table(self._setup, cast.seat_bots(self._players, self._rng), Random(self._rng.random()))
        self._events_sent = 0
        self._choices_sent: tuple[wire.Choice, ...] = ()
        self._send(wire.Seated(self.code, self._setup.rules, HOST_SEAT, self._players, self._clock.speed))

    def _phase_id(self) -> str:
        return f"{self._games}.{self._table.state.phase.number}"

    def _controls(self) -> list[wire.Choice]:
        state = self._table.state
        if state.winner:
            return [wire.Choice("start", due=True)]
        if self._clock.paused:
            return [wire.Choice("resume", due=True)]
        if HOST_SEAT not in state.living:
            return [wire.Choice("fast-forward", due=True), wire.Choice("pause")]
        move_on = [wire.Choice("move-on")] if state.phase.length is None else []
        return [*move_on, wire.Choice("pause")]

    def _control(self, action: str) -> None:
        if all(choice.action != action for choice in self._controls()):
            raise RefusedError("paused" if self._clock.paused else f"cannot-{action}")
        match action:
            case "start":
                self._deal()
            case "pause" | "resume":
                self._clock.pause(action == "pause")
                self._table.told[HOST_SEAT].append(wire.Event("paused" if action == "pause" else "resumed"))
            case "move-on":
                self._table.finish_phase()
            case "fast-forward":
                self._table.finish_game()
        self._clock.set(self._table.now)

    def _tick(self) -> None:
        self._table.run_until(self._clock.now())
        self._publish()

    def _publish(self, *, past: bool = False) -> None:
        """Send only when there is news for the seat: an empty update would betray a move in the dark."""
        events = tuple(self._table.told[HOST_SEAT][self._events_sent :])
        in_game = () if self._clock.paused else self._table.choices(HOST_SEAT)
        choices = (*in_game, *self._controls())
        if events or choices != self._choices_sent:
            self._send(wire.Update(self._events_sent, events, self._phase_id(), choices, past))
            self._events_sent += len(events)
            self._choices_sent = choices
        self.close()
        if not self._clock.paused and (moment := self._table.next_moment()) is not None:
            self._timer = self._loop.call_later((moment - self._clock.now()) / self._clock.speed, self._tick)
