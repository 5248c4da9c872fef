"""A mind that plays on hunches: it weighs what it has found and heard, says so, and follows the crowd."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from random import Random

from voicegame.bots.mind import Move
from voicegame.protocol.messages import Arg, Choice
from voicegame.protocol.view import TableView

CERTAIN = 20.0
SURE_ENOUGH_TO_SHOOT = 3.0
PULL_OF_THE_CROWD = 5.0  # What the votes of a whole majority would weigh.
SPEAKERS_PER_DAY = 4
MOST_REMARKS_PER_DAY = 10  # After these, bots only claim or answer a person.
VALUABLE_ROLES = ("detective", "doctor", "bodyguard", "vigilante")


class HunchMind:
    def __init__(self, view: TableView, rng: Random) -> None:
        self._view = view
        self._rng = rng
        self._phase = view.phase
        self._hunches: dict[int, float] = {}
        self._mood = 0.0  # Drawn for each phase. A low one is talkative and forgiving.

    def remark(self, choices: Sequence[Choice]) -> Move | None:
        self._notice_phase()
        view = self._view
        if not any(choice.action == "accuse" for choice in choices):
            return None
        if view.phase.target == view.seat:
            wishes = self._plea()
        elif view.is_voting:
            return None
        else:
            wishes = self._table_talk()
        said = [
            Move(event.action, event.args) for event in view.recent_statements if event.actor == view.seat
        ]
        return next((wish for wish in wishes if wish not in said), None)

    def move(self, choices: Sequence[Choice]) -> Move | None:
        self._notice_phase()
        if self._is_won_over() and self._view.seat in self._view.ballots:
            return Move("retract")
        if follow := self._follow_a_person():
            return follow
        for choice in choices:
            if choice.due and "target" in choice.slots:
                target = self._target(choice.action, [int(seat) for seat in choice.slots["target"]])
                return Move(choice.action, (target,)) if target else Move("done")
        return Move("done") if any(choice.due for choice in choices) else None

    def _notice_phase(self) -> None:
        view = self._view
        if view.phase is not self._phase:
            if not view.is_voting:
                self._hunches = {seat: self._rng.random() for seat in view.living}
            self._phase, self._mood = view.phase, self._rng.random()

    def _suspicion(self) -> dict[int, float]:
        view = self._view
        weights: dict[int, float] = defaultdict(float, self._hunches)
        for said in view.statements:
            match said.action, said.args:
                case "accuse", (int(target),):
                    weights[target] += 0.4
                    weights[said.actor] += 0.8 * (target == view.seat)
                case "defend", (int(target),) if target != said.actor:
                    weights[target] -= 0.4
                case "claim", (role, *finding):
                    is_stolen = role == view.role and view.lineup.count(view.role) == 1
                    weights[said.actor] += CERTAIN if is_stolen else -0.5 * (role in VALUABLE_ROLES)
                    if finding:
                        weights[int(finding[0])] += 4 if finding[1] == "mafia" else -2
        for found in view.findings:
            weights[found.target] += CERTAIN if found.fact == "mafia" else -2 * (not view.team)
        for friend in (view.seat, *view.team):
            weights[friend] = -CERTAIN
        return weights

    def _prime_suspect(self) -> int:
        return max(self._view.living, key=self._suspicion().__getitem__)

    def _revelations(self) -> list[Move]:
        """Living mafia whom this seat has found, and not yet named."""
        view = self._view
        told = [said.args for said in view.statements if said.actor == view.seat]
        found = [
            event.target for event in view.findings if event.fact == "mafia" and event.target in view.living
        ]
        claims: list[tuple[Arg, ...]] = [(view.role, seat, "mafia") for seat in found]
        return [Move("claim", claim) for claim in claims if claim not in told]

    def _plea(self) -> list[Move]:
        view = self._view
        if view.role == "jester":
            return []
        cover = "doctor" if self._mood < 0.4 else "citizen"
        return [*self._revelations(), Move("claim", (cover if view.team else view.role,))]

    def _table_talk(self) -> list[Move]:
        view, heard = self._view, self._view.recent_statements
        wishes = self._revelations()
        has_room = len(heard) < MOST_REMARKS_PER_DAY
        accusations = [said for said in heard if said.action == "accuse"]
        if any(
            said.args == (view.seat,) and (has_room or not view.players[said.actor - 1].bot)
            for said in accusations
        ):
            wishes.append(Move("defend", (view.seat,)))
        has_spoken = any(said.actor == view.seat for said in heard)
        if has_room and not has_spoken and self._mood * len(view.living) < SPEAKERS_PER_DAY:
            suspicion = self._suspicion()
            wronged = [said.args for said in accusations if suspicion[int(said.args[0])] < 0]
            wishes.append(Move("defend", wronged[0]) if wronged else Move("accuse", (self._prime_suspect(),)))
        return wishes

    def _follow_a_person(self) -> Move | None:
        """A person in the mafia has the last word on the kill."""
        view = self._view
        kills = self._kills()
        wanted = [target for seat, target in kills.items() if not view.players[seat - 1].bot]
        return Move("kill", (wanted[-1],)) if wanted and wanted[-1] != kills.get(view.seat) else None

    def _kills(self) -> dict[int, int]:
        picks = self._view.night_picks.values()
        return {pick.actor: int(pick.args[0]) for pick in picks if pick.action == "kill"}

    def _is_won_over(self) -> bool:
        """The accused has claimed a role that the town cannot afford to lose."""
        view = self._view
        accused = view.phase.target
        if not accused or not view.is_voting or view.team or self._mood > 0.5:
            return False
        claimed = [said.args[0] for said in view.recent_statements if said.action == "claim"]
        is_valuable = any(role in VALUABLE_ROLES and role in view.lineup for role in claimed)
        return is_valuable and self._suspicion()[accused] < SURE_ENOUGH_TO_SHOOT

    def _target(self, action: str, seats: list[int]) -> int | None:
        view, suspicion = self._view, self._suspicion()
        match action:
            case "vote":
                pull = PULL_OF_THE_CROWD / (len(view.living) / 2)
                return max(
                    seats, key=lambda seat: suspicion[seat] + pull * len(view.voters(("vote", (seat,))))
                )
            case "shoot":
                suspect = max(seats, key=suspicion.__getitem__)
                return suspect if suspicion[suspect] >= SURE_ENOUGH_TO_SHOOT else None
            case "kill" if agreed := list(self._kills().values()):
                return agreed[0]
            case "kill" | "silence" | "protect" | "guard":
                return self._any_of(self._claimants().intersection(seats).difference(view.team), seats)
        return self._any_of(
            set(seats).difference(view.team, (found.target for found in view.findings)), seats
        )

    def _claimants(self) -> set[int]:
        claims = (said for said in self._view.statements if said.action == "claim")
        return {said.actor for said in claims if said.args[0] in VALUABLE_ROLES}

    def _any_of(self, preferred: Iterable[int], seats: list[int]) -> int:
        strangers = [seat for seat in seats if seat not in self._view.team]
        return self._rng.choice(sorted(preferred) or strangers or seats)
