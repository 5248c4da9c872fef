"""Turns the recogniser's scores into one of three outcomes: sure, "did you say", or nothing."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import inf

from voicegame.client.input.by_grammar import by_grammar
from voicegame.client.input.dictation import dictated
from voicegame.client.input.free_reading import FreeReading, Scores
from voicegame.client.input.own_words import is_taken_back
from voicegame.client.input.phrase_tree import SENTENCE_WORDS, STRAY_ANSWER, Meaning, PhraseTree
from voicegame.client.input.taught_sounds import with_taught_sounds
from voicegame.client.intent import BARE_VALUE, LABEL, TAKEN_BACK, Intent, Understood
from voicegame.client.scene import Scene
from voicegame.words.cues import has_question_mark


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
# A menu's item differs from the others in many words, where two votes differ only in a name.
LABEL_SURE, LABEL_WORTH_ASKING = Threshold(score=-6.2, lead=3, lag=3.5), Threshold(score=-11, lead=0, lag=6)
WORD_NEAR_MISS, SENTENCE_NEAR_MISS = Threshold(score=-7, lead=0, lag=3), Threshold(score=-9, lead=0, lag=7)
# Whisper can pass over most of a long remark, and report only the name in it.
SECONDS_PER_WORD, NATS_PER_SPARE_SECOND = 0.9, 4
TALK_SCORE, TALK_LEAD, TALK_SECONDS = -4, 1, 1.1


def penalty(meaning: Meaning, seconds: float) -> float:
    spare_seconds = max(seconds - SECONDS_PER_WORD * meaning.words, 0)
    return NATS_PER_SPARE_SECOND * spare_seconds if meaning.words < SENTENCE_WORDS else 0


class Scorer:
    def __init__(self, scene: Scene) -> None:
        self.phrases = PhraseTree(scene)
        self._scene = scene
        self.free = FreeReading(scene)

    def understand(self, heard: Scores, likeness: Mapping[str, float] | None = None) -> Understood:
        """`likeness` is to each phrase that the player has taught."""
        scores = self._scores(heard)
        command = self._command(heard, scores)
        if likeness:
            command = with_taught_sounds(command, scores, likeness, self.phrases)
        if text := dictated(heard.free_text, self._scene):
            return (
                command
                if command.sure
                else Understood([self.free.known_name(text, heard) or text], sure=True)
            )
        if command.intents and not command.sure and is_taken_back(heard.free_text, self._scene.context):
            return Understood([Intent(TAKEN_BACK)], sure=True)
        if command.sure and has_question_mark(heard.free_text) and len(heard.free_text.split()) > 1:
            return command._replace(sure=all(map(self._scene.context.may_be_asked, command.intents)))
        if not command.sure and (label := self.free.label_like(heard.free_text)):
            return label
        return command if command.intents else self.free.in_own_words(heard) or command

    def _command(self, heard: Scores, raw: Mapping[Meaning, float]) -> Understood:
        if not raw:
            return Understood([])
        scores = {meaning: score - penalty(meaning, heard.seconds) for meaning, score in raw.items()}
        # Leanings choose among commands. They are no evidence that it was a command at all.
        ranks = {meaning: score + meaning.leaning for meaning, score in scores.items()}
        best = max(ranks, key=ranks.__getitem__)
        rivals = (rank for meaning, rank in ranks.items() if meaning.intents != best.intents)
        lead, lag = ranks[best] - max(rivals, default=-inf), heard.free_score - raw[best]
        if best == STRAY_ANSWER:  # It is talk, unless it sounded nearly as much like a command.
            return Understood([], almost=lead < WORD_SURE.lead and scores[best] >= WORD_SURE.score)

        def clears(word: Threshold, sentence: Threshold, label: Threshold) -> bool:
            bar = word if best.words == 1 else label if best.intents[0].action == LABEL else sentence
            return scores[best] >= bar.score and lead >= bar.lead and lag <= bar.lag

        is_sure = clears(WORD_SURE, SENTENCE_SURE, LABEL_SURE) and not best.is_weak
        is_likely = clears(WORD_WORTH_ASKING, SENTENCE_WORTH_ASKING, LABEL_WORTH_ASKING)
        # Talk fits every phrase about as badly. A single word may too, but it is over sooner.
        is_whole_order = best.is_named and best.words > 1
        talk_bar = TALK_SCORE - NATS_PER_SPARE_SECOND * max(TALK_SECONDS - heard.seconds, 0)
        is_likely = is_likely and (scores[best] >= talk_bar or lead >= TALK_LEAD or is_whole_order)
        if is_sure or (is_likely and all(map(self.phrases.allows, best.intents))):
            is_one_command = len(best.intents) == 1 and not (best.intents[0].args or best.intents[0].text)
            words, action = self._scene.context.grammar, best.intents[0].action
            phrase = words.line(action) if is_one_command and words.knows(action) else ""
            return Understood(list(best.intents), is_sure, phrase=phrase)
        return Understood([], almost=clears(WORD_NEAR_MISS, SENTENCE_NEAR_MISS, SENTENCE_NEAR_MISS))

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
