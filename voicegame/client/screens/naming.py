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
        return Menu(words("name-list"), [Item(name, partial(take, name)) for name in names], take)

    def spell() -> None:
        dialogue.open(_Speller(dialogue, Phrasebook(language), take).menu)

    return Menu(
        words("name-ask"),
        [
            dialogue.item("name-pick", partial(dialogue.open, known_names)),
            dialogue.item("name-spell", spell),
        ],
        take,
        dictation="name",
    )


class _Speller:
    def __init__(self, dialogue: Dialogue, alphabet: Phrasebook, on_spelled: Callable[[str], None]) -> None:
        self._dialogue = dialogue
        self._letters = [entry.replace("_", " ").split(":") for entry in alphabet("alphabet").split()]
        self._on_spelled = on_spelled
        self._spelled = ""

    def menu(self) -> Menu:
        dialogue = self._dialogue
        items = [Item(name, partial(self._edit, letter), also=also) for letter, name, *also in self._letters]
        items += [
            dialogue.item("spell-space", partial(self._edit, " ")),
            dialogue.item("spell-delete", partial(self._edit, "")),
            dialogue.item("spell-finish", lambda: self._on_spelled(self._spelled)),
        ]
        return Menu(dialogue.words("spell-title"), items)

    def _edit(self, letter: str) -> None:
        self._spelled = (self._spelled + letter if letter else self._spelled[:-1]).title()
        self._dialogue.answer(self._spelled.strip() or self._dialogue.words("spell-empty"))
