"""The open menu again, with a number for each item. Numbers are the easiest words to recognise."""

from functools import partial
from itertools import count

from voicegame.client.dialogue import Dialogue
from voicegame.client.menu import Item, Menu


def open_numbered(dialogue: Dialogue) -> None:
    words, menu = dialogue.words, dialogue.menus.current()
    items = menu.items[:-1] if dialogue.menus.depth else menu.items  # It gets a Back of its own.
    numbers = list(menu.numbers) or _numbers(items)

    def pick(item: Item) -> None:
        dialogue.menus.pop()
        item.pick()

    labels = [
        words("numbered-item", number=number, label=item.label.rstrip(".?؟"))
        if number != _seat(item) and not menu.numbers
        else f"{item.label}."
        for number, item in zip(numbers, items, strict=True)
    ]
    numbered = Menu(
        " ".join([words("numbered-title"), *labels]),
        [Item(item.label, partial(pick, item)) for item in items],
        numbers=numbers,
        cover=menu.cover,
    )
    dialogue.open(lambda: numbered, fleeting=True)


def _numbers(items: list[Item]) -> list[int]:
    """A player's number is always their seat, and an empty seat's number picks nothing."""
    others = count(max(map(_seat, items), default=0) + 1)
    return [_seat(item) or next(others) for item in items]


def _seat(item: Item) -> int:
    last = item.intent.args[-1] if item.intent and item.intent.args else 0
    return last if isinstance(last, int) else 0
