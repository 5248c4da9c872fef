from itertools import combinations
from math import prod
from random import Random

import pytest

from voicegame.bots.belief import Belief, Likelihood
from voicegame.bots.evidence import DEEDS

SEATS = range(1, 11)


def by_listing_every_team(deeds, mafia, living, still_in):
    teams = [set(team) for team in combinations(SEATS[1:], mafia)]
    weights = [
        (len(team.intersection(living)) in still_in)
        * prod(deed[2 * (actor in team) + (target in team)] for actor, target, deed in deeds)
        for team in teams
    ]
    return {
        seat: sum(weight for team, weight in zip(teams, weights, strict=True) if seat in team) / sum(weights)
        for seat in SEATS
    }


@pytest.mark.parametrize("seed", range(20))
def test_the_chances_are_close_to_those_from_listing_every_team(seed):
    rng = Random(seed)
    deeds = [(*rng.sample(SEATS, 2), DEEDS[rng.choice(["voted", "defended", "spared"])]) for _ in range(25)]
    deeds.append((2, 3, Likelihood(0.02, 1, 1, 0.5)))  # Both claim one role.
    living = SEATS[: rng.randint(5, 10)]
    still_in = range(1, (len(living) + 1) // 2)
    belief = Belief(SEATS)
    belief.know(1, is_mafia=False)
    for deed in deeds:
        belief.weigh(*deed)
    assert belief.chances(3, living, still_in) == pytest.approx(
        by_listing_every_team(deeds, 3, living, still_in), abs=0.15
    )


def test_evidence_that_cannot_all_be_true_still_gives_chances():
    belief = Belief(range(1, 26))
    for actor, target in combinations(range(1, 26), 2):
        belief.weigh(actor, target, Likelihood(0.001, 1, 0.4, 0.1), 3)
    for seat in range(1, 13):
        belief.know(seat, is_mafia=True)
    assert all(0 <= chance <= 1 for chance in belief.chances(7, range(20, 26), range(1, 3)).values())
