"""How near what somebody typed is to a name, in either script."""

from collections.abc import Sequence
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
USUAL_SPELLING = 0.25  # Below the cost of one rare letter.
SHORTEST_NAME_WITH_A_SLIP = 5
_UNSETTLED_STARTS = "0123456789aeiou"  # Chat Arabic has digits for letters, and Omar is also Umar.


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


def is_spelling_of(word: str, names: Sequence[str]) -> bool:
    """Whether it is a usual way to write a player's name, such as Khaled, Khalid or 5aled. All are folded."""
    if all(OSA.distance(word, name) > _most_edits(name) for name in names):
        return False
    arabic, latin = (
        [name for name in names if is_arabic(name)],
        [name for name in names if not is_arabic(name)],
    )
    if is_arabic(word):
        is_near = any(
            word[:-1] == name[:-1] and {word[-1], name[-1]} <= transliteration.FINAL_A for name in arabic
        )
        is_like = any(word[0] == name[0] and OSA.distance(word, name) == 1 for name in arabic)
        fits = is_like and any(transliteration.mismatch(word, name, USUAL_SPELLING) < FAR for name in latin)
        return is_near or fits or word in arabic
    # Arabic writes so few vowels that "more" would fit Omar.
    is_near = any(OSA.distance(word, name) <= _most_edits(name) for name in latin)
    is_like = any(word[0] == name[0] or word[0] in _UNSETTLED_STARTS for name in latin)
    fits = any(
        transliteration.mismatch(name, word, USUAL_SPELLING) < FAR for name in arabic if is_near and is_like
    )
    return fits or word in latin


def _most_edits(name: str) -> int:
    return 3 if len(name) > LETTERS_PER_TYPO else 2


def is_slip_for(word: str, names: Sequence[str]) -> bool:
    """Whether it is a long name with one typo. A short one with a typo is too often some other word."""
    return any(
        len(name) >= SHORTEST_NAME_WITH_A_SLIP and word[0] == name[0] and OSA.distance(word, name) == 1
        for name in names
    )


class SeatFinder:
    """Finds the seat that a word names. The server does so for every word of chat, so names are indexed."""

    def __init__(self, seats: Sequence[Sequence[str]]) -> None:
        self.count = len(seats)
        self.by_name: dict[str, int] = {}
        self._names = {seat: [*filter(None, map(fold, own))] for seat, own in enumerate(seats, 1)}
        self._by_first_letter: dict[str, set[int]] = {}
        for seat, own in self._names.items():
            for name in own:
                self.by_name.setdefault(name, seat)
                self._by_first_letter.setdefault(name[0], set()).add(seat)

    def by_spelling(self, word: str) -> int:
        """The one seat of whose name it is a usual spelling, or 0."""
        seats = self._names if word[0] in _UNSETTLED_STARTS else self._by_first_letter.get(word[0], ())
        return _only([seat for seat in seats if is_spelling_of(word, self._names[seat])])

    def by_slip(self, word: str) -> int:
        """The one seat whose name it is with a typo, or 0."""
        seats = self._by_first_letter.get(word[0], ())
        return _only([seat for seat in seats if is_slip_for(word, self._names[seat])])


def _only(seats: list[int]) -> int:
    return seats[0] if len(seats) == 1 else 0


@lru_cache(maxsize=8192)  # Every deal compares each person with every bot.
def sound_alike(name: str, other: str) -> bool:
    name, other = fold(name), fold(other)
    return min(distance(name, other), distance(other, name)) <= TYPO
