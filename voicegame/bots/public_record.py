"""What the whole table has seen and heard, kept in the form in which it is weighed and quoted."""

from functools import cached_property

from voicegame.bots.ballot_deeds import Deed, deeds_in_ballot
from voicegame.bots.profile import GameProfile
from voicegame.bots.remark import NOMINATION, Remark
from voicegame.protocol import events as ev
from voicegame.protocol.view import TableView

# What a statement goes down as. Free talk may be misheard, so it is kept apart and never quoted.
STATED = {"accuse": "accused", "reason": "accused", "defend": "defended"}
OVERHEARD = {"accuse": "blamed", "reason": "blamed", "defend": "excused"}
MOST_REMARKS_KEPT = 200
SCATTERED = 3  # Players whom one speaker accuses in a day.
LIVELY = 3  # Speakers. With fewer, a silence means nothing.


class PublicRecord:
    def __init__(self, view: TableView, profile: GameProfile, *, can_hear_everybody: bool) -> None:
        self.deeds: dict[Deed, list[int]] = {}  # The days on which each was done.
        self.claims: dict[int, list[str]] = {}  # The roles that each seat has claimed, the latest last.
        self.reports: dict[tuple[int, int], str] = {}  # Claimed findings, by the finder and the found.
        self.victims: list[int] = []  # Those who died at night, unless one of the mafia is known to have.
        self.deaths_with_a_mafia: list[list[int]] = []  # Each night's dead, if one was known to be mafia.
        self.unmasked: set[int] = set()  # Mafia by the narrator's word, with no role shown.
        self.no_votes: set[tuple[int, int]] = set()  # Each voter who has said no in a poll, and on whom.
        self.today: list[Remark] = []  # Statements, what was overheard, and votes.
        self.speakers: set[int] = set()  # Today's.
        self.talked_aloud: set[int] = set()  # Today, in words that no bot can follow.
        self.unanswered: dict[int, int] = {}  # Who asked each player for a suspect today, and still waits.
        self.dawns = 0
        self.may_have_a_recruit = False
        self.has_witnessed_death = False  # Any player might have seen who caused it.
        self.can_hear_everybody = can_hear_everybody  # In one room, people talk past the game.
        self._last_night: list[int] = []
        self._view = view
        self._profile = profile

    def times(self, deed: str, actor: int, target: int = 0) -> int:
        return len(self.deeds.get((deed, actor, target), ()))

    def targets(self, actor: int, *deeds: str) -> list[int]:
        """The targets of any of these deeds by this seat, the latest first."""
        return [target for deed, by, target in reversed(self.deeds) if by == actor and deed in deeds]

    def has_voted_against(self, voter: int, seat: int) -> bool:
        """Whether the voter ever has, counting a ballot that is still open."""
        return bool(self.times("voted", voter, seat)) or Remark(voter, "vote", (seat,)) in self.today

    def claimed(self, seat: int) -> str:
        return self.claims.get(seat, [""])[-1]

    def claimants(self, role: str) -> list[int]:
        return [seat for seat, roles in self.claims.items() if roles[-1] == role]

    def is_silent(self, seat: int) -> bool:
        """Whether the seat has said nothing today, while others have talked."""
        return self._can_hear(seat) and len(self.speakers) >= LIVELY and seat not in self.speakers

    @cached_property
    def leanings(self) -> dict[tuple[int, int], int]:
        """Each speaker's last word today on each player, by both their seats. The latest is last."""
        found: dict[tuple[int, int], int] = {}
        for remark in self.today:
            if leaning := remark.leaning:
                found.pop(pair := (remark.actor, remark.target), None)
                found[pair] = leaning
        return found

    @cached_property
    def suspects(self) -> dict[int, int]:
        """Whom each speaker has accused last today."""
        return {actor: target for (actor, target), leaning in self.leanings.items() if leaning > 0}

    def accusers(self, seat: int) -> list[int]:
        return [actor for (actor, target), leaning in self.leanings.items() if target == seat and leaning > 0]

    def hear(self, event: ev.Event) -> list[Remark]:
        """Call this before the view takes the event in. Returns what was said in it."""
        view, remarks = self._view, []
        match event:
            case ev.PhaseEvent():
                self._close_phase(event)
            case ev.DawnEvent() | ev.LeftEvent() | ev.ReportEvent():
                self._take_news(event)
            case ev.PickedEvent(action="vote" | "yes"):
                self.today.append(Remark(event.actor, "vote", event.args or (view.phase.target,)))
            case ev.PickedEvent(action="no"):
                self.no_votes.add((event.actor, view.phase.target))
            case ev.ActedEvent(action=self._profile.nominate_action):
                self.today += [Remark(event.actor, action, event.args) for action in ("vote", NOMINATION)]
                self._add("nominated", event.actor, int(event.args[0]))
                self._forget_leanings()
            case ev.StatedEvent(private=False):
                remarks = [Remark(event.actor, event.action, event.args, event.why)]
                self._note(remarks[0], OVERHEARD if isinstance(event, ev.MeantEvent) else STATED)
            case ev.SaidEvent(channel="table") if event.actor:  # A referee has no seat.
                self.note_speaker(event.actor)
            case ev.UnmeantEvent(private=False):
                self._forget(Remark(event.actor, event.action, event.args))
        if len(self.today) > 2 * MOST_REMARKS_KEPT:
            del self.today[:-MOST_REMARKS_KEPT]
        return remarks

    def note_voice(self, seat: int) -> None:
        self.talked_aloud.add(seat)
        self.note_speaker(seat)

    def note_speaker(self, seat: int) -> None:
        self.speakers.add(seat)
        self.unanswered.pop(seat, None)

    def _can_hear(self, seat: int) -> bool:
        return self.can_hear_everybody or self._view.players[seat - 1].bot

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
                self.deaths_with_a_mafia.append(self._last_night)
                del self.victims[-len(self._last_night) :]
            case ev.ReportEvent(report=profile.unmasking_report):
                self.unmasked.add(event.target)
            case ev.ReportEvent(report=profile.recruit_report):
                self.may_have_a_recruit = True

    def _note(self, remark: Remark, deeds: dict[str, str]) -> None:
        actor, action, target = remark.actor, remark.action, remark.target
        if action == "claim":
            self._note_claim(remark)
        elif action in deeds:
            self._add(deeds[action], actor, target, once_a_day=True)
            if self._profile.certainty_ground in remark.why[1:2]:
                self._add("insisted", actor, target, once_a_day=True)
        elif action == "confess" and self._profile.may_claim:
            self._add("confessed", actor, once_a_day=True)
        elif action == "ask" and target and target not in self.speakers:
            self.unanswered[target] = actor
        self.note_speaker(actor)
        self.today.append(remark)
        if remark.leaning:
            self._forget_leanings()
        if sum(by == actor and leaning > 0 for (by, _), leaning in self.leanings.items()) >= SCATTERED:
            self._add("scattered", actor, once_a_day=True)

    def _note_claim(self, claim: Remark) -> None:
        actor, role, profile = claim.actor, claim.option, self._profile
        if role != self.claimed(actor):
            is_pressed = self.claimants(role) or len(self.accusers(actor)) > 1 or self._view.is_voting
            has_news = role == profile.finder and (claim.leaning > 0 or self.dawns > 1)
            if role in profile.worth and not (is_pressed or has_news):
                self._add("eager", actor)
            self.claims[actor] = [*self.claims.get(actor, ())[-1:], role]
        if claim.target:
            self.reports[actor, claim.target] = str(claim.args[-1])

    def _forget(self, remark: Remark) -> None:
        if remark in self.today:
            self.today.remove(remark)
            self._forget_leanings()
        name = "confessed" if remark.action == "confess" else OVERHEARD.get(remark.action, "")
        days = self.deeds.get(deed := (name, remark.actor, remark.target), [])
        if remark not in self.today and self._view.phase.day in days:
            days.remove(self._view.phase.day)
            if not days:
                del self.deeds[deed]

    def _forget_leanings(self) -> None:
        for name in ("leanings", "suspects"):
            self.__dict__.pop(name, None)

    def _add(self, deed: str, actor: int, target: int = 0, *, once_a_day: bool = False) -> None:
        day = self._view.phase.day
        if actor != target and not (once_a_day and day in self.deeds.get((deed, actor, target), ())):
            self.deeds.setdefault((deed, actor, target), []).append(day)

    def _note_fence_sitters(self) -> None:
        view = self._view
        if (
            not self.suspects
            or self._profile.nominate_action
            or view.phase.dark
            or view.phase.phase == "defence"
        ):
            return
        for seat in view.living:
            if self._can_hear(seat) and seat not in self.suspects and seat not in self.talked_aloud:
                self._add("vague", seat, once_a_day=True)

    def _close_phase(self, following: ev.PhaseEvent) -> None:
        view = self._view
        if view.is_voting:
            for deed in deeds_in_ballot(view, self.today, self.suspects):
                self._add(*deed)
        elif following.needed is not None or following.dark:  # The talk is over, and with it the wait.
            for seat, asker in self.unanswered.items():
                if self.is_silent(seat):
                    self._add("ignored", seat, asker)
            self.unanswered = {}
            self._note_fence_sitters()
        if following.dark:
            for seat in view.living:
                if self.is_silent(seat) and view.shown.get(seat) not in self._profile.bystanders:
                    self._add("silent", seat)
            self.today, self.speakers, self.talked_aloud, self.unanswered = [], set(), set(), {}
            self._forget_leanings()
