"""Giving a name: typed, picked from a list, or spelled with Up, Down and Enter."""

from collections.abc import Callable
from functools import partial

from voicegame.client.dialogue import Dialogue
from voicegame.client.menu import Item, Menu
from voicegame.words.folding import MAX_NAME_LENGTH, is_name, plain
from voicegame.words.given_names import given_names
from voicegame.words.phrasebook import Phrasebook


def name_menu(dialogue: Dialogue, language: str, on_name: Callable[[str], None]) -> Menu:
    words = dialogue.words

    def take(text: str) -> None:
        if is_name(name := plain(text)):
            on_name(name)
        else:
            dialogue.refuse("refused-name", most=MAX_NAME_LENGTH)

    def known_names() -> Menu:
        names = sorted(
            given.names[language] for given in given_names() if given.gender == dialogue.settings.gender
        )
        return Menu(words("name-pick"), [Item(name, partial(take, name)) for name in names], take)

    def spell() -> None:
        dialogue.open(_Speller(dialogue, Phrasebook(language), take).menu)

    return Menu(
        words("name-ask"),
        [dialogue.submenu(words("name-pick"), known_names), Item(words("name-spell"), spell)],
        take,
    )


class _Speller:
    def __init__(self, dialogue: Dialogue, alphabet: Phrasebook, on_spelled: Callable[[str], None]) -> None:
        self._dialogue = dialogue
        self._letters = [entry.split(":") for entry in alphabet("alphabet").split()]
        self._on_spelled = on_spelled
        self._spelled = ""

    def menu(self) -> Menu:
        words = self._dialogue.words
        items = [
            Item(spoken.replace("_", " "), partial(self._edit, letter)) for letter, spoken in self._letters
        ]
        items += [
            Item(words("spell-space"), partial(self._edit, " ")),
            Item(words("spell-delete"), partial(self._edit, "")),
            Item(words("spell-finish"), lambda: self._on_spelled(self._spelled)),
        ]
        return Menu(words("spell-title"), items)

    def _edit(self, letter: str) -> None:
        self._spelled = (self._spelled + letter if letter else self._spelled[:-1]).title()
        self._dialogue.answer(self._spelled.strip() or self._dialogue.words("spell-empty"))
