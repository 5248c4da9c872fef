"""How a room reaches one connected client, and what it has sent there already."""

import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from voicegame.protocol import messages as wire
from voicegame.server.voice.voice_socket import VoiceSocket


@dataclass(eq=False)
class ClientLink:
    send: Callable[[wire.Message], None]
    hang_up: Callable[[], None]
    # Unlike hanging up, it lets all that was sent arrive. It takes a reason, and anything to wait for first.
    close: Callable[[str, Awaitable[object] | None], None]
    client_key: str = ""  # From its hello.
    revision: int = 0
    voice_ticket: str = field(default_factory=lambda: secrets.token_urlsafe(24))
    voice_socket: VoiceSocket | None = None
    # Added to phase ids once the client's game has been replaced, so that a move for the old one is late.
    phase_suffix: str = ""
    sent_room: wire.Room | None = None
    sent_game: str = ""
    sent_event_count: int = 0
    sent_choices: tuple[wire.Choice, ...] | None = None
