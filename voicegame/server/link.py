"""A room's line to one connected member, and what has been sent down it."""

from collections.abc import Callable
from dataclasses import dataclass

from voicegame.protocol import messages as wire


@dataclass(eq=False)
class Link:
    send: Callable[[wire.Message], None]
    hang_up: Callable[[], None]
    client: str = ""
    room: wire.Room | None = None
    game: str = ""
    events: int = 0
    choices: tuple[wire.Choice, ...] | None = None


class ElsewhereError(Exception):
    """The room is on the node at this address."""
