"""A beam search through the phrases that could be meant, beside one free hypothesis of any words."""

from collections.abc import Callable, Iterable
from functools import cached_property
from typing import Any, NamedTuple, Protocol

import numpy as np

from voicegame_audio.listening.whisper import Decoding

BEAM = 12
PRUNE = 9.0  # How far behind the best, in nats, a hypothesis is given up.
PRUNE_BY_WHOLE = 6.0  # The same, behind a phrase that is complete and so can fall no further.
FLOOR = -16.0  # No hypothesis below this could be acted on.
LIKELY = -2.0  # A phrase above this was said.
FREE_TOKENS = 12  # How far the free hypothesis goes on by itself, unless it is dictation.
MOST_TOKENS = 100

Meaning = Any  # Whatever the caller likes, if it can be a key.


class PhraseNode(Protocol):
    """The phrases that begin with some words. They are unfolded only as far as the search goes."""

    def meanings(self) -> Iterable[Meaning]:
        """What those words mean if nothing follows."""

    def continuations(self) -> Iterable[tuple[str, "PhraseNode"]]:
        """Each word or words that can come next."""


class Vocabulary(NamedTuple):
    spell: Callable[[str], tuple[int, ...]]
    end: int  # The tokens above this one are not text.
    stops: tuple[int, ...]  # A full stop, then the other marks that can close a phrase.


class SearchResult(NamedTuple):
    meanings: dict[Meaning, float]  # The log-probability of all the ways to say each.
    free_tokens: tuple[int, ...]
    free_score: float


class TokenTree:
    """The phrases as a tree of tokens. PhraseNode that sound the same so far share a node."""

    def __init__(self, vocabulary: Vocabulary, *, is_root: bool = False) -> None:
        # The tokens still to come, and where they lead.
        self.paths: list[tuple[tuple[int, ...], PhraseNode]] = []
        self._vocabulary = vocabulary
        self._is_root = is_root

    @cached_property
    def meanings(self) -> set[Meaning]:
        return {meaning for tokens, phrases in self.paths if not tokens for meaning in phrases.meanings()}

    @cached_property
    def children(self) -> dict[int, "TokenTree"]:
        children: dict[int, TokenTree] = {}
        for tokens, phrases in self.paths:
            for (first, *rest), continuation in (
                [(tokens, phrases)] if tokens else self._spelled_continuations(phrases)
            ):
                if first not in children:
                    children[first] = TokenTree(self._vocabulary)
                children[first].paths.append((tuple(rest), continuation))
        return children

    def _spelled_continuations(self, phrases: PhraseNode) -> Iterable[tuple[tuple[int, ...], PhraseNode]]:
        for words, continuation in phrases.continuations():
            for form in {words, words[0].upper() + words[1:]} if self._is_root else (words,):
                yield self._vocabulary.spell(form), continuation


class _Hypothesis(NamedTuple):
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
    penalty: Callable[[Meaning], float],
) -> SearchResult:
    """Scores the phrases. One counts only if the speech ends with it: "vote Sara, no wait" is no vote.

    A meaning's `penalty` is left out of its score, but keeps it from pruning others."""
    # By the tokens so far: their slot, and what may follow them.
    decoded: dict[tuple[int, ...], tuple[int, np.ndarray]] = {(): decoding.begin(prompt)}
    beam, free = [_Hypothesis(0, (), root)], _Hypothesis(0, (), None)
    found: dict[Meaning, float] = {}
    for _ in range(MOST_TOKENS):
        candidates: list[_Hypothesis] = []
        for hypothesis in beam:
            assert hypothesis.node is not None
            scores = decoded[hypothesis.tokens][1]
            for meaning in hypothesis.node.meanings:
                found[meaning] = np.logaddexp(
                    found.get(meaning, -np.inf), hypothesis.score + scores[vocabulary.end]
                )
            candidates += _continuations(hypothesis, hypothesis.node, scores, vocabulary)
        if not free.is_closed:
            free = _likeliest_continuation(free, decoded[free.tokens][1], vocabulary)
        best = max((each.score for each in candidates), default=0)
        best_whole = max((score - penalty(meaning) for meaning, score in found.items()), default=-np.inf)
        least = max(best - PRUNE, best_whole - PRUNE_BY_WHOLE, FLOOR)
        beam = sorted(
            (each for each in candidates if each.score > least),
            key=lambda each: -each.score,
        )[:BEAM]
        # The free hypothesis only gets less likely. Once behind a whole phrase, it cannot win,
        # unless that phrase is too unlikely to be acted on and the words are wanted for themselves.
        if free.score < best_whole and (best_whole > LIKELY or not is_dictation(free.tokens)):
            free = _Hypothesis(-np.inf, (), None, is_closed=True)
        elif not (beam or free.is_closed or len(free.tokens) < FREE_TOKENS or is_dictation(free.tokens)):
            free = free._replace(tokens=(), is_closed=True)
        wanted = list(dict.fromkeys(each.tokens for each in (beam if free.is_closed else [*beam, free])))
        if not wanted:
            break
        answers = decoding.extend([(decoded[tokens[:-1]][0], tokens[-1]) for tokens in wanted])
        decoded = dict(zip(wanted, answers, strict=True))
    return SearchResult(found, free.tokens, free.score)


def _continuations(
    hypothesis: _Hypothesis, node: TokenTree, scores: np.ndarray, vocabulary: Vocabulary
) -> list[_Hypothesis]:
    if hypothesis.is_closed:
        return []
    continuations = [
        _Hypothesis(hypothesis.score + scores[token], (*hypothesis.tokens, token), child)
        for token, child in node.children.items()
    ]
    if node.meanings:
        continuations.append(_stopped(hypothesis, scores, vocabulary)._replace(is_closed=True))
    return continuations


def _likeliest_continuation(free: _Hypothesis, scores: np.ndarray, vocabulary: Vocabulary) -> _Hypothesis:
    token = int(scores[: vocabulary.end + bool(free.tokens)].argmax())
    if token in vocabulary.stops:
        return _stopped(free, scores, vocabulary)._replace(tokens=(*free.tokens, token))
    is_end = token == vocabulary.end
    return _Hypothesis(
        free.score + scores[token], free.tokens if is_end else (*free.tokens, token), None, is_end
    )


def _stopped(hypothesis: _Hypothesis, scores: np.ndarray, vocabulary: Vocabulary) -> _Hypothesis:
    """The hypothesis with a full stop added, which stands for any closing mark."""
    score = hypothesis.score + np.logaddexp.reduce(scores[list(vocabulary.stops)])
    return hypothesis._replace(score=score, tokens=(*hypothesis.tokens, vocabulary.stops[0]))
