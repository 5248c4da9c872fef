"""Gives each person a fair share of the listener's time, however much they send."""

from dataclasses import dataclass, field

from voicegame.client.clock import Clock

MOST_AHEAD_SECONDS = 20
NOTE_SECONDS = 60  # Between notes that somebody's words are being passed over.


@dataclass
class Airtime:
    _clock: Clock
    _paid_until: dict[int, float] = field(default_factory=dict)  # By account.
    _noted_at: dict[int, float] = field(default_factory=dict)

    def take(self, account: int, seconds: float) -> bool:
        """Whether there is time for this. While several people talk, a second costs each of them more."""
        now = self._clock.now
        self._paid_until = {each: until for each, until in self._paid_until.items() if until > now}
        if (start := self._paid_until.setdefault(account, now)) > now + MOST_AHEAD_SECONDS:
            return False
        self._paid_until[account] = start + seconds * len(self._paid_until)
        return True

    def is_note_due(self, account: int) -> bool:
        now = self._clock.now
        self._noted_at = {each: at for each, at in self._noted_at.items() if at > now - NOTE_SECONDS}
        is_due = account not in self._noted_at
        self._noted_at.setdefault(account, now)
        return is_due
