"""What the player means, however it was put: a key, a menu item, a line or speech."""

from typing import NamedTuple

from voicegame.protocol.messages import Arg, Choice

# Three actions point at the open menu.
BARE_VALUE = "choose"  # A number, a name or a role on its own.
LABEL = "label"  # The text is an item's label. An argument is what was typed after it.
TEXT = "text"  # The text answers a question such as "what is your name".
GO_TO = "go-to"  # The text is a room's code, a server's address or a link.
TAKEN_BACK = "taken-back"  # A command that was spoken with "no wait" after it.
ANSWERS = ("yes", "no")
# A poll's ballots have names of their own, so that one is never mistaken for the answer to a question.
POLL_ANSWERS = {"yes": "aye", "no": "nay"}
POLL_LIST = "only"  # The client's own move, which answers a whole round of polls.
DOOR_CHANGES: dict[str, dict[str, object]] = {
    "lock-room": {"entry": "locked"},
    "ask-at-door": {"entry": "ask"},
    "open-room": {"entry": "open"},
    "keep-guests-out": {"no_guests": True},
    "allow-guests": {"no_guests": False},
}
ROOM_ACTIONS = (*DOOR_CHANGES, "new-invitation", "keep-room", "unkeep-room")


def takes_seat(options: tuple[Arg, ...]) -> bool:
    return any(isinstance(option, int) for option in options)


def seat_slots(choice: Choice) -> list[str]:
    return [slot for slot, options in choice.slots.items() if takes_seat(options)]


def is_on_one_player(choice: Choice) -> bool:
    return len(choice.slots) == len(seat_slots(choice)) == 1


def is_on_two_players(choice: Choice) -> bool:
    return len(choice.slots) == len(seat_slots(choice)) == 2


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

    def slots_in(self, choice: Choice) -> dict[str, Arg] | None:
        """The slot of each argument, if the choice offers them all. A slot of another kind may be missed
        out, as the weapon is in "stab Omar"."""
        filled, args = {}, list(self.args)
        for slot, options in choice.slots.items():
            if args and args[0] in options:
                filled[slot] = args.pop(0)
            elif args and takes_seat(options) == isinstance(args[0], int):
                return None
        return filled if choice.action == self.action and not args else None

    def begins(self, choice: Choice) -> bool:
        return self.slots_in(choice) is not None

    def fulfils(self, choice: Choice) -> bool:
        has_words = bool(self.text) or not choice.worded
        return len(self.args) == len(choice.slots) and self.begins(choice) and has_words


class Understood(NamedTuple):
    """What some words may mean. Where two readings are about as good, it has both."""

    intents: list[Intent]
    sure: bool = False  # Otherwise even a single reading needs a "did you mean".
    exact: bool = False  # No slip was forgiven.
    close: bool = False  # The grammar has it, with a small slip at most.
    is_talk: bool = False  # It is a remark for the table, which means this there.
    phrase: str = ""  # If the player confirms it, the sound may be learned as a take of this.
    almost: bool = False  # It was not understood, but it sounded like a command.
