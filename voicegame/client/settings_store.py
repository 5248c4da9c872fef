"""The settings in force, and which of them the player has settled."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from voicegame.client.effects import UseSettings
from voicegame.client.jobs import Failure, SaveSettings
from voicegame.client.outbox import Outbox
from voicegame.client.settings.parsing import LoadedSettings
from voicegame.words import locales
from voicegame.words.phrasebook import Value


class SettingsStore:
    def __init__(
        self,
        outbox: Outbox,
        loaded: LoadedSettings,
        on_unsaved: Callable[[Failure], object],
    ) -> None:
        """`on_unsaved` is called for the first change that cannot be saved."""
        self.current = loaded.settings
        self.answered = set(loaded.answered)  # What the file, an option or the player has settled.
        self._outbox = outbox
        self._on_unsaved = on_unsaved
        self._has_failed = False

    @property
    def knows_language(self) -> bool:
        return "language" in self.answered

    def in_any_language(self, key: str, /, **values: Value) -> str:
        """A message in the player's language, or in all of them until that is known."""
        words = self.current.words
        languages = [words.language] if self.knows_language else locales.languages()
        return " ".join(dict.fromkeys(replace(words, language=each)(key, **values) for each in languages))

    def override(self, **changes: Any) -> None:
        """Change them for this run only."""
        self.current = self.current.changed(**changes)
        self.answered.update(changes)
        self._outbox.put(UseSettings(self.current))

    def change(self, **changes: Any) -> None:
        self.override(**changes)
        self._outbox.start(SaveSettings(changes), self._check_saved)

    def _check_saved(self, failure: Failure | None) -> None:
        if failure and not self._has_failed:
            self._has_failed = True
            self._on_unsaved(failure)
