"""Tells how a download is going, without getting in the way."""

from dataclasses import dataclass

from voicegame.client.line import Line, Priority
from voicegame.client.output.announcer import Announcer
from voicegame.client.settings_store import SettingsStore


@dataclass
class ProgressReport:
    _announcer: Announcer
    _settings: SettingsStore
    _message: str
    _step: int
    _reported: int = 0

    def report(self, percent: int) -> None:
        if self._reported + self._step <= percent < 100:
            self._reported = percent
            self.close()
            text = self._settings.in_any_language(self._message, percent=percent)
            self._announcer.tell(Line(text, "", Priority.TALK, topic=self._message))

    def close(self) -> None:
        self._announcer.drop(self._message)
