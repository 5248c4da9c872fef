"""Tells how a download is going, without getting in the way."""

from voicegame.client.dialogue import Dialogue
from voicegame.client.line import Line
from voicegame_audio.speech import Priority


class Progress:
    def __init__(self, dialogue: Dialogue, message: str, *, step: int) -> None:
        self._dialogue = dialogue
        self._message = message
        self._step = step
        self._reported = 0

    def report(self, percent: int) -> None:
        if self._reported + self._step <= percent < 100:
            self._reported = percent
            self.close()
            text = self._dialogue.in_any_language(self._message, percent=percent)
            self._dialogue.announcer.tell(Line(text, "", Priority.TALK, topic=self._message))

    def close(self) -> None:
        self._dialogue.announcer.drop(self._message)
