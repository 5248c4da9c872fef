"""The settings menu. Each change takes effect before it is read back, so it is heard as it is made."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from voicegame.client.dialogue import Dialogue
from voicegame.client.menu import Item, Menu
from voicegame.client.screens.naming import name_menu
from voicegame.client.settings.model import FASTEST_RATE, SLOWEST_RATE
from voicegame.words import locales
from voicegame.words.phrasebook import Phrasebook

RATE_STEP = 20


class Preferences:
    def __init__(self, dialogue: Dialogue) -> None:
        self._dialogue = dialogue

    def menu(self) -> Menu:
        return Menu(
            self._dialogue.words("settings-title"),
            [
                self._one_of("language", locales.languages()),
                self._rate(),
                self._one_of("verbosity", ("brief", "normal", "learning")),
                self._one_of("speech", ("self", "off")),
                *map(self._name, locales.languages()),
                self._one_of("gender", ("male", "female")),
                self._one_of("shape_arabic", (True, False)),
            ],
        )

    def set(self, setting: str, value: Any) -> None:
        self._dialogue.change(**{setting: value})
        self._dialogue.answer(self._label(setting) + ".")

    def change_rate(self, steps: int) -> None:
        self.set(
            "rate", min(max(self._dialogue.settings.rate + steps * RATE_STEP, SLOWEST_RATE), FASTEST_RATE)
        )

    def _label(self, setting: str) -> str:
        value = self._value(setting, getattr(self._dialogue.settings, setting))
        return self._dialogue.words("setting", name=self._title(setting), value=value)

    def _title(self, setting: str) -> str:
        return self._dialogue.words(f"setting-{setting.replace('_', '-')}")

    def _value(self, setting: str, value: Any) -> str:
        words = self._dialogue.words
        if setting == "language":
            return Phrasebook(value)("language-name")
        if isinstance(value, bool):
            return words("on" if value else "off")
        if isinstance(value, int) or setting.startswith("name_"):
            return str(value)
        return words.term(setting, value)

    def _choose(self, depth: int, setting: str, value: Any) -> None:
        self._dialogue.menus.return_to(depth)
        self.set(setting, value)

    def _one_of(self, setting: str, values: Iterable[Any]) -> Item:
        choose = partial(self._choose, self._dialogue.menus.depth, setting)

        def build() -> Menu:
            return Menu(
                self._label(setting),
                [Item(self._value(setting, each), partial(choose, each)) for each in values],
            )

        return self._dialogue.submenu(self._label(setting), build)

    def _rate(self) -> Item:
        def build() -> Menu:
            steps = {"action-faster": 1, "action-slower": -1}
            items = [
                Item(self._dialogue.words(key), partial(self.change_rate, step))
                for key, step in steps.items()
            ]
            return Menu(self._label("rate"), items)

        return self._dialogue.submenu(self._label("rate"), build)

    def _name(self, language: str) -> Item:
        setting = f"name_{language}"
        choose = partial(self._choose, self._dialogue.menus.depth, setting)
        return self._dialogue.submenu(
            self._label(setting), partial(name_menu, self._dialogue, language, choose)
        )
