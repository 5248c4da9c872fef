"""The strategy that needs no knowledge of the game. It is also the baseline for measuring the smart one."""

from collections.abc import Sequence
from random import Random

from voicegame.bots.games import PROFILES
from voicegame.bots.strategy import DONE, Move, TableRules, at_random
from voicegame.protocol.events import Event
from voicegame.protocol.messages import Choice
from voicegame.protocol.view import TableView


class RandomStrategy:
    """Always acts, evenly among the legal targets, and never skips, retracts or speaks."""

    def __init__(self, view: TableView, rng: Random, rules: TableRules) -> None:
        self._view = view
        self._rng = rng
        self._daily_actions = PROFILES[rules.name].daily_actions if rules.name in PROFILES else frozenset()

    def hear(self, event: Event) -> bool:
        return False

    def hear_voice(self, seat: int) -> None:
        pass

    def remark(self, choices: Sequence[Choice], *, is_wanted: bool) -> Move | None:
        return None

    def move(self, choices: Sequence[Choice]) -> Move | None:
        """Its game's daily actions come first, in any order, and then whatever is due."""
        view = self._view
        today = {deed.action for deed in view.deeds if (deed.actor, deed.day) == (view.seat, view.phase.day)}
        due = [choice for choice in choices if choice.due and choice.action != "skip"]
        options = [choice for choice in choices if choice.action in self._daily_actions - today]
        options = options or [choice for choice in due if choice.action in ("yes", "no")] or due[:1]
        if not options:
            return None
        choice = self._rng.choice(options)
        return DONE if choice.worded else at_random(choice, self._rng)  # A bot has no words of its own.
