"""The menus of past games: the list, the wins by role, and one game line by line."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from voicegame.client.dialogue import Dialogue
from voicegame.client.jobs import ExportFile, Failure
from voicegame.client.line import Line
from voicegame.client.memory import export
from voicegame.client.memory.archive import Archive
from voicegame.client.memory.questions import ABOUT_A_PLAYER, ABOUT_THE_GAME, GameQuestions
from voicegame.client.memory.recall import Recall
from voicegame.client.memory.record import GameRecord, GameSummary
from voicegame.client.menu import Item, Menu
from voicegame.client.narration.queries import TimeLeft
from voicegame.client.outbox import Outbox
from voicegame.client.output.announcer import Announcer
from voicegame.protocol.events import ABANDONED
from voicegame.protocol.messages import Game
from voicegame.words.phrasebook import Phrasebook

LISTED = 8


@dataclass
class PastGames:
    _announcer: Announcer
    _dialogue: Dialogue
    _outbox: Outbox
    _archive: Archive
    _games: Sequence[Game]
    _reader: "PastGameReader | None" = None

    @property
    def reading(self) -> "PastGameReader | None":
        """While one is open, questions and names are about that game."""
        return self._reader if self._reader and self._dialogue.is_open(self._reader.menu) else None

    def open(self) -> None:
        self._archive.list_finished(self._list)

    def say_wins(self) -> None:
        self._archive.list_finished(self._say_wins)

    def _say_wins(self, finished: list[GameSummary]) -> None:
        words, games = self._dialogue.words, [each for each in finished if each.role]
        played = Counter(each.role for each in games)
        won = Counter(each.role for each in games if each.has_won)
        by_role = [
            words("wins-as", role=words.term("role", role, gender=words.gender), won=won[role], played=count)
            for role, count in played.most_common()
        ]
        total = words("wins-in-all", won=won.total(), played=len(games)) if games else words("past-none")
        self._dialogue.answer(" ".join([total, *by_role]))

    def _list(self, games: list[GameSummary], first: int = 0) -> None:
        dialogue = self._dialogue

        def item(number: int, game: GameSummary) -> Item:
            text = dialogue.words("numbered-item", number=number, label=label(dialogue.words, game))
            return Item(text, partial(self._archive.load, game.game, self._read))

        def build() -> Menu:
            items = [item(*each) for each in enumerate(games[first : first + LISTED], first + 1)]
            if games[first + LISTED :]:
                items.append(dialogue.item("past-older", partial(self._list, games, first + LISTED)))
            return Menu(dialogue.words("past-ask"), items, numbers=range(first + 1, first + len(items) + 1))

        if games:
            dialogue.open(build)
        else:
            dialogue.answer(dialogue.words("past-none"))

    def _read(self, record: GameRecord | None) -> None:
        dialogue = self._dialogue
        if record:
            self._reader = PastGameReader(self._announcer, dialogue, self._outbox, record, self._games)
            dialogue.enter(self._reader.menu, dialogue.words("past-reading"))
        else:
            dialogue.refuse("past-damaged")


def label(words: Phrasebook, game: GameSummary) -> str:
    return words(
        "past-game",
        day=game.began.day,
        month=words("months").split(" / ")[game.began.month - 1],
        rules=words.term("game", game.rules),
        role=words.term("role", game.role or "spectator", gender=words.gender),
        result="won"
        if game.has_won
        else "neither"
        if game.winner in ("draw", ABANDONED) or not game.role
        else "lost",
    )


class PastGameReader:
    """Reads one past game line by line, and saves it as a document."""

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
        """To the end of a night or a day."""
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
