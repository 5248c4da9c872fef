"""Cuts a line into cues: the words by which the game follows people's own way of putting things.

They are listed in `locales/*/cues`. Every language's are known at once, since people mix them.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import Any, Literal, NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from voicegame.words import locales
from voicegame.words.folding import fold
from voicegame.words.names import SeatFinder
from voicegame.words.templates import fold_template, parse_rules, unfold

LONGEST_PHRASE = 6
MOST_AFFIXES = 2  # On one word. Without a limit, the ways to take one apart grow exponentially.
SHORTEST_WITH_A_SLIP = 4
MOST_TABLES = 1000  # Whose names are kept indexed.
QUESTION_MARKS = "?\N{ARABIC QUESTION MARK}"
_STOPS = f".,;:!…\N{ARABIC COMMA}\N{ARABIC SEMICOLON}{QUESTION_MARKS}"
_LONG_LAST_LETTER = re.compile(r"(?i)([^\W\d])\1{2,}\b")  # As in "timeee".
_REPEATED_LETTER = re.compile(r"(\w)\1+")
_STRETCH = re.compile(f"([^{_STOPS}]+)([{_STOPS}]*)")
# Before any other word, the same letter is more likely a part of it.
_INFLECTED = ("bad", "good", "role", "think", "against", "favour", "action", "topic")
_JOINS_ONLY = {
    "filler": ("name", "number", "role", "seat", "nobody", "topic", "action"),
    "ending": _INFLECTED,
}

Seats = Sequence[Iterable[str]]  # Each player's names, in the order of their seats.


class Cue(NamedTuple):
    """A word or a phrase. One with no kinds is not known."""

    kinds: frozenset[str] = frozenset()
    seat: int = 0  # Of a `name` or a `number`.
    role: str = ""
    actions: tuple[str, ...] = ()  # Of an `action`.
    topic: str = ""
    is_prefix: bool = False  # It was joined to the next word.

    def is_a(self, *kinds: str) -> bool:
        return not self.kinds.isdisjoint(kinds)


_UNKNOWN = Cue()


class Stretch(NamedTuple):
    """The words between two punctuation marks."""

    cues: list[Cue]
    has_question_mark: bool


class _Affix(NamedTuple):
    kind: str
    start: str
    end: str


def has_question_mark(text: str) -> bool:
    return any(mark in text for mark in QUESTION_MARKS)


def cue_of(*kinds: str, seat: int = 0) -> Cue:
    return Cue(frozenset(kinds), seat)


class Lexicon:
    def __init__(self, purpose: str) -> None:
        self.topics: list[str] = []  # In the order in which they win.
        self.finder = ""  # The role whose opinions are findings.
        self._phrases: defaultdict[str, Cue] = defaultdict(Cue)
        self._affixes: list[_Affix] = []
        self._affixes_between = lru_cache(maxsize=4096)(self._find_affixes_between)
        self._respelled: dict[str, str] = {}
        self._inherited: set[str] = set()  # A phrase has these kinds if any part of it does.
        for language in locales.default_first():
            self._add_cues(locales.cues(language, purpose))
            self._add_values(locales.commands(language))
        for phrase in list(self._phrases) if self._inherited else ():
            self._inherit(phrase)
        self._to_respell = re.compile(rf"\b({'|'.join(self._respelled)})\b")
        self._command_words: defaultdict[str, list[str]] = defaultdict(list)  # By first letter.
        for phrase, cue in self._phrases.items():
            if (
                " " in phrase
                and self._phrases.get(phrase.split()[0], Cue()).kinds == {"question"}
                and cue.topic
            ):
                self._phrases[phrase] = cue._replace(kinds=cue.kinds | {"question"})
            elif " " not in phrase and cue.is_a("action", "yes", "no"):
                self._command_words[phrase[0]].append(phrase)

    def __contains__(self, folded: str) -> bool:
        return folded in self._phrases

    def read(self, text: str, seats: Seats) -> list[Stretch]:
        players = _seat_finder(tuple(map(tuple, seats)))
        text = _LONG_LAST_LETTER.sub(r"\1", text)
        text = self._to_respell.sub(lambda word: self._respelled[word[0]], text.lower())
        stretches = [
            Stretch(list(self._cues(fold(words).split(), players)), has_question_mark(stop))
            for words, stop in _STRETCH.findall(text)
        ]
        # A player may be called Will. That word is their name only if nobody else is named.
        is_anybody_named = any(cue.kinds == {"name"} for each in stretches for cue in each.cues)
        return [
            each._replace(cues=[_as_word(cue) if is_anybody_named else cue for cue in each.cues])
            for each in stretches
            if each.cues
        ]

    def _cues(self, words: list[str], players: SeatFinder) -> Iterator[Cue]:
        index, previous = 0, Cue()
        while index < len(words):
            ahead = words[index : index + LONGEST_PHRASE]
            cues, length = (
                self._known(ahead, players)
                or self._drawn_out(ahead, players)
                or ([self._unknown(ahead[0], players)], 1)
            )
            if previous.is_a("not") and len(cues) > 1 and cues[0].is_a("not"):
                del cues[0]  # In some dialects one negation has two halves.
            for cue in cues:
                is_seat = previous.is_a("seat") and cue.is_a("number") and 0 < cue.seat <= players.count
                yield (previous := cue_of("name", seat=cue.seat) if is_seat else cue)
            index += length

    def _known(
        self, words: list[str], players: SeatFinder, affixes: int = MOST_AFFIXES
    ) -> tuple[list[Cue], int] | None:
        """The longest phrase or name that these words start with, and how many words it has."""
        for length in range(len(words), 0, -1):
            phrase = " ".join(words[:length])
            cue = self._phrases.get(phrase, _UNKNOWN)
            if seat := players.by_name.get(phrase):
                return [cue._replace(kinds=cue.kinds | {"name"}, seat=seat)], length
            if cue.kinds:
                return [cue], length
        if seat := players.by_spelling(words[0]):
            return [cue_of("name", seat=seat)], 1
        return self._joined(words, players, affixes - 1) if affixes else None

    def _drawn_out(self, words: list[str], players: SeatFinder) -> tuple[list[Cue], int] | None:
        """A known word whose letters are drawn out, as in "yesss"."""
        short = _REPEATED_LETTER.sub(r"\1", words[0])
        return self._known([short, *words[1:]], players) if short != words[0] and len(short) > 2 else None

    def _joined(self, words: list[str], players: SeatFinder, affixes: int) -> tuple[list[Cue], int] | None:
        for kind, start, end in self._affixes_between(words[0][0], words[0][-1]):
            stem = words[0].removeprefix(start).removesuffix(end)
            is_joined = len(stem) > 1 and len(start + stem + end) == len(words[0])
            found = self._known([stem, *words[1:]], players, affixes) if is_joined else None
            if found and (kind not in _JOINS_ONLY or found[0][0].is_a(*_JOINS_ONLY[kind])):
                if kind == "ending" or (kind == "filler" and found[0][0].actions):  # It may be another word.
                    return [cue._replace(kinds=cue.kinds | {"slip"}) for cue in found[0]], found[1]
                return [
                    *([Cue(frozenset({kind}), is_prefix=True)] if start or kind == "not" else []),
                    *found[0],
                ], found[1]
        return None

    def _find_affixes_between(self, first_letter: str, last_letter: str) -> list[_Affix]:
        return [
            each for each in self._affixes if each.start[:1] in first_letter and each.end[-1:] in last_letter
        ]

    def _unknown(self, word: str, players: SeatFinder) -> Cue:
        if seat := players.by_slip(word):
            return cue_of("name", "slip", seat=seat)
        circumfixes = (each for each in self._affixes_between(word[0], word[-1]) if each.start and each.end)
        kinds = [kind for kind, start, end in circumfixes if word.startswith(start) and word.endswith(end)]
        return cue_of(*kinds, "unclear") if kinds else self._mistyped(word)

    def _mistyped(self, word: str) -> Cue:
        """A command's word with one slip. Its first letter stays, since another there may be a negation."""
        known = self._command_words.get(word[0], []) if len(word) >= SHORTEST_WITH_A_SLIP else []
        near = process.extractOne(word, known, scorer=OSA.distance, score_cutoff=1)
        return (
            self._phrases[near[0]]._replace(kinds=self._phrases[near[0]].kinds | {"slip"}) if near else Cue()
        )

    def _add_cues(self, source: dict[str, Any]) -> None:
        rules = parse_rules({name: fold_template(text) for name, text in source["rules"].items()})
        self._respelled |= {word.lower(): other for word, other in source["respelled"].items()}

        def phrases(listed: str) -> Iterator[str]:
            for template in map(fold_template, " ".join(listed.split()).split(", ")):
                yield from unfold(template, rules) if re.search(r"[\[(<]", template) else [template]

        self._inherited.update(source.get("inherited", ()))
        self.finder = source.get("finder", self.finder)
        for kind, forms in source["joined"].items():
            self._affixes += [_Affix(kind, *map(fold, form.split("*"))) for form in forms]
        for kind, listed in source["cues"].items():
            for phrase in phrases(listed):
                self._add(phrase, kind)
        for actions, listed in source.get("actions", {}).items():
            for phrase in phrases(listed):
                self._add(phrase, "action", actions=(*self._phrases[phrase].actions, *actions.split()))
        for role, listed in source.get("roles", {}).items():
            for phrase in phrases(listed):
                self._add(phrase, "role", role=self._phrases[phrase].role or role)
        for topic, listed in source.get("topics", {}).items():
            self.topics.append(topic)
            for phrase in phrases(listed):
                self._add(phrase, "topic", topic=self._phrases[phrase].topic or topic)

    def _add_values(self, commands: dict[str, Any]) -> None:
        for lists in (commands["lists"], *(game["lists"] for game in commands["games"].values())):
            for role, forms in lists.get("role", {}).items():
                for form in map(fold, forms):
                    self._add(form, "role", role=role)
                    if self._phrases.get(form.split()[0], Cue()).is_a("bad-side"):
                        self._add(form, "bad-side")  # Such as Arabic's "plain mafia", which still accuses.
        for seat, forms in commands["lists"]["seat"].items():
            for form in (str(seat), *forms) if isinstance(seat, int) else ():
                self._add(fold(form), "number", seat=seat)

    def _inherit(self, phrase: str) -> None:
        words = phrase.split()
        for start, end in combinations(range(len(words) + 1), 2):
            for kind in self._inherited & self._phrases.get(" ".join(words[start:end]), Cue()).kinds:
                self._add(phrase, kind)

    def _add(self, phrase: str, kind: str, **values: Any) -> None:
        cue = self._phrases[phrase]
        self._phrases[phrase] = cue._replace(kinds=cue.kinds | {kind}, **values)


def _as_word(cue: Cue) -> Cue:
    is_both = cue.is_a("name") and cue.kinds - {"name", "slip"}
    return cue._replace(kinds=cue.kinds - {"name"} | {"slip"}) if is_both else cue


_seat_finder = lru_cache(maxsize=MOST_TABLES)(SeatFinder)


def split_at(cues: Iterable[Cue], *kinds: str) -> list[list[Cue]]:
    """Cut before each cue of these kinds."""
    clauses: list[list[Cue]] = [[]]
    for cue in cues:
        if cue.is_a(*kinds):
            clauses.append([])
        clauses[-1].append(cue)
    return [clause for clause in clauses if clause]


@cache
def lexicon(purpose: Literal["answers", "chat", "commands", "conversation"]) -> Lexicon:
    return Lexicon(purpose)
