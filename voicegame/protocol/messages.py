"""Every message, each one JSON object in one WebSocket frame. `docs/protocol.md` explains them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from voicegame.protocol.actions import Arg as Arg
from voicegame.protocol.events import Event

VERSION = 1
REVISION = 1  # Rises with additions that an older client could not pass over.
PORT = 8765
HEALTH_PATH = "/health"
MAX_MESSAGE_BYTES = 8192  # From a client.
MAX_NESTING = 8
MAX_CHAT_LENGTH = 300
MAX_PHRASE_LENGTH = 60  # Of a player's own words in a move.
MAX_SPEED = 1000
SHORTEST_PASSWORD, LONGEST_PASSWORD = 8, 128
# Digits are the same in every language and layout. 0 looks like an Arabic 5, and 9 sounds like 5 or 7.
CODE_DIGITS, CODE_LENGTH = "12345678", 6
ONE_ROOM = "one_room"  # A setting that is "yes", or else absent.

Gender = Literal["male", "female"]
Talk = Literal["voice", "captions", "text"]
Entry = Literal["open", "ask", "locked"]
Id = Annotated[int, Meta(ge=0, lt=2**31)]
Language = Annotated[str, Meta(pattern=r"\A[a-z-]{0,12}\Z")]
Key = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{0,64}\Z")]
Token = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{32,64}\Z")]


class WireStruct(Struct, frozen=True, omit_defaults=True, gc=False):
    pass


class Player(WireStruct, frozen=True):
    names: dict[Language, str]
    gender: Gender
    bot: bool = False
    account: Id = 0

    def name(self, language: str) -> str:
        return self.names.get(language) or next(iter(self.names.values()))


class Game(WireStruct, frozen=True):
    """A rule set that the server can run."""

    rules: str
    roles: tuple[str, ...]
    sizes: tuple[int, ...]
    usual_size: int
    paces: tuple[str, ...]
    settings: dict[str, tuple[str, ...]] = {}  # The values of each, apart from the pace.
    defaults: dict[str, str] = {}
    lineups: dict[int, tuple[str, ...]] = {}  # The standard one for each size.
    mafia_roles: tuple[str, ...] = ()
    practice_settings: dict[str, str] = {}  # What the menu's game against bots starts with.


class Plan(WireStruct, frozen=True):
    """What a room will play. Bots fill the seats that people do not."""

    rules: str = ""
    players: int | None = None
    roles: tuple[str, ...] = ()
    settings: dict[str, str] = {}
    public: bool = False
    language: Language = ""
    talk: Talk = "voice"
    queue: bool = False  # To the whole room, people speak one at a time.

    @property
    def in_one_room(self) -> bool:
        return ONE_ROOM in self.settings


class Door(WireStruct, frozen=True):
    """Who may come into a room. It is no part of the plan, which an older host would send back without it."""

    entry: Entry = "open"  # With ask, the host lets each person in. With locked, only the invitation does.
    no_guests: bool = False


class Score(WireStruct, frozen=True):
    player: Player
    games: int = 0
    wins: int = 0


class Member(WireStruct, frozen=True):
    player: Player
    ready: bool = False
    watching: bool = False
    referee: bool = False  # One of those watching.
    away: bool = False
    held: bool = False  # A bot is playing their seat.
    votes_out: int = 0
    guest: bool = False
    loudspeaker: bool = False  # One of those watching.


class Listing(WireStruct, frozen=True):
    code: str
    host: Player
    people: int
    plan: Plan
    playing: bool = False


class Account(WireStruct, frozen=True):
    name: str
    player: Player
    has_password: bool = False
    blocked: tuple[Player, ...] = ()
    room: str = ""  # The code of the room that the account is still in.
    guest: bool = False
    kept: str = ""  # The code of the room that it keeps.


class Choice(WireStruct, frozen=True):
    action: str
    slots: dict[str, tuple[Arg, ...]] = {}
    due: bool = False
    confirm: bool = False
    secret: bool = False
    worded: bool = False
    call: str = ""  # In one room, the call of the night at which it is asked for.


class Message(WireStruct, tag_field="type", frozen=True):
    pass


class Hello(Message, tag="hello", frozen=True):
    version: int
    client: Key = ""  # The same for as long as its requests' ids go on rising.
    token: Key = ""
    game: Key = ""
    seen: Id = 0  # How many of that game's events it has.
    checksum: Key = ""  # Of those events, from `checksum.events_checksum`.
    revision: Id = 0


class Request(Message, frozen=True):
    id: Id


class Practice(Request, tag="practice", frozen=True):
    """Open a room of bots, and deal."""

    player: Player
    rules: str = ""
    players: int | None = None
    roles: tuple[str, ...] = ()
    settings: dict[str, str] = {}
    seed: int | None = None
    speed: float = 1
    role: str = ""  # The player's own, if it is not left to chance.


class Resume(Request, tag="resume", frozen=True):
    """Go on with the practice game that was left."""

    speed: float = 1


class Register(Request, tag="register", frozen=True):
    name: str
    player: Player
    token: Token
    password: str = ""


class SignIn(Request, tag="sign-in", frozen=True):
    name: str
    token: Token
    password: str


class Guest(Request, tag="guest", frozen=True):
    player: Player
    token: Token


class Rename(Request, tag="rename", frozen=True):
    name: str
    player: Player


class ChangePassword(Request, tag="change-password", frozen=True):
    new: str
    password: str = ""


class SignOut(Request, tag="sign-out", frozen=True):
    pass


class DeleteAccount(Request, tag="delete-account", frozen=True):
    password: str = ""


class Block(Request, tag="block", frozen=True):
    account: Id
    undo: bool = False


class Create(Request, tag="create", frozen=True):
    plan: Plan = Plan()


class Find(Request, tag="find", frozen=True):
    plan: Plan = Plan()


class Join(Request, tag="join", frozen=True):
    code: str
    secret: Key = ""  # From an invitation.


class Browse(Request, tag="browse", frozen=True):
    pass


class Arrange(Request, tag="arrange", frozen=True):
    plan: Plan


class Kick(Request, tag="kick", frozen=True):
    """Put somebody out of the room. It is a vote, unless the host may order it."""

    account: Id


class SetDoor(Request, tag="door", frozen=True):
    door: Door = Door()


class Admit(Request, tag="admit", frozen=True):
    """Let in somebody who is knocking."""

    account: Id


class HandOver(Request, tag="hand-over", frozen=True):
    account: Id


class Keep(Request, tag="keep", frozen=True):
    """Keep the room's code and settings when it is empty."""

    undo: bool = False


