"""Makes text safe to show, and makes different spellings of one word equal."""

import re
import unicodedata
from functools import cache, lru_cache

from voicegame.words import locales

MAX_NAME_LENGTH = 24  # Vowel marks aside.
_VOWEL_MARKS = re.compile("[\u064b-\u0652]")
_PASSIVE = re.compile(r"\w\u064f(\w\u0652)?\w\u0650")
_INVISIBLE = {"Cc", "Cf", "Cs", "Co", "Cn"}
JOINERS = "\u200c\u200d"  # Between Arabic letters they are part of the spelling, as in Persian.
_LOOSE_JOINER = re.compile(f"(?<![\u0620-\u06ff])[{JOINERS}]|[{JOINERS}](?![\u0620-\u06ff])")
_SENTENCE_MARKS = re.compile(r"[.!?:;…\u061b\u061f\u06d4]+(?=\s|$)|:")


def plain(text: str) -> str:
    """One line, without the control characters that steer terminals and speech engines."""
    spaced = _LOOSE_JOINER.sub("", " ".join(text.split()))
    if spaced.isprintable():
        return spaced.strip()
    kept = (char for char in spaced if char in JOINERS or unicodedata.category(char) not in _INVISIBLE)
    return "".join(kept).strip()


def as_phrase(text: str) -> str:
    """The text without the marks that would end a sentence of which it is a part."""
    return plain(_SENTENCE_MARKS.sub(" ", plain(text)))


@lru_cache(maxsize=1024)
def fold(text: str) -> str:
    """Lower-case words and ASCII digits, without marks, punctuation or variant letter forms."""
    # Decomposing turns presentation forms into letters, and a seated hamza into a mark.
    letters = unicodedata.normalize("NFKD", plain(text).casefold()).translate(_same_letters())
    return " ".join("".join(map(_fold_character, letters)).split())


@cache
def _same_letters() -> dict[int, str]:
    """Every language's folding at once, since a line may be typed in any of them."""
    table: dict[str, str] = {}
    for code in reversed(locales.default_first()):
        folding = locales.language(code).folding
        table |= folding.same_letters | dict.fromkeys(folding.ignored, "")
    return str.maketrans(table)


def ascii_digits(text: str) -> str:
    return "".join(str(int(char)) if char.isdecimal() else char for char in text)


def name_key(name: str) -> str:
    """Two names with the same key are one name."""
    return fold(name).replace(" ", "")


@lru_cache(maxsize=1024)
def _fold_character(char: str) -> str:
    if char.isdecimal():
        return str(int(char))
    if unicodedata.combining(char) or char in JOINERS:
        return ""
    return char.lower() if char.isalnum() else " "


def unvowelled(text: str) -> str:
    """The text without Arabic vowel marks, which people rarely type."""
    return text if text.isascii() else _VOWEL_MARKS.sub("", text)


def lightly_vowelled(text: str) -> str:
    """Marks are kept only on words that open with u and then i, as the passive verbs do."""
    return " ".join(word if _PASSIVE.match(word) else unvowelled(word) for word in text.split(" "))


def is_arabic(text: str) -> bool:
    return not text.isascii() and any(unicodedata.bidirectional(char) == "AL" for char in text)


def is_name(text: str) -> bool:
    """Whether it has the form of a name. That needs a letter, or it could not be told from a seat."""
    fits = len(unvowelled(text)) <= MAX_NAME_LENGTH and len(text) <= 3 * MAX_NAME_LENGTH
    return fits and text == plain(text) and any(char.isalpha() for char in fold(text))


def as_sentence(text: str) -> str:
    """The text with a full stop, if it ends in a letter or a digit."""
    return f"{text}." if unvowelled(text)[-1:].isalnum() else text
