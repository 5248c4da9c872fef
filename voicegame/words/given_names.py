"""Well-known names in every language: for bots, and to suggest a player's name in the other script."""

from functools import cache, lru_cache
from typing import Literal

import msgspec

from voicegame.words import locales, spelling
from voicegame.words.folding import fold, is_arabic, is_name, unvowelled
from voicegame.words.names import START_OF_NAME, distance

_GROUPS: dict[str, Literal["male", "female"]] = {
    "male-bots": "male",
    "female-bots": "female",
    "male": "male",
    "female": "female",
}


class GivenName(msgspec.Struct, frozen=True):
    names: dict[str, str]  # By language.
    gender: Literal["male", "female"]
    for_bots: bool = False


@cache
def given_names() -> tuple[GivenName, ...]:
    by_language = {language: locales.read_yaml(language, "names.yaml") for language in locales.languages()}
    return tuple(
        GivenName(
            {language: names[group][key] for language, names in by_language.items()},
            gender,
            group.endswith("bots"),
        )
        for group, gender in _GROUPS.items()
        for key in next(iter(by_language.values()))[group]
    )


@lru_cache(maxsize=256)
def nearest(typed: str) -> tuple[float, GivenName]:
    """The known name that is most like this folded text, and its distance."""
    scored = (
        (min(distance(typed, fold(name)) for name in given.names.values()), given) for given in given_names()
    )
    return min(scored, key=lambda pair: pair[0])


def suggest(name: str) -> GivenName:
    """A name in both scripts, with the gender that it usually has."""
    folded = fold(name)
    own, other = ("ar", "en") if is_arabic(name) else ("en", "ar")
    gap, known = nearest(folded)
    if gap < START_OF_NAME:
        # Our spelling of the same name has the vowel marks that voices need.
        is_same = unvowelled(known.names[own]) == name
        return GivenName(known.names if is_same else {**known.names, own: name}, known.gender)
    guess = (spelling.to_latin if own == "ar" else spelling.to_arabic)(folded).strip()
    return GivenName({own: name, other: guess if is_name(guess) else name}, "male")
