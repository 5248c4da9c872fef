"""Answers about what has happened so far."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from operator import itemgetter

from voicegame.client.line import Line
from voicegame.client.memory.chapters import Chapter, chapters
from voicegame.client.memory.record import GameRecord
from voicegame.client.narration.events import narrate
from voicegame.client.narration.wording import Wording
from voicegame.client.output.quotes import attributed
from voicegame.protocol import events as ev
from voicegame.protocol.actions import OPINIONS, Arg
from voicegame.words.folding import as_sentence, fold

MOST_ACCUSED_NAMED = 3
MOST_LINES_READ = 6
_PUBLIC_OUTCOME = ev.LeftEvent | ev.ShownEvent | ev.ReportEvent | ev.StayedEvent
_OUTCOME = _PUBLIC_OUTCOME | ev.FoundEvent | ev.MarkedEvent | ev.TurnedEvent


class Recall:
    """Each answer is a run of sentences. Without `with_secrets`, none of them is a secret."""

    def __init__(self, wording: Wording, record: GameRecord, *, with_secrets: bool) -> None:
        self.wording = wording
        self._words, self._view = wording.words, wording.view
        self._record = record
        self._with_secrets = with_secrets
        self._chapters = chapters(wording)[1:]
        self._days = [
            each for each in self._chapters if not each.is_dark and isinstance(each.events[0], ev.PhaseEvent)
        ]

    def about(self, seat: int) -> Iterator[str]:
        wording, view = self.wording, self._view
        yield f"{wording.seat(seat)}."
        yield from self._told(
            each
            for each in view.events
            if isinstance(each, ev.LeftEvent | ev.ShownEvent) and each.target == seat
        )
        if self._with_secrets:
            yield from self._secrets_about(seat)
        deeds = (each for each in view.deeds if each.actor == seat and not each.private)
        yield from dict.fromkeys([*self._told(deeds), *self._claims(view.statements, seat)])
        for action in OPINIONS:
            alike = (action, "reason") if action == "accuse" else (action,)
            said = [each for each in view.statements if each.action in alike and each.args != (each.actor,)]
            if targets := dict.fromkeys(int(each.args[0]) for each in said if each.actor == seat):
                yield wording.about(f"recall-{action}.", target=seat, names=wording.names(targets))
            if actors := list(dict.fromkeys(each.actor for each in said if each.args[0] == seat)):
                yield wording.about(f"recall-{action}-by.", actors[0], seat, names=wording.names(actors))
        yield from self.votes_by(seat)

    def votes_by(self, seat: int) -> list[str]:
        votes = [self._votes_of(seat, day) for day in self._days if seat in day.votes]
        return votes or [self.wording.about("recall-no-votes.", target=seat)]

    def said_by(self, seat: int) -> list[str]:
        talk = ev.SaidEvent | ev.StatedEvent
        found = self._latest(lambda event, _: isinstance(event, talk) and event.actor == seat)
        return found or [self.wording.about("recall-said-nothing.", target=seat)]

    def search(self, text: str) -> list[str]:
        found = self._latest(lambda _, line: fold(text) in fold(line.text)) if fold(text) else []
        return found or [self._words("recall-not-found")]

    def dead(self) -> list[str]:
        """Who is out, with the day and the cause, and any role that was shown."""
        view = self._view

        def is_exit(event: ev.Event, _: Line) -> bool:
            return isinstance(event, ev.LeftEvent | ev.ShownEvent) and event.target not in view.living

        return self._titled(self._lines(is_exit)) or [self._words("recall-nobody-out")]

    def titles(self, *, is_dark: bool) -> dict[Arg, str]:
        return {number: each.title for number, each in self._rounds(is_dark=is_dark).items()}

    def round(self, number: int, *, is_dark: bool) -> list[str]:
        """One night's or one day's votes and outcomes."""
        if not (chapter := self._rounds(is_dark=is_dark).get(number)):
            return [self._words("recall-no-such-round")]
        news = self._news_of([chapter])[1:]
        votes = [line.text for _, line in chapter.lines if line.buffer == "votes"]
        return [f"{chapter.title}.", *(votes + news or [self._words("recall-nothing-yet")])]

    def voters(self, seat: int, when: str) -> Iterator[str]:
        is_day = not self._view.phase.dark and not self._view.ending
        days = {"today": self._days[-1:], "yesterday": self._days[: -1 if is_day else None][-1:]}.get(
            when, self._days
        )
        if not days:
            yield self._words("recall-no-such-day")
        elif not any(day.voters(seat) for day in days):
            yield self.wording.about("recall-no-voters.", target=seat)
        for day in days:
            if voters := day.voters(seat):
                yield self.wording.about(
                    "recall-voters.", voters[0], seat, day=day.title, names=self.wording.names(voters)
                )

    def last_night(self) -> list[str]:
        return self._news_of(self._nights()[-1:]) or [self._words("recall-no-night")]

    def catch_up(self) -> Iterator[str]:
        """The outcomes, claims and main suspects of the latest night and day."""
        recent = self._chapters[-2:]
        yield from self._news_of(recent)
        statements = [
            event
            for chapter in recent
            for event in chapter.events
            if isinstance(event, ev.StatedEvent) and event in self._view.statements
        ]
        yield from self._claims(statements)
        accusers = {(each.actor, int(each.args[0])) for each in statements if each.action == "accuse"}
        accused = Counter(seat for _, seat in sorted(accusers) if seat in self._view.living)
        if accused:
            names = self.wording.names(seat for seat, _ in accused.most_common(MOST_ACCUSED_NAMED))
            yield self._words("recall-most-accused", names=names)

    def _rounds(self, *, is_dark: bool) -> dict[int, Chapter]:
        openings = ((each, each.events[0]) for each in self._chapters if each.is_dark == is_dark)
        return {first.day: each for each, first in openings if isinstance(first, ev.PhaseEvent) and first.day}

    def _lines(self, is_wanted: Callable[[ev.Event, Line], bool]) -> list[tuple[str, str]]:
        """The wanted lines of the game so far, each with the title of its chapter."""
        return [
            (chapter.title, " ".join(map(as_sentence, attributed(line, self._words))))
            for chapter in self._chapters
            for event, line in chapter.lines
            if is_wanted(event, line) and (self._with_secrets or line.buffer != "private")
        ]

    def _latest(self, is_wanted: Callable[[ev.Event, Line], bool]) -> list[str]:
        lines = self._lines(is_wanted)
        cut = (
            [self._words("recall-latest", most=MOST_LINES_READ, count=len(lines))]
            if lines[MOST_LINES_READ:]
            else []
        )
        return cut + self._titled(lines[-MOST_LINES_READ:])

    def _titled(self, lines: list[tuple[str, str]]) -> list[str]:
        return [
            text
            for title, same in groupby(lines, key=itemgetter(0))
            for text in (f"{title}.", *(as_sentence(line) for _, line in same))
        ]

    def _nights(self) -> list[Chapter]:
        return [each for each in self._chapters if each.has(ev.DawnEvent)]

    def _news_of(self, some: list[Chapter]) -> list[str]:
        """The outcomes of these chapters, without their talk and votes."""
        texts = []
        for chapter in some:
            news = [
                line.text
                for event, line in chapter.lines
                if isinstance(event, _OUTCOME) and (self._with_secrets or line.buffer != "private")
            ]
            if chapter in self._nights() and not chapter.has(ev.LeftEvent):
                news.insert(0, self._words("story-quiet"))
            texts += [f"{chapter.title}.", *news] if news else []
        return texts

    def _secrets_about(self, seat: int) -> Iterator[str]:
        wording, view = self.wording, self._view
        if seat in view.team and seat != view.seat:
            yield wording.about("recall-teammate.", target=seat, role=wording.role(view.team[seat], seat))
        yield from self._told(each for each in view.findings if each.target == seat)
        if seat in self._record.marks:
            yield marked(wording, seat, self._record.marks[seat])
        names = [fold(name) for name in view.players[seat - 1].names.values()]
        for note in self._record.notes:
            # Arabic joins "and" and its prepositions to the start of a name.
            if any(f"{name} " in f"{fold(note)} " for name in names):
                yield noted(wording, note)

    def _claims(self, statements: Iterable[ev.StatedEvent], about: int = 0) -> Iterable[str]:
        claims = [
            each for each in statements if each.action == "claim" and about in (0, each.actor, *each.args)
        ]
        return dict.fromkeys(filter(None, map(self.wording.statement, claims)))

    def _votes_of(self, seat: int, day: Chapter) -> str:
        targets = [target for target in day.votes[seat] if target]
        key = "recall-voted." if targets else "recall-skipped."
        return self.wording.about(key, target=seat, day=day.title, names=self.wording.names(targets))

    def _told(self, events: Iterable[ev.Event]) -> list[str]:
        return [line.text for event in events for line in narrate(event, self.wording)]


def marks_and_notes(wording: Wording, record: GameRecord) -> list[str]:
    marks = [marked(wording, seat, finding) for seat, finding in record.marks.items()]
    return marks + [noted(wording, note) for note in record.notes]


def marked(wording: Wording, seat: int, finding: str) -> str:
    return wording.about("marked.", target=seat, finding=wording.role(finding, seat))


def noted(wording: Wording, note: str) -> str:
    return wording.words("noted", text=as_sentence(note))
