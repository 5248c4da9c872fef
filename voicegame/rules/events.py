"""Everything that can happen in a game. The journal stores these.

A fact that any seat is told has the same JSON as its class in `protocol/events.py`.
"""

from msgspec import Struct, field

from voicegame.rules.commands import Arg
from voicegame.rules.setup import Setup


class Fact(Struct, frozen=True, tag_field="kind", gc=False):
    """One thing that has happened."""


class RuleSetFact(Fact, frozen=True):
    """A fact that one rule set defines for itself. It finds them again in `State.rule_set_facts`."""


class JournalEvent(Struct, frozen=True, gc=False):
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
    role: str = field(name="fact")


class Turned(Fact, tag="turned", frozen=True):
    """A town player is now mafia."""

    target: int
    role: str = field(name="fact")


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
    occurrence: str = field(default="", name="fact")  # "first" in a round of its kind, or "again" if resumed.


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


class Spoke(Fact, tag="said", frozen=True):
    actor: int
    channel: str = field(name="fact")  # table, mafia or lounge.
    text: str
    medium: str = field(default="", name="action")  # "caption" if it was said by voice.


class Meant(Fact, tag="meant", frozen=True):
    """What the actor's line of chat, just before, is taken for."""

    actor: int
    action: str
    args: tuple[Arg, ...]


class Unmeant(Fact, tag="unmeant", frozen=True):
    actor: int
    action: str
    args: tuple[Arg, ...]


class Hurried(Fact, tag="hurried", frozen=True):
    seconds: float  # The time now left.


class Extended(Fact, tag="extended", frozen=True):
    actor: int  # 0 at night.
    seconds: float  # The time added.


class Paused(Fact, tag="paused", frozen=True):
    pass


class Resumed(Fact, tag="resumed", frozen=True):
    pass


class Held(Fact, tag="held", frozen=True):
    """From here on, a bot makes the moves of the seat that is told."""


class Returned(Fact, tag="returned", frozen=True):
    pass


class Dawned(Fact, tag="dawn", frozen=True):
    count: int  # How many died.


class Found(Fact, tag="found", frozen=True):
    target: int
    finding: str = field(name="fact")
    action: str = ""  # The move that found it, unless that was a night's enquiry.


class Shown(Fact, tag="shown", frozen=True):
    """A role is made public."""

    target: int
    role: str = field(name="fact")


class Reported(Fact, tag="report", frozen=True):
    """News that changes nothing by itself."""

    report: str = field(name="fact")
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
    mark: str = field(name="fact")


class Unmarked(Fact, tag="unmarked", frozen=True):
    target: int
    mark: str = field(name="fact")


class Stayed(Fact, tag="stayed", frozen=True):
    """A ballot removed nobody."""

    target: int  # The accused, or 0 if there was none.


class LotDrawn(Fact, tag="lot", frozen=True):
    target: int


class Left(Fact, tag="left", frozen=True):
    target: int
    cause: str = field(name="fact")  # As far as it is public.


class Recounted(Fact, tag="recount", frozen=True):
    """Somebody left in mid-phase. The picks by them and on them are void, and `seconds` are now left."""

    target: int
    needed: int | None
    seconds: float | None


class Ended(Fact, tag="ended", frozen=True):
    winner: str = field(name="fact")  # town, mafia, draw, abandoned, or a role that wins alone.
    seats: tuple[int, ...]  # Who won.
    roles: tuple[str, ...]
