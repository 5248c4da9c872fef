"""Every message, each one JSON object in one WebSocket frame. `docs/protocol.md` explains them."""

from typing import Literal, TypeVar

import msgspec
from msgspec import Struct

VERSION = 1
MAX_MESSAGE_BYTES = 8192  # From a client.
MAX_CHAT_LENGTH = 300
MAX_SPEED = 1000

T = TypeVar("T")
Arg = int | str
Gender = Literal["male", "female"]


class Record(Struct, frozen=True, omit_defaults=True):
    pass


class Player(Record, frozen=True):
    names: dict[str, str]  # By language.
    gender: Gender
    bot: bool = False

    def name(self, language: str) -> str:
        return self.names.get(language) or next(iter(self.names.values()))


class Game(Record, frozen=True):
    """A rule set that the server can run."""

    rules: str
    roles: tuple[str, ...]
    sizes: tuple[int, ...]
    usual_size: int
    paces: tuple[str, ...]


class Event(Record, frozen=True):
    """Something that happened. Each kind uses a few of the fields, and a client skips unknown kinds."""

    kind: str
    actor: int = 0  # A seat, or 0 for nobody.
    target: int = 0
    seats: tuple[int, ...] = ()
    action: str = ""
    args: tuple[Arg, ...] = ()
    fact: str = ""
    roles: tuple[str, ...] = ()
    text: str = ""
    count: int = 0
    phase: str = ""
    day: int = 0
    seconds: float | None = None
    allowance: float = 0
    voters: tuple[int, ...] = ()
    needed: int | None = None


class Choice(Record, frozen=True):
    action: str
    slots: dict[str, tuple[Arg, ...]] = {}
    due: bool = False
    confirm: bool = False


class Message(Record, tag_field="type", frozen=True):
    pass


class Hello(Message, tag="hello", frozen=True):
    version: int


class Practice(Message, tag="practice", frozen=True):
    """Open a room of bots, and deal."""

    id: int
    player: Player
    rules: str = ""
    players: int | None = None
    roles: tuple[str, ...] = ()
    settings: dict[str, str] = {}
    seed: int | None = None
    speed: float = 1


class Act(Message, tag="act", frozen=True):
    id: int
    phase_id: str
    action: str
    args: tuple[Arg, ...] = ()
    text: str = ""


class Leave(Message, tag="leave", frozen=True):
    id: int


class Welcome(Message, tag="welcome", frozen=True):
    version: int
    games: tuple[Game, ...]


class Seated(Message, tag="seated", frozen=True):
    """A new game begins."""

    room: str
    rules: str
    seat: int
    players: tuple[Player, ...]
    speed: float


class Update(Message, tag="update", frozen=True):
    first: int  # How many events this seat has been sent before these.
    events: tuple[Event, ...]
    phase_id: str
    choices: tuple[Choice, ...]
    past: bool = False  # The events are for the history, and are not news.


class Accepted(Message, tag="accepted", frozen=True):
    id: int


class Refused(Message, tag="refused", frozen=True):
    id: int | None
    reason: str
    details: dict[str, Arg] = {}


Request = Practice | Act | Leave
ClientMessage = Hello | Request
ServerMessage = Welcome | Seated | Update | Accepted | Refused

_from_client: msgspec.json.Decoder[ClientMessage] = msgspec.json.Decoder(ClientMessage)
_from_server: msgspec.json.Decoder[ServerMessage] = msgspec.json.Decoder(ServerMessage)


def encode(message: Message) -> str:
    return msgspec.json.encode(message).decode()


def decode_from_client(frame: str | bytes) -> ClientMessage | None:
    return _decode(_from_client, frame)


def decode_from_server(frame: str | bytes) -> ServerMessage | None:
    return _decode(_from_server, frame)


def _decode(decoder: msgspec.json.Decoder[T], frame: str | bytes) -> T | None:
    """None for a message that is malformed or of an unknown type."""
    try:
        return decoder.decode(frame)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None
