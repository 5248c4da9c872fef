"""Everything that one smart bot goes by: its view, the record, its character, and what it makes of them."""

from collections import Counter
from collections.abc import Iterable
from random import Random

from voicegame.bots import evidence
from voicegame.bots.character import STRENGTHS, temperament_of
from voicegame.bots.lore import Lore
from voicegame.bots.overhearing import overhear
from voicegame.bots.record import Record, Remark
from voicegame.protocol import events as ev
from voicegame.protocol.view import TableView

DOOMED = 0.7  # A teammate who looks this guilty may be given up.
# These put the belief out of date, as talk and votes do.
NEWS = ev.LeftEvent | ev.FoundEvent | ev.ShownEvent | ev.ReportEvent


class Outlook:
    def __init__(self, view: TableView, rng: Random, lore: Lore, settings: dict[str, str]) -> None:
        self.view, self.rng, self.lore = view, rng, lore
        self.record = Record(view)
        self.strength = STRENGTHS[settings.get("bots", "normal")]
        self.temperament = temperament_of(view.players[view.seat - 1], view.seat)
        self.hunches: dict[int, float] = {}
        self.findings: dict[int, str] = {}  # What it has learned in secret: a side or a role.
        self.moves_today: Counter[str] = Counter()  # Its own, by action.
        self.winked_at: set[int] = set()  # By its team.
        self.rescued: set[int] = set()  # Whom it protected on nights when nobody died.
        self.failed_kill = 0  # Whom the mafia attacked last night, if nobody died.
        self.wish = 0  # Whom a person in the mafia wants dead tonight.
        self._luck: dict[str, float] = {}
        self._suspicion: dict[int, float] | None = None

    def hear(self, event: ev.Event) -> list[Remark]:
        view, remarks = self.view, self.record.hear(event)
        # It keeps to one opinion through a round of polls.
        is_new_round = isinstance(event, ev.PhaseEvent) and event.phase != view.phase.phase
        if remarks or is_new_round or isinstance(event, NEWS):
            self._suspicion = None
        match event:
            case ev.PhaseEvent(dark=True):
                self._sleep_on_it()
            case ev.DawnEvent():
                self._wake_up(event)
            case ev.FoundEvent():
                self.findings[event.target] = event.finding
            case ev.PickedEvent() | ev.ActedEvent():
                self._note_move(event)
            case ev.SaidEvent(channel="mafia"):
                for action, args in overhear(event.text, event.actor, view.players):
                    self.wish = int(args[0]) if action == "accuse" else self.wish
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
    def is_mafia(self) -> bool:
        return self.view.role in self.lore.mafia

    @property
    def is_martyr(self) -> bool:
        return self.view.role in self.lore.martyrs

    @property
    def mafia_dealt(self) -> int:
        return sum(role in self.lore.mafia for role in self.view.lineup)

    @property
    def others(self) -> list[int]:
        return [seat for seat in self.view.living if seat != self.view.seat]

    @property
    def is_on_trial(self) -> bool:
        return self.view.phase.phase == "defence" and self.view.phase.target == self.view.seat

    @property
    def is_in_danger(self) -> bool:
        me, today = self.view.seat, self.record.today
        against = {
            remark.actor for remark in today if remark.args == (me,) and remark.action in ("accuse", "vote")
        }
        return self.is_on_trial or len(against) >= max(2, len(self.view.living) / 4)

    @property
    def usual_suspicion(self) -> float:
        """That of the average other player."""
        return sum(map(self.suspicion.__getitem__, self.others)) / len(self.others)

    @property
    def margin(self) -> float:
        """By how many the town seems to outnumber the mafia. At 2, a wrong vote and a night lose the game."""
        living = self.view.living
        return len(living) - 2 * sum(map(self.suspicion.__getitem__, living))

    @property
    def lead(self) -> int:
        """The same, as the mafia know it to be."""
        view = self.view
        taking_part = [seat for seat in view.living if view.shown.get(seat) not in self.lore.bystanders]
        return len(taking_part) - 2 * len(view.team.keys() & taking_part)

    def is_person(self, seat: int) -> bool:
        return seat != self.view.seat and not self.view.players[seat - 1].bot

    def luck(self, matter: str) -> float:
        """A number from 0 to 1 that stays the same until the next nightfall."""
        if matter not in self._luck:
            self._luck[matter] = self.rng.random()
        return self._luck[matter]

    def dares(self, trick: str, chance: float = 1) -> bool:
        return self.luck(trick) < chance * self.strength.guile * self.temperament.nerve

    def dislike(self, seat: int) -> float:
        """How much it wants this seat voted out."""
        suspicion = self.suspicion[seat]
        if self.strength.is_gentle and self.view.phase.day == 1 and self._is_a_blameless_person(seat):
            return -2
        if self.is_martyr and self.dares("provoke", 0.25):
            return 1 - suspicion  # Going for the most trusted is a good way to be voted out.
        if seat not in self.view.team or (suspicion > DOOMED and self.dares("sacrifice")):
            return suspicion
        # Never to cross a teammate would give the team away. But a person is not crossed for show.
        keeps_a_distance = self.lead > 2 and not self.is_person(seat) and self.dares("distance")
        return suspicion * (1 - self.lore.loyalty) if keeps_a_distance else suspicion - 1

    def worst(self, seats: Iterable[int]) -> int:
        return max(seats, key=self.dislike)

    def has_found(self, seat: int) -> bool:
        """It knows in secret that this seat is mafia."""
        return self.findings.get(seat) in ("mafia", *self.lore.mafia)

    def _is_a_blameless_person(self, seat: int) -> bool:
        record, role = self.record, self.record.claimed(seat)
        is_named = any(pair[1] == seat and found == "mafia" for pair, found in record.reports.items())
        is_contested = role in self.lore.mafia or len(record.claimants(role)) > self.view.lineup.count(role)
        return self.is_person(seat) and not (is_named or is_contested or self.has_found(seat))

    def _note_move(self, move: ev.MoveEvent) -> None:
        self.moves_today[move.action] += move.actor == self.view.seat
        if move.action == "wink":
            self.winked_at.add(int(move.args[0]))
        elif move.action == "kill" and self.is_person(move.actor):
            self.wish = int(move.args[0])

    def _wake_up(self, dawn: ev.DawnEvent) -> None:
        picks = {pick.action: tuple(map(int, pick.args)) for pick in self.view.night_picks.values()}
        was_quiet = not dawn.count and "negotiate" not in picks
        self.rescued.update(picks.get("protect", ()) if was_quiet else ())
        self.failed_kill = picks.get("kill", (0,))[0] if was_quiet else 0
        if "shoot" in picks and self.lore.survivor_of_a_shot:
            self.findings[picks["shoot"][0]] = self.lore.survivor_of_a_shot

    def _sleep_on_it(self) -> None:
        self._luck, self.wish, self.moves_today = {}, 0, Counter()
        for seat in self.view.living:
            self.hunches[seat] = 0.6 * self.hunches.get(seat, 0) + self.rng.gauss(0, self.strength.whim)
