"""Menus: a stack of them, and a cursor that follows its item however the list changes."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Literal, NamedTuple

from voicegame.client.intent import Intent
from voicegame.client.line import PUBLIC, Privacy

Dictation = Literal["", "name", "chat", "code", "address", "letters", "note", "lesson"]


class Item(NamedTuple):
    label: str
    pick: Callable[[], object] | None = None  # Without this, picking it performs its intent.
    intent: Intent | None = None  # The command that it stands for. Without one, its label is typed.
    also: Sequence[str] = ()  # Other ways to say the label.
    is_drastic: bool = False  # Picked by mistake, it would leave a speaking player with no way back.
    takes: Callable[[str], object] | None = None  # For words typed after its own, as in "join 123456".
    closes_menu: bool = False
    privacy: Privacy = PUBLIC  # Of the label.
    is_minor: bool = False  # A screen gives it less room.

    @property
    def seat(self) -> int:
        """The player whom it picks, or 0."""
        return self.intent.seat if self.intent else 0


class Menu(NamedTuple):
    title: str
    items: list[Item]
    on_text: Callable[[str], object] | None = None  # Takes free text, such as a name.
    on_number: Callable[[int], object] | None = None  # Takes any number in digits.
    numbers: Sequence[int] = ()  # The number that picks each item, where that is not its position.
    privacy: Privacy = PUBLIC  # Of the title.
    dictation: Dictation = ""  # What speech that is no command is taken for.
    is_password: bool = False  # What is typed is never shown, spoken or kept.


# A menu is built afresh for each input, so it always shows the present, in the present language.
MenuBuilder = Callable[[], Menu]


@dataclass(eq=False)
class OpenMenu:
    number: int
    build: MenuBuilder
    fleeting: bool = False  # It closes when the phase does.
    asking: bool = False  # It is a question about what the player has just done.
    is_guess: bool = False  # It asks whether the player was understood.
    gives_way: bool = False  # Any typed line but an answer closes it, and is read as if it had not been open.
    is_overlay: bool = False  # It has the items of the menu under it, and closes when one is picked.
    selected: tuple[str, Intent | None] | None = None
    position: int = -1
    read_at: float = 0  # When its title was last told.


class MenuStack:
    def __init__(self, root: MenuBuilder, back_item: Callable[[], Item]) -> None:
        self._root = root
        self._back_item = back_item
        self._numbers = count()
        self.reset()

    @property
    def depth(self) -> int:
        return len(self._open) - 1

    @property
    def top(self) -> OpenMenu:
        return self._open[-1]

    def is_open(self, build: MenuBuilder) -> bool:
        return any(each.build == build for each in self._open)

    def current(self) -> Menu:
        menu = self.top.build()
        return menu._replace(items=[*menu.items, self._back_item()]) if self.depth else menu

    def selected(self, menu: Menu) -> Item | None:
        return next((item for item in menu.items if (item.label, item.intent) == self.top.selected), None)

    def move_cursor(self, step: int) -> Item:
        top, menu = self.top, self.current()
        if item := self.selected(menu):
            position = menu.items.index(item) + step
        elif top.selected:  # Its label has changed, or it has gone.
            position = top.position + step
        else:
            position = 0 if step > 0 else -1
        top.position = position % len(menu.items)
        item = menu.items[top.position]
        top.selected = (item.label, item.intent)
        return item

    def reset(self, build: MenuBuilder | None = None) -> None:
        """Close them all, and show this menu or else the innermost mode's."""
        self._open: list[OpenMenu] = [OpenMenu(next(self._numbers), build or self._root)]

    def push(self, build: MenuBuilder, *, fleeting: bool = False, asking: bool = False) -> None:
        if build != self.top.build:
            self._open.append(OpenMenu(next(self._numbers), build, fleeting, asking))

    def pop(self) -> None:
        if self.depth:
            self._open.pop()

    def close(self, submenu: OpenMenu) -> None:
        """Close it, and any that were opened from it."""
        if submenu in self._open[1:]:
            del self._open[self._open.index(submenu) :]

    def return_to(self, depth: int) -> None:
        del self._open[depth + 1 :]

    def close_fleeting(self) -> None:
        """Close the phase's own menus, and forget the cursor so that a late Enter picks no new choice."""
        if first := next((each for each in self._open if each.fleeting), None):
            self.close(first)
        self._open[0].selected = None
