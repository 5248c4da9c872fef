"""Decides what is heard next.

An utterance is a run of parts: sentences, passages and tunes. It is composed only when its turn comes, so
that it can take in whatever happened while it waited. After each part, the oldest utterance of the highest
priority goes on. So news waits for the end of a sentence of talk, and talk waits for all of the news.

An answer does not wait: it cuts off anything lower, which later starts again from the broken sentence.
Nothing is dropped unless the caller says so, by topic, or too much talk piles up.
"""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from enum import IntEnum
from math import inf
from typing import NamedTuple

from voicegame_audio.speaker import Sentence
from voicegame_audio.tones import Tune

MOST_WAITING_TALK = 6
BREATH_SECONDS = 0.3  # After an answer: the next key may be on its way.


class Passage(NamedTuple):
    """Text for a screen reader, kept whole because each one replaces the last on a braille display."""

    text: str


Part = Sentence | Passage | Tune


class Priority(IntEnum):
    ANSWER = 0
    NEWS = 1
    TALK = 2


@dataclass(eq=False)
class Utterance:
    compose: Callable[[], Iterable[Part]]
    priority: Priority
    topic: str = ""
    is_private: bool = False  # No microphone may pass it on.
    parts: deque[Part] | None = None  # What is left to play, once composed.


class SpeechQueue:
    def __init__(self, play: Callable[[Part], Awaitable[None]]) -> None:
        self.private_until = -inf  # When the last private sound ended. Other threads read it.
        self._play = play
        self._waiting: list[Utterance] = []
        self._current: Utterance | None = None
        self._playing: asyncio.Future[None] | None = None
        self._has_work = asyncio.Event()
        self._idle = asyncio.Event()
        self._idle.set()

    def say(self, utterance: Utterance) -> None:
        self._waiting.append(utterance)
        unheard_talk = [
            each for each in self._waiting if each.priority == Priority.TALK and each.parts is None
        ]
        if len(unheard_talk) > MOST_WAITING_TALK:
            self._waiting.remove(unheard_talk[0])
        if (
            utterance.priority == Priority.ANSWER
            and self._current
            and self._current.priority != Priority.ANSWER
        ):
            self._cut_off()
        self._idle.clear()
        self._has_work.set()

    def drop(self, unwanted: Callable[[Utterance], bool] = lambda _: True) -> None:
        self._waiting = [each for each in self._waiting if not unwanted(each)]
        if self._current and unwanted(self._current):
            self._cut_off()

    @property
    def is_idle(self) -> bool:
        return self._idle.is_set()

    async def finished(self) -> None:
        await self._idle.wait()

    async def run(self) -> None:
        while True:
            await self._has_work.wait()
            answered = False
            while self._waiting:
                utterance = min(self._waiting, key=lambda each: each.priority)
                if answered and utterance.priority != Priority.ANSWER:
                    await self._perform(utterance, asyncio.sleep(BREATH_SECONDS))
                else:
                    await self._play_next_part(utterance)
                answered = utterance.priority == Priority.ANSWER
            self._has_work.clear()
            self._idle.set()

    async def _play_next_part(self, utterance: Utterance) -> None:
        if utterance.parts is None:
            utterance.parts = deque(utterance.compose())
        parts = utterance.parts
        if parts and (await self._perform(utterance, self._play(parts[0])) or isinstance(parts[0], Tune)):
            parts.popleft()
        if not parts and utterance in self._waiting:
            self._waiting.remove(utterance)

    async def _perform(self, utterance: Utterance, work: Awaitable[None]) -> bool:
        """Returns whether the work ran to its end."""
        self._current = utterance
        if utterance.is_private:
            self.private_until = inf
        self._playing = playing = asyncio.ensure_future(work)
        try:
            await asyncio.wait([playing])
        finally:
            self._cut_off()
            self.private_until = min(self.private_until, time.monotonic())
        if not playing.cancelled():
            playing.result()
        return not playing.cancelled()

    def _cut_off(self) -> None:
        if self._playing:
            self._playing.cancel()
        self._current = self._playing = None
