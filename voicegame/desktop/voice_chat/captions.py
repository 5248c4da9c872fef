"""Captions of the player's own speech. They are made from the very sound that was sent, and no other."""

import asyncio
from collections.abc import Awaitable, Callable

import numpy as np

from voicegame_audio.mixer import Samples
from voicegame_audio.talk.codec import FRAME_SECONDS

SHORTEST_FRAMES, LONGEST_FRAMES = round(0.6 / FRAME_SECONDS), round(8 / FRAME_SECONDS)
END_SECONDS = 0.25  # With no frame.
MOST_WAITING = 3


class Captions:
    def __init__(
        self, transcribe: Callable[[Samples], Awaitable[str]], on_text: Callable[[int, str], None]
    ) -> None:
        self._transcribe = transcribe
        self._on_text = on_text
        self._turn = 0
        self._frames: list[Samples] = []
        self._timer: asyncio.TimerHandle | None = None
        self._waiting: set[asyncio.Task[None]] = set()

    def add(self, turn: int, frame: Samples) -> None:
        if turn != self._turn:
            self._cut(len(self._frames))
        self._turn = turn
        self._frames.append(frame)
        if len(self._frames) >= LONGEST_FRAMES:  # Between two words, if it can.
            self._cut(
                min(range(LONGEST_FRAMES * 3 // 4, LONGEST_FRAMES), key=lambda at: self._frames[at].std())
            )
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(END_SECONDS, lambda: self._cut(len(self._frames)))

    def forget(self) -> None:
        self._frames = []
        for task in self._waiting:
            task.cancel()

    def _cut(self, count: int) -> None:
        frames, self._frames = self._frames[:count], self._frames[count:]
        if len(frames) >= SHORTEST_FRAMES and len(self._waiting) < MOST_WAITING:
            self._waiting.add(task := asyncio.create_task(self._caption(self._turn, np.concatenate(frames))))
            task.add_done_callback(self._waiting.discard)

    async def _caption(self, turn: int, samples: Samples) -> None:
        if text := await self._transcribe(samples):
            self._on_text(turn, text)
