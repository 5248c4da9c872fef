"""Reads one ballot aloud, merging the votes that arrive together."""

from collections import Counter
from typing import NamedTuple

from voicegame.client.clock import Clock, Timer
from voicegame.client.game.seat import Seat
from voicegame.client.line import Line, Priority
from voicegame.client.narration.wording import first_seat
from voicegame.client.output.announcer import Announcer
from voicegame.protocol.events import MoveEvent, RetractedEvent
from voicegame.protocol.view import Ballot

GATHER_SECONDS = 0.25
PROMPT_CHANGES, SLOW_GATHER_SECONDS = 4, 8  # Somebody who keeps changing their vote is read out less often.
MOST_VOTERS_NAMED = 6  # Beyond this the narrator would fall behind, so it gives the counts instead.
LEADERS_NAMED = 2


class _VoteChange(NamedTuple):
    verb: str  # cast, changed or withdrawn.
    ballot: Ballot


class BallotReader:
    """Each vote is written at once. The spoken line waits its turn, and then takes in all that came."""

    def __init__(self, announcer: Announcer, clock: Clock, seat: Seat) -> None:
        self._announcer = announcer
        self._clock = clock
        self._seat = seat
        self._view = view = seat.view
        # These are kept, since a line may be spoken after the phase has closed.
        self._topic, self._ballots, self._needed = seat.phase_id, view.ballots, view.phase.needed or 0
        self._earlier = dict(view.ballots)
        self._unwritten: dict[int, _VoteChange] = {}
        self._unspoken: dict[int, _VoteChange] = {}
        self._change_counts: Counter[int] = Counter()
        self._timer: Timer | None = None
        self._slow_timer: Timer | None = None

    @property
    def has_news(self) -> bool:
        return bool(self._unwritten)

    def for_history(self, vote: MoveEvent) -> Line:
        return Line(self._sentences({vote.actor: self._change(vote)}), "votes")

    def add(self, vote: MoveEvent) -> None:
        voter, change = vote.actor, self._change(vote)
        if voter == self._view.seat:
            self._announcer.tell(Line(self._sentences({voter: change}, self._unwritten), "votes"))
        elif change.verb != "changed" and change.ballot[0] == "no":  # It means no more than silence does.
            self._announcer.remember(Line(self._sentences({voter: change}), "votes"))
        else:
            self._unwritten[voter] = change
            self._change_counts[voter] += 1
            if self._change_counts[voter] <= PROMPT_CHANGES:
                self._timer = self._timer or self._clock.after(GATHER_SECONDS, self.flush)
            else:
                self._slow_timer = self._slow_timer or self._clock.after(SLOW_GATHER_SECONDS, self.flush)

    def flush(self, *, aloud: bool = True) -> None:
        self._clock.cancel(self._timer)
        self._clock.cancel(self._slow_timer)
        changes, self._unwritten, self._timer, self._slow_timer = self._unwritten, {}, None, None
        if not changes:
            return
        line = Line(self._sentences(changes), "votes", Priority.NEWS, "vote", self._topic)
        self._announcer.write(line, is_past=not aloud)
        if aloud:
            self._unspoken.update(changes)
            self._announcer.speak(line, self._take_unspoken)

    def _change(self, vote: MoveEvent) -> _VoteChange:
        before, self._earlier = self._earlier.get(vote.actor), dict(self._ballots)
        ballot = self._view.ballot(vote)
        if isinstance(vote, RetractedEvent):
            return _VoteChange("withdrawn", ballot)
        is_change = before is not None and (before != ballot or not self._view.phase.poll)
        return _VoteChange("changed" if is_change else "cast", ballot)

    def _take_unspoken(self) -> str:
        changes, self._unspoken = self._unspoken, {}
        if len(changes) <= MOST_VOTERS_NAMED:
            return self._sentences(changes, self._unwritten)
        counts = Counter(each for each in self._ballots.values() if each[0] != "no")
        tallies = (self._tally(ballot, len(changes)) for ballot, _ in counts.most_common(LEADERS_NAMED))
        return " ".join([self._seat.wording.words("ballots-crowd", count=len(changes)), *tallies]).strip()

    def _sentences(self, changes: dict[int, _VoteChange], later: dict[int, _VoteChange] | None = None) -> str:
        """A count comes after the last of the votes that it counts, which may be among those told later."""
        wording = self._seat.wording
        groups: dict[_VoteChange, list[int]] = {}
        for voter, change in changes.items():
            groups.setdefault(change, []).append(voter)
        sentences = []
        ballots = [change.ballot for change in (*groups, *(later or {}).values())]
        for at, ((verb, ballot), voters) in enumerate(groups.items()):
            key = wording.words.first(f"ballot-{verb}-{ballot[0]}", f"ballot-{verb}") or "ballot-cast"
            names, target = wording.names(voters), first_seat(ballot[1])
            sentences.append(wording.about(key, voters[0], target, voters=names, count=len(voters)))
            is_first_vote = verb != "withdrawn" and self._votes_for(ballot) == 1
            if not is_first_vote and ballot[0] != "no" and ballot not in ballots[at + 1 :]:
                added = sum(
                    -1 if each.verb == "withdrawn" else 1
                    for each in changes.values()
                    if each.ballot == ballot
                )
                sentences.append(self._tally(ballot, added))
        return " ".join(filter(None, sentences))

    def _votes_for(self, ballot: Ballot) -> int:
        return sum(cast == ballot for cast in self._ballots.values())

    def _tally(self, ballot: Ballot, added: int) -> str:
        wording, votes, standing = self._seat.wording, self._votes_for(ballot), "far"
        if self._needed - votes == 1:
            standing = "short"
        elif max(votes - added, 0) < self._needed <= votes:
            standing = "enough"
        key = wording.words.first(f"tally-{ballot[0]}") or "tally"
        return wording.about(key, target=first_seat(ballot[1]), count=votes, standing=standing)
