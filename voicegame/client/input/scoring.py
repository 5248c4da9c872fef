"""Turns the recogniser's scores into one of three outcomes: sure, "did you say", or nothing."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import inf
from typing import Protocol

from voicegame.client.input.by_grammar import by_grammar
from voicegame.client.input.phrase_tree import SENTENCE_WORDS, Meaning, PhraseTree
from voicegame.client.intent import BARE_VALUE, TEXT, Intent, Understood
from voicegame.client.scene import Scene
from voicegame.words.codes import digits_in
from voicegame.words.folding import plain
from voicegame.words.grammar import CHAT_MARKS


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


@dataclass(frozen=True)
class Threshold:
    """What the likeliest meaning must reach, in nats."""

    score: float
    lead: float  # Over the next meaning.
    lag: float  # The most that it may be behind words which are no command.


WORD_SURE, WORD_WORTH_ASKING = Threshold(score=-3.8, lead=1.7, lag=1), Threshold(score=-6, lead=0, lag=3)
# Every further word costs something, and Whisper may prefer a name that it knows better.
SENTENCE_SURE, SENTENCE_WORTH_ASKING = (
    Threshold(score=-4.5, lead=3, lag=1),
    Threshold(score=-7.5, lead=0, lag=4.5),
)
WORD_NEAR_MISS, SENTENCE_NEAR_MISS = Threshold(score=-7, lead=0, lag=3), Threshold(score=-9, lead=0, lag=7)
# Whisper can pass over most of a long remark, and report only the name in it.
SECONDS_PER_WORD, NATS_PER_SPARE_SECOND = 0.9, 4


class Scorer:
    def __init__(self, scene: Scene) -> None:
        self.phrases = PhraseTree(scene)
        self._scene = scene

    def understand(self, heard: Scores) -> Understood:
        command, dictated = self._command(heard), self._dictated(heard.free_text)
        return Understood([dictated], sure=True) if dictated and not command.sure else command

    def _command(self, heard: Scores) -> Understood:
        scores = self._scores(heard)
        if not scores:
            return Understood([])
        # Leanings choose among commands. They are no evidence that it was a command at all.
        ranks = {meaning: score + meaning.leaning for meaning, score in scores.items()}
        best = max(ranks, key=ranks.__getitem__)
        rivals = (rank for meaning, rank in ranks.items() if meaning.intents != best.intents)
        lead, lag = ranks[best] - max(rivals, default=-inf), heard.free_score - scores[best]
        is_short = best.words < SENTENCE_WORDS
        spare_seconds = max(heard.seconds - SECONDS_PER_WORD * best.words, 0) if is_short else 0
        score = scores[best] - NATS_PER_SPARE_SECOND * spare_seconds

        def clears(word: Threshold, sentence: Threshold) -> bool:
            bar = sentence if best.words > 1 else word
            return score >= bar.score and lead >= bar.lead and lag <= bar.lag

        is_sure = clears(WORD_SURE, SENTENCE_SURE) and not best.is_weak
        is_likely = clears(WORD_WORTH_ASKING, SENTENCE_WORTH_ASKING)
        if is_sure or (is_likely and all(map(self.phrases.allows, best.intents))):
            return Understood(list(best.intents), is_sure)
        return Understood([], almost=clears(WORD_NEAR_MISS, SENTENCE_NEAR_MISS))

    def _scores(self, heard: Scores) -> dict[Meaning, float]:
        """Whisper spells in more ways than a grammar can list, and typing forgives them all."""
        scores, text = dict(heard.meanings), heard.free_text
        typed = by_grammar(text, self._scene.context)
        likeliest = max(scores, key=scores.__getitem__, default=Meaning(()))
        # A slip is forgiven only if the sound agrees.
        is_trusted = typed.exact or (
            typed.close and likeliest.words > 1 and typed.intents == [*likeliest.intents]
        )
        intents = [intent for intent in typed.intents if is_trusted and not intent.text]
        is_bare = len(text.split()) == 1
        meaning = self.phrases.meaning(text, intents, is_bare=is_bare)
        # A whole move that is not on offer is kept too, so that the player is told why.
        if not (meaning or is_bare or self._scene.dictation) and len(intents) == 1 and intents[0].args:
            meaning = (
                Meaning(tuple(intents), words=SENTENCE_WORDS) if intents[0].action != BARE_VALUE else None
            )
        if meaning:
            scores[meaning] = max(heard.free_score, scores.get(meaning, -inf))
        return scores

    def is_dictated(self, start: str) -> bool:
        """Whether speech that starts so must be taken down whole."""
        return self._scene.dictation in ("code", "note") or self._dictated(start) is not None

    def _dictated(self, text: str) -> Intent | None:
        context, text = self._scene.context, plain(text).lstrip(CHAT_MARKS)
        words = context.grammar
        if self._scene.dictation == "name":
            intent = Intent(TEXT, text=words.introduced_name(text))
        elif self._scene.dictation == "note":
            intent = Intent(TEXT, text=text)
        elif self._scene.dictation == "code":
            digits = digits_in(text)
            intent = Intent(TEXT, text=digits if len(digits) > 1 else "")
        elif (worded := words.free_text_command(text)) and context.allows(Intent(worded[0], text=worded[1])):
            intent = Intent(worded[0], text=worded[1])
        else:
            chat = words.chat(text) if context.players else None
            intent = Intent("say", text=text if chat is None and self._scene.dictation else chat or "")
        return intent if any(char.isalnum() for char in intent.text) else None
