"""What can be said at one moment. It is plain data, since it goes to the recogniser's process."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from voicegame.client.intent import Intent
from voicegame.client.menu import Dictation, Item
from voicegame.client.understanding import Context
from voicegame.words.folding import fold, unvowelled
from voicegame.words.given_names import given_names
from voicegame.words.grammar import grammar

LABEL = "label"  # The action of an intent whose text is the label of a menu item.
TEXT = "text"  # The action of one whose text answers a question such as "what is your name".
SHORTEST_PART = 4


@dataclass(frozen=True)
class Scene:
    context: Context
    labels: tuple[tuple[str, Intent], ...] = ()  # The ways to say the open menu's items.
    numbers: tuple[int, ...] = ()  # Those that the open menu takes.
    dictation: Dictation = ""
    other_languages: tuple[str, ...] = ()  # Until the player has chosen one.
    is_caption: bool = False  # Nothing is a command, and every word is wanted.


def label_phrases(items: Sequence[Item], *, in_part: bool) -> tuple[tuple[str, Intent], ...]:
    """A label is said without its value, as "Pitch" for "Pitch: 50". Its start or end may do, if unique."""
    wholes: dict[str, Intent] = {}
    parts: defaultdict[str, set[Intent]] = defaultdict(set)
    for item in items:
        intent = item.intent or Intent(LABEL, text=item.label)
        clauses = [_words(clause) for clause in re.split("[,،]", item.label.partition(":")[0])]
        for phrase in (" ".join(clauses), *map(_words, item.also)):
            wholes.setdefault(phrase, intent)
        for words in (clause.split() for clause in clauses if in_part and not intent.args):
            for cut in range(len(words)):
                parts[" ".join(words[cut:])].add(intent)
                parts[" ".join(words[: cut + 1])].add(intent)
    unique = {
        part: meant.pop() for part, meant in parts.items() if len(meant) == 1 and len(part) >= SHORTEST_PART
    }
    return tuple((phrase, intent) for phrase, intent in (unique | wholes).items() if fold(phrase))


def name_phrases(language: str) -> tuple[tuple[str, Intent], ...]:
    """A name that the game knows is heard better than one that has to be taken down."""
    names = [unvowelled(given.names[language]) for given in given_names()]
    starts = ("", f"{grammar(language).introduction} ")
    return tuple((start + name, Intent(TEXT, text=name)) for name in names for start in starts)


def _words(text: str) -> str:
    return " ".join(unvowelled(text).strip(" .?؟").split())