class NewSecret(Request, tag="new-secret", frozen=True):
    """Make the invitations that have been given out stop working."""


class Act(Request, tag="act", frozen=True):
    phase_id: str
    action: str
    args: tuple[Arg, ...] = ()
    text: str = ""
    claim: tuple[Arg, ...] = ()  # With `say`: the claim in the text, which the player has confirmed.


class Hand(Request, tag="hand", frozen=True):
    """Join the queue to speak, or leave it."""

    up: bool = False


class Caption(Request, tag="caption", frozen=True):
    """What was said by voice in that turn, for those who could hear it."""

    turn: Id
    text: str


class Leave(Request, tag="leave", frozen=True):
    pass


class Welcome(Message, tag="welcome", frozen=True):
    version: int
    games: tuple[Game, ...]
    account: Account | None = None
    nodes: tuple[str, ...] = ()  # The addresses of the others, to try if this one goes.
    unfinished: bool = False  # There is a practice game to resume.
    guests: bool = False
    url: str = ""  # Where this node says that players reach it.


class SignedIn(Message, tag="signed-in", frozen=True):
    """The account has changed. With none, the token no longer works."""

    account: Account | None = None


class Redirect(Message, tag="redirect", frozen=True):
    """The room is on another node. Say hello there, and send the unanswered request again."""

    url: str


class Nodes(Message, tag="nodes", frozen=True):
    """The other nodes have changed since the welcome."""

    urls: tuple[str, ...] = ()


class Rooms(Message, tag="rooms", frozen=True):
    rooms: tuple[Listing, ...] = ()


class Room(Message, tag="room", frozen=True):
    """The whole state of a room, sent whenever any of it changes."""

    code: str
    host: int
    members: tuple[Member, ...]
    plan: Plan
    phase_id: str
    choices: tuple[Choice, ...] = ()  # Between games.
    playing: bool = False
    ticket: str = ""  # For the voice socket.
    games: int = 0  # How many have been dealt. It falls only when a backup is restored.
    door: Door = Door()
    secret: str = ""  # For its invitation.
    owner: int = 0  # The account that keeps it.
    strangers: bool = False  # What would decide a running game then takes a vote.
    knocking: tuple[Player, ...] = ()  # Only the host is told.
    score: tuple[Score, ...] = ()  # This evening's, the best first.


class Floor(Message, tag="floor", frozen=True):
    """Where this client's voice would go now. It is sent only while the voice socket is open."""

    turn: int = 0
    channel: str = ""
    queue: tuple[int, ...] | None = None  # Accounts, of which only the first is heard.

    def is_open_to(self, account: int) -> bool:
        return bool(self.channel) and (self.queue is None or self.queue[:1] == (account,))


class Said(Message, tag="said", frozen=True):
    """Chat between games."""

    player: Player
    text: str
    caption: bool = False


class Stalled(Message, tag="stalled", frozen=True):
    """The room cannot be saved, and stands still until it can."""

    over: bool = False


class Outside(Message, tag="outside", frozen=True):
    reason: str  # kicked, or elsewhere when another connection has taken the seat.


class Notice(Message, tag="notice", frozen=True):
    """Something to tell the player that is no refusal. Its words are the message `notice-REASON`."""

    reason: str
    details: dict[str, Arg] = {}


class Seated(Message, tag="seated", frozen=True):
    """A game begins, or is joined in the middle."""

    room: str
    rules: str
    seat: int  # 0 for a spectator.
    players: tuple[Player, ...]
    speed: float
    game: str = ""
    settings: dict[str, str] = {}


class Update(Message, tag="update", frozen=True):
    first: int  # How many of this seat's events come before these. A client forgets any others.
    events: tuple[Event, ...]
    phase_id: str
    choices: tuple[Choice, ...] | None = None  # None if they have not changed.
    past: bool = False  # The events are for the history, and are not news.
    missed: bool = False  # They happened while the player was away.
    left: float | None = None  # With `missed`, the seconds left in the phase.


class Accepted(Message, tag="accepted", frozen=True):
    id: int


class Refused(Message, tag="refused", frozen=True):
    id: int | None
    reason: str
    details: dict[str, Arg] = {}


AccountRequest = Rename | ChangePassword | SignOut | DeleteAccount | Block
Entrance = Create | Find | Join
HostRequest = Arrange | SetDoor | Admit | HandOver | Keep | NewSecret
RoomRequest = HostRequest | Kick | Act | Hand | Caption
Credentials = Register | SignIn | Guest
ClientMessage = (
    Hello | Practice | Resume | Credentials | AccountRequest | Browse | Entrance | RoomRequest | Leave
)
Answer = Accepted | Refused
ServerMessage = (
    Welcome
    | SignedIn
    | Redirect
    | Nodes
    | Rooms
    | Room
    | Floor
    | Said
    | Stalled
    | Outside
    | Notice
    | Seated
    | Update
    | Answer
)
