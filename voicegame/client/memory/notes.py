"""The player's notes and marks on a running game, which are saved with it."""

from collections.abc import Sequence
from datetime import datetime

from voicegame.client.dialogue import Dialogue
from voicegame.client.game.seat import Seat
from voicegame.client.intent import Intent
from voicegame.client.line import Line, secret
from voicegame.client.memory.archive import Archive
from voicegame.client.memory.questions import GameQuestions
from voicegame.client.memory.recall import Recall, marked, marks_and_notes, noted
from voicegame.client.memory.record import FORMAT_VERSION, GameRecord
from voicegame.client.menu import Menu
from voicegame.client.output.announcer import Announcer
from voicegame.client.settings_store import SettingsStore
from voicegame.protocol.events import EndedEvent
from voicegame.protocol.messages import Game
from voicegame.words.folding import plain

MARKS = ("mafia", "not-mafia")
MOST_NOTES, LONGEST_NOTE = 50, 300


class GameMemory:
    def __init__(
        self,
        announcer: Announcer,
        dialogue: Dialogue,
        settings: SettingsStore,
        archive: Archive,
        seat: Seat,
        began: datetime,
        games: Sequence[Game],
    ) -> None:
        self._announcer = announcer
        self._dialogue = dialogue
        self._settings = settings
        self._archive = archive
        self._seat = seat
        view = seat.view
        self._record = GameRecord(FORMAT_VERSION, seat.game, seat.rules, began, view.players, seat=view.seat)
        self.questions = GameQuestions(
            dialogue, games, self._recall, seat.countdown.time_left, seat.game_settings
        )
        archive.load(seat.game, self._take_saved)

    def save_ending(self, ending: EndedEvent | None) -> None:
        """Save how the game ended. None takes a saved ending back, as when a server returns to a backup."""
        record, view = self._record, self._seat.view
        if bool(ending) != bool(record.winner):
            record.events, record.role = tuple(view.events) if ending else (), view.role
            record.winner = ending.winner if ending else ""
            record.has_won = bool(ending and view.seat in ending.seats)
            self._save()

    def read_notes(self) -> None:
        wording = self._seat.wording
        self._dialogue.answer(" ".join(marks_and_notes(wording, self._record)) or wording.words("no-notes"))

    def mark(self, intent: Intent) -> None:
        if not (seat := self.questions.seat_in(intent)):
            return
        if len(intent.args) == 1:
            self.questions.ask_for(intent, MARKS)
            return
        self._record.marks.pop(seat, None)  # The latest is read last.
        self._record.marks[seat] = finding = str(intent.args[1])
        self._keep(marked(self._seat.wording, seat, finding))

    def unmark(self, intent: Intent) -> None:
        if seat := self.questions.seat_in(intent):
            self._record.marks.pop(seat, None)
            self._keep(self._seat.wording.about("mark-removed.", target=seat))

    def note(self, text: str) -> None:
        dialogue, notes, text = self._dialogue, self._record.notes, plain(text)

        def take(line: str) -> None:
            dialogue.pop()
            self.note(line)

        if not text:
            dialogue.open(lambda: Menu(dialogue.words("note-ask"), [], take, dictation="note"), fleeting=True)
        elif len(text) > LONGEST_NOTE or len(notes) >= MOST_NOTES:
            dialogue.refuse("refused-note", most=MOST_NOTES, longest=LONGEST_NOTE)
        else:
            notes.append(text)
            self._keep(noted(self._seat.wording, text))

    def _recall(self) -> Recall:
        return Recall(
            self._seat.wording, self._record, with_secrets=self._settings.current.secrets == "aloud"
        )

    def _keep(self, text: str) -> None:
        self._announcer.tell(Line(text, "private", privacy=secret(self._dialogue.words("cover-noted"))))
        self._save()

    def _save(self) -> None:
        if self._record.game:
            self._archive.save(self._record)

    def _take_saved(self, saved: GameRecord | None) -> None:
        self._record = saved or self._record
