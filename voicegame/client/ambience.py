"""Decides whether the sounds of the night or the day are playing."""

from dataclasses import dataclass

from voicegame.client.effects import UseAmbience
from voicegame.client.modes.game import GameMode
from voicegame.client.modes.room import RoomMode
from voicegame.client.modes.root import RootMode
from voicegame.client.outbox import Outbox
from voicegame.client.settings_store import SettingsStore

SILENCE = UseAmbience("")


@dataclass
class Ambience:
    _outbox: Outbox
    _settings: SettingsStore
    _root: RootMode
    _playing: UseAmbience = SILENCE

    def refresh(self) -> None:
        game, wanted = self._root.find(GameMode), SILENCE
        if game and game.is_running and not game.seat.view.is_paused and self._is_welcome(game):
            wanted = UseAmbience("night" if game.seat.view.phase.dark else "day")
        if wanted != self._playing:
            self._playing = wanted
            self._outbox.put(wanted)

    def _is_welcome(self, game: GameMode) -> bool:
        """Ambience never plays where it could cover speech that we cannot hear, or get into a microphone."""
        settings, root = self._settings.current, self._root
        if not settings.ambience_volume or settings.verbosity == "brief" or settings.uses_screen_reader:
            return False
        if game.seat.is_in_one_room:  # By day, people are talking there.
            room = root.find(RoomMode)
            if not (room and room.is_loudspeaker and game.seat.view.phase.dark):
                return False
        is_open = bool(root.microphone and root.microphone.is_open)
        is_listening = is_open or root.listening.is_hands_free
        return not root.listening.is_taking_command and (settings.headphones or not is_listening)
