"""A room's line to one connected member, and what has been sent down it."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field

from voicegame.protocol import messages as wire
from voicegame.server.voice.voice_socket import Voice


@dataclass(eq=False)
class Link:
    send: Callable[[wire.Message], None]
    hang_up: Callable[[], None]
    client: str = ""
    room: wire.Room | None = None
    game: str = ""
    events: int = 0
    choices: tuple[wire.Choice, ...] | None = None
    ticket: str = field(default_factory=lambda: secrets.token_urlsafe(24))
    voice: Voice | None = None


class ElsewhereError(Exception):
    """The room is on the node at this address."""
