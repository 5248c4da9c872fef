"""When a bot acts: after a moment's thought, and never over somebody else's words."""

from collections.abc import Sequence
from random import Random

from voicegame.bots.mind import Mind, MindMaker, Move
from voicegame.protocol.messages import Choice, Event
from voicegame.protocol.view import TableView

SECONDS_PER_REMARK = 3.5  # About as long as the narrator takes to read one.
PAUSE_AFTER_A_VOICE = 2.5
MOMENT = (0.5, 1.5)


class Bot:
    def __init__(self, view: TableView, rng: Random, town: MindMaker, mafia: MindMaker) -> None:
        self.wakes_at: float | None = None
        self._view = view
        self._rng = rng
        self._minds: tuple[Mind, Mind] = (town(view, rng), mafia(view, rng))
        self._floor_free_at = 0.0

    def hear(self, event: Event, now: float) -> None:
        view = self._view
        view.apply(event)
        if not view.is_alive or view.ending:
            self.wakes_at = None
        elif event.kind in ("phase", "recount"):
            self.wakes_at = now + self._time_to_think(event)
        elif event.kind in ("stated", "said"):
            self._floor_free_at = now + SECONDS_PER_REMARK
            if self.wakes_at is None:
                self.wakes_at = now + self._moment()
        elif event.kind == "picked" and event.action == "kill" and self.wakes_at is None:
            self.wakes_at = now + self._moment()
        elif event.kind == "done" and self.wakes_at is not None and self._people_are_waiting():
            self.wakes_at = min(self.wakes_at, now + self._moment())

    def hold_floor(self, now: float) -> None:
        """A person is speaking to the table aloud. Call this at least once a second while they do."""
        self._floor_free_at = max(self._floor_free_at, now + PAUSE_AFTER_A_VOICE)

    def act(self, choices: Sequence[Choice], now: float) -> Move | None:
        """Call this at `wakes_at`."""
        mind = self._minds[bool(self._view.team)]
        remark = mind.remark(choices)
        if remark and remark.action != "claim" and self._people_are_waiting():
            remark = None
        if remark and now < self._floor_free_at:
            self.wakes_at = self._floor_free_at + self._moment()
            return None
        move = remark or mind.move(choices)
        self.wakes_at = now + self._moment() if move else None
        return move

    def _moment(self) -> float:
        return self._rng.uniform(*MOMENT)

    def _time_to_think(self, phase: Event) -> float:
        """Start after the announcement. Spread votes out so that each can be read aloud."""
        spread = 1.5 * len(self._view.living) if self._view.is_voting and not phase.target else 3.0
        if phase.seconds is not None:
            spread = min(spread, phase.seconds * 0.7)
        return phase.allowance + self._rng.uniform(0, spread)

    def _people_are_waiting(self) -> bool:
        """Every living person has had enough of the open talk."""
        view = self._view
        people = [seat for seat in view.living if not view.players[seat - 1].bot]
        return bool(people) and view.done.issuperset(people) and not view.phase.target
