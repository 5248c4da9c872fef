"""The settings in force, kept in step with their file."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from voicegame.client.settings.model import Settings
from voicegame.desktop.settings_file import SettingsFile


class SettingsStore:
    def __init__(self, path: Path, defaults: Settings) -> None:
        self.path = path
        self._file = SettingsFile(path)
        loaded = self._file.load(defaults)
        self.current = loaded.settings
        self.answered = set(loaded.answered)  # What the file or an option has settled.
        self.problems = list(loaded.problems)
        self.watchers: list[Callable[[], None]] = []

    def override(self, **changes: Any) -> None:
        """For this run only."""
        self.current = self.current.changed(**changes)
        self.answered.update(changes)
        for watcher in self.watchers:
            watcher()

    def change(self, **changes: Any) -> bool:
        """Only these keys are rewritten. Returns whether they could be saved."""
        self.override(**changes)
        try:
            self._file.save(changes)
        except (OSError, ValueError):
            return False
        return True
