"""How much one client may ask of a server. `docs/hosting.md` states these."""

import time
from collections import deque
from typing import NamedTuple

from voicegame.rules.commands import RefusedError


class RateLimit(NamedTuple):
    reason: str
    most: int
    seconds: float


CHAT = RateLimit("chat-too-fast", 10, 10)
REQUESTS = RateLimit("too-fast", 50, 10)
FLOOD = 4  # A connection that sends this many times as much, of anything, is cut off.
# These are counted in the database, so they hold across connections, restarts and nodes.
WRONG_PASSWORDS = RateLimit("too-many-sign-ins", 10, 600)
WRONG_CODES = RateLimit("too-many-codes", 10, 600)
NEW_ROOMS = RateLimit("too-many-new-rooms", 20, 600)
NEW_ACCOUNTS = RateLimit("too-many-accounts", 15, 600)
PEOPLE_PER_ADDRESS = 4  # An address may do this many times as much as one account, since clubs share one.

CONNECTIONS = 10_000
CONNECTIONS_PER_ADDRESS = 240  # A player has two, counting voice.
HELLO_SECONDS = 10
UNREAD_BYTES = 1024 * 1024
UNREAD_VOICE_BYTES = 4096
VOICE_FRAMES_PER_SECOND = 60
VOICE_BURST_SECONDS = 0.3
ROOMS = 20_000
MEMBERS = 50
BLOCKED = 200
EVENTS = 10_000  # In one game. After these, only the moves that it is waiting for are taken.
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
        now = time.monotonic()
        while self._times and now - self._times[0] >= self._rate.seconds:
            self._times.popleft()
        if len(self._times) >= self._rate.most:
            raise RefusedError(self._rate.reason)
        self._times.append(now)
