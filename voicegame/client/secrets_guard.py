"""Holds secrets back when the sound moves to another speaker, until the player says that it is private."""

from dataclasses import dataclass

from voicegame.client.dialogue import Dialogue
from voicegame.client.settings_store import SettingsStore


@dataclass
class SecretsGuard:
    _dialogue: Dialogue
    _settings: SettingsStore
    _must_ask: bool = False

    def hold(self) -> None:
        settings = self._settings.current
        if settings.uses_screen_reader and settings.headphones:
            self._settings.override(headphones=False)
        if settings.secrets == "aloud" and settings.speech != "off":
            self._must_ask = True
            self._settings.override(secrets="on-request")

    def ask_if_held(self) -> None:
        """Call this only in a game: elsewhere there is no secret to ask about."""
        if self._must_ask and self._settings.current.secrets == "on-request":
            self._must_ask = False
            question = self._dialogue.words("sound-moved")
            self._dialogue.confirm(question, self._release, declined="secrets-held")

    def _release(self) -> None:
        self._settings.override(secrets="aloud")
        self._dialogue.answer(self._dialogue.words("secrets-released"))
