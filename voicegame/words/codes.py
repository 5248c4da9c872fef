"""Spells out room codes and addresses, and reads codes that are given digit by digit."""

import re
from functools import cache

from voicegame.words import locales
from voicegame.words.folding import ascii_digits, fold
from voicegame.words.grammar import grammar
from voicegame.words.phrasebook import Phrasebook

# Whisper writes spelled letters as "R, A" or "R. A." or "R-A", and keeps "127.0" together.
_SEPARATOR = re.compile(r"[\s,،]+|\.\s+|(?<=\b\w)-(?=\w\b)|(?<=\b[^\W\d])\.(?=[^\W\d]\b)")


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


def characters_in(text: str, alphabet: dict[str, list[str]], *, keeps_words: bool = False) -> str:
    """What some names of characters spell, as in "one two seven dot". Empty if the text has anything else,
    unless `keeps_words`, which is for "example dot org"."""
    names = {fold(name): char for char, own in alphabet.items() for name in (char, *own) if fold(name)}
    names |= {word: digit for word, digit in _digit_words().items() if digit in alphabet}
    words, spelled_so_far = _SEPARATOR.split(ascii_digits(text).lower().strip(" .!?؟")), ""
    while words:
        length = 2 if " ".join(map(fold, words[:2])) in names and words[1:] else 1
        word, words = " ".join(words[:length]), words[length:]
        is_literal = (keeps_words or word.replace(".", "").isdecimal()) and set(word) <= alphabet.keys()
        if fold(word) not in names and not is_literal:
            return ""
        spelled_so_far += word if is_literal and not word.isalpha() else names.get(fold(word), word)
    return spelled_so_far


@cache
def _digit_words() -> dict[str, str]:
    phrases = (phrase for language in locales.languages() for phrase in grammar(language).phrases("seat"))
    return {fold(text): str(number) for text, number in phrases if len(str(number)) == 1}
