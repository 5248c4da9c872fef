"""What a smart bot says to the table: what it must tell, then its answers, then what it thinks."""

from collections.abc import Iterator
from itertools import chain

from voicegame.bots import reasons
from voicegame.bots.calls import ANYBODY, Calls
from voicegame.bots.claims import claims
from voicegame.bots.mind import Move
from voicegame.bots.outlook import Outlook
from voicegame.bots.record import INSISTENT, Remark
from voicegame.protocol.events import Event, PhaseEvent

SPEAKERS_A_DAY = 4.5
WORTH_DEFENDING = 0.6  # Of the suspicion that falls on the average player.
SPEECHES = ("turns", "defence")
LAST_WORDS = ("nothing-more", "asked-again", "enough")  # For whoever asks once its grounds have run out.


class Talk:
    def __init__(self, outlook: Outlook) -> None:
        self._outlook = outlook
        self._view = outlook.view
        self._calls = Calls(outlook.view, outlook.record)
        self._said: set[Move] = set()  # By this bot, today.
        self._aired: set[Move] = set()  # By any bot, today.
        self._small_talk = 0  # How much of the day's room for remarks is taken.
        self._was_called = False  # In this phase.

    def hear(self, event: Event, remarks: list[Remark]) -> bool:
        """Returns whether this seat is expected to reply."""
        me = self._view.seat
        if isinstance(event, PhaseEvent):
            self._was_called = False
            self._small_talk -= event.occurrence == "again"
            if event.dark:
                self._said, self._aired, self._small_talk = set(), set(), 0
                self._calls.clear()
        for remark in remarks:
            self._was_called |= self._calls.hear(remark)
            if remark.why:
                move = Move(remark.action, remark.args, remark.why[1:])
                self._aired.add(move)
                self._said |= {move} if remark.actor == me else set()
                self._small_talk += 1
        is_named = any(remark.target == me != remark.actor for remark in remarks)
        return is_named or (bool(remarks) and any(call.to == me for call in self._calls.open))

    def remark(self, *, is_wanted: bool) -> Move | None:
        """It never says the same thing twice in a day."""
        view = self._view
        if (
            view.phase.poll
            and not self._was_called
            and view.seat not in (view.phase.target, *view.phase.voters)
        ):
            return None  # A poll is short, and a person needs it to answer in.
        unasked = (
            self._speech() if view.phase.target else () if view.is_voting else self._open_talk(is_wanted)
        )
        wishes = chain(claims(self._outlook), self._replies(), unasked)
        wish = next((wish for wish in wishes if wish not in self._said), None)
        return wish and wish._replace(why=(self._outlook.temperament.manner, *wish.why))

    def _replies(self) -> Iterator[Move]:
        outlook = self._outlook
        for action, target, to, _ in self._calls.open:
            if action == "suspect":
                action, target = "accuse", self._suspect()
            if target not in self._view.living or (to == ANYBODY and target == self._view.seat):
                continue
            if action == "opinion":
                action = "accuse" if outlook.dislike(target) > outlook.usual_suspicion else "defend"
            yield from self._argue(action, target)
            if to != ANYBODY:
                yield from (Move(action, (target,), (last,)) for last in LAST_WORDS)

    def _speech(self) -> Iterator[Move]:
        """One remark, in its turn, in its defence, or on having nominated somebody."""
        outlook, view, phase = self._outlook, self._view, self._view.phase
        if any(said.actor == view.seat and said.action != "defend" for said in view.recent_statements):
            return
        if phase.poll:
            if view.seat in phase.voters and not self._has_said("accuse", phase.target):
                yield from self._argue("accuse", phase.target)
        elif phase.target == view.seat and phase.phase in SPEECHES:
            if not view.recent_statements and (outlook.is_on_trial or outlook.is_in_danger):
                yield from self._argue("defend", view.seat, fresh_only=not outlook.is_on_trial)
            has_proof = outlook.record.reports.get((view.seat, self._suspect())) == "mafia"
            if not outlook.is_on_trial or not view.recent_statements or has_proof or self._would_insist():
                yield from self._argue("accuse", self._suspect())

    def _open_talk(self, is_wanted: bool) -> Iterator[Move]:
        outlook, view, me = self._outlook, self._view, self._view.seat
        if self._would_insist():
            yield Move("accuse", (self._suspect(),), (outlook.lore.insistence,))
        if not is_wanted or self._small_talk >= 3 + len(view.living) // 3:
            return
        accused = [remark.target for remark in outlook.record.today if remark.action == "accuse"]
        has_answered = self._has_said("defend", me) or any(move.action == "claim" for move in self._said)
        if me in accused and not has_answered and not outlook.is_martyr and outlook.luck("answer") < 0.8:
            yield from self._argue("defend", me)
        eagerness = 3 if outlook.is_martyr else outlook.temperament.talk
        if self._said or outlook.luck("speak") * len(view.living) > SPEAKERS_A_DAY * eagerness:
            return
        for seat in accused[-2:]:
            if self._is_wronged(seat):
                yield from self._argue("defend", seat, fresh_only=True)
        yield from self._question()
        yield from self._argue("accuse", self._suspect(), fresh_only=True)

    def _question(self) -> Iterator[Move]:
        """Once a day, a bot may draw a silent person into the talk."""
        outlook = self._outlook
        silent = [
            seat for seat in outlook.others if outlook.is_person(seat) and seat not in outlook.record.speakers
        ]
        has_been_asked = any(move.action == "ask" for move in self._aired)
        if silent and not has_been_asked and self._small_talk > 1 and outlook.luck("ask") < 0.5:
            yield Move("ask", (silent[int(outlook.luck("whom") * len(silent))],))

    def _argue(self, action: str, seat: int, *, fresh_only: bool = False) -> Iterator[Move]:
        """Grounds that the table has not yet heard come first. The weakest is for want of any other."""
        grounds = (reasons.against if action == "accuse" else reasons.in_favour)(self._outlook, seat)
        *solid, weakest = (Move(action, (seat,), ground) for ground in grounds)
        for move in solid:
            if move not in self._aired or move.why[0] in INSISTENT:
                yield move
        if not fresh_only:
            yield from solid or [weakest]
        elif not solid and weakest not in self._aired:
            yield weakest

    def _has_said(self, action: str, seat: int) -> bool:
        return any(move[:2] == (action, (seat,)) for move in self._said)

    def _would_insist(self) -> bool:
        outlook = self._outlook
        may_know = outlook.lore.insistence and (outlook.is_mafia or outlook.findings)
        return bool(may_know) and reasons.would_insist(outlook, self._suspect())

    def _suspect(self) -> int:
        """The one whom it has voted for, or else would."""
        view = self._view
        action, args = view.ballots.get(view.seat, ("", ())) if view.is_voting else ("", ())
        return int(args[0]) if action == "vote" else self._outlook.worst(self._outlook.others)

    def _is_wronged(self, seat: int) -> bool:
        outlook = self._outlook
        if seat not in outlook.others:
            return False
        if seat in self._view.team and outlook.dislike(seat) < outlook.usual_suspicion:
            return outlook.luck("cover-up") < 0.3
        return outlook.dislike(seat) < WORTH_DEFENDING * outlook.usual_suspicion * outlook.temperament.trust
