"""When a bot acts: after a moment's thought, and never over somebody else's words."""

from collections.abc import Sequence
from math import inf
from random import Random

from voicegame.bots.strategy import DONE, Move, StrategyFactory, TableRules
from voicegame.protocol import events as ev
from voicegame.protocol.messages import Choice
from voicegame.protocol.view import TableView

# About as long as it takes to hear each.
SECONDS_PER_REMARK = 6.0
SECONDS_PER_STATEMENT = 2.0  # A person's, which comes with no reason.
LETTERS_PER_SECOND = 15
PAUSE_AFTER_A_VOICE = 2.5
MOMENT = (0.5, 1.5)
OPENING = (1.5, 4.0)  # Left after each speaker, for people and for whoever was spoken to.
LONGEST_PICK = 21.0
LULL = 6.0  # The silence that shows that the talk is over.
LAST_CALL = 3.0  # A turn runs on for this long after its holder is done.


class Bot:
    """It starts with a strategy for each side, and keeps the mafia's once it learns that it is mafia."""

    def __init__(
        self, view: TableView, rng: Random, rules: TableRules, town: StrategyFactory, mafia: StrategyFactory
    ) -> None:
        self.wakes_at: float | None = None
        self._view = view
        self._rng = rng
        self._strategies = [make(view, rng, rules) for make in dict.fromkeys((town, mafia))]
        self._floor_free_at = 0.0
        self._must_pick_at = 0.0  # From then on, a pick that is due waits for nobody's talk.

    def hear(self, event: ev.Event, now: float) -> None:
        view = self._view
        wish_to_answer = [strategy.hear(event) for strategy in self._strategies] if view.is_alive else []
        previous_phase = view.phase.phase
        view.apply(event)
        if isinstance(event, ev.TeamEvent | ev.TurnedEvent):
            del self._strategies[:-1]
        if not view.is_alive or view.ending:
            self.wakes_at = None
        elif isinstance(event, ev.PhaseEvent | ev.RecountEvent):
            self._floor_free_at = now + (event.allowance if isinstance(event, ev.PhaseEvent) else 0)
            self._must_pick_at = self._floor_free_at + min((event.seconds or inf) * 0.7, LONGEST_PICK)
            self.wakes_at = self._floor_free_at + self._time_to_think(event)
            if view.phase.poll and not view.phase.voters and view.phase.phase == previous_phase:
                self.wakes_at = now + self._moment()  # In a round of polls, it knows whose name comes next.
        elif isinstance(event, ev.StatedEvent | ev.SaidEvent):
            self._wait_for_the_floor(now, _time_to_hear(event), is_addressed=any(wish_to_answer))
            if event.private:  # A wish to kill is carried out at once, and answered later.
                self.wakes_at = now + self._moment()
        elif self._may_change_its_mind(event) and self.wakes_at is None:
            self.wakes_at = now + self._moment()
        elif isinstance(event, ev.DoneEvent) and self.wakes_at is not None and self._people_are_waiting():
            self.wakes_at = min(self.wakes_at, now + self._moment())

    def hear_voice(self, seat: int, now: float) -> None:
        """A person is speaking to the table aloud. Call this at least once a second while they do."""
        self._floor_free_at = max(self._floor_free_at, now + PAUSE_AFTER_A_VOICE)
        for strategy in self._strategies:
            strategy.hear_voice(seat)

    def act(self, choices: Sequence[Choice], now: float) -> Move | None:
        """Its move, if it has one ready. Call this at `wakes_at`."""
        strategy = self._strategies[0]
        remark = strategy.remark(choices, is_wanted=not self._people_are_waiting())
        is_due = any(each.due and each.action != "done" for each in choices)
        if remark and is_due and self._view.phase.poll and now < self._floor_free_at:
            remark = None  # A poll is too short to wait for the floor.
        if not (move := remark or strategy.move(choices)):
            self.wakes_at = None
            return None
        ready_at = self._floor_free_at if remark else self._ready_at(move, choices)
        if remark and is_due:
            ready_at = min(ready_at, self._must_pick_at)
        self.wakes_at = max(now, ready_at) + self._moment()
        return move if now >= ready_at else None

    def _ready_at(self, move: Move, choices: Sequence[Choice]) -> float:
        """The earliest time for this move. One that could cut the talk short waits until that is over."""
        view = self._view
        if view.phase.dark or self._people_are_waiting():
            return 0
        if move == DONE:
            return self._floor_free_at - (LAST_CALL if view.phase.target == view.seat else 0)
        is_final = any(choice.confirm for choice in choices if choice.action == move.action)
        return self._floor_free_at + LULL if is_final else 0

    def _wait_for_the_floor(self, now: float, seconds: float, *, is_addressed: bool) -> None:
        view = self._view
        self._floor_free_at = max(self._floor_free_at, now + seconds)
        turn = self._floor_free_at + self._rng.uniform(*(MOMENT if is_addressed else OPENING))
        if view.is_voting and not view.phase.target and not is_addressed:
            turn = now + self._rng.uniform(*OPENING)  # A plea may change a vote, if there is still time.
        # Talk does not put off a vote that is on its way, or the end of the bot's own turn.
        is_busy = view.is_voting or view.phase.dark or view.phase.target == view.seat
        self.wakes_at = min(turn, self.wakes_at or turn) if is_busy else turn

    def _moment(self) -> float:
        return self._rng.uniform(*MOMENT)

    def _may_change_its_mind(self, event: ev.Event) -> bool:
        """Whether to think again: after news, a vote against it, or a person's pick."""
        view = self._view
        if isinstance(event, ev.MoveEvent) and (event.action, event.args) == ("vote", (view.seat,)):
            return True
        if isinstance(event, ev.PickedEvent):
            return not view.players[event.actor - 1].bot
        return isinstance(event, ev.FoundEvent | ev.ShownEvent)

    def _time_to_think(self, phase: ev.PhaseEvent | ev.RecountEvent) -> float:
        """The wait before its first move. Votes among names are spread out, so that each can be heard."""
        view = self._view
        if isinstance(phase, ev.PhaseEvent) and phase.poll and phase.voters and view.seat not in phase.voters:
            return self._rng.uniform(2, 2 + SECONDS_PER_REMARK)  # The nominator has a word first.
        spread = 1.5 if view.phase.target else 1.5 * len(view.living) if view.is_voting else 3.0
        return self._rng.uniform(0, spread if phase.seconds is None else min(spread, phase.seconds * 0.7))

    def _people_are_waiting(self) -> bool:
        """Whether every living person has said `done` to the open talk."""
        view = self._view
        if not view.done or view.phase.target:
            return False
        people = [
            seat for seat in view.living if not view.players[seat - 1].bot and seat not in view.phase.aside
        ]
        return bool(people) and view.done.issuperset(people)


def _time_to_hear(talk: ev.SaidEvent | ev.StatedEvent) -> float:
    if isinstance(talk, ev.SaidEvent):
        return 1 + len(talk.text) / LETTERS_PER_SECOND
    if isinstance(talk, ev.MeantEvent):  # It is not read out.
        return 0
    return SECONDS_PER_REMARK if talk.why else SECONDS_PER_STATEMENT
