"""What a smart bot makes of its observations: whom it suspects, and whom it wants voted out."""

from collections.abc import Iterable
from random import Random

from voicegame.bots import evidence
from voicegame.bots.observations import Observations
from voicegame.bots.profile import GameProfile
from voicegame.bots.remark import Remark
from voicegame.protocol import events as ev
from voicegame.protocol.view import TableView

DOOMED = 0.7  # A teammate who looks this guilty may be given up.
FOR_SHOW = 0.14  # Where cards are shown, having turned on a teammate buys trust.
# These put the suspicions out of date, as talk and votes do.
NEWS = ev.LeftEvent | ev.FoundEvent | ev.ShownEvent | ev.ReportEvent


class Knowledge(Observations):
    """Everything that a smart bot's tactics and talk go by."""

    def __init__(self, view: TableView, rng: Random, profile: GameProfile, settings: dict[str, str]) -> None:
        super().__init__(view, rng, profile, settings)
        self._suspicion: dict[int, float] | None = None

    def hear(self, event: ev.Event) -> list[Remark]:
        remarks = super().hear(event)
        # It keeps to one opinion through a round of polls.
        is_new_round = isinstance(event, ev.PhaseEvent) and event.phase != self.view.phase.phase
        if remarks or is_new_round or isinstance(event, NEWS):
            self._suspicion = None
        return remarks

    @property
    def suspicion(self) -> dict[int, float]:
        """Each seat's chance of being mafia. For the mafia, what an innocent in their place would think."""
        if self._suspicion is None:
            living = self.view.living
            still_in = range(1, (len(living) + 1) // 2)
            belief = evidence.weigh(self)
            self._suspicion = belief.chances(
                self.mafia_dealt + (evidence.NOBODY in belief.odds), living, still_in
            )
            self._suspicion.pop(evidence.NOBODY, None)
        return self._suspicion

    @property
    def usual_suspicion(self) -> float:
        """The average suspicion of the other living players."""
        return sum(map(self.suspicion.__getitem__, self.others)) / len(self.others)

    @property
    def candidates(self) -> list[int]:
        """The others who could be voted out."""
        return [seat for seat in self.others if self.view.shown.get(seat) not in self.profile.bystanders]

    @property
    def margin(self) -> float:
        """By how many the town seems to outnumber the mafia. At 2, a wrong vote and a night lose the game."""
        living = self.view.living
        return len(living) - 2 * sum(map(self.suspicion.__getitem__, living))

    def dislike(self, seat: int) -> float:
        """How much it wants this seat voted out."""
        suspicion = self.suspicion[seat]
        if self.strength.is_gentle and self.view.phase.day == 1 and self._is_a_blameless_person(seat):
            return -2
        if self.wants_to_be_voted_out and self.dares("provoke", 0.25):
            return 1 - suspicion  # Going for the most trusted is a good way to be voted out.
        if seat not in self.view.team or (suspicion > DOOMED and self.dares("sacrifice")):
            return suspicion
        # Never to cross a teammate would give the team away. But a person is not crossed for show.
        is_wise = not self.profile.loyalty or self.dares("distance")
        keeps_a_distance = is_wise and self.true_margin > 2 and not self.is_person(seat)
        for_show = 0 if self.profile.loyalty else FOR_SHOW * self.strength.trickery
        return suspicion * (1 - self.profile.loyalty) + for_show if keeps_a_distance else suspicion - 1

    def most_disliked(self, seats: Iterable[int]) -> int:
        return max(seats, key=self.dislike)

    def _is_a_blameless_person(self, seat: int) -> bool:
        record, role = self.record, self.record.claimed(seat)
        is_named = any(pair[1] == seat and found == "mafia" for pair, found in record.reports.items())
        is_contested = role in self.profile.mafia or len(record.claimants(role)) > self.view.lineup.count(
            role
        )
        return self.is_person(seat) and not (is_named or is_contested or self.has_found(seat))
