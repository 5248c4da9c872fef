"""Menu items that change one setting. A change takes effect before it is read back, so it is heard."""

from collections.abc import Callable, Container, Iterable
from functools import partial
from typing import Any

from voicegame.client.dialogue import Dialogue
from voicegame.client.menu import Item, Menu
from voicegame.client.settings_store import SettingsStore


class SettingOption:
    def __init__(
        self,
        dialogue: Dialogue,
        settings: SettingsStore,
        setting: str,
        describe: Callable[[Any], str] | None = None,
    ) -> None:
        """Make it while its menu is the open one: that is the menu to which a choice returns."""
        self._dialogue = dialogue
        self._settings = settings
        self._setting = setting
        self._id = setting.replace("_", "-")
        self._describe = describe or self._usual_words
        self._depth = dialogue.depth

    @property
    def value(self) -> Any:
        return self._settings.current.value(self._setting)

    def label(self) -> str:
        words = self._dialogue.words
        kind, _, language = self._setting.partition("_")
        if kind in ("name", "voice"):
            name = words(f"setting-{kind}", language=language)
        else:
            name = words(f"setting-{self._id}")
        return words("setting", name=name, value=self._describe(self.value))

    def set(self, value: Any) -> None:
        self._settings.change(**{self._setting: value})
        self._dialogue.answer(self.label() + ".")

    def choose(self, value: Any) -> None:
        self.close()
        self.set(value)

    def close(self) -> None:
        self._dialogue.return_to(self._depth)

    def step(self, step: int, least: int, most: int) -> None:
        self.set(min(max(self.value + step, least), most))

    def one_of(self, values: Iterable[Any], *, drastic: Container[Any] = ()) -> Item:
        def item(value: Any) -> Item:
            also = self._dialogue.words.synonyms(f"{self._id}-{value}")
            return Item(self._describe(value), partial(self.choose, value), None, also, value in drastic)

        return self.submenu(lambda: list(map(item, values)))

    def scale(self, step: int, least: int, most: int) -> Item:
        """More and less, each of which can be picked again and again. A typed number sets it outright."""
        dialogue = self._dialogue

        def take(number: int) -> None:
            if least <= number <= most:
                self.set(number)
            else:
                dialogue.refuse("setting-range", least=least, most=most)

        def build() -> Menu:
            steps = {"more": step, "less": -step}
            items = [
                Item(dialogue.words(key), partial(self.step, size, least, most))
                for key, size in steps.items()
            ]
            return Menu(self.label(), items, on_number=take)

        return dialogue.submenu(self.label(), build)

    def submenu(self, items: Callable[[], list[Item]]) -> Item:
        return self._dialogue.submenu(self.label(), lambda: Menu(self.label(), items()))

    def _usual_words(self, value: Any) -> str:
        words = self._dialogue.words
        return words("on" if value else "off") if isinstance(value, bool) else words.term(self._id, value)
