"""The tree of phrases that can be spoken in a scene. It is unfolded from the same grammars as typing."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cache
from typing import NamedTuple

from voicegame.client.input.by_grammar import by_grammar, in_context, in_slot_order, meant
from voicegame.client.intent import ANSWERS, BARE_VALUE, LABEL, TEXT, Intent
from voicegame.client.scene import Scene
from voicegame.protocol.actions import STATEMENTS
from voicegame.protocol.messages import Arg
from voicegame.words.folding import fold
from voicegame.words.grammar import Grammar

SENTENCE_WORDS = 3
_SLOT = re.compile(r"\{(\w+)\}")
_FILLS = {"name": "target", "seat": "target"}


class Meaning(NamedTuple):
    intents: tuple[Intent, ...]  # More than one if the player must be asked which.
    is_weak: bool = False  # It was put in a word that is just as likely to be talk, such as a name.
    words: int = 1  # How many were said, up to `SENTENCE_WORDS`.
    leaning: float = 0
    is_named: bool = False  # A player's name was said.


STRAY_ANSWER = Meaning(())  # A yes or no, with no question open.


class _Filler(NamedTuple):
    written: str
    value: Arg
    said: str  # Whisper may write 2 where the player said "two".


@dataclass
class _Frames:
    """A tree of words, some of which hold a slot."""

    continuations: dict[str, "_Frames"] = field(default_factory=dict)
    actions: list[str] = field(default_factory=list)


@cache
def _frames(words: Grammar, actions: frozenset[str]) -> _Frames:
    root = _Frames()
    for action in sorted(actions):
        for frame in words.phrasings(action):
            node = root
            for word in frame.split():
                node = node.continuations.setdefault(word, _Frames())
            node.actions.append(action)
    return root


class PhraseTree:
    """Everything that can be said, as the root of the recogniser's search."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.context = context = scene.context
        words = context.grammar
        self.fillers = _fillers(scene)
        self.names = {fold(filler.said) for filler in self.fillers["name"]}
        self._odd_names = self.names & words.vocabulary  # A player may be called Two, or Skip.
        self._labels = {fold(phrase): intent for phrase, intent in scene.labels}
        self._typed: dict[str, tuple[Intent, ...]] = {}
        actions = {BARE_VALUE, *context.actions}
        if context.choices:  # Out of place, "undo" or "yes" must not be taken for the nearest move.
            actions.update(("retract", *ANSWERS))
        actions.update(each.action for each in context.focus)
        self._frames = _frames(words, frozenset(filter(words.knows, actions)))

    def meanings(self) -> Iterator[Meaning]:
        return iter(())

    def continuations(self) -> Iterator[tuple[str, "_PhraseSoFar"]]:
        yield from _PhraseSoFar(self, self._frames).continuations()
        for phrase, _ in self.scene.labels:
            yield phrase, _PhraseSoFar(self, _Frames(actions=[LABEL]), phrase)

    def meaning(self, said: str, intents: list[Intent], *, is_bare: bool) -> Meaning | None:
        """A move on a player who cannot be picked is kept, or it would be taken for one who can."""
        context, folded = self.context, fold(said)
        count = min(len(folded.split()), SENTENCE_WORDS)
        is_named = any(name in folded for name in self.names)
        if self.scene.dictation in ("chat", "note"):
            intents = [intent for intent in intents if intent.action in self.scene.interruptions]
        elif self._odd_names.intersection(folded.split()):
            intents = by_grammar(said, context).intents
        elif folded in self._labels:
            return Meaning((self._labels[folded],), folded in self.names, count, is_named=is_named)
        offered = {(choice.action, len(choice.slots)) for choice in context.choices}
        possible = [
            intent
            for intent in dict.fromkeys(intents)
            if (self.allows(intent) or (intent.action, len(intent.args)) in offered)
            # "Omar" and "mafia" are said at a table all day long.
            and not (is_bare and intent.action in (*STATEMENTS, "explain") and intent not in context.focus)
        ]
        if not possible:
            return (
                STRAY_ANSWER if context.choices and any(each.action in ANSWERS for each in intents) else None
            )
        words, meaning = context.grammar, meant(possible, context)
        leaning = 0 if is_named else words.leanings.get((meaning[0].action, *meaning[0].args)[-1], 0)
        is_weak = folded in self.names or folded in words.weak_alone
        return Meaning(tuple(meaning), is_weak, count, leaning, is_named)

    def meaning_of(self, typed: str) -> tuple[Intent, ...]:
        """What a phrase that is given as it would be typed means here, if anything."""
        if typed not in self._typed:
            found = by_grammar(typed, self.context)
            meaning = self.meaning(
                typed, found.intents if found.exact else [], is_bare=len(typed.split()) == 1
            )
            self._typed[typed] = meaning.intents if meaning else ()
        return self._typed[typed]

    def allows(self, intent: Intent) -> bool:
        if intent.action == BARE_VALUE:
            return intent.args[0] in self.scene.numbers
        context = self.context
        return (
            intent.action in (LABEL, TEXT)
            or context.allows(intent)
            or (intent.action == "retract" and bool(context.choices))
            or any(map(intent.begins, context.choices))
        )


