"""Well-known names in every language: for bots, and to suggest a player's name in other scripts."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Literal

import msgspec

from voicegame.words import locales, scripts, transliteration
from voicegame.words.folding import fold, is_name, unvowelled
from voicegame.words.name_rules import why_not_a_name
from voicegame.words.names import START_OF_NAME, distance
from voicegame.words.phrasebook import Phrasebook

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
        for key in by_language[locales.DEFAULT_LANGUAGE][group]
    )


@lru_cache(maxsize=256)
def nearest(typed: str) -> tuple[float, GivenName]:
    """The known name that is most like this folded text, and its distance."""
    scored = (
        (min(distance(typed, fold(name)) for name in given.names.values()), given) for given in given_names()
    )
    return min(scored, key=lambda pair: pair[0])


def suggest(name: str) -> GivenName:
    """A name for every language, with the gender that it usually has. In its own script it stays as given."""
    folded, own = fold(name), _language_of_name(name)
    script = locales.language(own).script
    gap, known = nearest(folded)
    if gap >= START_OF_NAME:
        guesses = {
            code: transliteration.guess(folded, script, locales.language(code).script)
            for code in (own, *locales.languages())
        }
        return GivenName(
            {
                code: guess if is_name(guess) and not why_not_a_name(guess) else name
                for code, guess in guesses.items()
            },
            "male",
        )
    names = dict(known.names)
    for code, spelling in known.names.items():
        # Our spelling of the same name has the vowel marks that voices need.
        if locales.language(code).script == script and unvowelled(spelling) != name:
            names[code] = name
    return GivenName(names, known.gender)


def welcome(words: Phrasebook, names: Mapping[str, str]) -> str:
    """Greets a player who has just given a name, and tells them how it is written in each other script."""
    others = [
        words("first-named-other", language=code, name=names[code])
        for code in scripts.other_script_languages(words.language)
    ]
    return words("first-named", name=names[words.language], others=" ".join(others), count=len(others))


def _language_of_name(name: str) -> str:
    default = locales.DEFAULT_LANGUAGE
    found = (scripts.language_of(letter, default) for letter in filter(str.isalpha, name))
    return next((code for code in found if code != default), default)
