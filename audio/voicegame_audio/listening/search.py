"""A beam search through the phrases that could be meant, beside one reading that is free to be anything."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any, NamedTuple, Protocol

import numpy as np

from voicegame_audio.listening.whisper import Decoding

BEAM = 12
PRUNE = 9.0  # How far behind the best, in nats, a reading is given up.
PRUNE_BY_WHOLE = 6.0  # The same, behind a phrase that is complete and so can fall no further.
FLOOR = -16.0  # No reading below this could be acted on.
FREE_TOKENS = 12  # How far the free reading goes on by itself, unless it is dictation.
MOST_TOKENS = 100

Meaning = Any  # Whatever the caller likes, if it can be a key.


class Phrases(Protocol):
    """The phrases that begin with some words. They are unfolded only as far as the search goes."""

    def meanings(self) -> Iterable[Meaning]:
        """What those words mean if nothing follows."""

    def sequels(self) -> Iterable[tuple[str, "Phrases"]]:
        """Each word or words that can come next."""


class Vocabulary(NamedTuple):
    spell: Callable[[str], tuple[int, ...]]
    end: int  # The tokens above this one are not text.
    stops: tuple[int, ...]  # A full stop, then the other marks that can close a phrase.


class Readings(NamedTuple):
    meanings: dict[Meaning, float]  # The log-probability of all the ways to say each.
    free_tokens: tuple[int, ...]
    free_score: float


class TokenTree:
    """`Phrases` as tokens. Phrases that sound the same so far share a node."""

    def __init__(self, vocabulary: Vocabulary, *, is_root: bool = False) -> None:
        self.paths: list[
            tuple[tuple[int, ...], Phrases]
        ] = []  # The tokens still to come, and where they lead.
        self._vocabulary = vocabulary
        self._is_root = is_root

    @cached_property
    def meanings(self) -> set[Meaning]:
        return {meaning for tokens, phrases in self.paths if not tokens for meaning in phrases.meanings()}

    @cached_property
    def children(self) -> dict[int, "TokenTree"]:
        children: dict[int, TokenTree] = {}
        for tokens, phrases in self.paths:
            for (first, *rest), sequel in [(tokens, phrases)] if tokens else self._spelled_sequels(phrases):
                if first not in children:
                    children[first] = TokenTree(self._vocabulary)
                children[first].paths.append((tuple(rest), sequel))
        return children

    def _spelled_sequels(self, phrases: Phrases) -> Iterable[tuple[tuple[int, ...], Phrases]]:
        for words, sequel in phrases.sequels():
            for form in {words, words[0].upper() + words[1:]} if self._is_root else (words,):
                yield self._vocabulary.spell(form), sequel


class _Reading(NamedTuple):
    score: float
    tokens: tuple[int, ...]
    node: TokenTree | None  # None for the free one.
    is_closed: bool = False  # It has had its full stop.


def search(
    decoding: Decoding,
    prompt: list[int],
    root: TokenTree,
    vocabulary: Vocabulary,
    is_dictation: Callable[[tuple[int, ...]], bool],
) -> Readings:
    """A phrase counts only if the speech ends with it: "vote for Sara, no wait" is not a vote."""
    # By the tokens so far: their slot, and what may follow them.
    outlook: dict[tuple[int, ...], tuple[int, np.ndarray]] = {(): decoding.begin(prompt)}
    beam, free = [_Reading(0, (), root)], _Reading(0, (), None)
    found: dict[Meaning, float] = {}
    for _ in range(MOST_TOKENS):
        candidates: list[_Reading] = []
        for reading in beam:
            assert reading.node is not None
            scores = outlook[reading.tokens][1]
            for meaning in reading.node.meanings:
                found[meaning] = np.logaddexp(
                    found.get(meaning, -np.inf), reading.score + scores[vocabulary.end]
                )
            candidates += _sequels(reading, reading.node, scores, vocabulary)
        if not free.is_closed:
            free = _most_likely_sequel(free, outlook[free.tokens][1], vocabulary)
        best = max((each.score for each in candidates), default=0)
        least = max(best - PRUNE, max(found.values(), default=-np.inf) - PRUNE_BY_WHOLE, FLOOR)
        beam = sorted(
            (each for each in candidates if each.score > least),
            key=lambda each: -each.score,
        )[:BEAM]
        # The free reading only gets less likely. Once it is behind a whole phrase, it has no more to tell.
        if free.score < max(found.values(), default=-np.inf):
            free = _Reading(-np.inf, (), None, is_closed=True)
        elif not (beam or free.is_closed or len(free.tokens) < FREE_TOKENS or is_dictation(free.tokens)):
            free = free._replace(tokens=(), is_closed=True)
        wanted = list(dict.fromkeys(each.tokens for each in (beam if free.is_closed else [*beam, free])))
        if not wanted:
            break
        answers = decoding.extend([(outlook[tokens[:-1]][0], tokens[-1]) for tokens in wanted])
        outlook = dict(zip(wanted, answers, strict=True))
    return Readings(found, free.tokens, free.score)


def _sequels(
    reading: _Reading, node: TokenTree, scores: np.ndarray, vocabulary: Vocabulary
) -> list[_Reading]:
    if reading.is_closed:
        return []
    sequels = [
        _Reading(reading.score + scores[token], (*reading.tokens, token), child)
        for token, child in node.children.items()
    ]
    if node.meanings:
        sequels.append(_stopped(reading, scores, vocabulary)._replace(is_closed=True))
    return sequels


def _most_likely_sequel(free: _Reading, scores: np.ndarray, vocabulary: Vocabulary) -> _Reading:
    token = int(scores[: vocabulary.end + bool(free.tokens)].argmax())
    if token in vocabulary.stops:
        return _stopped(free, scores, vocabulary)._replace(tokens=(*free.tokens, token))
    is_end = token == vocabulary.end
    return _Reading(
        free.score + scores[token], free.tokens if is_end else (*free.tokens, token), None, is_end
    )


def _stopped(reading: _Reading, scores: np.ndarray, vocabulary: Vocabulary) -> _Reading:
    """Every closing mark counts as a full stop."""
    score = reading.score + np.logaddexp.reduce(scores[list(vocabulary.stops)])
    return reading._replace(score=score, tokens=(*reading.tokens, vocabulary.stops[0]))
