"""What can be made of the words that Whisper wrote down by itself, when they are none of the phrases."""

from collections.abc import Mapping
from typing import Protocol

from rapidfuzz import fuzz

from voicegame.client.input import own_words, parser
from voicegame.client.input.dictation import dictated
from voicegame.client.input.phrase_tree import SENTENCE_WORDS, Meaning
from voicegame.client.intent import TEXT, Intent, Understood
from voicegame.client.scene import Scene
from voicegame.words.folding import fold

LEAST_FREE_SCORE = -8  # For the player's own words.
LIKE_A_LABEL, VERY_LIKE_A_LABEL, LABEL_LEAD = 60, 78, 15  # Percent.
MOST_REPEATS = 6  # Of one word in a row. Past that, Whisper is stuck.
MOST_NAME_LAG = 6  # In nats, behind the free reading.


class Scores(Protocol):
    """What a recogniser made of one utterance, in nats."""

    @property
    def meanings(self) -> Mapping[Meaning, float]: ...
    @property
    def free_text(self) -> str: ...
    @property
    def free_score(self) -> float: ...
    @property
    def seconds(self) -> float: ...


class FreeReading:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        labels = scene.labels if scene.context.focus else ()  # In a game's own menu, talk could be like one.
        self._long_labels = {fold(text): each for text, each in labels if len(text.split()) > 1}

    def is_wanted_whole(self, start: str) -> bool:
        """Whether speech that starts so must be taken down to its end."""
        scene, folded = self._scene, fold(start)
        said = folded.split()[:-1]  # The last word may be unfinished.
        if len(said) > MOST_REPEATS and len(set(said[-MOST_REPEATS - 1 :])) == 1:
            return False
        if scene.dictation in ("code", "address", "letters", "note") or dictated(start, scene):
            return True
        starts = (label[: len(folded)] for label in self._long_labels)
        if any(fuzz.ratio(folded, each) >= LIKE_A_LABEL for each in starts):
            return True
        is_looping = len(set(said)) < len(said) - 1
        return not is_looping and (scene.is_invited or own_words.is_all_known(" ".join(said), scene.context))

    def known_name(self, taken: Intent, heard: Scores) -> Intent | None:
        """Whisper prefers a word that it knows to a name that it does not, as Rainier to Rania."""
        near = {
            name: score
            for meaning, score in heard.meanings.items()
            for name in meaning.intents
            if name.action == TEXT and heard.free_score - score <= MOST_NAME_LAG
        }
        alike = (name for name in near if fuzz.ratio(fold(name.text), fold(taken.text)) >= LIKE_A_LABEL)
        return max(alike, key=near.__getitem__, default=None)

    def label_like(self, text: str) -> Understood | None:
        """A long item may be misheard in every word, yet be like no other. A word more may be a "not"."""
        folded, likeness = fold(text), dict[Intent, float]()
        for label, intent in self._long_labels.items():
            likeness[intent] = max(fuzz.ratio(folded, label), likeness.get(intent, 0))
        best, second, *_ = [*sorted(likeness.values(), reverse=True), 0, 0]
        if best < LIKE_A_LABEL or best - second < LABEL_LEAD / 2:
            return None
        intent, size = max(likeness, key=likeness.__getitem__), len(folded.split())
        is_whole = bool(intent.text) and size == len(fold(intent.text).split()) >= SENTENCE_WORDS
        return Understood([intent], sure=is_whole and best >= max(VERY_LIKE_A_LABEL, second + LABEL_LEAD))

    def in_own_words(self, heard: Scores) -> Understood | None:
        """Speech that is none of the phrases is at best worth a question."""
        scene, text = self._scene, heard.free_text
        # With no key pressed, one unknown word makes it likelier to be talk.
        is_for_game = scene.is_invited or (
            len(text.split()) > 1 and own_words.is_all_known(text, scene.context)
        )
        if scene.dictation or heard.free_score < LEAST_FREE_SCORE or not is_for_game:
            return None
        found = parser.in_own_words(text, scene.context)
        intents = (
            []
            if found.is_talk and not scene.is_invited
            else list(filter(scene.context.allows, found.intents))
        )
        return Understood(intents) if intents else None
