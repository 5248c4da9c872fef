"""How Arabic letters are written in Latin ones. All text here is folded."""

import re
from functools import lru_cache

# For each letter: its usual spellings, the first being ours; then the rarer ones. They cover English,
# French and Turkish habits, and the digits of chat Arabic.
_SPELLINGS = {
    "ا": ("a", "e i o u"),
    "ب": ("b", "p"),
    "ت": ("t", "th"),
    "ث": ("th", "s t"),
    "ج": ("j dj g", "c dg"),
    "ح": ("h 7", "kh ch"),
    "خ": ("kh 5", "h k ch x"),
    "د": ("d", "t"),
    "ذ": ("dh", "z d th"),
    "ر": ("r", ""),
    "ز": ("z", "s"),
    "س": ("s", "c z x"),
    "ش": ("sh ch sch", "s c"),
    "ص": ("s", "c z"),
    "ض": ("d dh", "z"),
    "ط": ("t 6", "th"),
    "ظ": ("z dh", "d th"),
    "ع": ("a 3 o u e i", ""),
    "غ": ("gh", "g r"),
    "ف": ("f ph", "v"),
    "ق": ("q k", "g c ck"),
    "ك": ("k c ck", "q ch"),
    "ل": ("l", ""),
    "م": ("m", ""),
    "ن": ("n", ""),
    "ه": ("h", ""),
    "و": ("u w o ou oo aw", "v"),
    "ي": ("i y ee ei ai ey ay ie", "e j"),
    "پ": ("p", "b"),
    "چ": ("ch", "c j"),
    "ژ": ("zh j", ""),
    "ڤ": ("v", ""),
}
_VOWELS = "aeiou"
_RARE = 0.3
_SHORT_VOWEL = 0.05  # Arabic does not write these.
_HALF_A_LONG_VOWEL = 0.2
_MISTAKE = 1.0
_UNWRITTEN = {"ع": 0.1, "ا": 0.5, "و": 0.6, "ي": 0.6}
_AT_START = {"ا": "e i o u"}
_AT_END = {"ه": "a e", "ي": "a"}  # Folded ta marbuta and alif maqsura.
FINAL_A = {"ا", *_AT_END}

_TO_ARABIC = {
    spelling: letter for letter in "ايوبتثجخدذرزسشغفقكلمنهحع" for spelling in _SPELLINGS[letter][0].split()
} | {"a": "ا", "e": "", "i": "ي", "o": "و", "u": "و", "h": "ه", "p": "ب", "v": "ف", "x": "كس", " ": " "}


@lru_cache(maxsize=4096)
def mismatch(arabic: str, latin: str, limit: float) -> float:
    """How unlikely it is that these spell one name: 0 is a perfect fit, and 1 a wrong letter.

    Anything above `limit` is reported as infinite.
    """
    best: dict[tuple[int, int], float] = {}
    paths = [(0, 0, 0.0)]
    while paths:
        i, j, cost = paths.pop()
        if cost <= limit and cost < best.get((i, j), float("inf")):
            best[i, j] = cost
            paths += [(i + di, j + dj, cost + step) for di, dj, step in _steps(arabic, latin, i, j)]
    return best.get((len(arabic), len(latin)), float("inf"))


def _steps(arabic: str, latin: str, i: int, j: int) -> list[tuple[int, int, float]]:
    """Each way forward: Arabic letters used, Latin letters used, and the cost."""
    steps: list[tuple[int, int, float]] = []
    if j < len(latin):
        steps.append((0, 1, _unwritten_latin(latin, j)))
    if i < len(arabic):
        letter = arabic[i]
        usual, rare = _SPELLINGS.get(letter, (letter, ""))
        usual += " " + (_AT_START if i == 0 else _AT_END if i == len(arabic) - 1 else {}).get(letter, "")
        for spellings, cost in ((usual, 0.0), (rare, _RARE)):
            steps += [
                (1, len(spelling), cost) for spelling in spellings.split() if latin.startswith(spelling, j)
            ]
        steps.append((1, 0, _UNWRITTEN.get(letter, _MISTAKE)))
        if j < len(latin):
            steps.append((1, 1, _MISTAKE))
    return steps


def _unwritten_latin(latin: str, j: int) -> float:
    char, is_last = latin[j], j == len(latin) - 1
    if j == 0:
        return _MISTAKE
    if is_last and char in "eh":
        return _SHORT_VOWEL
    if char not in _VOWELS:
        return _SHORT_VOWEL if char == latin[j - 1] else _MISTAKE
    # Arabic does write a vowel that ends a name, and a long one, which is often spelled with two letters.
    if is_last:
        return _UNWRITTEN["ي"]
    return _HALF_A_LONG_VOWEL if latin[j - 1] in _VOWELS or latin[j + 1] in _VOWELS else _SHORT_VOWEL


def guess(name: str, script: str, wanted_script: str) -> str:
    """A name in another script, for its owner to correct. It is empty if there is no table for the two."""
    match script, wanted_script:
        case "Latin", "Arabic":
            return _to_arabic(name).strip()
        case "Arabic", "Latin":
            return _to_latin(name)
    return ""


def _to_arabic(latin: str) -> str:
    simple = re.sub(r"([^aeiou])\1", r"\1", re.sub(r"(?<=[aeiou])h(?![aeiou])", "", latin))
    pieces = re.findall("|".join(sorted(_TO_ARABIC, key=len, reverse=True)), simple)
    opening = "ا" if latin[:1] in "eiou" else ""
    return opening + "".join(_TO_ARABIC[piece] for piece in pieces)


def _to_latin(arabic: str) -> str:
    spelled = ""
    for word in arabic.split():
        sounds = [_SPELLINGS.get(letter, (letter, ""))[0].split()[0] for letter in word]
        sounds[0] = {"u": "w", "i": "y"}.get(sounds[0], sounds[0])
        if word.endswith("ه"):
            sounds[-1] = "a"
        spelled += " " + sounds[0]
        for sound in sounds[1:]:
            spelled += sound if spelled[-1] in _VOWELS or sound in _VOWELS else "a" + sound
    return spelled.strip().title()
