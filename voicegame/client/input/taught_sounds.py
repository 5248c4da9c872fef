"""Weighs how like the player's own takes an utterance is, together with what Whisper made of it."""

from collections.abc import Mapping
from math import inf

from voicegame.client.input.phrase_tree import Meaning, PhraseTree
from voicegame.client.intent import Intent, Understood

NATS_PER_LIKENESS = 30
LEAST_LIKENESS = 0.15  # Every meaning has this much, since it may have been put in untaught words.
LEAST_SCORE = -6  # Whisper counts no further against a taught phrase, since it may not follow this player.
SURE, SURE_LEAD, WORTH_ASKING = 3.75, 1.5, 1
OWN_SOUND = 0.4  # With less likeness, a name or a sentence that Whisper heard is left to it.
PLAINLY_HEARD = -2  # With such a score, a word that was not taught is as sure as without a lesson.

Intents = tuple[Intent, ...]


def with_taught_sounds(
    by_whisper: Understood,
    scores: Mapping[Meaning, float],
    likeness: Mapping[str, float],
    phrases: PhraseTree,
) -> Understood:
    """A taught phrase that means nothing now is a rival still, so that it is not taken for another."""
    nearest: dict[Intents, str] = {
        phrases.meaning_of(each): each for each in sorted(likeness, key=likeness.__getitem__)
    }
    whisper: dict[Intents, float] = dict.fromkeys(nearest, LEAST_SCORE)
    for meaning, score in scores.items():
        whisper[meaning.intents] = max(score + meaning.leaning, whisper.get(meaning.intents, -inf))
    ranks = {
        intents: score + NATS_PER_LIKENESS * max(likeness.get(nearest.get(intents, ""), 0), LEAST_LIKENESS)
        for intents, score in whisper.items()
    }
    best = max(ranks, key=ranks.__getitem__)
    likeliest = max(scores, key=scores.__getitem__, default=Meaning(()))
    is_other_words = likeliest.words > 1 or likeliest.is_weak
    if best not in nearest or (is_other_words and likeness[nearest[best]] < OWN_SOUND):
        return by_whisper._replace(sure=by_whisper.sure and best == tuple(by_whisper.intents))
    if not best:
        return Understood([], almost=True) if ranks[best] >= SURE else by_whisper._replace(sure=False)
    if by_whisper.sure and best == tuple(by_whisper.intents) and whisper[best] >= PLAINLY_HEARD:
        return by_whisper
    if ranks[best] < WORTH_ASKING:
        return by_whisper._replace(sure=False)
    lead = ranks[best] - max((rank for each, rank in ranks.items() if each != best), default=-inf)
    is_nearest = nearest[best] == max(likeness, key=likeness.__getitem__)
    is_sure = ranks[best] >= SURE and lead >= SURE_LEAD
    return Understood(list(best), is_sure, phrase=nearest[best] if is_nearest else "")
