"""Counts votes and picks."""

from collections import Counter
from collections.abc import Iterable


def majority(voters: int) -> int:
    return voters // 2 + 1


def leaders(targets: Iterable[int]) -> tuple[tuple[int, ...], int]:
    """The most-picked seats, in seat order, and how many picks each of them has."""
    tally = Counter(targets)
    most = max(tally.values(), default=0)
    return tuple(sorted(seat for seat, count in tally.items() if count == most)), most
