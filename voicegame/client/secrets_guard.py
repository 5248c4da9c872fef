"""Holds secrets back where others may hear the device, until the player says that it is private."""

from dataclasses import dataclass

from voicegame.client.dialogue import Dialogue
from voicegame.client.settings_store import SettingsStore


@dataclass
class SecretsGuard:
    _dialogue: Dialogue
    _settings: SettingsStore
    _question: str = ""  # The message that is still to be asked.

    def hold(self) -> None:
        """Hold secrets back, because the sound has moved to another speaker."""
        settings = self._settings.current
        if settings.uses_screen_reader and settings.headphones:
            self._settings.override(headphones=False)
        self._hold("sound-moved")

    def hold_in_one_room(self, *, asks_now: bool) -> None:
        """If the game begins before it is answered, the question is asked once more."""
        if not self._settings.current.headphones and self._hold("one-room-private") and asks_now:
            self._ask(self._question)

    def ask_if_held(self) -> None:
        """Call this only in a game: elsewhere there is no secret to ask about."""
        if self._question and self._settings.current.secrets == "on-request":
            question, self._question = self._question, ""
            self._ask(question)

    def _hold(self, question: str) -> bool:
        settings = self._settings.current
        if is_held := settings.secrets == "aloud" and settings.speech != "off":
            self._question = question
            self._settings.override(secrets="on-request")
        return is_held

    def _ask(self, key: str) -> None:
        self._dialogue.confirm(
            self._dialogue.words(key), self._release, declined="secrets-held", on_no=self._settle
        )

    def _settle(self) -> None:
        self._question = ""

    def _release(self) -> None:
        self._settle()
        self._settings.override(secrets="aloud")
        self._dialogue.answer(self._dialogue.words("secrets-released"))
