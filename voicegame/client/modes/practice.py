"""One game against bots on the server inside the program, with the tutorial if it was asked for."""

from dataclasses import dataclass

from voicegame.client.game.tutorial import Tutorial
from voicegame.client.modes.base import Mode
from voicegame.client.modes.game import GameMode
from voicegame.protocol import messages as wire


@dataclass(eq=False)
class PracticeMode(Mode):
    _game: GameMode
    tutorial: Tutorial | None = None

    def __post_init__(self) -> None:
        self.enter(self._game)

    def update(self, update: wire.Update) -> None:
        self._game.update(update)
        if self.tutorial:
            self.tutorial.note_events(update.events)

    def note_action(self, action: str) -> None:
        if self.tutorial:
            self.tutorial.note_action(action)
