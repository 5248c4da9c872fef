"""What a seat can be told of a game: one class for each kind of event. `docs/events.md` explains them.

`actor` and `target` are seats, and 0 means nobody. A field that holds its default is left out of the JSON.
"""

from typing import Any

import msgspec
from msgspec import Struct, field

from voicegame.protocol.actions import Arg

ABANDONED = "abandoned"  # In place of a winner, for a game that was ended early.


class Event:
    """Any event. It is no `Struct`, so that a decoder hands each one to `event_from_json`."""

    __slots__ = ()

    @property
    def kind(self) -> str:
        """Its name on the wire, and in the ids of messages."""
        raise NotImplementedError


class UnknownEvent(dict[str, Any], Event):
    """A kind that only a newer server knows. It keeps its JSON whole, so that a saved game loses nothing."""

    @property
    def kind(self) -> str:
        return str(self["kind"])


class KnownEvent(Event, Struct, frozen=True, omit_defaults=True, kw_only=True, tag_field="kind", gc=False):
    private: bool = False  # Not everybody is told of it.

    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)


class GameEvent(KnownEvent, tag="game", frozen=True):
    roles: tuple[str, ...] = ()  # The line-up, in the rule set's order and not the seats'.


class RoleEvent(KnownEvent, tag="role", frozen=True):
    target: int = 0
    role: str = field(default="", name="fact")


class TurnedEvent(KnownEvent, tag="turned", frozen=True):
    """A town player is now mafia, with a new role."""

    target: int = 0
    role: str = field(default="", name="fact")


class TeamEvent(KnownEvent, tag="team", frozen=True):
    """The mafia are told who they are."""

    seats: tuple[int, ...] = ()
    roles: tuple[str, ...] = ()


class PhaseEvent(KnownEvent, tag="phase", frozen=True):
    target: int = 0  # Who holds the floor, or whom a poll is about.
    seats: tuple[int, ...] = ()  # The only names on the ballot, or all the defendants.
    occurrence: str = field(default="", name="fact")  # "first" in a round of its kind, or "again" if resumed.
    roles: tuple[str, ...] = ()  # Those that the narrator calls on.
    count: int = 0  # The votes that brought this phase about.
    phase: str = ""
    day: int = 0
    seconds: float | None = None  # None when untimed.
    allowance: float = 0  # Time for the narrator, before the `seconds` begin.
    voters: tuple[int, ...] = ()  # Whose votes against the target already stand.
    needed: int | None = None  # None without a ballot, and 0 when the most votes are enough.
    poll: bool = False  # The ballot is yes or no, on the target.
    aside: tuple[int, ...] = ()  # The living who have no say in it.
    dark: bool = False  # Only the mafia speak, and whatever a player is asked is a secret.


class HurriedEvent(KnownEvent, tag="hurried", frozen=True):
    """Everybody has acted, so the phase will close early."""

    seconds: float | None = None  # The time now left.


class ExtendedEvent(KnownEvent, tag="extended", frozen=True):
    actor: int = 0  # Nobody is named at night.
    seconds: float | None = None  # The time added.


class PausedEvent(KnownEvent, tag="paused", frozen=True):
    pass


class ResumedEvent(KnownEvent, tag="resumed", frozen=True):
    pass


class HeldEvent(KnownEvent, tag="held", frozen=True):
    """From here on, a bot makes this seat's moves."""


class ReturnedEvent(KnownEvent, tag="returned", frozen=True):
    """The seat is its player's again."""


class RecountEvent(KnownEvent, tag="recount", frozen=True):
    """The target left in mid-phase, so the picks by them and on them are void."""

    target: int = 0
    seconds: float | None = None  # The time now left.
    needed: int | None = None


class MoveEvent(KnownEvent, frozen=True):
    """What the kinds of move have in common."""

    actor: int = 0
    action: str = ""
    args: tuple[Arg, ...] = ()


class PickedEvent(MoveEvent, tag="picked", frozen=True):
    """A vote or another move that can be changed until its phase closes."""


class RetractedEvent(MoveEvent, tag="retracted", frozen=True):
    """A pick, or `done`, is taken back."""


class ActedEvent(MoveEvent, tag="acted", frozen=True):
    """A move that is final at once."""

    text: str = ""  # The player's own words, in place of `args`.
    day: int = 0


class StatedEvent(MoveEvent, tag="stated", frozen=True):
    """A public statement, such as an accusation or a claim."""

    why: tuple[Arg, ...] = ()  # A bot's manner and grounds.


