"""A game so far, cut into its nights and days."""

from dataclasses import dataclass, field, replace

from voicegame.client.game import ballots
from voicegame.client.game.narration import narrate
from voicegame.client.game.story import title
from voicegame.client.game.wording import Wording
from voicegame.client.line import Line
from voicegame.protocol.messages import Event
from voicegame.protocol.view import BALLOTS, TableView

PASSING = ("done", "hurried", "extended", "paused", "resumed", "recount")  # They matter only at the time.


@dataclass
class Chapter:
    title: str
    is_dark: bool = False
    events: list[Event] = field(default_factory=list)
    lines: list[tuple[Event, Line]] = field(default_factory=list)
    votes: dict[int, dict[int, None]] = field(
        default_factory=dict
    )  # Each voter's targets in order. 0 is a skip.

    def voters(self, target: int) -> list[int]:
        return [voter for voter, targets in self.votes.items() if target in targets]


def chapters(now: Wording) -> list[Chapter]:
    """The first is the deal. Each line is worded as the table then stood."""
    then = replace(now, view=TableView(now.view.seat, now.view.players))
    found = [Chapter(now.words("chapter-deal"))]
    for event in now.view.events:
        if event.kind in ("phase", "ended", "counted", "left", "stayed"):
            _close_ballot(found[-1], then)
        if event.kind == "ended":
            found.append(Chapter(now.words("chapter-end")))
        elif event.kind == "phase" and (len(found) == 1 or event.dark != found[-1].is_dark):
            found.append(Chapter(title(now.words, event), event.dark))
        then.view.apply(event)
        found[-1].events.append(event)
        is_ballot = event.kind in ("picked", "retracted") and event.action in (*BALLOTS, "done")
        if not is_ballot and event.kind not in PASSING:
            found[-1].lines += [(event, line) for line in narrate(event, then, "")]
    _close_ballot(found[-1], then)
    return found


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
        chapter.lines += [(view.phase, Line(text, "votes")) for text in ballots.standings(then)]
    view.ballots = {}
