"""The player's questions about a game and their notes and marks, which are saved with it."""

from collections.abc import Iterable, Sequence
from datetime import datetime

from voicegame.client.dialogue import Dialogue
from voicegame.client.game.seat import Seat
from voicegame.client.intent import Intent
from voicegame.client.line import Line, secret
from voicegame.client.memory.archive import Archive
from voicegame.client.memory.recall import Recall, marked, noted
from voicegame.client.memory.record import FORMAT_VERSION, GameRecord
from voicegame.client.menu import Item, Menu
from voicegame.client.narration.story import story
from voicegame.client.output.announcer import Announcer
from voicegame.client.settings_store import SettingsStore
from voicegame.protocol.actions import Arg
from voicegame.protocol.events import EndedEvent
from voicegame.words.folding import plain

MARKS = ("mafia", "not-mafia")
MOST_NOTES, LONGEST_NOTE = 50, 300


class Memory:
    def __init__(
        self,
        announcer: Announcer,
        dialogue: Dialogue,
        settings: SettingsStore,
        archive: Archive,
        seat: Seat,
        began: datetime,
    ) -> None:
        self._announcer = announcer
        self._dialogue = dialogue
        self._settings = settings
        self._archive = archive
        self._seat = seat
        view = seat.view
        self._record = GameRecord(FORMAT_VERSION, seat.game, seat.rules, began, view.players, seat=view.seat)
        archive.load(seat.game, self._take_saved)

    def save_ending(self, ending: EndedEvent | None) -> None:
        """With none, one that was saved is taken back, as after a server has gone back to a backup."""
        record, view = self._record, self._seat.view
        if bool(ending) != bool(record.winner):
            record.events, record.role = tuple(view.events) if ending else (), view.role
            record.winner = ending.winner if ending else ""
            record.has_won = bool(ending and view.seat in ending.seats)
            self._save()

    def tell_about(self, intent: Intent) -> None:
        if seat := self._seat_in(intent):
            self._answer(self._recall().about(seat))

    def tell_voters(self, intent: Intent) -> None:
        if seat := self._seat_in(intent):
            self._answer(self._recall().voters(seat, intent.action.partition("-")[2]))

    def tell_last_night(self) -> None:
        self._answer(self._recall().last_night())

    def catch_up(self) -> None:
        seat = self._seat
        alive = seat.wording.words("alive", count=len(seat.view.living))
        votes = seat.answer_to("votes") if seat.view.is_voting else ""
        self._answer([*self._recall().catch_up(), alive, seat.answer_to("time"), votes])

    def tell_story(self) -> None:
        wording, ending = self._seat.wording, self._seat.view.ending
        self._answer(story(ending, wording) if ending else [wording.words("no-story-yet")])

    def read_notes(self) -> None:
        wording, record = self._seat.wording, self._record
        texts = [marked(wording, *each) for each in record.marks.items()]
        texts += [noted(wording, note) for note in record.notes]
        self._answer(texts or [wording.words("no-notes")])

    def mark(self, intent: Intent) -> None:
        if not (seat := self._seat_in(intent)):
            return
        if len(intent.args) == 1:
            self._ask_for(intent, MARKS)
            return
        self._record.marks.pop(seat, None)  # The latest is read last.
        self._record.marks[seat] = finding = str(intent.args[1])
        self._keep(marked(self._seat.wording, seat, finding))

    def unmark(self, intent: Intent) -> None:
        if seat := self._seat_in(intent):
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

    def _seat_in(self, intent: Intent) -> int:
        """Whom it is about. If that is missing or wrong, the player is asked or told, and it is 0."""
        seats = range(1, len(self._seat.view.players) + 1)
        if not intent.args:
            self._ask_for(intent, seats)
        elif intent.args[0] not in seats:
            self._dialogue.refuse("refused-no-such-seat", most=len(seats))
        else:
            return int(intent.args[0])
        return 0

    def _ask_for(self, so_far: Intent, options: Sequence[Arg]) -> None:
        def item(option: Arg) -> Item:
            wording = self._seat.wording
            label = wording.seat(option) if isinstance(option, int) else wording.role(option, so_far.seat)
            return Item(label, intent=so_far._replace(args=(*so_far.args, option)), closes_menu=True)

        title = "recall-which-mark" if so_far.args else "recall-whom"
        self._dialogue.open(
            lambda: Menu(self._dialogue.words(title), list(map(item, options))), fleeting=True
        )

    def _recall(self) -> Recall:
        return Recall(
            self._seat.wording, self._record, with_secrets=self._settings.current.secrets == "aloud"
        )

    def _answer(self, texts: Iterable[str]) -> None:
        self._dialogue.answer(" ".join(filter(None, texts)))

    def _keep(self, text: str) -> None:
        self._announcer.tell(Line(text, "private", privacy=secret(self._dialogue.words("cover-noted"))))
        self._save()

    def _save(self) -> None:
        if self._record.game:
            self._archive.save(self._record)

    def _take_saved(self, saved: GameRecord | None) -> None:
        self._record = saved or self._record
