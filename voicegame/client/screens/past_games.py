"""The menus of past games: the list, and the wins by role."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from voicegame.client.dialogue import Dialogue
from voicegame.client.memory.archive import Archive
from voicegame.client.memory.record import GameRecord, GameSummary
from voicegame.client.menu import Item, Menu
from voicegame.client.outbox import Outbox
from voicegame.client.output.announcer import Announcer
from voicegame.client.screens.past_game_reader import PastGameReader, label
from voicegame.protocol.messages import Game

LISTED = 8


@dataclass
class PastGames:
    _announcer: Announcer
    _dialogue: Dialogue
    _outbox: Outbox
    _archive: Archive
    _games: Sequence[Game]
    _reader: PastGameReader | None = None

    @property
    def reading(self) -> PastGameReader | None:
        """While one is open, questions and names are about that game."""
        return self._reader if self._reader and self._dialogue.is_open(self._reader.menu) else None

    def open(self) -> None:
        self._archive.list_finished(self._list)

    def say_wins(self) -> None:
        self._archive.list_finished(self._say_wins)

    def _say_wins(self, finished: list[GameSummary]) -> None:
        words, games = self._dialogue.words, [each for each in finished if each.role]
        played = Counter(each.role for each in games)
        won = Counter(each.role for each in games if each.has_won)
        by_role = [
            words("wins-as", role=words.term("role", role, gender=words.gender), won=won[role], played=count)
            for role, count in played.most_common()
        ]
        total = words("wins-in-all", won=won.total(), played=len(games)) if games else words("past-none")
        self._dialogue.answer(" ".join([total, *by_role]))

    def _list(self, games: list[GameSummary], first: int = 0) -> None:
        dialogue = self._dialogue

        def item(number: int, game: GameSummary) -> Item:
            text = dialogue.words("numbered-item", number=number, label=label(dialogue.words, game))
            return Item(text, partial(self._archive.load, game.game, self._read))

        def build() -> Menu:
            items = [item(*each) for each in enumerate(games[first : first + LISTED], first + 1)]
            if games[first + LISTED :]:
                items.append(dialogue.item("past-older", partial(self._list, games, first + LISTED)))
            return Menu(dialogue.words("past-ask"), items, numbers=range(first + 1, first + len(items) + 1))

        if games:
            dialogue.open(build)
        else:
            dialogue.answer(dialogue.words("past-none"))

    def _read(self, record: GameRecord | None) -> None:
        dialogue = self._dialogue
        if record:
            self._reader = PastGameReader(self._announcer, dialogue, self._outbox, record, self._games)
            dialogue.enter(self._reader.menu, dialogue.words("past-reading"))
        else:
            dialogue.refuse("past-damaged")
