"""Speech that another recogniser, such as a browser's, has written down."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, Protocol

from voicegame.client.input.phrase_tree import Meaning
from voicegame.client.input.scoring import Scorer
from voicegame.client.intent import Understood
from voicegame.client.scene import Scene
from voicegame.words.folding import fold

SURE_CONFIDENCE = 0.8
SECONDS_PER_WORD, QUIET_SECONDS = 0.4, 0.8


class Phrases(Protocol):
    def meanings(self) -> Iterator[Meaning]: ...
    def continuations(self) -> Iterator[tuple[str, "Phrases"]]: ...


class _Scores(NamedTuple):
    meanings: Mapping[Meaning, float]
    free_text: str
    free_score: float
    seconds: float


def understand_transcript(text: str, confidence: float, scene: Scene) -> Understood:
    """Read a transcript as our own recogniser's words are. A doubtful move on others is asked about."""
    scorer = Scorer(scene)
    exact = dict.fromkeys(meanings(scorer.phrases, fold(text)), 0.0)
    found = scorer.understand(_Scores(exact, text, 0, seconds_of(text)))
    # A menu's own items and dictation have their own questions, where they need any.
    is_safe = all(scene.context.is_harmless(each) or each.text for each in found.intents)
    return found._replace(sure=found.sure and (is_safe or confidence >= SURE_CONFIDENCE))


def seconds_of(text: str) -> float:
    return QUIET_SECONDS + SECONDS_PER_WORD * len(text.split())


def meanings(phrases: Phrases, rest: str) -> Iterator[Meaning]:
    """What folded words mean in the tree of phrases that our own recogniser searches."""
    if not rest:
        yield from phrases.meanings()
    for words, continuation in phrases.continuations():
        if f"{rest} ".startswith(f"{fold(words)} "):
            yield from meanings(continuation, rest.removeprefix(fold(words)).strip())
