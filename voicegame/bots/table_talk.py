"""What a smart bot says to the table: what it must tell, then its answers, then what it thinks."""

from collections.abc import Iterator
from itertools import chain

from voicegame.bots import reasons
from voicegame.bots.claims import claims
from voicegame.bots.knowledge import Knowledge
from voicegame.bots.pending_replies import ANYBODY, PendingReplies
from voicegame.bots.public_record import Remark
from voicegame.bots.strategy import Move
from voicegame.protocol.events import Event, PhaseEvent

SPEAKERS_A_DAY = 4.5
WORTH_DEFENDING = 0.6  # Of the suspicion that falls on the average player.
LAST_WORDS = ("nothing-more", "asked-again", "enough")  # For whoever asks once its grounds have run out.


class TableTalk:
    def __init__(self, knowledge: Knowledge) -> None:
        self._knowledge = knowledge
        self._view = knowledge.view
        self._pending = PendingReplies(knowledge.view, knowledge.record)
        self._said: set[Move] = set()  # By this bot, today.
        self._said_by_any_bot: set[Move] = set()  # By any bot, today.
        self._small_talk = 0  # How much of the day's room for remarks is taken.
        self._was_addressed = False  # In this phase.

    def hear(self, event: Event, remarks: list[Remark]) -> bool:
        """Returns whether this seat is expected to reply."""
        me = self._view.seat
        if isinstance(event, PhaseEvent):
            self._was_addressed = False
            self._small_talk -= event.occurrence == "again"
            if event.dark:
                self._said, self._said_by_any_bot, self._small_talk = set(), set(), 0
                self._pending.clear()
        for remark in remarks:
            self._was_addressed |= self._pending.hear(remark)
            if remark.why:
                move = Move(remark.action, remark.args, remark.why[1:])
                self._said_by_any_bot.add(move)
                self._said |= {move} if remark.actor == me else set()
                self._small_talk += 1
        is_named = any(remark.target == me != remark.actor for remark in remarks)
        return is_named or (bool(remarks) and any(reply.to == me for reply in self._pending.open))

    def remark(self, *, is_wanted: bool) -> Move | None:
        """What it would like to say now, if anything. It never says the same thing twice in a day."""
        view = self._view
        if (
            view.phase.poll
            and not self._was_addressed
            and view.seat not in (view.phase.target, *view.phase.voters)
        ):
            return None  # A poll is short, and a person needs it to answer in.
        unasked = (
            self._speech() if view.phase.target else () if view.is_voting else self._open_talk(is_wanted)
        )
        wishes = chain(claims(self._knowledge), self._replies(), unasked)
        wish = next((wish for wish in wishes if wish not in self._said), None)
        return wish and wish._replace(why=(self._knowledge.temperament.manner, *wish.why))

    def _replies(self) -> Iterator[Move]:
        knowledge = self._knowledge
        for action, target, to, _ in self._pending.open:
            if action == "suspect":
                action, target = "accuse", self._suspect()
            if target not in self._view.living or (to == ANYBODY and target == self._view.seat):
                continue
            if action == "opinion":
                action = "accuse" if knowledge.dislike(target) > knowledge.usual_suspicion else "defend"
            yield from self._argue(action, target)
            if to != ANYBODY:
                yield from (Move(action, (target,), (last,)) for last in LAST_WORDS)

    def _speech(self) -> Iterator[Move]:
        """One remark, in its turn, in its defence, or on having nominated somebody."""
        knowledge, view, phase = self._knowledge, self._view, self._view.phase
        if any(said.actor == view.seat and said.action != "defend" for said in view.recent_statements):
            return
        if phase.poll:
            if view.seat in phase.voters and not self._has_said("accuse", phase.target):
                yield from self._argue("accuse", phase.target)
        elif phase.target == view.seat and phase.phase in knowledge.profile.speech_phases:
            if not view.recent_statements and (knowledge.is_on_trial or knowledge.is_in_danger):
                yield from self._argue("defend", view.seat, fresh_only=not knowledge.is_on_trial)
            has_proof = knowledge.record.reports.get((view.seat, self._suspect())) == "mafia"
            if not knowledge.is_on_trial or not view.recent_statements or has_proof or self._would_insist():
                yield from self._argue("accuse", self._suspect())

    def _open_talk(self, is_wanted: bool) -> Iterator[Move]:
        knowledge, view, me = self._knowledge, self._view, self._view.seat
        if self._would_insist():
            yield Move("accuse", (self._suspect(),), (knowledge.profile.certainty_ground,))
        if not is_wanted or self._small_talk >= 3 + len(view.living) // 3:
            return
        accused = [remark.target for remark in knowledge.record.today if remark.action == "accuse"]
        has_answered = self._has_said("defend", me) or any(move.action == "claim" for move in self._said)
        if (
            me in accused
            and not has_answered
            and not knowledge.wants_to_be_voted_out
            and knowledge.daily_roll("answer") < 0.8
        ):
            yield from self._argue("defend", me)
        eagerness = 3 if knowledge.wants_to_be_voted_out else knowledge.temperament.talk
        if self._said or knowledge.daily_roll("speak") * len(view.living) > SPEAKERS_A_DAY * eagerness:
            return
        for seat in accused[-2:]:
            if self._is_wronged(seat):
                yield from self._argue("defend", seat, fresh_only=True)
        yield from self._question()
        yield from self._argue("accuse", self._suspect(), fresh_only=True)

    def _question(self) -> Iterator[Move]:
        """Once a day, a bot may draw a silent person into the talk."""
        knowledge = self._knowledge
        silent = [
            seat
            for seat in knowledge.others
            if knowledge.is_person(seat) and seat not in knowledge.record.speakers
        ]
        has_been_asked = any(move.action == "ask" for move in self._said_by_any_bot)
        if silent and not has_been_asked and self._small_talk > 1 and knowledge.daily_roll("ask") < 0.5:
            yield Move("ask", (silent[int(knowledge.daily_roll("whom") * len(silent))],))

    def _argue(self, action: str, seat: int, *, fresh_only: bool = False) -> Iterator[Move]:
        """Remarks for or against a seat, with new grounds first. The weakest is a last resort."""
        grounds = (reasons.against if action == "accuse" else reasons.in_favour)(self._knowledge, seat)
        *solid, weakest = (Move(action, (seat,), ground) for ground in grounds)
        for move in solid:
            if move not in self._said_by_any_bot or move.why[0] == self._knowledge.profile.certainty_ground:
                yield move
        if not fresh_only:
            yield from solid or [weakest]
        elif not solid and weakest not in self._said_by_any_bot:
            yield weakest

    def _has_said(self, action: str, seat: int) -> bool:
        return any(move[:2] == (action, (seat,)) for move in self._said)

    def _would_insist(self) -> bool:
        knowledge = self._knowledge
        may_know = knowledge.profile.certainty_ground and (knowledge.is_mafia or knowledge.findings)
        return bool(may_know) and reasons.would_insist(knowledge, self._suspect())

    def _suspect(self) -> int:
        """The player whom it has voted for, or else would vote for."""
        view = self._view
        action, args = view.ballots.get(view.seat, ("", ())) if view.is_voting else ("", ())
        return int(args[0]) if action == "vote" else self._knowledge.most_disliked(self._knowledge.others)

    def _is_wronged(self, seat: int) -> bool:
        knowledge = self._knowledge
        if seat not in knowledge.others:
            return False
        if seat in self._view.team and knowledge.dislike(seat) < knowledge.usual_suspicion:
            return knowledge.daily_roll("cover-up") < 0.3
        return (
            knowledge.dislike(seat)
            < WORTH_DEFENDING * knowledge.usual_suspicion * knowledge.temperament.trust
        )
