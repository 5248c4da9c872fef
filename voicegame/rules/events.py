"""Everything that can happen in a game. Field names are those of the wire's `Event`."""

from msgspec import Struct

from voicegame.rules.commands import Arg
from voicegame.rules.setup import Setup


class Fact(Struct, frozen=True, tag_field="kind"):
    pass


class Event(Struct, frozen=True):
    """A fact, when it happened, and the only seats that may be told of it."""

    at: float
    audience: frozenset[int]
    fact: Fact


class Dealt(Fact, tag="dealt", frozen=True):
    setup: Setup
    roles: tuple[str, ...]
    mafia: frozenset[int]


class GameBegan(Fact, tag="game", frozen=True):
    roles: tuple[str, ...]  # In the rule set's order, not the seats'.


class RoleGiven(Fact, tag="role", frozen=True):
    target: int
    fact: str


class TeamMet(Fact, tag="team", frozen=True):
    seats: tuple[int, ...]
    roles: tuple[str, ...]


class PhaseBegan(Fact, tag="phase", frozen=True):
    phase: str
    day: int
    seconds: float | None  # None when untimed.
    allowance: float
    target: int = 0  # Who holds the floor, if anybody.
    seats: tuple[int, ...] = ()  # The only names on the ballot.
    voters: tuple[int, ...] = ()  # Whose votes for the target still stand.
    needed: int | None = None  # None without a ballot, and 0 when the most votes are enough.
    count: int = 0  # The votes that brought this phase about.


class Picked(Fact, tag="picked", frozen=True):
    actor: int
    action: str
    args: tuple[Arg, ...]


class Retracted(Fact, tag="retracted", frozen=True):
    actor: int
    action: str
    args: tuple[Arg, ...] = ()


class Finished(Fact, tag="done", frozen=True):
    actor: int


class Stated(Fact, tag="stated", frozen=True):
    actor: int
    action: str
    args: tuple[Arg, ...]
    why: tuple[Arg, ...] = ()


class Said(Fact, tag="said", frozen=True):
    actor: int
    fact: str  # The channel: table, mafia or lounge.
    text: str


class Hurried(Fact, tag="hurried", frozen=True):
    seconds: float  # The time now left.


class Extended(Fact, tag="extended", frozen=True):
    actor: int  # 0 at night.
    seconds: float  # The time added.


class Dawned(Fact, tag="dawn", frozen=True):
    count: int  # How many died.


class Found(Fact, tag="found", frozen=True):
    target: int
    fact: str


class Marked(Fact, tag="marked", frozen=True):
    """Something lasting is now true of a seat, such as a spent bullet."""

    target: int
    fact: str


class Unmarked(Fact, tag="unmarked", frozen=True):
    target: int
    fact: str


class Stayed(Fact, tag="stayed", frozen=True):
    """A ballot removed nobody."""

    target: int  # The accused, or 0 if there was none.


class SkipSpent(Fact, tag="skip-spent", frozen=True):
    count: int  # How many are left.


class LotDrawn(Fact, tag="lot", frozen=True):
    target: int


class Left(Fact, tag="left", frozen=True):
    target: int
    fact: str  # The cause, as far as it is public: night, vote or quit.


class Recounted(Fact, tag="recount", frozen=True):
    """Somebody left in mid-phase. The picks by them and on them are void, and the clock starts again."""

    target: int
    needed: int | None
    seconds: float | None


class Ended(Fact, tag="ended", frozen=True):
    fact: str  # The winner: town, mafia, jester or draw.
    seats: tuple[int, ...]  # Who won.
    roles: tuple[str, ...]
