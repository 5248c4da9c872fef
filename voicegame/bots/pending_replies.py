"""Which of the things that have been said are still waiting for a bot's reply."""

from typing import NamedTuple

from voicegame.bots.public_record import PublicRecord
from voicegame.bots.remark import Remark
from voicegame.protocol.view import TableView

ANYBODY = 0
ANSWERS_TO_AN_OPEN_QUESTION = 2


class PendingReply(NamedTuple):
    wanted: str  # What it must be about. `answers.py` has the kinds.
    target: int  # Whom it is about, if anybody.
    to: int  # The seat that should reply, or `ANYBODY`.
    cause: Remark
    replies: int = 1


class PendingReplies:
    def __init__(self, view: TableView, record: PublicRecord) -> None:
        self._view = view
        self._record = record
        self._open: dict[int, PendingReply] = {}  # The latest to this seat, and the latest to anybody.
        self._askers: dict[int, int] = {}  # The bot that is waiting for each person's suspect.

    @property
    def open(self) -> list[PendingReply]:
        """The replies that this seat could give, with those asked of it by name first."""
        return [self._open[to] for to in (self._view.seat, ANYBODY) if to in self._open]

    def clear(self) -> None:
        self._open.clear()
        self._askers.clear()

    def hear(self, remark: Remark) -> bool:
        """Returns whether the remark asks for a reply that this seat may give."""
        me = self._view.seat
        if remark.why:
            self._settle(remark)
            if remark.action != "ask":
                return False
            self._askers[remark.target] = remark.actor
        requests = [
            each for each in self._requests(remark) if each.to in (me, ANYBODY) and remark.actor != me
        ]
        if remark.action == "reason":  # It comes with its accusation, and one answer does for both.
            self._open.pop(ANYBODY, None)
            if (own := self._open.get(me)) and (own.wanted, own.cause.actor) == ("reaction", remark.actor):
                self._open[me] = own._replace(cause=remark)
        self._open |= {each.to: each for each in requests}
        return bool(requests)

    def _settle(self, remark: Remark) -> None:
        """Close what a bot's remark answers. A claim answers only a question about a role or a finding."""

        def is_answered(to: int) -> bool:
            return to in self._open and (
                remark.action != "claim" or self._open[to].wanted.startswith("your-")
            )

        is_own = remark.actor == self._view.seat
        if is_own and is_answered(remark.actor):
            self._open.clear()
        elif is_answered(ANYBODY) and (reply := self._open.pop(ANYBODY)).replies > 1 and not is_own:
            self._open[ANYBODY] = reply._replace(replies=reply.replies - 1)

    def _requests(self, remark: Remark) -> list[PendingReply]:
        target, *rest = [*remark.seats, ANYBODY]
        match remark.action:
            case "why":
                return [self._request_for_grounds(remark)]
            case "ask":
                return [
                    PendingReply("suspect", 0, target, remark, 1 if target else ANSWERS_TO_AN_OPEN_QUESTION)
                ]
            case "question":
                return [PendingReply(remark.option, 0, target, remark)]
            case "ask-about":
                return [PendingReply("opinion", target, rest[0], remark)]
            case "address" if rest[0]:
                return [PendingReply("opinion", rest[0], target, remark)]
            case "greet" | "thank" | "address" | "confess":
                return [PendingReply(remark.action, 0, target, remark)]
            case "claim" if not target:
                return [PendingReply("claim", 0, ANYBODY, remark)]
        return self._reactions(remark) if remark.leaning else []

    def _reactions(self, remark: Remark) -> list[PendingReply]:
        view, actor, target = self._view, remark.actor, remark.target
        if target == actor:
            accusers = [each for each in self._record.accusers(actor) if self._is_living_bot(each)]
            return [PendingReply("plea", actor, accusers[-1] if accusers else ANYBODY, remark)]
        asker = self._askers.pop(actor, ANYBODY) if remark.action != "reason" else ANYBODY
        judge = asker if self._is_living_bot(asker) and asker != target else ANYBODY
        if remark.leaning < 0 and target == view.seat:
            return []
        if remark.leaning > 0 and target == view.seat:
            return [PendingReply("defend", target, target, remark)]
        # An accused bot's own answer is one of the two.
        replies = 2 if remark.leaning > 0 and view.players[target - 1].bot else 1
        return [PendingReply("reaction", target, judge, remark, replies)]

    def _request_for_grounds(self, why: Remark) -> PendingReply:
        """By ear, "why, Omar?" and "why Omar?" are one question. It goes to Omar, unless a bot has
        just spoken of him or he has nothing to explain."""
        named, *subject = why.seats or [ANYBODY]
        if subject:
            is_kind = self._record.leanings.get((named, subject[0]), 0) < 0
            return PendingReply("defend" if is_kind else "explain", subject[0], named, why)
        stances = list(filter(self._is_a_bots_stance, reversed(self._record.today)))
        about = [stance for stance in stances if stance.target == named]
        just_said = [stance for stance in stances[:1] if stance.why and stance in about]
        own = [stance for stance in stances if named in (ANYBODY, stance.actor)]
        if stance := next(iter(just_said or own or about), None):
            return PendingReply(
                "defend" if stance.leaning < 0 else "accuse", stance.target, stance.actor, why
            )
        return PendingReply("suspect", 0, named if self._is_living_bot(named) else ANYBODY, why)

    def _is_a_bots_stance(self, remark: Remark) -> bool:
        """Whether it is a living bot's vote or opinion on another living player."""
        is_stance = remark.action == "vote" or bool(remark.why and remark.leaning)
        is_on_another = remark.actor != remark.target and remark.target in self._view.living
        return is_stance and is_on_another and self._is_living_bot(remark.actor)

    def _is_living_bot(self, seat: int) -> bool:
        return seat in self._view.living and self._view.players[seat - 1].bot
