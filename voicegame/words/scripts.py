"""Cuts text into sentences, and into runs of one script, so that each goes to a voice that can read it."""

import re
import unicodedata
from functools import lru_cache
from itertools import groupby

from voicegame.words import locales

_SENTENCE_END = re.compile(r"(?<=[.!?؟])\s+")


def sentences(text: str) -> list[str]:
    return [sentence.strip() for sentence in _SENTENCE_END.split(text) if sentence.strip()]


def by_script(text: str, language: str) -> list[tuple[str, str]]:
    """Cut text into runs, each with the language whose voice can read it. ASCII digits follow `language`."""
    current = language

    def run_language(char: str) -> str:
        nonlocal current
        if char.isalpha() or char.isdecimal():  # Spaces, marks and punctuation stay in the run before them.
            current = language if "0" <= char <= "9" else language_of(char, language)
        return current

    runs = (("".join(chars).strip(), own) for own, chars in groupby(text, run_language))
    return [(run, own) for run, own in runs if any(char.isalnum() for char in run)]


@lru_cache(maxsize=4096)
def language_of(letter: str, listener: str) -> str:
    """The language that reads a letter to this listener. The default reads an unknown script."""
    name = re.split("[ -]", unicodedata.name(letter, ""))
    for code in _by_preference(listener):
        if any(script in name for script in locales.language(code).script.upper().split()):
            return code
    return locales.DEFAULT_LANGUAGE


def other_script_languages(listener: str) -> list[str]:
    """One language for each script that is not the listener's own."""
    by_its_script: dict[str, str] = {}
    for code in _by_preference(listener):
        by_its_script.setdefault(locales.language(code).script, code)
    return [code for code in by_its_script.values() if code != listener]


def _by_preference(listener: str) -> list[str]:
    named = [
        code for code in locales.language(listener).other_scripts.values() if code in locales.languages()
    ]
    return [listener, *named, *locales.default_first()]
