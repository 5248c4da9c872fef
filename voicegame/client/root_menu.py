"""The menu under all others: the innermost mode's own items, then those that the action table lists."""

from dataclasses import dataclass
from functools import partial

from voicegame.client.actions import ROWS_BY_PLACE, Place, Trait
from voicegame.client.dialogue import Dialogue
from voicegame.client.menu import Item, Menu
from voicegame.client.modes.base import TableMode
from voicegame.client.modes.game import GameMode
from voicegame.client.modes.practice import PracticeMode
from voicegame.client.modes.room import RoomMode
from voicegame.client.modes.root import RootMode


@dataclass
class RootMenu:
    _dialogue: Dialogue
    _root: RootMode

    def build(self) -> Menu:
        mode = self._root.stack()[-1]
        menu = mode.menu()
        added = self._listed(Place.HOME) if mode is self._root.home else []
        if isinstance(mode, TableMode):
            added = [
                *(self._game_items() if isinstance(mode, GameMode) else self._room_items()),
                *self._last_items(),
            ]
        return menu._replace(items=[*menu.items, *(item._replace(is_minor=True) for item in added)])

    def _game_items(self) -> list[Item]:
        items = [self._group("group-table", Place.TABLE), self._group("group-memory", Place.MEMORY)]
        if (practice := self._root.find(PracticeMode)) and practice.tutorial and practice.tutorial.is_waiting:
            items.insert(0, self._dialogue.item("tutorial-skip", practice.tutorial.skip))
        if self._root.find(RoomMode):
            title = self._dialogue.words("room-title")
            items.append(self._dialogue.submenu(title, lambda: Menu(title, self._room_items())))
        return items

    def _room_items(self) -> list[Item]:
        for_host = [self._submenu("host-title", Place.HOST)] if self._listed(Place.HOST) else []
        return [*self._listed(Place.ROOM), *for_host, self._submenu("people-title", Place.PEOPLE)]

    def _submenu(self, key: str, place: Place) -> Item:
        title = self._dialogue.words(key)
        return self._dialogue.submenu(title, lambda: Menu(title, self._listed(place)))

    def _last_items(self) -> list[Item]:
        dialogue, hosting = self._dialogue, self._root.home.servers.hosting
        items = self._listed(Place.VOICE_CHAT)
        if hosting.hosted and self._root.find(RoomMode):
            items.append(dialogue.item("hosting-title", lambda: dialogue.answer(hosting.directions())))
        groups = [self._group("group-history", Place.HISTORY), self._group("group-help", Place.MANUAL)]
        return [*items, *groups, *self._listed(Place.TABLE_END)]

    def _group(self, title: str, place: Place) -> Item:
        def build() -> Menu:
            return Menu(self._dialogue.words(title), self._listed(place))

        return Item(self._dialogue.words(title), partial(self._dialogue.enter, build, fleeting=True))

    def _listed(self, place: Place) -> list[Item]:
        return [
            self._dialogue.action_item(row.name)
            for row in ROWS_BY_PLACE[place]
            if not (Trait.NOT_IN_BROWSER in row.traits and self._dialogue.words.on_page)
            and (mode := self._root.find(row.mode))
            and (not row.is_listed or row.is_listed(mode, row.name))
        ]
