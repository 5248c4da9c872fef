"""Hands the core its inputs one at a time, and carries out the effects that every front end shares."""

import asyncio
import logging
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from voicegame.client import effects, inputs
from voicegame.client.core import Core
from voicegame.runner import dialling
from voicegame.runner.network import Network, PracticeLink


class CoreRunner:
    def __init__(self, core: Core, practice: PracticeLink, dial: dialling.Dial = dialling.dial) -> None:
        self.core = core
        self.network = Network(self.post, practice, dial)
        self._loop = asyncio.get_running_loop()
        self._inbox: deque[inputs.Input] = deque()
        self._timer: asyncio.TimerHandle | None = None

    def post(self, event: inputs.Input) -> None:
        """Give the core an input. One that an effect causes waits until the other effects are done."""
        self._inbox.append(event)
        if len(self._inbox) > 1:
            return
        while self._inbox:
            for effect in self._effects_of(self._inbox[0]):
                with _logging_faults():  # The next effect may be the one that closes the microphone.
                    self.apply(effect)
            self._inbox.popleft()

    def apply(self, effect: effects.Effect) -> None:
        match effect:
            case effects.ServerEffect():
                self.network.apply(effect)
            case effects.SetTimer():
                if self._timer:
                    self._timer.cancel()
                self._timer = self._loop.call_at(effect.at, self.post, inputs.TimerRang())

    async def close(self) -> None:
        await self.network.close()
        if self._timer:
            self._timer.cancel()

    def _effects_of(self, event: inputs.Input) -> list[effects.Effect]:
        """After a fault, an input that does nothing brings out the effects that had been made already."""
        for each in (event, inputs.TimerRang()):
            with _logging_faults():
                return self.core.handle(each, self._loop.time())
        return []


@contextmanager
def _logging_faults() -> Iterator[None]:
    try:
        yield
    except Exception:
        logging.exception("the client failed")
