"""What one smart bot has before it reasons: the public record, its own secrets, and its character."""

from collections import Counter
from random import Random

from voicegame.bots import fact_check
from voicegame.bots.character import STRENGTHS, temperament_of
from voicegame.bots.profile import GameProfile
from voicegame.bots.public_record import PublicRecord
from voicegame.bots.remark import Remark
from voicegame.protocol import events as ev
from voicegame.protocol.actions import REPLY
from voicegame.protocol.messages import ONE_ROOM
from voicegame.protocol.view import TableView

IN_DANGER = 0.4  # The share of the table that is against it.


class Observations:
    def __init__(self, view: TableView, rng: Random, profile: GameProfile, settings: dict[str, str]) -> None:
        self.view, self.rng, self.profile = view, rng, profile
        self.record = PublicRecord(view, profile, can_hear_everybody=ONE_ROOM not in settings)
        self.settings = settings
        self.strength = STRENGTHS[settings.get("bots", "normal")]
        self.temperament = temperament_of(view.players[view.seat - 1], view.seat)
        self.hunches: dict[int, float] = {}  # A random leaning against each seat, in log odds.
        self.findings: dict[int, str] = {}  # What it has learned in secret: a side or a role.
        self.moves_today: Counter[str] = Counter()  # Its own, by action.
        self.rescued: set[int] = set()  # Whom it protected on nights when nobody died.
        self.failed_kill = 0  # Whom the mafia attacked last night, if nobody died.
        self.requested_victim = 0  # Whom a person in the mafia wants dead tonight.
        self.planned_victim = 0  # Whom the mafia's bots have in mind.
        self.is_quiet_night = False  # Nobody can be attacked.
        self.reasons: dict[Remark, bool | None] = {}  # Those that people gave, and whether each was true.
        self.new_reasons: set[Remark] = set()  # Those that were first given today.
        self._rolls: dict[str, float] = {}

    def hear(self, event: ev.Event) -> list[Remark]:
        """Call this before the view takes the event in. Returns what was said to the table in it."""
        remarks = self.record.hear(event)
        for remark in remarks:
            if remark.action == "reason" and self.reasons.get(remark) is None:
                self.new_reasons.add(remark)
                self.reasons[remark] = fact_check.is_true(remark, self.record)
        match event:
            case ev.ReportEvent(report=self.profile.quiet_night_report):
                self.is_quiet_night = True
            case ev.PhaseEvent(dark=True):
                self._at_nightfall()
            case ev.DawnEvent():
                self._at_dawn(event)
            case ev.FoundEvent():
                self.findings[event.target] = event.finding
            case ev.PickedEvent() | ev.ActedEvent():
                self._note_move(event)
            case ev.MeantEvent(action="accuse", args=[int(seat)], private=True) if seat not in self.view.team:
                self.requested_victim = seat
            case ev.StatedEvent(action=action, args=[int(seat)], private=True) if action == REPLY:
                self.planned_victim = seat
            case ev.UnmeantEvent(private=True):
                self.requested_victim = 0
            case ev.UnmeantEvent():
                self.reasons.pop(reason := Remark(event.actor, event.action, event.args), None)
                self.new_reasons.discard(reason)
        return remarks

    @property
    def is_mafia(self) -> bool:
        return self.view.role in self.profile.mafia

    @property
    def wants_to_be_voted_out(self) -> bool:
        return self.view.role in self.profile.win_if_voted_out

    @property
    def mafia_dealt(self) -> int:
        return sum(role in self.profile.mafia for role in self.view.lineup)

    @property
    def others(self) -> list[int]:
        return [seat for seat in self.view.living if seat != self.view.seat]

    @property
    def is_on_trial(self) -> bool:
        return self.view.phase.phase == "defence" and self.view.phase.target == self.view.seat

    @property
    def is_in_danger(self) -> bool:
        view = self.view
        voters = view.voters(("vote", (view.seat,))) if view.is_voting else ()
        against = {*self.record.accusers(view.seat), *voters}
        return self.is_on_trial or len(against) >= max(3, len(view.living) * IN_DANGER)

    @property
    def true_margin(self) -> int:
        """By how many the town outnumbers the mafia. Only a bot in the mafia knows this."""
        view = self.view
        taking_part = [seat for seat in view.living if view.shown.get(seat) not in self.profile.bystanders]
        return len(taking_part) - 2 * len(view.team.keys() & taking_part)

    def is_person(self, seat: int) -> bool:
        return seat != self.view.seat and not self.view.players[seat - 1].bot

    def daily_roll(self, matter: str) -> float:
        """A number from 0 to 1 that stays the same until the next nightfall."""
        if matter not in self._rolls:
            self._rolls[matter] = self.rng.random()
        return self._rolls[matter]

    def dares(self, trick: str, chance: float = 1) -> bool:
        """Whether it tries this trick today. A stronger or bolder bot is more likely to, and so is one who
        has no team to hide behind."""
        nerve = self.temperament.nerve * (2 if len(self.view.team) == 1 else 1)
        return self.daily_roll(trick) < chance * self.strength.trickery * nerve

    def has_found(self, seat: int) -> bool:
        """Whether it knows in secret that this seat is mafia."""
        return self.findings.get(seat) in ("mafia", *self.profile.mafia)

    def _note_move(self, move: ev.MoveEvent) -> None:
        if move.actor == self.view.seat:
            self.moves_today[move.action] += 1
        elif move.action == self.profile.kill_action and self.is_person(move.actor):
            self.requested_victim = int(move.args[0])

    def _at_dawn(self, dawn: ev.DawnEvent) -> None:
        profile = self.profile
        picks = {pick.action: pick.args for pick in self.view.secret_picks.values()}
        self.failed_kill = 0
        if not (dawn.count or self.is_quiet_night) and profile.recruit_action not in picks:
            self.rescued.update(map(int, picks.get(profile.protect_action, ())))
            self.failed_kill = int(picks.get(profile.kill_action, (0,))[0])
        if profile.shoot_action in picks and profile.finding_if_shot_survives:
            self.findings[int(picks[profile.shoot_action][0])] = profile.finding_if_shot_survives

    def _at_nightfall(self) -> None:
        self._rolls, self.moves_today, self.new_reasons = {}, Counter(), set()
        self.requested_victim, self.planned_victim, self.is_quiet_night = 0, 0, False
        for seat in self.view.living:
            self.hunches[seat] = 0.6 * self.hunches.get(seat, 0) + self.rng.gauss(0, self.strength.randomness)
