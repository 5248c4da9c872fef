"""The player's questions about a game, their notes and marks, and the keeping of it once it ends."""

from collections.abc import Iterable
from datetime import datetime
from functools import partial

from voicegame.client.dialogue import Dialogue
from voicegame.client.game.session import Session
from voicegame.client.intent import Intent
from voicegame.client.line import Line
from voicegame.client.memory.archive import Archive
from voicegame.client.memory.recall import Recall, marked, noted
from voicegame.client.memory.record import FORMAT_VERSION, Record
from voicegame.client.menu import Item, Menu
from voicegame.client.narration.story import story
from voicegame.words.folding import plain

ABOUT_A_PLAYER = ("about", "voters", "voters-today", "voters-yesterday", "mark", "unmark")
MARKS = ("mafia", "not-mafia")
MOST_NOTES, LONGEST_NOTE = 50, 300


class Memory:
    def __init__(self, dialogue: Dialogue, session: Session, archive: Archive) -> None:
        self.session = session
        self._dialogue = dialogue
        self._archive = archive
        view = session.view
        new = Record(
            FORMAT_VERSION, session.game, session.rules, datetime.now(), view.players, seat=view.seat
        )
        self._record = archive.load(session.game) or new

    def follow(self) -> None:
        """Call this after each update."""
        record, view = self._record, self.session.view
        if view.ending and not record.winner:
            record.events, record.role, record.winner = tuple(view.events), view.role, view.ending.winner
            record.has_won = view.seat in view.ending.seats
            self._save()

    def perform(self, intent: Intent) -> None:
        action, view = intent.action, self.session.view
        seat = int(intent.args[0]) if intent.args else 0
        if action in ABOUT_A_PLAYER and not intent.args:
            self._choose(intent, range(1, len(view.players) + 1))
        elif intent.args and not 0 < seat <= len(view.players):
            self._dialogue.refuse("refused-no-such-seat", most=len(view.players))
        elif action == "mark" and len(intent.args) == 1:
            self._choose(intent, MARKS)
        elif action in ("mark", "unmark"):
            self._mark(seat, str(intent.args[1]) if action == "mark" else "")
        elif action == "note":
            self._note(plain(intent.text))
        else:
            self._dialogue.answer(" ".join(filter(None, self._answer(action, seat))))

    def describe(self, intent: Intent) -> str:
        wording = self.session.wording()
        return (
            wording.deed("do", intent) or "" if intent.args else wording.words.term("action", intent.action)
        )

    def _answer(self, action: str, seat: int) -> Iterable[str]:
        session, wording, record = self.session, self.session.wording(), self._record
        recall = Recall(wording, record, with_secrets=self._dialogue.settings.secrets == "aloud")
        match action:
            case "about":
                return recall.about(seat)
            case "last-night":
                return recall.last_night()
            case "catch-up":
                votes = session.answer_to("votes") if wording.view.is_voting else ""
                return [
                    *recall.catch_up(),
                    wording.words("alive", count=len(wording.view.living)),
                    session.answer_to("time"),
                    votes,
                ]
            case "notes":
                marks = [marked(wording, *each) for each in record.marks.items()]
                return [*marks, *(noted(wording, note) for note in record.notes)] or [
                    wording.words("no-notes")
                ]
            case "story":
                return (
                    story(wording.view.ending, wording)
                    if wording.view.ending
                    else [wording.words("no-story-yet")]
                )
        return recall.voters(seat, action.partition("-")[2])

    def _choose(self, so_far: Intent, options: Iterable[int | str]) -> None:
        dialogue = self._dialogue

        def pick(intent: Intent) -> None:
            dialogue.menus.pop()
            self.perform(intent)

        def build() -> Menu:
            wording, intents = (
                self.session.wording(),
                [so_far._replace(args=(*so_far.args, each)) for each in options],
            )
            labels = (
                wording.seat(each) if isinstance(each, int) else wording.role(each, so_far.seat)
                for each in options
            )
            items = [
                Item(label, partial(pick, each), each) for label, each in zip(labels, intents, strict=True)
            ]
            return Menu(dialogue.words("recall-which-mark" if so_far.args else "recall-whom"), items)

        dialogue.open(build, fleeting=True)

    def _mark(self, seat: int, finding: str) -> None:
        wording, marks = self.session.wording(), self._record.marks
        marks.pop(seat, None)
        marks |= {seat: finding} if finding else {}
        self._confirm(
            marked(wording, seat, finding) if finding else wording.about("mark-removed.", target=seat)
        )

    def _note(self, text: str) -> None:
        dialogue, notes = self._dialogue, self._record.notes

        def take(line: str) -> None:
            dialogue.menus.pop()
            self._note(plain(line))

        if not text:
            dialogue.open(lambda: Menu(dialogue.words("note-ask"), [], take, dictation="note"), fleeting=True)
        elif len(text) > LONGEST_NOTE or len(notes) >= MOST_NOTES:
            dialogue.refuse("refused-note", most=MOST_NOTES, longest=LONGEST_NOTE)
        else:
            notes.append(text)
            self._confirm(noted(self.session.wording(), text))

    def _confirm(self, text: str) -> None:
        self._dialogue.announcer.tell(Line(text, "private", cover=self._dialogue.words("cover-noted")))
        self._save()

    def _save(self) -> None:
        if self._record.game and not self._archive.save(self._record):
            self._dialogue.warn("archive-unsaved", folder=str(self._archive.folder))
