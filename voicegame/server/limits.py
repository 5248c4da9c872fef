"""How much one client may ask of a server. `docs/limits.md` states these."""

import time
from collections import deque
from typing import NamedTuple

from voicegame.rules.commands import RefusedError


class RateLimit(NamedTuple):
    reason: str
    most: int
    seconds: float
    most_per_address: int = 0  # It is higher, since a club shares one.


CHAT = RateLimit("chat-too-fast", 10, 10)
REQUESTS = RateLimit("too-fast", 50, 10)
CHANGES = RateLimit("too-fast", 15, 10)  # Whatever else others hear of, unless the game is waiting for it.
REMOVAL_VOTES = RateLimit("too-fast", 3, 30)
ENTRIES = RateLimit("too-fast", 5, 30)  # Into one room.
RETURNS = RateLimit("too-fast", 100, 10)  # Hellos with a token.
FLOOD = RateLimit("flood", 200, 10)  # A connection that sends more, of anything, is cut off.
# These are counted in the database, so they hold across connections, restarts and nodes.
WRONG_PASSWORDS = RateLimit("too-many-sign-ins", 10, 600, 150)  # For one account, from one address.
WRONG_PASSWORDS_FROM_ANYWHERE = RateLimit("too-many-sign-ins", 100, 600)
WRONG_CODES = RateLimit("too-many-codes", 10, 600, 150)
NEW_ROOMS = RateLimit("too-many-new-rooms", 20, 600, 80)
NEW_ACCOUNTS = RateLimit("too-many-accounts", 0, 600, 60)
RENAMES = RateLimit("too-many-renames", 10, 600)
BOT_GAMES = RateLimit("too-many-bot-games", 30, 600, 300)  # In a browser.

CONNECTIONS = 10_000
CONNECTIONS_PER_ADDRESS = 240  # A player has two, counting voice.
HELLO_SECONDS = 10
UNREAD_BYTES = 1024 * 1024
UNREAD_VOICE_BYTES = 4096
VOICE_FRAMES_PER_SECOND = 60
VOICE_BURST_SECONDS = 0.3
ROOMS = 20_000
KEPT_ROOMS = 5_000
KEPT_ROOM_DAYS = 90  # Unused.
SAVED_BOT_GAMES = 20_000
SAVED_BOT_GAME_DAYS = 30
MEMBERS = 50
KNOCKING = 10
REMEMBERED = 200  # Of those who have played in a room this evening, have left it, or were put out.
BLOCKED = 200
EVENTS = 2_000  # By one player in one game. After these, only the moves that it is waiting for are taken.
TOKENS = 10
EARLIER_NAMES = 200
TOKEN_DAYS, GUEST_DAYS, ACCOUNT_DAYS = 180, 30, 730  # Unused.
LANGUAGES = 8
WAITING_PASSWORDS = 50
KEEP_DAYS = 30  # For old games, unless the operator says otherwise.


class RateLimiter:
    """Enforces a rate limit, counting in memory."""

    def __init__(self, rate: RateLimit, speed: float = 1) -> None:
        self._rate = rate._replace(seconds=rate.seconds / max(speed, 1))
        self._times: deque[float] = deque()

    def count(self) -> None:
        """Raises `RefusedError` past the limit."""
        if self.recent_count() >= self._rate.most:
            raise RefusedError(self._rate.reason)
        self._times.append(time.monotonic())

    def recent_count(self) -> int:
        while self._times and time.monotonic() - self._times[0] >= self._rate.seconds:
            self._times.popleft()
        return len(self._times)


class AccountLimiters:
    """Rates that belong to accounts, so that leaving or connecting again gains nothing."""

    def __init__(self, speed: float = 1) -> None:
        self._speed = speed
        self._limiters: dict[tuple[RateLimit, int], RateLimiter] = {}

    def count(self, rate: RateLimit, account: int) -> None:
        """Raises `RefusedError` past the limit. Chat takes as long to hear at any speed of the table."""
        if (rate, account) not in self._limiters:
            self._limiters[rate, account] = RateLimiter(rate, 1 if rate == CHAT else self._speed)
        self._limiters[rate, account].count()

    def forget_idle(self) -> None:
        self._limiters = {key: each for key, each in self._limiters.items() if each.recent_count()}
