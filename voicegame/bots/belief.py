"""From pieces of evidence to each seat's chance of being mafia.

A piece of evidence is about one seat or about two, and the number of mafia is known. Listing every possible
team would take too long at a large table, so the chances come from a few rounds of belief propagation.
"""

from collections import defaultdict
from collections.abc import Collection, Sequence
from operator import mul
from typing import NamedTuple

CERTAIN = 1e5
ROUNDS = 4


class Likelihood(NamedTuple):
    """How likely one seat's deed to another is, for each pair of sides. Only the ratios matter."""

    town_on_town: float
    town_on_mafia: float
    mafia_on_town: float
    mafia_on_mafia: float


class Belief:
    def __init__(self, seats: Collection[int]) -> None:
        self.odds = dict.fromkeys(seats, 1.0)
        self.links: dict[tuple[int, int], float] = defaultdict(lambda: 1.0)  # Above 1, they go together.
        self._known: dict[int, float] = {}

    def know(self, seat: int, *, is_mafia: bool) -> None:
        self._known[seat] = CERTAIN if is_mafia else 1 / CERTAIN

    def weigh(self, actor: int, target: int, deed: Likelihood, times: float = 1) -> None:
        both_town, target_only, actor_only, both_mafia = deed
        self.odds[actor] *= (actor_only / both_town) ** times
        self.odds[target] *= (target_only / both_town) ** times
        pair = (actor, target) if actor < target else (target, actor)
        self.links[pair] *= (both_town * both_mafia / (actor_only * target_only)) ** times

    def chances(self, mafia: int, living: Sequence[int], still_in: Collection[int]) -> dict[int, float]:
        """Each seat's chance of being mafia. `still_in` has the numbers of mafia that could be alive."""
        own, links = self._settled()
        gone = [seat for seat in own if seat not in living]
        counted = dict.fromkeys(own, mafia / (len(own) - mafia))
        heard = dict(own)
        messages = [[1.0, 1.0] for _ in links]
        for _ in range(ROUNDS):
            for (one, other, link), last in zip(links, messages, strict=True):
                from_one = heard[one] * counted[one] / last[0]
                from_other = heard[other] * counted[other] / last[1]
                to_one = (1 + link * from_other) / (1 + from_other)
                to_other = (1 + link * from_one) / (1 + from_one)
                heard[one] *= to_one / last[0]
                heard[other] *= to_other / last[1]
                last[:] = to_one, to_other
            bounded = {seat: min(max(odds, CERTAIN**-2), CERTAIN**2) for seat, odds in heard.items()}
            counted = _by_count(bounded, gone, living, mafia, still_in)
        return {seat: 1 - 1 / (1 + heard[seat] * counted[seat]) for seat in own}

    def _settled(self) -> tuple[dict[int, float], list[tuple[int, int, float]]]:
        """A link to a seat whose side is known is evidence about the other seat alone."""
        own, links, known = dict(self.odds), [], self._known
        for (one, other), link in self.links.items():
            if one not in known and other not in known:
                links.append((one, other, link))
            elif known.get(one) == CERTAIN:
                own[other] *= link
            elif known.get(other) == CERTAIN:
                own[one] *= link
        return own | known, links


def _by_count(
    odds: dict[int, float], gone: Sequence[int], living: Sequence[int], mafia: int, still_in: Collection[int]
) -> dict[int, float]:
    """What the number of mafia, and every other seat's odds, say of each seat."""
    order = [*gone, *living]
    # The impossible keeps a little weight, so that evidence which cannot all be true divides nothing by zero.
    allowed = [1.0 if mafia - out in still_in else CERTAIN**-2 for out in range(mafia + 1)]
    before, ways = [], [1.0] + [0.0] * mafia  # The weight of each number of mafia among the seats so far.
    for index, seat in enumerate(order):
        if index == len(gone):
            ways = list(map(mul, ways, allowed))
        before.append(ways)
        own = odds[seat]
        ways = [same + own * fewer for same, fewer in zip(ways, [0.0, *ways], strict=False)]
    said, ways = {}, [CERTAIN**-2] * mafia + [1.0]  # Now the weight with which the later seats make it up.
    for index, seat in reversed(list(enumerate(order))):
        with_one_more, own = [*ways[1:], 0.0], odds[seat]
        said[seat] = sum(map(mul, before[index], with_one_more)) / sum(map(mul, before[index], ways))
        ways = [same + own * more for same, more in zip(ways, with_one_more, strict=True)]
        if index == len(gone):
            ways = list(map(mul, ways, allowed))
    return said
