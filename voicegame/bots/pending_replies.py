"""Which of the things that people have said are still waiting for a bot's reply."""

from typing import NamedTuple

from voicegame.bots.public_record import PublicRecord, Remark
from voicegame.protocol.view import TableView

ANYBODY = 0
ANSWERS_TO_AN_OPEN_QUESTION = 2


class PendingReply(NamedTuple):
    wanted: str  # A suspect, an opinion, or the grounds to accuse or to defend.
    target: int  # Whom it is about, if anybody.
    to: int  # The seat that should reply, or `ANYBODY`.
    replies: int = 1


class PendingReplies:
    def __init__(self, view: TableView, record: PublicRecord) -> None:
        self._view = view
        self._record = record
        self._open: dict[int, PendingReply] = {}  # The latest to this seat, and the latest to anybody.

    @property
    def open(self) -> list[PendingReply]:
        """The replies that this seat could give, with those asked of it by name first."""
        return [self._open[to] for to in (self._view.seat, ANYBODY) if to in self._open]

    def clear(self) -> None:
        self._open.clear()

    def hear(self, remark: Remark) -> bool:
        """Returns whether the remark asks for a reply that this seat may give."""
        me = self._view.seat
        if not remark.why:
            if remark.actor != me and (reply := self._request(remark)) and reply.to in (me, ANYBODY):
                self._open[reply.to] = reply
                return True
        elif remark.action != "claim":
            if remark.actor == me:
                self.clear()
            elif (reply := self._open.pop(ANYBODY, None)) and reply.replies > 1:
                self._open[ANYBODY] = reply._replace(replies=reply.replies - 1)
        return False

    def _request(self, remark: Remark) -> PendingReply | None:
        target = remark.target
        if remark.action == "why":
            return self._request_for_grounds(target)
        if remark.action == "ask":
            return PendingReply("suspect", 0, target, 1 if target else ANSWERS_TO_AN_OPEN_QUESTION)
        if not target:
            return None
        if remark.is_in_favour:
            return PendingReply("opinion", target, ANYBODY)
        if target == self._view.seat:
            return PendingReply("defend", target, target)
        # An accused bot's own answer is one of the two.
        return PendingReply("opinion", target, ANYBODY, 1 + self._view.players[target - 1].bot)

    def _request_for_grounds(self, named: int) -> PendingReply:
        """By ear, "why, Omar?" and "why Omar?" are one question. It goes to Omar, unless a bot has
        just spoken of him or he has nothing to explain."""
        stances = list(filter(self._is_a_bots_stance, reversed(self._record.today)))
        about = [stance for stance in stances if stance.target == named]
        just_said = [stance for stance in stances[:1] if stance.why and stance in about]
        own = [stance for stance in stances if named in (ANYBODY, stance.actor)]
        if stance := next(iter(just_said or own or about), None):
            return PendingReply("defend" if stance.is_in_favour else "accuse", stance.target, stance.actor)
        return PendingReply("suspect", 0, named if named and self._view.players[named - 1].bot else ANYBODY)

    def _is_a_bots_stance(self, remark: Remark) -> bool:
        """Whether it is a living bot's vote or opinion on another living player."""
        view, actor, target = self._view, remark.actor, remark.target
        is_a_bots = view.players[actor - 1].bot if remark.action == "vote" else bool(remark.why)
        return is_a_bots and remark.action != "ask" and actor != target and {actor, target} <= {*view.living}
