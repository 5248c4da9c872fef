"""What is kept of one game. This shape is format version 1.

Decode it with `codec.decode_event` as the `dec_hook`.
"""

from dataclasses import replace
from datetime import datetime

from msgspec import Struct

from voicegame.client.narration.wording import Wording
from voicegame.protocol.events import Event
from voicegame.protocol.messages import Player
from voicegame.protocol.view import TableView
from voicegame.words.phrasebook import GamePhrasebook, Phrasebook

FORMAT_VERSION = 1


class GameSummary(Struct):
    """The part that a list of games needs, which is quick to read alone."""

    version: int
    game: str
    rules: str
    began: datetime  # In local time.
    players: tuple[Player, ...]
    role: str = ""
    winner: str = ""  # Empty until it is over.
    has_won: bool = False


class GameRecord(GameSummary):
    seat: int = 0
    events: tuple[Event, ...] = ()
    marks: dict[int, str] = {}
    notes: list[str] = []

    def wording(self, words: Phrasebook) -> Wording:
        """The words for the table as the game left it, at full length."""
        view = TableView(self.seat, self.players)
        for event in self.events:
            view.apply(event)
        return Wording(GamePhrasebook.of(replace(words, brief=False), self.rules), view)
