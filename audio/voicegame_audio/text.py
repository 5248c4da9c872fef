"""Prepares text for voices."""

import re
import unicodedata

_VOWEL_MARK = re.compile("[\u064b-\u0652]")
# eSpeak reads Arabic letter by letter, so these are respelled as they sound.
_ESPEAK_MENDS = {
    r"ة(?![\u064b-\u0652\w])": "هْ",  # A closing ta marbuta.
    r"(?<=\u0650)ال(?=\w\u0651)": "",  # The article before a sun letter.
    r"(?<=\u0650)ا": "",  # Silent alifs.
    r"(?<=\u064fو)ا\b": "",
    r"(?<=^[وف]\u064e)ا(?=\w\u0652)|(?<=\s[وف]\u064e)ا(?=\w\u0652)": "",
    r"\bهَ(?=ذ)": "هَا",  # An alif that is not written.
}
LONGEST_CLAUSE_WORDS = 12
SHORTEST_CLAUSE_WORDS = 3
_VOWEL_THEN_SHADDA = re.compile("([\u064b-\u0650])\u0651")
# SAPI reads angle brackets as markup, and macOS and eSpeak do the same with double square ones.
_HARMLESS = str.maketrans("<>[]", "()()")


def clauses(sentence: str) -> list[str]:
    """Pieces short enough that a slow voice can start on the first without delay."""
    pieces: list[list[str]] = [[]]
    for word in sentence.split():
        last = pieces[-1]
        at_a_comma = len(last) >= SHORTEST_CLAUSE_WORDS and last[-1].endswith(tuple(",;:،؛"))
        if at_a_comma or len(last) >= LONGEST_CLAUSE_WORDS:
            pieces.append([])
        pieces[-1].append(word)
    return [" ".join(piece) for piece in pieces]


def without_vowels(text: str) -> str:
    return _VOWEL_MARK.sub("", text)


def is_readable(text: str) -> bool:
    """Whether it has a word that a voice must be able to say, so that silence means a broken voice."""
    return bool(re.search("[a-zA-Z\u0627-\u064a]{2}", without_vowels(text)))


def for_espeak(text: str) -> str:
    for pattern, mended in _ESPEAK_MENDS.items():
        text = re.sub(pattern, mended, text)
    return text


def speakable(text: str) -> str:
    """Text that no engine can take for an order, with the shadda where voices expect it."""
    letters = unicodedata.normalize("NFKC", text)
    visible = "".join(
        " " if char.isspace() else char for char in letters if char.isspace() or char.isprintable()
    )
    return _VOWEL_THEN_SHADDA.sub("\u0651\\1", visible.translate(_HARMLESS))
