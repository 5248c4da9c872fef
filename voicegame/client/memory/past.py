"""The menus of past games: the list, the wins by role, and one game line by line."""

import os
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path

import platformdirs

from voicegame.client.dialogue import Dialogue
from voicegame.client.files import write_atomically
from voicegame.client.line import Line
from voicegame.client.memory import export
from voicegame.client.memory.archive import Archive
from voicegame.client.memory.record import Record, Summary
from voicegame.client.menu import Item, Menu
from voicegame.words.phrasebook import Phrasebook

LISTED = 8


class PastGames:
    def __init__(self, dialogue: Dialogue, archive: Archive) -> None:
        self._dialogue = dialogue
        self._archive = archive

    def open(self) -> None:
        if games := self._archive.finished():
            self._list(games, 0)
        else:
            self._dialogue.answer(self._dialogue.words("past-none"))

    def say_wins(self) -> None:
        words, games = self._dialogue.words, [each for each in self._archive.finished() if each.role]
        played, won = (
            Counter(each.role for each in games),
            Counter(each.role for each in games if each.has_won),
        )
        by_role = [
            words("wins-as", role=words.term("role", role, gender=words.gender), won=won[role], played=count)
            for role, count in played.most_common()
        ]
        total = words("wins-in-all", won=won.total(), played=len(games)) if games else words("past-none")
        self._dialogue.answer(" ".join([total, *by_role]))

    def _list(self, games: list[Summary], first: int) -> None:
        dialogue, shown = self._dialogue, list(enumerate(games, 1))[first : first + LISTED]

        def build() -> Menu:
            words = dialogue.words
            items = [
                Item(
                    words("numbered-item", number=number, label=label(words, game)), partial(self._read, game)
                )
                for number, game in shown
            ]
            older = (
                [dialogue.item("past-older", partial(self._list, games, first + LISTED))]
                if games[first + LISTED :]
                else []
            )
            return Menu(
                words("past-ask"), items + older, numbers=range(first + 1, first + len(items + older) + 1)
            )

        dialogue.open(build)

    def _read(self, summary: Summary) -> None:
        dialogue = self._dialogue
        if record := self._archive.load(summary.game):
            dialogue.enter(Reader(dialogue, record).menu, dialogue.words("past-reading"))
        else:
            dialogue.refuse("past-damaged")


def label(words: Phrasebook, game: Summary) -> str:
    return words(
        "past-game",
        day=game.began.day,
        month=words("months").split(" / ")[game.began.month - 1],
        rules=words.term("game", game.rules),
        role=words.term("role", game.role or "spectator", gender=words.gender),
        result="won" if game.has_won else "neither" if game.winner == "draw" or not game.role else "lost",
    )


class Reader:
    def __init__(self, dialogue: Dialogue, record: Record) -> None:
        self._dialogue = dialogue
        self._record = record
        self._wording = record.wording(dialogue.words)
        self._parts = export.parts(record, self._wording)
        self._places = [
            (part, line) for part, each in enumerate(self._parts) for line in range(len(each.lines))
        ]
        self._position = -1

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
        return Menu(
            self._dialogue.words("past-reading"), [self._dialogue.item(*each) for each in picks.items()]
        )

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
        dialogue.announcer.tell(Line(heading + line.text, quote=line.quote, persona=line.persona))

    def _save(self, kind: str) -> None:
        dialogue, began = self._dialogue, self._record.began
        title = dialogue.words("export-title", game=label(dialogue.words, self._record))
        text = (
            export.as_page(title, self._parts, self._wording)
            if kind == "html"
            else export.as_text(title, self._parts)
        )
        folder = Path(os.environ.get("VOICEGAME_HOME") or platformdirs.user_documents_dir())
        path = folder / f"mafia-{began:%Y-%m-%d-%H%M%S}.{kind}"
        try:
            write_atomically(path, text)
        except OSError:
            dialogue.refuse("archive-unsaved", folder=str(folder))
        else:
            dialogue.answer(dialogue.words("export-saved", file=str(path)))
