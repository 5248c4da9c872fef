"""Reaching a menu's item by its first letter or its number."""

from voicegame.client.dialogue import Dialogue
from voicegame.client.menu import Item, Menu
from voicegame.words.folding import fold
from voicegame.words.layouts import on_other_layouts
from voicegame.words.phrasebook import Phrasebook

LONGEST_JUMP = 6  # Presses of one letter.


def is_possible(dialogue: Dialogue, *, is_at_table: bool) -> bool:
    """Whether a letter jumps in this menu. Elsewhere it more likely starts a command, an answer or a text."""
    menu = dialogue.current()
    takes_text = menu.on_text or menu.on_number or menu.dictation or dialogue.top.asking
    return not takes_text and bool(dialogue.depth or not is_at_table)


def keys(menu: Menu, words: Phrasebook) -> list[tuple[str, ...]]:
    """For each item, its number and the letters that it starts with, before and after any article."""
    seats = [item.seat for item in menu.items]
    numbers = list(menu.numbers or (seats if any(seats) else range(1, len(seats) + 1)))
    article = fold(words("menu-article"))
    found = []
    for at, item in enumerate(menu.items):
        label = fold(item.label)
        initials = {label[:1], label.removeprefix(article).lstrip()[:1]}
        number = [str(each) for each in numbers[at : at + 1] if each or menu.numbers]
        found.append((*number, *sorted(filter(str.isalpha, initials))))
    return found


def item_for(typed: str, menu: Menu, words: Phrasebook) -> Item | None:
    """The same letter again goes on to the next item that starts with it."""
    text, item_keys = fold(typed), keys(menu, words)
    is_number = text.isdecimal()
    if not (is_number or (len(set(text)) == 1 and len(text) <= LONGEST_JUMP)):
        return None
    for key in [text] if is_number else [text[0], *map(fold, on_other_layouts(typed.strip()[0]))]:
        if items := [item for item, own in zip(menu.items, item_keys, strict=True) if key in own]:
            return items[0 if is_number else (len(text) - 1) % len(items)]
    return None
