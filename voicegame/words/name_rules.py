"""Which names other people can safely hear: none that could pass for the narrator's own words."""

import re
import unicodedata
from functools import cache, lru_cache

from rapidfuzz.distance import OSA

from voicegame.words import locales
from voicegame.words.folding import JOINERS, fold
from voicegame.words.phrasebook import Phrasebook

MOST_DIGITS = 8  # Each takes about half a second to say.
SHORTEST_WITH_A_SLIP = 8  # Of the reserved names. A shorter one is too near to real names.
_SIGNS = f" -_'’‘ʼ{JOINERS}"
_INNER_DOT = re.compile(r"(?<=\w)\.(?=\w)")


@lru_cache(maxsize=1024)
def why_not_a_name(name: str) -> str:
    """The kind of fault, or nothing if it will do: signs, digits, scripts, reserved or sentence."""
    if any(
        unicodedata.category(char)[0] not in "LM" and not char.isdecimal() and char not in _SIGNS
        for char in _INNER_DOT.sub("", name)
    ):
        return "signs"
    if sum(map(str.isdecimal, name)) > MOST_DIGITS:
        return "digits"
    words = re.findall(r"[^\W\d_]+", fold(name))
    if any({"LATIN"} < {_script(letter) for letter in word} for word in words):
        return "scripts"
    if any(_is_like("".join(words), reserved) for reserved in _listed("reserved-names")):
        return "reserved"
    return "sentence" if len(fold(name).split()) > 1 and not _listed("not-in-names").isdisjoint(words) else ""


def _script(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]


def _is_like(letters: str, reserved: str) -> bool:
    return OSA.distance(letters, reserved) <= (1 if len(reserved) >= SHORTEST_WITH_A_SLIP else 0)


@cache
def _listed(key: str) -> frozenset[str]:
    """The entries of that message in every language, since a name is read to everybody."""
    entries = (entry for code in locales.languages() for entry in Phrasebook(code)(key).split("/"))
    return frozenset(fold(entry).replace(" ", "") for entry in entries)
