"""The size and pace of the next practice game."""

from functools import partial
from typing import Any

from msgspec.structs import replace

from voicegame.client.dialogue import Dialogue
from voicegame.client.menu import Item, Menu
from voicegame.protocol.messages import Game, Practice


class PracticeOptions:
    def __init__(self, dialogue: Dialogue, games: tuple[Game, ...], order: Practice) -> None:
        self.order = order
        self._dialogue = dialogue
        self._games = games

    @property
    def game(self) -> Game:
        return next((game for game in self._games if game.rules == self.order.rules), self._games[0])

    def menu(self) -> Menu:
        dialogue, order, words = self._dialogue, self.order, self._dialogue.words
        size = words("players", count=order.players or len(order.roles) or self.game.usual_size)
        pace = words.term("pace", order.settings.get("pace", "untimed"))
        items = [
            dialogue.submenu(words("setting", name=words("practice-size"), value=size), self._sizes),
            dialogue.submenu(words("setting", name=words("practice-pace"), value=pace), self._paces),
        ]
        return Menu(words("practice-title"), items)

    def _sizes(self) -> Menu:
        words = self._dialogue.words
        items = [
            self._option(words("players", count=size), players=size, roles=()) for size in self.game.sizes
        ]
        return Menu(words("practice-size"), items, numbers=self.game.sizes)

    def _paces(self) -> Menu:
        words, settings = self._dialogue.words, self.order.settings
        items = [
            self._option(words.term("pace", pace), settings={**settings, "pace": pace})
            for pace in self.game.paces
        ]
        return Menu(words("practice-pace"), items)

    def _option(self, label: str, **changes: Any) -> Item:
        return Item(label, partial(self._choose, label, changes))

    def _choose(self, label: str, changes: dict[str, Any]) -> None:
        self.order = replace(self.order, **changes)
        self._dialogue.menus.pop()
        self._dialogue.answer(self._dialogue.words("chosen", value=label))
