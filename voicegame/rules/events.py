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


class Turned(Fact, tag="turned", frozen=True):
    """A town player is now mafia."""

    target: int
    fact: str  # Their new role.


class TeamMet(Fact, tag="team", frozen=True):
    seats: tuple[int, ...]
    roles: tuple[str, ...]


class PhaseBegan(Fact, tag="phase", frozen=True):
    phase: str
    day: int
    seconds: float | None  # None when untimed.
    allowance: float
    target: int = 0  # Who holds the floor, or whom a poll is about.
    seats: tuple[int, ...] = ()  # The only names on the ballot, or all the defendants.
    voters: tuple[int, ...] = ()  # Whose votes for the target still stand.
    needed: int | None = None  # None without a ballot, and 0 when the most votes are enough.
    count: int = 0  # The votes that brought this phase about.
    poll: bool = False  # The ballot is yes or no, on the target.
    aside: tuple[int, ...] = ()  # The living who have no say in it.
    dark: bool = False  # Only the mafia speak, and whatever a player is asked is a secret.
    roles: tuple[str, ...] = ()  # Those that the narrator calls on.
    fact: str = ""  # "first" when it opens a round of its kind, and "again" when it resumes.


class Picked(Fact, tag="picked", frozen=True):
    actor: int
    action: str
    args: tuple[Arg, ...]


class Acted(Fact, tag="acted", frozen=True):
    """A move that is final at once."""

    actor: int
    action: str
    args: tuple[Arg, ...]
    day: int
    text: str = ""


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
    action: str = ""  # Or caption, if it was said by voice.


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
    action: str = ""  # How, unless by a night's enquiry.


class Shown(Fact, tag="shown", frozen=True):
    """A role is made public."""

    target: int
    fact: str


class Reported(Fact, tag="report", frozen=True):
    """News that changes nothing by itself."""

    fact: str
    target: int = 0


class Counted(Fact, tag="counted", frozen=True):
    """A poll has closed."""

    target: int
    count: int


class TimerSet(Fact, tag="timer", frozen=True):
    name: str
    target: int
    at: float | None  # None clears it.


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
    fact: str  # The cause, as far as it is public: night, shot, vote, wink, inspection, foul or quit.


class Recounted(Fact, tag="recount", frozen=True):
    """Somebody left in mid-phase. The picks by them and on them are void, and `seconds` are now left."""

    target: int
    needed: int | None
    seconds: float | None


class Ended(Fact, tag="ended", frozen=True):
    fact: str  # The winner: town, mafia, jester or draw.
    seats: tuple[int, ...]  # Who won.
    roles: tuple[str, ...]