@dataclass(frozen=True)
class _PhraseSoFar:
    """The start of a command, with the values given so far."""

    root: PhraseTree
    frames: _Frames
    said: str = ""
    values: dict[str, Arg] = field(default_factory=dict)

    def meanings(self) -> Iterator[Meaning]:
        actions, context = self.frames.actions, self.root.context
        said = [Intent(action, in_slot_order(action, self.values, context)) for action in actions]
        intents = [each for intent in said for each in in_context(intent, context)]
        meaning = self.root.meaning(self.said, intents, is_bare=actions == [BARE_VALUE]) if intents else None
        # A number may pick a menu item, but a player's name never does.
        is_name = fold(self.said) in self.root.names
        if meaning and not (is_name and any(each.action == BARE_VALUE for each in meaning.intents[:1])):
            yield meaning

    def continuations(self) -> Iterator[tuple[str, "_PhraseSoFar"]]:
        for word, frames in self.frames.continuations.items():
            if not (slot := _SLOT.search(word)):
                yield word, replace(self, frames=frames, said=f"{self.said} {word}")
                continue
            for filler in self.root.fillers[slot[1]]:
                said = f"{self.said} {word.replace(slot[0], filler.said)}"
                values = {**self.values, _FILLS.get(slot[1], slot[1]): filler.value}
                yield word.replace(slot[0], filler.written), _PhraseSoFar(self.root, frames, said, values)


def _fillers(scene: Scene) -> dict[str, list[_Filler]]:
    """The words that can stand in each slot."""
    context = scene.context
    words = context.grammar
    names = context.names
    wanted = {*names, *scene.numbers}
    numbers = [_Filler(text, number, text) for text, number in words.phrases("seat") if number in wanted]
    first_words = {filler.value: filler.said for filler in reversed(numbers)}
    numbers += [
        _Filler(str(number), number, first_words.get(number, str(number))) for number in sorted(wanted)
    ]

    def target(frame: str, number: _Filler) -> _Filler:
        name = names.get(int(number.value), "")
        written, said = (frame.format(name=name, seat=text) for text in (number.written, number.said))
        return _Filler(written, number.value, said)

    targets = [
        target(frame, number)
        for frame in sorted(words.rule_phrasings("target"))
        for number in numbers
        if number.value in names or "{name}" not in frame
    ]
    myself = [_Filler(text, context.seat, text) for text, seat in words.phrases("seat") if seat == "me"]
    return {
        **{slot: [_Filler(text, value, text) for text, value in words.phrases(slot)] for slot in words.slots},
        "name": [_Filler(name, seat, name) for seat, name in names.items()],
        "seat": numbers,
        "target": [*dict.fromkeys(targets), *(myself if context.seat else ())],
    }
