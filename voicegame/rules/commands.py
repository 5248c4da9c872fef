"""What a seat may do, what it asks to do, and why it may not."""

from msgspec import Struct

Arg = int | str
REFEREE = 0  # In place of a seat.


class Command(Struct, frozen=True):
    seat: int
    action: str
    args: tuple[Arg, ...] = ()
    text: str = ""
    why: tuple[Arg, ...] = ()  # A bot's grounds for a statement.

    @property
    def targets(self) -> list[int]:
        return [arg for arg in self.args if isinstance(arg, int)]


class LegalMove(Struct, frozen=True):
    """An action that is open now. Each slot lists what one argument may be, and no seat may come twice."""

    action: str
    slots: dict[str, tuple[Arg, ...]] = {}
    due: bool = False  # The phase is waiting for it.
    confirm: bool = False  # It costs something that the player cannot get back.
    final: bool = False  # It takes effect at once, and is no pick that could be taken back.
    secret: bool = False  # To be offered it by day tells something of a role.
    worded: bool = False  # It takes the player's own words.
    call: str = ""  # In one room, the call of the night at which it is asked for.

    def allows(self, command: Command) -> bool:
        return (
            command.action == self.action
            and (bool(command.text) or not self.worded)
            and len(set(command.targets)) == len(command.targets)
            and len(command.args) == len(self.slots)
            and all(arg in options for arg, options in zip(command.args, self.slots.values(), strict=True))
        )


class RefusedError(Exception):
    """A command or a set-up is not allowed. The reason is an id, which each client puts into words."""

    def __init__(self, reason: str, **details: Arg) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details
