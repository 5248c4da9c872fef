"""Giving a name: typed, picked from a list, or spelled with Up, Down and Enter."""

from collections.abc import Callable
from functools import partial

from voicegame.client.dialogue import Dialogue
from voicegame.client.menu import Item, Menu
from voicegame.client.screens.spelling import Speller
from voicegame.words import codes
from voicegame.words.folding import MAX_NAME_LENGTH, is_name, plain
from voicegame.words.given_names import given_names
from voicegame.words.name_rules import why_not_a_name
from voicegame.words.phrasebook import Phrasebook


def name_menu(
    dialogue: Dialogue,
    language: str,
    on_name: Callable[[str], None],
    title: str = "name-ask",
    *,
    may_be_old: bool = False,
) -> Menu:
    """With `may_be_old`, it may be the name of an account from before such names were refused."""
    words = dialogue.words

    def take(text: str) -> None:
        if not is_name(name := plain(text)):
            dialogue.refuse("refused-name", most=MAX_NAME_LENGTH)
        elif (kind := why_not_a_name(name)) and not may_be_old:
            dialogue.refuse(f"refused-name-{kind}")
        else:
            on_name(name)

    def known_names() -> Menu:
        names = sorted(given.names[language] for given in given_names() if given.gender == words.gender)
        return Menu(words("name-list"), [Item(name, partial(take, name)) for name in names], take)

    def spell() -> None:
        letters = {**codes.alphabet(Phrasebook(language), "alphabet"), " ": [words("spell-space")]}
        dialogue.open(Speller(dialogue, letters, lambda name: take(name.title()), str.title).menu)

    return Menu(
        words(title),
        [
            dialogue.item("name-pick", partial(dialogue.open, known_names)),
            dialogue.item("name-spell", spell),
        ],
        take,
        dictation="name",
    )
