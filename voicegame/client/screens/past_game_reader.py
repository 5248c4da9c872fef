"""Reads one past game line by line, and saves it as a document."""

from collections.abc import Callable, Sequence
from functools import partial

from voicegame.client.dialogue import Dialogue
from voicegame.client.jobs import ExportFile, Failure
from voicegame.client.line import Line
from voicegame.client.memory import export
from voicegame.client.memory.questions import ABOUT_A_PLAYER, ABOUT_THE_GAME, GameQuestions
from voicegame.client.memory.recall import Recall
from voicegame.client.memory.record import GameRecord, GameSummary
from voicegame.client.menu import Menu
from voicegame.client.narration.queries import TimeLeft
from voicegame.client.outbox import Outbox
from voicegame.client.output.announcer import Announcer
from voicegame.protocol.events import ABANDONED
from voicegame.protocol.messages import Game
from voicegame.words.phrasebook import Phrasebook


def label(words: Phrasebook, game: GameSummary) -> str:
    is_undecided = game.winner in ("draw", ABANDONED) or not game.role
    return words(
        "past-game",
        day=game.began.day,
        month=words("months").split(" / ")[game.began.month - 1],
        rules=words.term("game", game.rules),
        role=words.term("role", game.role or "spectator", gender=words.gender),
        result="won" if game.has_won else "neither" if is_undecided else "lost",
    )


class PastGameReader:
    def __init__(
        self,
        announcer: Announcer,
        dialogue: Dialogue,
        outbox: Outbox,
        record: GameRecord,
        games: Sequence[Game],
    ) -> None:
        self._announcer = announcer
        self._outbox = outbox
        self._dialogue = dialogue
        self.record = record
        self._wording = record.wording(dialogue.words)
        self._parts = export.parts(record, self._wording)
        self._places = [
            (part, line) for part, each in enumerate(self._parts) for line in range(len(each.lines))
        ]
        self._position = -1
        recall = partial(Recall, self._wording, record, with_secrets=True)
        self.questions = GameQuestions(dialogue, games, recall, lambda: TimeLeft(None, is_paused=False), {})

    def menu(self) -> Menu:
        picks: dict[str, Callable[[], None]] = {
            "past-next-line": partial(self._step, 1),
            "past-previous-line": partial(self._step, -1),
            "past-next-part": partial(self._leap, 1),
            "past-previous-part": partial(self._leap, -1),
            "past-read-on": self._read_on,
            "past-save-text": partial(self._save, "txt"),
            "past-save-page": partial(self._save, "html"),
        }
        dialogue = self._dialogue
        items = [dialogue.item(*each) for each in picks.items()]
        questions = dialogue.submenu(dialogue.words("group-memory"), self._questions_menu)
        return Menu(dialogue.words("past-reading"), [*items, questions])

    def _questions_menu(self) -> Menu:
        actions = (*ABOUT_THE_GAME, *ABOUT_A_PLAYER, "claims", "story")
        return Menu(self._dialogue.words("group-memory"), list(map(self._dialogue.action_item, actions)))

    def _step(self, step: int) -> None:
        self._go_to(self._position + step)

    def _leap(self, step: int) -> None:
        start = ((self._places[self._position][0] if self._position >= 0 else -1) + step, 0)
        self._go_to(self._places.index(start) if start in self._places else step * len(self._places))

    def _read_on(self) -> None:
        """Read to the end of the night or the day."""
        self._step(1)
        while self._position + 1 < len(self._places) and self._places[self._position + 1][1]:
            self._step(1)

    def _go_to(self, position: int) -> None:
        dialogue = self._dialogue
        if not 0 <= position < len(self._places):
            dialogue.answer(dialogue.words("history-start" if position < 0 else "history-end"))
            return
        self._position = position
        index, number = self._places[position]
        part, line = self._parts[index], self._parts[index].lines[number]
        heading = "" if number or part.title in line.text else f"{part.title}. "
        self._announcer.tell(Line(heading + line.text, quote=line.quote, persona=line.persona))

    def _save(self, kind: str) -> None:
        dialogue, began = self._dialogue, self.record.began
        title = dialogue.words("export-title", game=label(dialogue.words, self.record))
        text = (
            export.as_page(title, self._parts, self._wording)
            if kind == "html"
            else export.as_text(title, self._parts)
        )
        self._outbox.start(ExportFile(f"mafia-{began:%Y-%m-%d-%H%M%S}.{kind}", text), self._say_where)

    def _say_where(self, saved: Failure | str) -> None:
        if isinstance(saved, Failure):
            self._dialogue.refuse("archive-unsaved", **saved.details)
        else:
            self._dialogue.answer(self._dialogue.words("export-saved", file=saved))
