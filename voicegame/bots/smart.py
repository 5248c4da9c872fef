"""The mind that reasons. It weighs the record, talks, and plays each action by its game's tactics."""

from collections.abc import Sequence
from random import Random

from voicegame.bots.games import LORES
from voicegame.bots.mind import DONE, Move, Terms, at_random
from voicegame.bots.outlook import Outlook
from voicegame.bots.talk import Talk
from voicegame.protocol.events import Event
from voicegame.protocol.messages import Choice
from voicegame.protocol.view import TableView


class SmartMind:
    def __init__(self, view: TableView, rng: Random, terms: Terms) -> None:
        self.outlook = Outlook(view, rng, LORES[terms.rules], terms.settings)
        self._talk = Talk(self.outlook)

    def hear(self, event: Event) -> bool:
        return self._talk.hear(event, self.outlook.hear(event))

    def remark(self, choices: Sequence[Choice], *, is_wanted: bool) -> Move | None:
        has_the_floor = any(choice.action == "accuse" for choice in choices)
        return self._talk.remark(is_wanted=is_wanted) if has_the_floor else None

    def move(self, choices: Sequence[Choice]) -> Move | None:
        tactics = self.outlook.lore.tactics
        # Secret moves come first, or a nomination that waits for a lull would keep them waiting all day.
        for choice in sorted(choices, key=lambda each: not each.secret):
            if choice.action in tactics and (move := tactics[choice.action](self.outlook, choice)):
                # The rules may bar the very answer that it would like to give.
                return move if any(each.action == move.action for each in choices) else Move(choice.action)
        for choice in choices:
            if choice.due and choice.slots and choice.action not in tactics:
                return at_random(choice, self.outlook.rng)
        return DONE if any(choice.due for choice in choices) else None
