"""How near what somebody typed is to a name, in either script."""

from functools import lru_cache

from rapidfuzz.distance import OSA

from voicegame.words import transliteration
from voicegame.words.folding import fold, is_arabic

FAR = float("inf")
OTHER_SCRIPT = 0.1
START_OF_NAME = 0.4
TYPO = 0.7
FARTHEST = 1.3
SHORTEST_START = 2
LETTERS_PER_TYPO = 4


def distance(typed: str, name: str) -> float:
    """0 for the name itself, and `FAR` for something else entirely. Both are folded."""
    words = name.split()
    typed, name = typed.replace(" ", ""), "".join(words)
    if is_arabic(typed) != is_arabic(name):
        arabic, latin = (typed, name) if is_arabic(typed) else (name, typed)
        return OTHER_SCRIPT + transliteration.mismatch(arabic, latin, FARTHEST - OTHER_SCRIPT)
    if typed == name:
        return 0.0
    if len(typed) >= SHORTEST_START and any(word.startswith(typed) for word in (name, *words)):
        return START_OF_NAME
    typos = OSA.distance(typed, name)
    if typos <= min(2, max(len(typed), len(name)) // LETTERS_PER_TYPO):
        return min(TYPO * typos, FARTHEST)
    return FAR


@lru_cache(maxsize=8192)  # Every deal compares each person with every bot.
def sound_alike(name: str, other: str) -> bool:
    name, other = fold(name), fold(other)
    return min(distance(name, other), distance(other, name)) <= TYPO
