"""What a room writes to the journal, and reads back. These shapes are format version 1."""

from functools import reduce
from operator import or_
from typing import Any, NamedTuple, Protocol

import msgspec
from msgspec import Struct

from voicegame.protocol import messages as wire
from voicegame.rules.events import JournalEvent
from voicegame.rules.ruleset import FACT_TYPES
from voicegame.rules.setup import Setup
from voicegame.server.rooms.lobby import Lobby

FORMAT_VERSION = 1

_StoredEvent = msgspec.defstruct(
    "StoredEvent",
    [("at", float), ("audience", frozenset[int]), ("fact", reduce(or_, FACT_TYPES))],
)
_page: msgspec.json.Decoder[list[Any]] = msgspec.json.Decoder(list[_StoredEvent])  # type: ignore[valid-type]


class GameHeader(Struct, frozen=True):
    version: int
    id: str
    setup: Setup
    players: tuple[wire.Player, ...]
    referee: int = 0  # An account.
    strangers: bool = False  # Its controls then take a vote.


class EventPage(NamedTuple):
    game: str
    first: int  # How many of the game's events come before these.
    events: list[JournalEvent]


class RequestReceipt(NamedTuple):
    """The id of a member's latest request, so that it counts once if it is sent again."""

    client: str
    request: int


class JournalEntry(Struct):
    """What has changed in a room. It is written whole or not at all, and a second write does nothing."""

    lobby: Lobby | None = None
    playing: bool = False
    games: list[GameHeader] = []
    pages: list[EventPage] = []
    receipts: dict[int, RequestReceipt] = {}


class SavedRoom(NamedTuple):
    code: str
    epoch: int  # Rises whenever the room changes hands.
    lobby: Lobby
    receipts: dict[int, RequestReceipt]
    header: GameHeader | None = None
    events: tuple[JournalEvent, ...] = ()


class Journal(Protocol):
    async def write(self, code: str, epoch: int, entry: JournalEntry) -> bool:
        """Returns whether this node still has the room. Raises `RefusedError` if nothing can be saved."""


def read_page(text: str) -> list[JournalEvent]:
    return [JournalEvent(each.at, each.audience, each.fact) for each in _page.decode(text)]
