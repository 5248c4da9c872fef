"""How well a bot plays, and in what manner. Neither depends on its role."""

from typing import NamedTuple

from voicegame.protocol.messages import Player
from voicegame.words.given_names import given_names


class Strength(NamedTuple):
    memory: int  # The days of votes and talk that it weighs.
    randomness: float  # How far its hunches stray, in log odds.
    trickery: float  # The chance that it sees a trick when one is called for.
    teamwork: float  # How far the mafia vote as one.
    sway: float  # How far a person's word moves it, in log odds.
    mercy: float  # The benefit of the doubt that people get on the first day, in log odds.
    is_gentle: bool = False  # On the first day it takes a claim or a finding to turn it on a person.


class Temperament(NamedTuple):
    manner: str  # The id of its way of speaking.
    talk: float  # How readily it speaks unasked.
    nerve: float  # How readily it bluffs, comes out or shoots.
    trust: float  # How far it goes along with others.
    grudge: float  # What being accused adds to its suspicion of the accuser, in log odds.


STRENGTHS = {
    "easy": Strength(
        memory=1, randomness=1.2, trickery=0.15, teamwork=0, sway=1.4, mercy=0.7, is_gentle=True
    ),
    "normal": Strength(memory=4, randomness=0.3, trickery=0.3, teamwork=0, sway=0.35, mercy=0.4),
    "hard": Strength(memory=99, randomness=0.05, trickery=1.0, teamwork=1, sway=0.25, mercy=0),
}
TEMPERAMENTS = (
    Temperament("bold", talk=1.5, nerve=1.4, trust=0.8, grudge=0.4),
    Temperament("careful", talk=0.7, nerve=0.6, trust=0.9, grudge=0.0),
    Temperament("warm", talk=1.1, nerve=0.9, trust=1.4, grudge=0.0),
    Temperament("dry", talk=0.8, nerve=1.1, trust=0.6, grudge=0.15),
)


def temperament_of(player: Player, seat: int) -> Temperament:
    """A temperament goes with the name, so that Omar is the same Omar in every game."""
    known = (index for index, given in enumerate(given_names()) if given.names == player.names)
    return TEMPERAMENTS[(next(known, seat) if player.names else seat) % len(TEMPERAMENTS)]
