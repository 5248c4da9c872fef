"""Spells out room codes and addresses, and reads codes that are given digit by digit."""

from functools import cache

from voicegame.words import locales
from voicegame.words.folding import fold
from voicegame.words.grammar import grammar
from voicegame.words.phrasebook import Phrasebook


def alphabet(words: Phrasebook, message: str) -> dict[str, list[str]]:
    """The names of each character, from a message that lists them. The narrator uses the first."""
    entries = (entry.replace("_", " ") for entry in words(message).split())
    return {entry[0]: entry[2:].split(":") for entry in entries}


def spelled(words: Phrasebook, text: str) -> str:
    """The text letter by letter, with commas so that any voice takes its time."""
    names = alphabet(words, "address-alphabet")
    return words.listing((names.get(char, [char])[0] for char in text), "list-slowly")


def digits_in(text: str) -> str:
    """The digits that figures or number words of any language spell. Empty if the text has anything else."""
    found = [word if word.isdecimal() else _digit_words().get(word, "") for word in fold(text).split()]
    return "".join(found) if all(found) else ""


@cache
def _digit_words() -> dict[str, str]:
    phrases = (phrase for language in locales.languages() for phrase in grammar(language).phrases("seat"))
    return {fold(text): str(number) for text, number in phrases if len(str(number)) == 1}
