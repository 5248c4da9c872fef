"""What the player means, however it was put: a key, a menu item or a line."""

from collections.abc import Mapping
from typing import NamedTuple

from voicegame.protocol.messages import Arg, Choice

RECALLING = (
    *("catch-up", "last-night", "about", "voters", "voters-today", "voters-yesterday"),
    *("notes", "note", "mark", "unmark", "story"),
)
# What the client does by itself, whatever the server offers.
ANY_TIME = (
    *("up", "down", "pick", "back", "hush", "help", "repeat", "slower", "faster", "language", "settings"),
    *("earlier", "later", "first", "last", "next-history", "previous-history"),
    *("time", "alive", "votes", "role", "claims", "lineup"),
    *RECALLING,
    *("tutorial", "past-games", "wins"),
    *("rules", "roles", "explain", "keys", "leave", "quit"),
    *("listen", "start-listening", "stop-listening"),
)
# The same, in a room with other people.
IN_A_ROOM = (
    "code",
    "members",
    "plan",
    "add-bot",
    "remove-bot",
    "mute",
    "unmute",
    "block",
    "unblock",
    "kick",
    "louder",
    "quieter",
    "open-microphone",
    "close-microphone",
    "talking",
)
# While a name or a spoken message is being asked for, anything else is taken to be that.
NEVER_TEXT = ("up", "down", "pick", "back", "help", "repeat", "quit", "stop-listening")
TIMELESS = (*ANY_TIME, "pause", "resume", "fast-forward")  # They mean the same in any phase.
SLOT_ORDER = ("role", "target", "finding", "language")


def in_slot_order(values: Mapping[str, Arg | None]) -> tuple[Arg, ...]:
    """The arguments among a grammar's values. A rule set's own slots come last."""
    own = sorted(values.keys() - {*SLOT_ORDER, "name", "seat"})
    return tuple(arg for slot in (*SLOT_ORDER, *own) if (arg := values.get(slot)) is not None)


class Intent(NamedTuple):
    action: str
    args: tuple[Arg, ...] = ()
    text: str = ""

    def __str__(self) -> str:
        return " ".join(map(str, (self.action, *self.args)))

    @property
    def seat(self) -> int:
        """The seat that its arguments end in, or 0."""
        return self.args[-1] if self.args and isinstance(self.args[-1], int) else 0

    def begins(self, choice: Choice) -> bool:
        """The arguments given so far are ones that the choice offers."""
        return (
            choice.action == self.action
            and len(self.args) <= len(choice.slots)
            and all(arg in options for arg, options in zip(self.args, choice.slots.values(), strict=False))
        )

    def fulfils(self, choice: Choice) -> bool:
        has_words = bool(self.text) or not choice.worded
        return self.begins(choice) and len(self.args) == len(choice.slots) and has_words
