"""What a smart bot says to the table: answers first, then what it must tell, then what it thinks."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from voicegame.bots import reasons
from voicegame.bots.claims import claims
from voicegame.bots.mind import Move
from voicegame.bots.outlook import Outlook
from voicegame.bots.record import INSISTENT, Remark
from voicegame.protocol.messages import Event

ANYBODY = 0
ANSWERS_TO_AN_OPEN_QUESTION = 2
SPEAKERS_A_DAY = 4.5
WORTH_DEFENDING = 0.6  # Of the suspicion that falls on the average player.
SPEECHES = ("turns", "defence")
LAST_WORDS = ("nothing-more", "asked-again", "enough")


class _Call(NamedTuple):
    """Something that a person said, and that wants a reply."""

    action: str
    target: int  # Whom it is about, if anybody.
    to: int
    replies: int = 1


class Talk:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook = outlook
        self._view = outlook.view
        self._calls: list[_Call] = []  # One for this seat, and one for anybody, at most.
        self._said: set[Move] = set()  # Today.
        self._aired: set[tuple[object, ...]] = set()  # What any bot has said today, manner apart.
        self._small_talk = 0  # Today's remarks by bots.
        self._turn = 0  # Its own remarks in this phase.
        self._was_called = False  # In this phase.

    def hear(self, event: Event, remarks: list[Remark]) -> bool:
        """Returns whether this seat is expected to reply."""
        me = self._view.seat
        if event.kind == "phase":
            self._turn, self._was_called = 0, False
            if event.dark:
                self._calls, self._said, self._aired, self._small_talk = [], set(), set(), 0
        for remark in remarks:
            if remark.why:
                self._note_a_bot(remark)
            elif remark.actor != me and (call := self._call(remark)) and call.to in (me, ANYBODY):
                self._was_called = True
                self._calls = [call, *(each for each in self._calls if each.to != call.to)]
        return bool(remarks) and (
            any(call.to == me for call in self._calls)
            or any(each.target == me != each.actor for each in remarks)
        )

    def remark(self, *, is_wanted: bool) -> Move | None:
        """Unless small talk is wanted, it only answers people and makes its claims."""
        phase = self._view.phase
        if phase.poll and not self._was_called and phase.target != self._view.seat:
            return None  # A poll is short, and a person needs it to answer in.
        wishes = chain(claims(self._outlook), self._replies(), self._own_accord(is_wanted))
        wish = next((wish for wish in wishes if wish not in self._said), None)
        return wish and wish._replace(why=(self._outlook.temperament.manner, *wish.why))

    def _note_a_bot(self, remark: Remark) -> None:
        move, is_mine = Move(remark.action, remark.args, remark.why[1:]), remark.actor == self._view.seat
        self._aired.add(move)
        self._small_talk += 1
        if is_mine:
            self._said.add(move)
            self._turn += 1
        if remark.action == "claim":
            return
        calls = (call._replace(replies=call.replies - (call.to == ANYBODY)) for call in self._calls)
        self._calls = [] if is_mine else [call for call in calls if call.replies]

    def _call(self, remark: Remark) -> _Call | None:
        target = remark.target
        match remark.action:
            case "ask":
                return _Call("ask", 0, target, 1 if target else ANSWERS_TO_AN_OPEN_QUESTION)
            case "why":
                return self._call_to_explain(target)
            case "accuse" | "claim" | "found" if target == self._view.seat and "not-mafia" not in remark.args:
                return _Call("accused", target, target)
            case "accuse" | "claim" | "found" if target:
                return _Call(
                    "opinion",
                    target,
                    ANYBODY,
                    1 + (self._view.players[target - 1].bot and "not-mafia" not in remark.args),
                )
            case "defend":
                return _Call("opinion", target, ANYBODY)
        return None

    def _call_to_explain(self, named: int) -> _Call:
        """By ear, "why, Omar?" and "why Omar?" are one question. Whichever Omar was in last decides."""
        view = self._view
        for remark in reversed(self._outlook.record.today):
            is_bot = bool(remark.why) or (remark.action == "vote" and view.players[remark.actor - 1].bot)
            is_stance = remark.action != "ask" and remark.target in view.living
            if is_bot and is_stance and named in (ANYBODY, remark.actor, remark.target):
                is_for = remark.action == "defend" or "not-mafia" in remark.args
                return _Call("defend" if is_for else "accuse", remark.target, remark.actor)
        return _Call("ask", 0, named if named and view.players[named - 1].bot else ANYBODY)

    def _replies(self) -> Iterator[Move]:
        me = self._view.seat
        for action, target, to, _ in sorted(self._calls, key=lambda call: call.to != me):
            if action == "ask":
                action, target = "accuse", self._suspect()
            elif action == "accused":
                action = "defend"
            elif action == "opinion":
                action = "accuse" if self._is_suspect(target) else "defend"
            if target in self._view.living and (to or target != me):
                yield from self._argue(action, target)
                if to:
                    yield from (Move(action, (target,), (last,)) for last in LAST_WORDS)

    def _own_accord(self, is_wanted: bool) -> Iterator[Move]:
        outlook, view, me = self._outlook, self._view, self._view.seat
        said = {move.action for move in self._said}
        has_pleaded = any(move[:2] == ("defend", (me,)) for move in self._said)
        accused = [remark.target for remark in outlook.record.today if remark.action == "accuse"]
        if view.phase.target == me and view.phase.phase in SPEECHES:
            if not self._turn and (outlook.is_on_trial or me in accused):
                yield from self._argue("defend", me)
            if self._turn < 1 + (me in accused) and not self._has_just_accused():
                yield from self._argue("accuse", self._suspect())
            return
        if view.is_voting or view.phase.target:
            return
        if outlook.lore.insistence and reasons.would_insist(outlook, self._suspect()):
            yield Move("accuse", (self._suspect(),), (outlook.lore.insistence,))
        if not is_wanted or self._small_talk >= 3 + len(view.living) // 3:
            return
        if me in accused and not has_pleaded and outlook.luck("plead-unasked") < 0.7:
            yield from self._argue("defend", me)
        eagerness = 3 if outlook.is_martyr else outlook.temperament.talk
        if said or outlook.luck("speak") * len(view.living) > SPEAKERS_A_DAY * eagerness:
            return
        if wronged := [seat for seat in accused if seat != me and self._is_wronged(seat)]:
            yield from self._argue("defend", wronged[-1], fresh_only=True)
        if silent := [seat for seat in outlook.others if outlook.is_person(seat)]:
            silent = [seat for seat in silent if seat not in outlook.record.speakers]
            has_asked = any(move[0] == "ask" for move in self._aired)
            if silent and not has_asked and self._small_talk > 1 and outlook.luck("ask") < 0.5:
                yield Move("ask", (silent[0],))
        yield from self._argue("accuse", self._suspect(), fresh_only=True)

    def _argue(self, action: str, seat: int, *, fresh_only: bool = False) -> Iterator[Move]:
        """Its grounds, with those that the table has not yet heard first."""
        grounds = (reasons.against if action == "accuse" else reasons.in_favour)(self._outlook, seat)
        *solid, weakest = (Move(action, (seat,), ground) for ground in grounds)
        yield from (move for move in solid if move not in self._aired or move.why[0] in INSISTENT)
        if not fresh_only:
            yield from solid
        if not solid and not (fresh_only and weakest in self._aired):
            yield weakest

    def _has_just_accused(self) -> bool:
        return any(said.action == "accuse" for said in self._view.recent_statements)

    def _suspect(self) -> int:
        """The one whom it has voted for, or else would."""
        view = self._view
        action, args = view.ballots.get(view.seat, ("", ())) if view.is_voting else ("", ())
        return int(args[0]) if action == "vote" else self._outlook.worst(self._outlook.others)

    def _is_suspect(self, seat: int) -> bool:
        return seat != self._view.seat and self._outlook.dislike(seat) > self._outlook.usual_suspicion

    def _is_wronged(self, seat: int) -> bool:
        outlook = self._outlook
        if seat not in self._view.living:
            return False
        if seat in self._view.team and outlook.dislike(seat) < 0 and outlook.luck("cover-up") < 0.25:
            return True
        doubt = outlook.dislike(seat) if outlook.is_martyr else outlook.suspicion[seat]
        return doubt < WORTH_DEFENDING * outlook.usual_suspicion * outlook.temperament.trust
