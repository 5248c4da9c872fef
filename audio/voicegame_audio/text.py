"""Prepares text for voices."""

import re
import unicodedata

_SENTENCE_END = re.compile(r"(?<=[.!?؟])\s+")
_VOWEL_THEN_SHADDA = re.compile("([\u064b-\u0650])\u0651")
# SAPI reads angle brackets as markup, and macOS and eSpeak do the same with double square ones.
_HARMLESS = str.maketrans("<>[]", "()()")


def sentences(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_END.split(text) if sentence.strip()]


def speakable(text: str) -> str:
    """Text that no engine can take for an order, with the shadda where voices expect it."""
    letters = unicodedata.normalize("NFKC", text)
    visible = "".join(
        " " if char.isspace() else char for char in letters if char.isspace() or char.isprintable()
    )
    return _VOWEL_THEN_SHADDA.sub("\u0651\\1", visible.translate(_HARMLESS))


def by_script(text: str, language: str) -> list[tuple[str, str]]:
    """Cut text into runs, each with the language whose voice can read it. Digits follow `language`."""
    runs: list[tuple[str, str]] = []
    for char in text:
        previous = runs[-1][1] if runs else language
        own = _language_of(char, language, previous)
        if runs and own == previous:
            runs[-1] = (runs[-1][0] + char, own)
        else:
            runs.append((char, own))
    return [(run.strip(), own) for run, own in runs if any(char.isalnum() for char in run)]


def _language_of(char: str, language: str, previous: str) -> str:
    if char.isdecimal():
        return language if char.isascii() else "ar"
    if not char.isalpha():
        return previous
    if unicodedata.bidirectional(char) == "AL":
        return "ar"
    return "en" if language == "ar" else language
