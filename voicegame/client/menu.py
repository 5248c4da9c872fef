"""Menus: a stack of them, and a cursor that follows its item however the list changes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from voicegame.client.intent import Intent

Dictation = Literal["", "name", "chat", "code", "note"]


class Item(NamedTuple):
    label: str
    pick: Callable[[], object]
    intent: Intent | None = None  # The command that it stands for. Without one, its label is typed.
    also: Sequence[str] = ()  # Other ways to say the label.
    is_drastic: bool = False  # Picked by mistake, it would leave a speaking player with no way back.
    takes: Callable[[str], object] | None = None  # For words typed after its own, as in "join 123456".
    cover: str | None = None  # Makes the label a secret, as on a `Line`.


class Menu(NamedTuple):
    title: str
    items: list[Item]
    on_text: Callable[[str], object] | None = None  # Takes free text, such as a name.
    on_number: Callable[[int], object] | None = None  # Takes any number in digits.
    numbers: Sequence[int] = ()  # The number that picks each item, where that is not its position.
    cover: str | None = None  # Makes the title a secret, as on a `Line`.
    dictation: Dictation = ""  # What speech that is no command is taken for.
    is_secret: bool = False  # What is typed is a password, and is never shown, spoken or kept.


# A menu is built afresh for each key, so it always shows the present, in the present language.
MenuBuilder = Callable[[], Menu]


@dataclass(eq=False)
class _Level:
    build: MenuBuilder
    fleeting: bool = False  # It closes when the phase does.
    asking: bool = False  # It is a question about what the player has just done.
    selected: tuple[str, Intent | None] | None = None
    position: int = -1
    read_at: float = 0  # When its title was last told.


class MenuStack:
    def __init__(self, back_item: Callable[[], Item]) -> None:
        self._back_item = back_item
        self._levels = [_Level(lambda: Menu("", []))]

    @property
    def depth(self) -> int:
        return len(self._levels) - 1

    @property
    def is_asking(self) -> bool:
        return self._levels[-1].asking

    @property
    def submenu(self) -> "_Level | None":
        """Something that is the same only while this opening of this submenu is on top."""
        return self._levels[-1] if self.depth else None

    def is_open(self, build: MenuBuilder) -> bool:
        return any(level.build == build for level in self._levels)

    def current(self) -> Menu:
        menu = self._levels[-1].build()
        return menu._replace(items=[*menu.items, self._back_item()]) if self.depth else menu

    def selected(self, menu: Menu) -> Item | None:
        key = self._levels[-1].selected
        return next((item for item in menu.items if (item.label, item.intent) == key), None)

    def move(self, step: int) -> Item:
        level, menu = self._levels[-1], self.current()
        if item := self.selected(menu):
            position = menu.items.index(item) + step
        elif level.selected:  # Its label has changed, or it has gone.
            position = level.position + step
        else:
            position = 0 if step > 0 else -1
        level.position = position % len(menu.items)
        item = menu.items[level.position]
        level.selected = (item.label, item.intent)
        return item

    def replace_all(self, build: MenuBuilder) -> None:
        self._levels = [_Level(build)]

    def push(self, build: MenuBuilder, *, fleeting: bool = False, asking: bool = False) -> None:
        if build != self._levels[-1].build:
            self._levels.append(_Level(build, fleeting, asking))

    def pop(self) -> None:
        if self.depth:
            self._levels.pop()

    def close(self, submenu: "_Level | None") -> None:
        """With any that were opened from it."""
        if submenu in self._levels:
            del self._levels[self._levels.index(submenu) :]

    def return_to(self, depth: int) -> None:
        del self._levels[depth + 1 :]

    def close_fleeting(self) -> None:
        """Also forgets the cursor, so that an Enter meant for the old choices picks none of the new."""
        first = next((depth for depth, level in enumerate(self._levels) if level.fleeting), len(self._levels))
        del self._levels[first:]
        self._levels[0].selected = None
