"""What the whole table has seen and heard, kept in the form in which it is weighed and quoted."""

from collections import Counter, defaultdict
from typing import NamedTuple

from voicegame.bots.profile import GameProfile
from voicegame.protocol import events as ev
from voicegame.protocol.actions import Arg
from voicegame.protocol.view import TableView

# What a statement goes down as. Free talk may be misheard, so it is kept apart and never quoted.
STATED = {"accuse": "accused", "defend": "defended"}
OVERHEARD = {"accuse": "blamed", "defend": "excused"}
NOMINATION = "nomination"  # The action of a `Remark` that started a poll, whatever its game calls that.
MOST_REMARKS_KEPT = 200


class Remark(NamedTuple):
    """A statement or a vote. Only a bot's statement has a `why`."""

    actor: int
    action: str
    args: tuple[Arg, ...]
    why: tuple[Arg, ...] = ()

    @property
    def target(self) -> int:
        return next((arg for arg in self.args if isinstance(arg, int)), 0)

    @property
    def is_in_favour(self) -> bool:
        return self.action == "defend" or "not-mafia" in self.args


class PublicRecord:
    def __init__(self, view: TableView, profile: GameProfile) -> None:
        # The days on which each deed was done, by the deed, its actor and its target.
        self.deeds: dict[tuple[str, int, int], list[int]] = defaultdict(list)
        self.claims: dict[int, list[str]] = {}  # The roles that each seat has claimed, the latest last.
        self.reports: dict[tuple[int, int], str] = {}  # Claimed findings, by the finder and the found.
        self.victims: list[int] = []  # Those who died at night, unless one of the mafia is known to have.
        self.shot: list[list[int]] = []  # Each night's dead, where one of them is.
        self.unmasked: set[int] = set()  # Mafia by the narrator's word, with no role shown.
        self.today: list[Remark] = []  # Statements, what was overheard, and votes.
        self.speakers: set[int] = set()  # Today's.
        self.dawns = 0
        self.may_have_a_recruit = False
        self.has_witnessed_death = False  # Any player might have seen who caused it.
        self._last_night: list[int] = []
        self._view = view
        self._profile = profile

    def times(self, deed: str, actor: int, target: int) -> int:
        return len(self.deeds.get((deed, actor, target), ()))

    def claimed(self, seat: int) -> str:
        return self.claims.get(seat, [""])[-1]

    def claimants(self, role: str) -> list[int]:
        return [seat for seat, roles in self.claims.items() if roles[-1] == role]

    def hear(self, event: ev.Event) -> list[Remark]:
        """Call this before the view takes the event in. Returns what was said in it."""
        view, remarks = self._view, []
        match event:
            case ev.PhaseEvent():
                self._close_ballot()
                if event.dark:
                    self.today, self.speakers = [], set()
            case ev.DawnEvent() | ev.LeftEvent() | ev.ReportEvent():
                self._take_news(event)
            case ev.PickedEvent(action="vote" | "yes"):
                self.today.append(Remark(event.actor, "vote", event.args or (view.phase.target,)))
            case ev.ActedEvent(action=self._profile.nominate_action):
                self.today += [
                    Remark(event.actor, "vote", event.args),
                    Remark(event.actor, NOMINATION, event.args),
                ]
            case ev.StatedEvent(private=False):
                self.speakers.add(event.actor)
                remarks = [Remark(event.actor, event.action, event.args, event.why)]
            case ev.SaidEvent(channel="table") if event.actor:  # A referee has no seat.
                self.speakers.add(event.actor)
            case ev.UnmeantEvent(private=False):
                self._forget(Remark(event.actor, event.action, event.args))
        for remark in remarks:
            self._note(remark, OVERHEARD if isinstance(event, ev.MeantEvent) else STATED)
        if len(self.today) > 2 * MOST_REMARKS_KEPT:
            del self.today[:-MOST_REMARKS_KEPT]
        return remarks

    def _take_news(self, event: ev.DawnEvent | ev.LeftEvent | ev.ReportEvent) -> None:
        profile = self._profile
        match event:
            case ev.DawnEvent():
                self.dawns += 1
                self._last_night = []
            case ev.LeftEvent(cause="night"):
                self._last_night.append(event.target)
                self.victims.append(event.target)
            case ev.LeftEvent(cause=profile.witnessed_cause):
                self.has_witnessed_death = True
            case ev.ReportEvent(report=profile.mafia_shot_report):
                self.shot.append(self._last_night)
                del self.victims[-len(self._last_night) :]
            case ev.ReportEvent(report=profile.unmasking_report):
                self.unmasked.add(event.target)
            case ev.ReportEvent(report=profile.recruit_report):
                self.may_have_a_recruit = True

    def _note(self, remark: Remark, deeds: dict[str, str]) -> None:
        actor, action, args, why = remark
        self.today.append(remark)
        if action == "claim" and args[0] != self.claimed(actor):
            self.claims[actor] = [*self.claims.get(actor, ())[-1:], str(args[0])]
        if action == "claim" and remark.target:
            self.reports[actor, remark.target] = str(args[-1])
        elif action in deeds:
            self._add(deeds[action], actor, remark.target, once_a_day=True)
            if self._profile.certainty_ground in why[1:]:
                self._add("insisted", actor, remark.target, once_a_day=True)

    def _forget(self, remark: Remark) -> None:
        if remark in self.today:
            self.today.remove(remark)
        days = self.deeds.get((OVERHEARD.get(remark.action, ""), remark.actor, remark.target), [])
        if remark not in self.today and self._view.phase.day in days:
            days.remove(self._view.phase.day)

    def _add(self, deed: str, actor: int, target: int, *, once_a_day: bool = False) -> None:
        day = self._view.phase.day
        if actor != target and not (once_a_day and day in self.deeds[deed, actor, target]):
            self.deeds[deed, actor, target].append(day)

    def _close_ballot(self) -> None:
        view, phase = self._view, self._view.phase
        if not view.is_voting:
            return
        if phase.poll:
            yes_voters = view.voters(("yes", (phase.target,)))
            was_close = len(yes_voters) >= max(2, (phase.needed or 0) - 1)
            for voter in view.ballots if was_close else yes_voters:
                self._add("voted" if voter in yes_voters else "saved", voter, phase.target)
            return
        if phase.target:
            for voter in set(phase.voters).difference(view.ballots):
                self._add("saved", voter, phase.target)
            return
        votes = {voter: int(args[0]) for voter, (_, args) in view.ballots.items() if args}
        leader, most = next(iter(Counter(votes.values()).most_common(1)), (0, 0))
        for voter in view.ballots:
            if voter in votes:
                self._add("voted", voter, votes[voter])
            if most > 1 and votes.get(voter) != leader:
                self._add("spared", voter, leader)
