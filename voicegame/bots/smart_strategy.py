"""The strategy that reasons. It weighs the record, talks, and plays each action by its game's tactics."""

from collections.abc import Sequence
from random import Random

from voicegame.bots.games import PROFILES, TACTICS
from voicegame.bots.knowledge import Knowledge
from voicegame.bots.night_talk import NightTalk
from voicegame.bots.random_strategy import RandomStrategy
from voicegame.bots.strategy import DONE, Move, Strategy, TableRules, at_random
from voicegame.bots.table_talk import TableTalk
from voicegame.protocol.events import Event
from voicegame.protocol.messages import Choice
from voicegame.protocol.view import TableView


class SmartStrategy:
    def __init__(self, view: TableView, rng: Random, rules: TableRules) -> None:
        self.knowledge = Knowledge(view, rng, PROFILES[rules.name], rules.settings)
        self._tactics = TACTICS[rules.name]
        self._talk = TableTalk(self.knowledge)
        self._night_talk = NightTalk(self.knowledge)

    def hear_voice(self, seat: int) -> None:
        self.knowledge.record.note_voice(seat)

    def hear(self, event: Event) -> bool:
        self._night_talk.hear(event)
        return self._talk.hear(event, self.knowledge.hear(event))

    def remark(self, choices: Sequence[Choice], *, is_wanted: bool) -> Move | None:
        knowledge, offered = self.knowledge, {choice.action for choice in choices}
        if knowledge.view.phase.dark:
            # A person's wish is carried out first, since the night may be about to end.
            pick = self.move(choices) if knowledge.requested_victim else None
            is_following = pick and pick.action == knowledge.profile.kill_action
            remark = self._night_talk.remark() if "say" in offered and not is_following else None
        else:
            remark = self._talk.remark(choices, is_wanted=is_wanted) if "accuse" in offered else None
        return remark and remark._replace(why=(knowledge.temperament.manner, *remark.why))

    def move(self, choices: Sequence[Choice]) -> Move | None:
        tactics = self._tactics
        # Secret moves come first, or a nomination that waits for a lull would keep them waiting all day.
        for choice in sorted(choices, key=lambda each: not each.secret):
            if choice.action in tactics and (move := tactics[choice.action](self.knowledge, choice)):
                # The rules may bar the very answer that it would like to give.
                return move if any(each.action == move.action for each in choices) else Move(choice.action)
        for choice in choices:
            if choice.due and choice.slots and choice.action not in tactics:
                return at_random(choice, self.knowledge.rng)
        return DONE if any(choice.due for choice in choices) else None


def best_strategy(view: TableView, rng: Random, rules: TableRules) -> Strategy:
    """The smart one, or the random one in a game that has no profile."""
    return SmartStrategy(view, rng, rules) if rules.name in PROFILES else RandomStrategy(view, rng, rules)
