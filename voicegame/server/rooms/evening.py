"""What a room remembers for one evening: the score, and those who have come and gone."""

import time
from collections.abc import Collection, Sequence

from msgspec import Struct

from voicegame.protocol import messages as wire
from voicegame.server import limits

QUIET_SECONDS = 6 * 60 * 60  # With no deal and no arrival, after which the next one begins a new evening.


class Evening(Struct, omit_defaults=True):
    ends: float = 0  # In seconds since 1970.
    score: dict[int, wire.Score] = {}  # By account.
    departed: dict[int, set[int]] = {}  # The votes to remove each, which stand if they come back.
    admitted: set[int] = set()  # They may come in once, whatever the door.

    @property
    def is_over(self) -> bool:
        return 0 < self.ends < time.time()

    @property
    def standings(self) -> tuple[wire.Score, ...]:
        return tuple(sorted(self.score.values(), key=lambda each: (-each.wins, each.games)))

    def prolong(self) -> None:
        self.ends = time.time() + QUIET_SECONDS

    def note_departure(self, account: int, votes: set[int]) -> None:
        self.departed[account] = votes
        if len(self.departed) > limits.REMEMBERED:
            del self.departed[forgotten := min(self.departed, key=lambda each: len(self.departed[each]))]
            self.admitted.discard(forgotten)

    def count_game(self, players: Sequence[wire.Player], winning_seats: Collection[int]) -> None:
        for seat, player in enumerate(players, 1):
            if not player.bot:
                old = self.score.pop(player.account, wire.Score(player))
                self.score[player.account] = wire.Score(
                    player, old.games + 1, old.wins + (seat in winning_seats)
                )
        self.score = dict(list(self.score.items())[-limits.REMEMBERED :])