class MeantEvent(StatedEvent, tag="meant", frozen=True):
    """What the actor's line of chat, just before, is taken for."""


class UnmeantEvent(MoveEvent, tag="unmeant", frozen=True):
    """The actor has taken that meaning back."""


class DoneEvent(KnownEvent, tag="done", frozen=True):
    actor: int = 0


class SaidEvent(KnownEvent, tag="said", frozen=True):
    actor: int = 0  # 0 is the referee.
    medium: str = field(default="", name="action")  # "caption" if it was said by voice.
    channel: str = field(default="", name="fact")  # table, mafia or lounge.
    text: str = ""


class SkippedEvent(KnownEvent, tag="skipped", frozen=True):
    """Holds the place of old chat, which is not sent again to somebody who returns."""


class DawnEvent(KnownEvent, tag="dawn", frozen=True):
    count: int = 0  # How many died.


class LeftEvent(KnownEvent, tag="left", frozen=True):
    target: int = 0
    cause: str = field(default="", name="fact")


class ShownEvent(KnownEvent, tag="shown", frozen=True):
    """A role is made public."""

    target: int = 0
    role: str = field(default="", name="fact")


class FoundEvent(KnownEvent, tag="found", frozen=True):
    """This seat learns the target's side or role."""

    target: int = 0
    action: str = ""  # The move that found it, unless that was a night's enquiry.
    finding: str = field(default="", name="fact")


class MarkedEvent(KnownEvent, tag="marked", frozen=True):
    """Something has been done to this seat, such as being silenced."""

    target: int = 0
    mark: str = field(default="", name="fact")


class CountedEvent(KnownEvent, tag="counted", frozen=True):
    """A poll has closed."""

    target: int = 0
    count: int = 0  # The yeses.


class StayedEvent(KnownEvent, tag="stayed", frozen=True):
    """A ballot removed nobody."""

    target: int = 0  # The accused, if there was one.


class LotEvent(KnownEvent, tag="lot", frozen=True):
    """A tie was settled by lot."""

    target: int = 0


class SkipSpentEvent(KnownEvent, tag="skip-spent", frozen=True):
    count: int = 0  # How many are left.


class ReportEvent(KnownEvent, tag="report", frozen=True):
    """News that changes nothing by itself."""

    target: int = 0
    report: str = field(default="", name="fact")


class RevealedDeed(Struct, frozen=True, omit_defaults=True):
    """A secret move or its outcome, with the phase in which it fell. The end of a game reveals them."""

    kind: str  # A move is picked or acted. An outcome is left, turned or quiet.
    actor: int = 0
    target: int = 0
    action: str = ""
    args: tuple[Arg, ...] = ()
    cause: str = field(default="", name="fact")
    phase: str = ""
    day: int = 0
    dark: bool = False


class EndedEvent(KnownEvent, tag="ended", frozen=True):
    seats: tuple[int, ...] = ()  # Who won.
    winner: str = field(default="", name="fact")  # town, mafia, draw, abandoned, or a role that wins alone.
    roles: tuple[str, ...] = ()  # Seat by seat.
    deeds: tuple[RevealedDeed, ...] = ()


_CLASSES: list[type[KnownEvent]] = [*KnownEvent.__subclasses__(), *MoveEvent.__subclasses__(), MeantEvent]
EVENT_CLASSES = {str(each.__struct_config__.tag): each for each in _CLASSES if each is not MoveEvent}
ClockEvent = PhaseEvent | HurriedEvent | RecountEvent | EndedEvent  # Each sets the time left afresh.


def event_from_json(fields: object) -> Event:
    """From a parsed JSON object. Raises `msgspec.ValidationError` if it is malformed."""
    if not isinstance(fields, dict) or not isinstance(kind := fields.get("kind"), str):
        raise msgspec.ValidationError("An event is an object with a `kind`")
    return msgspec.convert(fields, EVENT_CLASSES[kind]) if kind in EVENT_CLASSES else UnknownEvent(fields)


def seconds_left(event: ClockEvent) -> float | None:
    """The time left in the phase as of this event, or None if there is no limit."""
    if isinstance(event, EndedEvent) or event.seconds is None:
        return None
    return event.seconds + event.allowance if isinstance(event, PhaseEvent) else event.seconds


def actor_of(event: Event) -> int:
    """0 for a kind that has no actor."""
    return getattr(event, "actor", 0)


def target_of(event: Event) -> int:
    """0 for a kind that has no target."""
    return getattr(event, "target", 0)
