"""One language's commands, from its `commands` folder, matched by hassil.

hassil is slow to import and is not needed before the first word, so each method imports it for itself.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache, cached_property
from typing import Any, NamedTuple

from rapidfuzz.distance import OSA

from voicegame.words import locales
from voicegame.words.folding import fold, plain
from voicegame.words.phrasebook import Phrasebook
from voicegame.words.templates import SYNTAX, fold_template, parse_rules, unfold

HIGHEST_NUMBER = 99
SHORTEST_WORD_TO_CORRECT = 4
CHAT_MARKS = "'’"


class Match(NamedTuple):
    action: str
    values: dict[str, int | str]  # By slot, in no order.


class Grammar:
    def __init__(self, language: str, game: str) -> None:
        from hassil import Intents

        source = _with_game(locales.commands(language), game)
        self._forms: dict[str, list[str]] = source["commands"]
        self._rules: dict[str, str] = source["rules"]
        self._lists: dict[str, dict[Any, list[str]]] = source["lists"]
        self._lists["language"] = _language_names(language, self._lists.get("language", {}))
        self._chat_verbs = {fold(verb) for verb in source["chat"]}
        self._openers = {
            fold(opener): action for action, openers in source.get("worded", {}).items() for opener in openers
        }
        self.introduction: str = source["introductions"][0]
        self._introductions = [fold(phrase).split() for phrase in source["introductions"]]
        self.weak_alone = frozenset(map(fold, source["speech"]["weak-alone"]))
        self.leanings: dict[int | str, float] = source["speech"]["leanings"]
        self._fillers = [fold(filler) for filler in source["fillers"]]
        rules = {name: fold_template(template) for name, template in source["rules"].items()}
        commands = {action: list(map(fold_template, forms)) for action, forms in source["commands"].items()}
        self._intents = Intents.from_dict(
            {
                "language": language,
                "settings": {"filter_with_regex": False},
                "expansion_rules": rules,
                "intents": {action: {"data": [{"sentences": forms}]} for action, forms in commands.items()},
            }
        )
        phrases = {slot: [(fold(text), value) for text, value in self.phrases(slot)] for slot in self._lists}
        phrases["seat"] += [(str(number), number) for number in range(HIGHEST_NUMBER + 1)]
        self._phrases = phrases
        texts = [*rules.values(), *(form for forms in commands.values() for form in forms), *self._fillers]
        texts += map(fold, source["not-slips"])
        texts += [phrase for pairs in phrases.values() for phrase, _ in pairs]
        self.vocabulary = frozenset(word for text in texts for word in SYNTAX.sub(" ", text).split())

    def matches(self, folded: str, names: Iterable[str]) -> Iterator[Match]:
        """Every reading of a line, in which any of `names` may stand for a player."""
        from hassil import TextSlotList, recognize_all

        lists: dict[str, list[tuple[str, int | str]]] = {
            **self._phrases,
            "name": [(name, name) for name in names],
        }
        slot_lists: Any = {
            slot: TextSlotList.from_tuples(
                [pair for pair in pairs if pair[0] in folded], allow_template=False
            )
            for slot, pairs in lists.items()
        }
        for result in recognize_all(folded, self._intents, slot_lists=slot_lists, skip_words=self._fillers):
            yield Match(result.intent.name, {entity.name: entity.value for entity in result.entities_list})

    def typo_corrections(self, folded: str) -> Iterator[str]:
        """The line with one typo in a command word put right, in each possible way."""
        words = folded.split()
        for index, word in enumerate(words):
            for known in sorted(self.vocabulary) if word not in self.vocabulary else ():
                if _is_typo(word, known):
                    yield " ".join([*words[:index], known, *words[index + 1 :]])

    def chat(self, line: str) -> str | None:
        """The words for the table, exactly as typed, if the line asks to say some."""
        line = plain(line)
        if line.startswith(tuple(CHAT_MARKS)):
            return line[1:].strip()
        verb, _, rest = line.partition(" ")
        return rest if fold(verb) in self._chat_verbs else None

    def free_text_command(self, line: str) -> tuple[str, str] | None:
        """An action that takes the player's own words, and those words, as in "I work as an astronaut"."""
        words = plain(line).split()
        for count in reversed(range(1, len(words))):
            if action := self._openers.get(" ".join(map(fold, words[:count]))):
                return action, " ".join(words[count:]).strip(".,!?،؟")
        return None

    def introduced_name(self, line: str) -> str:
        """The name in "my name is Sara.", or the whole line if it has no such start."""
        words = line.split()
        for count in reversed(range(len(words))):
            if not count or fold(" ".join(words[:count])).split() in self._introductions:
                return " ".join(words[count:]).strip(".,!?،؟")
        return ""

    @property
    def slots(self) -> list[str]:
        return list(self._lists)

    def values(self, slot: str) -> tuple[int | str, ...]:
        return tuple(self._lists[slot])

    def phrases(self, slot: str) -> list[tuple[str, int | str]]:
        """A list's words as they are written, with their values."""
        return [(phrase, value) for value, forms in self._lists[slot].items() for phrase in forms]

    def phrasings(self, action: str) -> set[str]:
        """Every way to put a command, with its slots left in braces. `{target}` stands for that rule."""
        return {frame for form in self._forms[action] for frame in unfold(form, self._parsed_rules)}

    def rule_phrasings(self, rule: str) -> set[str]:
        """Every way to put an expansion rule, such as `target`."""
        return unfold(self._rules[rule], self._parsed_rules)

    @cached_property
    def _parsed_rules(self) -> dict[str, Any]:
        return parse_rules({**self._rules, "target": "{target}"})

    def knows(self, action: str) -> bool:
        return action in self._forms

    def line(self, action: str, **values: int | str) -> str:
        """How to type a command: its first form. Slots with no value are left out."""

        def fill(slot: re.Match[str]) -> str:
            name = slot[0][1:-1]
            if name not in values:
                return ""
            return self._lists.get(name, {}).get(values[name], [str(values[name])])[0]

        return re.sub(r"\{\w+\}|<\w+>", fill, self._forms[action][0]).strip()


def _with_game(source: dict[str, Any], game: str) -> dict[str, Any]:
    """Adds one rule set's words. Only that game knows them, so they never get in another's way."""
    for section, entries in source["games"].get(game, {}).items():
        for name, more in entries.items():
            known = source.setdefault(section, {}).get(name)
            source[section][name] = (
                more if not known else known + more if isinstance(more, list) else known | more
            )
    return source


def _language_names(language: str, listed: dict[str, list[str]]) -> dict[str, list[str]]:
    """How to ask for each language. One that the grammar does not list goes by its name, here and at home."""
    names = {code: forms for code, forms in listed.items() if code in locales.languages()}
    for code in locales.languages():
        if code not in names:
            names[code] = list(
                dict.fromkeys(Phrasebook(each).language_name(code) for each in (language, code))
            )
    return names


def _is_typo(word: str, known: str) -> bool:
    """Whether one edit makes it the known word. A letter added at either end may be an Arabic negation."""
    has_same_ends = word[0] == known[0] and (word[-1] == known[-1] or known.startswith(word))
    return has_same_ends and len(known) >= SHORTEST_WORD_TO_CORRECT and OSA.distance(word, known) == 1


def grammar(language: str, game: str = "") -> Grammar:
    return _grammar(language, game if game and game in _games(language) else "")


@cache
def _games(language: str) -> frozenset[str]:
    return frozenset(locales.commands(language)["games"])


_grammar = cache(Grammar)
