"""A game so far, cut into its nights and days."""

from dataclasses import dataclass, field, replace

from voicegame.client.line import Line
from voicegame.client.narration.events import narrate
from voicegame.client.narration.standings import standings
from voicegame.client.narration.story import title
from voicegame.client.narration.wording import Wording
from voicegame.protocol import events as ev
from voicegame.protocol.actions import BALLOTS
from voicegame.protocol.view import TableView

_PASSING = (
    ev.DoneEvent
    | ev.ExtendedEvent
    | ev.PausedEvent
    | ev.ResumedEvent
    | ev.ReturnedEvent
    | ev.RecountEvent
    | ev.MeantEvent
    | ev.UnmeantEvent
)
_CLOSES_A_BALLOT = ev.PhaseEvent | ev.EndedEvent | ev.CountedEvent | ev.LeftEvent | ev.StayedEvent


@dataclass
class Chapter:
    title: str
    is_dark: bool = False
    events: list[ev.Event] = field(default_factory=list)
    lines: list[tuple[ev.Event, Line]] = field(default_factory=list)
    # Each voter's targets, in order and once each. 0 is a skip.
    votes: dict[int, dict[int, None]] = field(default_factory=dict)

    def has(self, kind: type[ev.Event]) -> bool:
        return any(isinstance(event, kind) for event in self.events)

    def voters(self, target: int) -> list[int]:
        return [voter for voter, targets in self.votes.items() if target in targets]


def chapters(now: Wording) -> list[Chapter]:
    """The first chapter is the deal. Each line is worded as the table then stood."""
    then = replace(now, view=TableView(now.view.seat, now.view.players))
    found = [Chapter(now.words("chapter-deal"))]
    for event in now.view.events:
        if isinstance(event, _CLOSES_A_BALLOT):
            _close_ballot(found[-1], then)
        if isinstance(event, ev.EndedEvent):
            found.append(Chapter(now.words("chapter-end")))
        elif isinstance(event, ev.PhaseEvent) and (len(found) == 1 or event.dark != found[-1].is_dark):
            found.append(Chapter(title(now.words, event), event.dark))
        then.view.apply(event)
        found[-1].events.append(event)
        if not _matters_only_at_the_time(event):
            found[-1].lines += [(event, line) for line in narrate(event, then)]
    _close_ballot(found[-1], then)
    return found


def _matters_only_at_the_time(event: ev.Event) -> bool:
    if isinstance(event, ev.PickedEvent | ev.RetractedEvent):
        return event.action in (*BALLOTS, "done")
    return isinstance(event, _PASSING)


def _close_ballot(chapter: Chapter, then: Wording) -> None:
    """Only how a ballot stood at its close counts, and not each change of mind."""
    view = then.view
    if not view.is_voting:
        return
    for voter, (action, args) in view.ballots.items():
        if action != "no":
            chapter.votes.setdefault(voter, {})[int(args[0]) if args else 0] = None
    is_defence = view.phase.target and not view.phase.poll
    if not is_defence or len(view.ballots) < len(view.phase.voters):
        chapter.lines += [(view.phase, Line(text, "votes")) for text in standings(then)]
    view.ballots = {}
