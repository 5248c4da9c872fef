"""Who may come into a room: by its code, by its invitation, or by knocking."""

import secrets
from string import ascii_lowercase

from voicegame.protocol import messages as wire
from voicegame.rules.commands import RefusedError
from voicegame.server import limits
from voicegame.server.rooms.lobby import Lobby

SECRET_LENGTH = 16  # 75 bits, in letters of one case so that it can be spelled aloud.
KNOCK_SECONDS = 60  # A client that is waiting asks again every few seconds.


def new_secret() -> str:
    return "".join(secrets.choice(ascii_lowercase) for _ in range(SECRET_LENGTH))


class Doorkeeper:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby
        self._knocks: dict[int, tuple[wire.Player, float]] = {}  # With the seconds left.

    @property
    def knocking(self) -> dict[int, wire.Player]:
        return {account: player for account, (player, _) in self._knocks.items()}

    def check(self, player: wire.Player, secret: str, *, is_guest: bool) -> None:
        """Raises `RefusedError` unless they may come in now."""
        lobby, account = self._lobby, player.account
        lobby.check_space(account)
        if account == lobby.owner or (account in lobby.evening.admitted and not lobby.evening.is_over):
            return
        if is_guest and lobby.door.no_guests:
            raise RefusedError("room-without-guests")
        if lobby.door.entry == "locked" and not secrets.compare_digest(secret, lobby.secret):
            raise RefusedError("room-locked")
        if lobby.door.entry == "ask":
            if account not in self._knocks and len(self._knocks) >= limits.KNOCKING:
                raise RefusedError("busy")
            self._knocks[account] = self._knocks.get(account, (player, 0))[0], KNOCK_SECONDS
            raise RefusedError("knocked")

    def let_in(self, account: int) -> None:
        if not self.forget(account):
            raise RefusedError("not-knocking")
        self._lobby.evening.admitted.add(account)

    def forget(self, account: int) -> bool:
        """Returns whether they were knocking."""
        return self._knocks.pop(account, None) is not None

    def age_knocks(self, seconds: float) -> bool:
        """Returns whether any has lapsed."""
        old = self._knocks
        self._knocks = {
            key: (player, left - seconds) for key, (player, left) in old.items() if left > seconds
        }
        return len(self._knocks) < len(old)
