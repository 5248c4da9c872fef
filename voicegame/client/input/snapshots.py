"""Takes a snapshot of what can be typed or said now, from the modes and the open menu."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace

from voicegame.client.actions import Trait, free_actions, with_trait
from voicegame.client.dialogue import Dialogue
from voicegame.client.inputs import Moment
from voicegame.client.intent import LABEL, POLL_ANSWERS, TEXT, Intent
from voicegame.client.menu import Item, Menu
from voicegame.client.modes.base import TableMode
from voicegame.client.modes.game import GameMode
from voicegame.client.modes.room import RoomMode
from voicegame.client.modes.root import RootMode
from voicegame.client.scene import Context, Scene
from voicegame.client.settings_store import SettingsStore
from voicegame.words import locales
from voicegame.words.folding import fold, unvowelled
from voicegame.words.given_names import given_names
from voicegame.words.grammar import grammar

SCALE_NUMBERS = (*range(10), *range(10, 601, 10))
SHORTEST_PART = 4


@dataclass
class Snapshots:
    _dialogue: Dialogue
    _settings: SettingsStore
    _root: RootMode

    def moment(self) -> Moment:
        table = self._root.find(TableMode)
        return Moment(table.step_id if table else "", self._dialogue.top.number)

    def context(self, menu: Menu) -> Context:
        table, game = self._root.find(TableMode), self._root.find(GameMode)
        context = Context(
            self._settings.current.language,
            table.players if table else (),
            choices=table.choices if table else (),
            focus=[item.intent for item in menu.items if item.intent]
            if self._dialogue.depth or not game
            else [],
            is_question=self._dialogue.top.asking,
            numbers=tuple(menu.numbers),
            free_actions=free_actions(in_room=bool(self._root.find(RoomMode))),
            rules=game.seat.rules if game else self._root.home.game_spec.rules,
        )
        if past := self._root.past_games.reading:
            record = past.record
            return replace(context, players=record.players, seat=max(record.seat, 0), rules=record.rules)
        if not game:
            return context
        view = game.seat.view
        # If a poll's answer is not allowed, the server says why.
        answers = POLL_ANSWERS.values() if view.phase.poll and view.is_alive else ()
        return replace(context, seat=max(view.seat, 0), free_actions=(*context.free_actions, *answers))

    def scene(self) -> Scene:
        menu = self._dialogue.current()
        context = self.context(menu)
        is_at_table = bool(self._root.find(GameMode)) and not self._dialogue.depth
        labels = label_phrases(menu.items, in_part=not (is_at_table or menu.dictation))
        if self._root.find(RoomMode):
            labels += self._wake_word(Intent("listen"))
        if menu.dictation == "name":
            labels += _name_phrases(context.language)
        others = () if self._settings.knows_language else locales.languages()
        return Scene(
            context,
            labels,
            tuple(SCALE_NUMBERS if menu.on_number else menu.numbers),
            menu.dictation,
            with_trait(Trait.INTERRUPTS_TEXT),
            tuple(each for each in others if each != context.language),
            is_invited=self._settings.current.listen == "key",
        )

    def scene_on_air(self) -> Scene:
        """The table can hear the player, so only the wake word counts."""
        return Scene(Context(self._settings.current.language), self._wake_word(None))

    def scene_asleep(self) -> Scene:
        """Other commands are still recognised, so that none is taken for the one that wakes."""
        language, wake = self._settings.current.language, Intent("start-listening")
        return Scene(Context(language, focus=[wake], free_actions=free_actions(in_room=False)))

    def _wake_word(self, intent: Intent | None) -> tuple[tuple[str, Intent], ...]:
        words = self._dialogue.words
        return label_phrases(
            [Item(words("wake-word"), None, intent, words.synonyms("wake-word"))], in_part=False
        )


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


def _name_phrases(language: str) -> tuple[tuple[str, Intent], ...]:
    """A name that the game knows is heard better than one that has to be taken down."""
    names = [unvowelled(given.names[language]) for given in given_names()]
    starts = ("", f"{grammar(language).introduction} ")
    return tuple((start + name, Intent(TEXT, text=name)) for name in names for start in starts)


def _words(text: str) -> str:
    return " ".join(unvowelled(text).strip(" .?؟").split())
