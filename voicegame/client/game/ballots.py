"""Reads one ballot aloud, merging the votes that arrive together."""

import asyncio
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from voicegame.client.announcer import Announcer
from voicegame.client.line import Line
from voicegame.client.narration.wording import Wording, first_seat
from voicegame.protocol.events import MoveEvent, RetractedEvent
from voicegame.protocol.view import Ballot
from voicegame_audio.speech import Priority

GATHER_SECONDS = 0.25
MOST_VOTERS_NAMED = 6  # Beyond this the narrator would fall behind, so it gives the counts instead.
LEADERS_NAMED = 2


class _Change(NamedTuple):
    verb: str  # cast, changed or withdrawn.
    ballot: Ballot


class BallotReader:
    """Each vote is written at once. The spoken line waits its turn, and then takes in all that came."""

    def __init__(self, announcer: Announcer, wording: Callable[[], Wording], topic: str) -> None:
        view = wording().view
        self._announcer = announcer
        self._wording = wording
        self._topic = topic
        self._ballots, self._needed = view.ballots, view.phase.needed or 0  # These outlive the phase.
        self._view, self._earlier = view, dict(view.ballots)
        self._unwritten: dict[int, _Change] = {}
        self._unspoken: dict[int, _Change] = {}
        self._timer: asyncio.TimerHandle | None = None

    @property
    def has_news(self) -> bool:
        return bool(self._unwritten)

    def quietly(self, event: MoveEvent) -> Line:
        """A vote's line, for the history alone."""
        return Line(self._sentences({event.actor: self._change(event)}), "votes")

    def add(self, event: MoveEvent) -> None:
        voter, change = event.actor, self._change(event)
        if voter == self._view.seat:
            self._announcer.tell(Line(self._sentences({voter: change}), "votes"))
            return
        if change.verb != "changed" and change.ballot[0] == "no":  # It means no more than silence does.
            self._announcer.history.add(Line(self._sentences({voter: change}), "votes"))
            return
        self._unwritten[voter] = change
        self._timer = self._timer or asyncio.get_running_loop().call_later(GATHER_SECONDS, self.flush)

    def flush(self, *, aloud: bool = True) -> None:
        if self._timer:
            self._timer.cancel()
        changes, self._unwritten, self._timer = self._unwritten, {}, None
        if not changes:
            return
        line = Line(self._sentences(changes), "votes", Priority.NEWS, "vote", self._topic)
        self._announcer.write(line, is_past=not aloud)
        if aloud:
            self._unspoken.update(changes)
            self._announcer.speak(line, self._take_unspoken)

    def _change(self, event: MoveEvent) -> _Change:
        before, self._earlier = self._earlier.get(event.actor), dict(self._ballots)
        ballot = self._view.ballot(event)
        is_change = before is not None and (before != ballot or not self._view.phase.poll)
        verb = "withdrawn" if isinstance(event, RetractedEvent) else "changed" if is_change else "cast"
        return _Change(verb, ballot)

    def _take_unspoken(self) -> str:
        changes, self._unspoken = self._unspoken, {}
        if len(changes) <= MOST_VOTERS_NAMED:
            return self._sentences(changes)
        leaders = Counter(each for each in self._ballots.values() if each[0] != "no").most_common(
            LEADERS_NAMED
        )
        crowd = self._wording().words("ballots-crowd", count=len(changes))
        return " ".join([crowd, *(self._count(ballot, len(changes)) for ballot, _ in leaders)]).strip()

    def _sentences(self, changes: dict[int, _Change]) -> str:
        wording = self._wording()
        groups: dict[_Change, list[int]] = {}
        for voter, change in changes.items():
            groups.setdefault(change, []).append(voter)
        sentences = []
        for (verb, ballot), voters in groups.items():
            key = wording.words.first(f"ballot-{verb}-{ballot[0]}", f"ballot-{verb}") or "ballot-cast"
            sentences.append(
                wording.about(
                    key, voters[0], first_seat(ballot[1]), voters=wording.names(voters), count=len(voters)
                )
            )
            is_first_vote = verb != "withdrawn" and self._votes_for(ballot) == 1
            if not is_first_vote and ballot[0] != "no":
                sentences.append(self._count(ballot, -len(voters) if verb == "withdrawn" else len(voters)))
        return " ".join(filter(None, sentences))

    def _votes_for(self, ballot: Ballot) -> int:
        return sum(cast == ballot for cast in self._ballots.values())

    def _count(self, ballot: Ballot, added: int) -> str:
        wording, votes = self._wording(), self._votes_for(ballot)
        standing = (
            "short"
            if self._needed - votes == 1
            else "enough"
            if max(votes - added, 0) < self._needed <= votes
            else "far"
        )
        key = wording.words.first(f"tally-{ballot[0]}") or "tally"
        return wording.about(key, target=first_seat(ballot[1]), count=votes, standing=standing)
