"""What a game needs to know of the other people in its room. The defaults are those of practice."""

from collections.abc import Callable
from typing import NamedTuple

from voicegame.protocol.messages import Player


class RoomContext(NamedTuple):
    person_at: Callable[[int], Player | None] = lambda _: None  # By seat, where 0 is the referee's.
    is_ignored: Callable[[int], bool] = lambda _: False  # By account.
    question_before_start: Callable[[], str] = lambda: ""
