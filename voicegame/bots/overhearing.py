"""Picks plain accusations, defences, claims and questions out of free talk, in any of the game's languages.

The words that it looks for are in `locales/*/overheard.yaml`, which explains them.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from rapidfuzz.distance import OSA

from voicegame.protocol.messages import Arg, Player
from voicegame.words import locales
from voicegame.words.folding import fold

LONGEST_PHRASE = 4
MOST_WORDS_BETWEEN = 3
MOST_MEANINGS = 3
SHORTEST_NAME_WITH_A_SLIP = 5
OPPOSITE = {"accuse": "defend", "defend": "accuse"}
_CLAUSE = re.compile(r"([^.,;:!?]+)([.,;:!?]*)")
_PLAIN_STOPS = {0x60C: ",", 0x61B: ";", 0x61F: "?"}  # The Arabic ones.


class OverheardStatement(NamedTuple):
    action: str  # A statement, or `found` for an accusation or defence that is given as a finding.
    args: tuple[Arg, ...] = ()


class _Token(NamedTuple):
    kinds: frozenset[str] = frozenset()
    value: Arg = 0  # A seat or a role.


class _Lexicon(NamedTuple):
    phrases: dict[str, _Token]
    prefixes: tuple[str, ...]
    suffixes: tuple[str, ...]


def overhear(text: str, speaker: int, players: Sequence[Player]) -> tuple[OverheardStatement, ...]:
    return _overhear(text, speaker, tuple(tuple(player.names.values()) for player in players))


@lru_cache(maxsize=512)  # Every bot at a table hears the same words.
def _overhear(text: str, speaker: int, names: tuple[tuple[str, ...], ...]) -> tuple[OverheardStatement, ...]:
    seats = {fold(name): seat for seat, own in enumerate(names, 1) for name in own}
    meanings: list[OverheardStatement] = []
    named, is_finding = 0, False
    for words, stop in _CLAUSE.findall(text.translate(_PLAIN_STOPS)):
        tokens = list(_tokens(fold(words).split(), seats, len(names)))
        is_question = "?" in stop or any("question" in first.kinds for first in tokens[:1])
        for clause in _split(tokens):
            named = next((int(token.value) for token in clause if "name" in token.kinds), named)
            kinds = {kind for token in clause for kind in token.kinds}
            is_finding |= "checked" in kinds
            if asked := kinds & {"ask"} or (kinds & {"why"} if len(clause) <= LONGEST_PHRASE else None):
                about = named or (speaker if "i" in kinds else 0)
                meanings.append(OverheardStatement(asked.pop(), (about,) if about else ()))
            elif not is_question and "unsure" not in kinds:
                meanings += _assertions(clause, speaker, named)
    if len(meanings) == 1 and meanings[0].action in ("ask", "why") and named:
        return (meanings[0]._replace(args=(named,)),)  # The name may follow the question.
    if is_finding or any(meaning.action == "claim" for meaning in meanings):
        meanings = [_as_finding(meaning, speaker) for meaning in meanings]
    return tuple(dict.fromkeys(meanings))[:MOST_MEANINGS]


def _as_finding(meaning: OverheardStatement, speaker: int) -> OverheardStatement:
    if meaning.action not in OPPOSITE or meaning.args == (speaker,):
        return meaning
    return OverheardStatement(
        "found", (*meaning.args, "mafia" if meaning.action == "accuse" else "not-mafia")
    )


def _split(tokens: list[_Token]) -> list[list[_Token]]:
    clauses: list[list[_Token]] = [[]]
    for token in tokens:
        if "break" in token.kinds:
            clauses.append([])
        else:
            clauses[-1].append(token)
    return clauses


def _assertions(clause: list[_Token], speaker: int, named: int) -> Iterator[OverheardStatement]:
    """Each cue is about the player just after it, or about the players shortly before it."""
    subjects: list[int] = []
    is_denied, gap, verdict = False, 0, ""
    for previous, token in zip([_Token(), *clause], clause, strict=False):
        kinds, found = token.kinds, []
        is_denied ^= "not" in kinds
        if (
            seat := int(token.value)
            if "name" in kinds
            else speaker
            if "i" in kinds
            else named * ("them" in kinds)
        ):
            subjects = [*subjects, seat] if "and" in previous.kinds and gap == 1 else [seat]
            gap = 0
            found = [(action, seat) for action in OPPOSITE if f"{action}-next" in previous.kinds]
            if verdict and "and" in previous.kinds and token is clause[-1]:
                found = [(verdict, seat)]
        elif "role" in kinds and subjects == [speaker] and not gap and not is_denied:
            yield OverheardStatement("claim", (token.value,))
        elif gap <= MOST_WORDS_BETWEEN:
            found = [(action, seat) for action in OPPOSITE if action in kinds for seat in subjects]
            gap += not kinds & {"not", "filler"}
        for action, seat in found:
            verdict = OPPOSITE[action] if is_denied else action
            if seat != speaker or verdict == "defend":  # A confession is a joke more often than not.
                yield OverheardStatement(verdict, (seat,))
        if found:
            subjects, is_denied = [], False


def _tokens(words: list[str], seats: dict[str, int], size: int) -> Iterator[_Token]:
    """The longest known phrase or name at each place."""
    phrases, index = _lexicon().phrases, 0
    while index < len(words):
        for length in range(min(LONGEST_PHRASE, len(words) - index), 0, -1):
            phrase = " ".join(words[index : index + length])
            if known := _name(seats[phrase]) if phrase in seats else phrases.get(phrase):
                if "name" not in known.kinds or int(known.value) <= size:
                    yield known
                break
        else:
            yield from _near(words[index], seats)
        index += length


def _near(word: str, seats: dict[str, int]) -> list[_Token]:
    """A name or a cue with a letter joined to it, or a name with one slip."""
    phrases, prefixes, suffixes = _lexicon()
    for prefix in filter(word.startswith, prefixes):
        rest = word.removeprefix(prefix)
        if known := _name(seats[rest]) if rest in seats else phrases.get(rest):
            return [phrases[prefix], known] if prefix in phrases else [known]
    close = {
        seat
        for name, seat in seats.items()
        if name[:1] == word[0]
        and (
            word.removeprefix(name) in suffixes
            or (len(name) >= SHORTEST_NAME_WITH_A_SLIP and OSA.distance(word, name, score_cutoff=1) == 1)
        )
    }
    return [_name(close.pop()) if len(close) == 1 else _Token()]


def _name(seat: int) -> _Token:
    return _Token(frozenset({"name"}), seat)


@cache
def _lexicon() -> _Lexicon:
    kinds: dict[str, set[str]] = defaultdict(set)
    values: dict[str, Arg] = {}
    prefixes, suffixes = [], []
    for language in locales.languages():
        source, lists = locales.read_yaml(language, "overheard.yaml"), locales.commands(language)["lists"]
        prefixes += source["prefixes"]
        suffixes += source["suffixes"]
        for kind, phrases in source["cues"].items():
            for phrase in phrases:
                kinds[fold(phrase)].add(kind)
        numbers = [(seat, [str(seat), *forms]) for seat, forms in lists["seat"].items() if seat != "me"]
        seats = [
            (seat, [f"{word} {form}" for word in source["seat"] for form in forms]) for seat, forms in numbers
        ]
        for kind, entries in (("role", lists["role"].items()), ("name", seats)):
            for value, forms in entries:
                for form in map(fold, forms):
                    kinds[form].add(kind)
                    values[form] = value
    tokens = {phrase: _Token(frozenset(own), values.get(phrase, 0)) for phrase, own in kinds.items()}
    return _Lexicon(tokens, tuple(prefixes), tuple(suffixes))
