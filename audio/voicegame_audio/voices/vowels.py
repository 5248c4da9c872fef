"""Adds vowel marks to Arabic for a natural voice, without overruling those that are written."""

import re
from collections.abc import Callable

from voicegame_audio.text import speakable, without_vowels

_WORD = re.compile("[\u0621-\u0652]+")
_LETTER = re.compile("[\u0621-\u064a][\u064b-\u0652]*")
_LONG_VOWELS = ("ا", "آ", "و", "ي", "ى")
# Nobody says a case ending before a pause.
_ENDING_BEFORE_PAUSE = re.compile("[\u064c-\u0650]$")
_PAUSE = re.compile(r"\s*($|[.,:;!?،؛؟])")


def vowelled(text: str, guess: Callable[[str], str]) -> str:
    """`guess` marks every letter of a text. It gets passives wrong, so well-marked words stay as they are."""
    if all(map(_is_well_marked, _WORD.findall(text))):
        return text
    guesses = iter(_WORD.findall(speakable(guess(text))))

    def merge(match: re.Match[str]) -> str:
        word, guessed = match[0], next(guesses, "")
        if _is_well_marked(word) or without_vowels(guessed) != without_vowels(word):
            return word
        if _PAUSE.match(text, match.end()):
            guessed = _ENDING_BEFORE_PAUSE.sub("", guessed)
        letters = zip(_LETTER.findall(word), _LETTER.findall(guessed), strict=True)
        return "".join(written if len(written) > 1 else other for written, other in letters)

    return _WORD.sub(merge, text)


def _is_well_marked(word: str) -> bool:
    """Long vowels and the last letter often need no mark."""
    letters = [letter for letter in _LETTER.findall(word)[:-1] if letter not in _LONG_VOWELS]
    marked = sum(len(letter) > 1 for letter in letters)
    return word != without_vowels(word) and 3 * marked >= 2 * len(letters)
