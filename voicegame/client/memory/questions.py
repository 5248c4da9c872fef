"""Answers the player's questions about one game, running or past, and asks for whatever a question lacks."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass

from voicegame.client.dialogue import Dialogue
from voicegame.client.intent import Intent
from voicegame.client.memory import tallies
from voicegame.client.memory.recall import Recall
from voicegame.client.menu import Item, Menu
from voicegame.client.narration import queries
from voicegame.client.narration.story import story
from voicegame.protocol.actions import Arg
from voicegame.protocol.messages import Game

ALWAYS_PUBLIC = ("claims", "skips", "voted", "voters", "voters-today", "voters-yesterday", "winner")
ABOUT_THE_GAME = ("catch-up", "last-night", "dead", "mafia-left", "skips", "winner", "day", "night", "search")
ABOUT_A_PLAYER = ("about", "said", "voted", "voters", "voters-today", "voters-yesterday")


@dataclass
class GameQuestions:
    _dialogue: Dialogue
    _games: Sequence[Game]
    _recall: Callable[[], Recall]
    _time_left: Callable[[], queries.TimeLeft]
    _game_settings: Mapping[str, str]

    def knows(self, action: str) -> bool:
        return action in (*ABOUT_THE_GAME, *ABOUT_A_PLAYER, *queries.QUERIES, "story")

    def answer(self, intent: Intent) -> None:
        recall = self._recall()
        if intent.action in ABOUT_A_PLAYER and not self.seat_in(intent):
            return
        if intent.action in ("day", "night") and not intent.args:
            self._ask_which_round(intent, recall)
        elif intent == Intent("search"):
            self._ask_what_to_find()
        else:
            text = " ".join(filter(None, self._sentences(intent, recall)))
            is_open = recall.wording.view.ending or intent.action in ALWAYS_PUBLIC
            self._dialogue.answer(text, may_hold_secret=not is_open)

    def seat_in(self, intent: Intent) -> int:
        """The seat that a question is about, or 0. If it is missing or wrong, the player is asked or told."""
        seats = range(1, len(self._recall().wording.view.players) + 1)
        if not intent.args:
            self.ask_for(intent, seats)
        elif intent.args[0] not in seats:
            self._dialogue.refuse("refused-no-such-seat", most=len(seats))
        else:
            return int(intent.args[0])
        return 0

    def ask_for(self, so_far: Intent, options: Sequence[Arg]) -> None:
        def build() -> Menu:
            wording = self._recall().wording
            labels = {
                each: wording.seat(each) if isinstance(each, int) else wording.role(each, so_far.seat)
                for each in options
            }
            return self._menu("recall-which-mark" if so_far.args else "recall-whom", so_far, labels)

        self._dialogue.open(build, fleeting=True)

    def _sentences(self, intent: Intent, recall: Recall) -> Iterable[str]:
        wording, seat, action = recall.wording, intent.seat, intent.action
        words, ending = wording.words, wording.view.ending
        mafia_roles = [role for game in self._games if game.rules == words.rules for role in game.mafia_roles]
        answers: dict[str, Callable[[], Iterable[str]]] = {
            "about": lambda: recall.about(seat),
            "said": lambda: recall.said_by(seat),
            "voted": lambda: recall.votes_by(seat),
            "voters": lambda: recall.voters(seat, ""),
            "voters-today": lambda: recall.voters(seat, "today"),
            "voters-yesterday": lambda: recall.voters(seat, "yesterday"),
            "last-night": recall.last_night,
            "day": lambda: recall.round(seat, is_dark=False),
            "night": lambda: recall.round(seat, is_dark=True),
            "search": lambda: recall.search(intent.text),
            "dead": recall.dead,
            "mafia-left": lambda: tallies.mafia_left(wording, mafia_roles),
            "skips": lambda: tallies.skips(wording, self._game_settings),
            "winner": lambda: tallies.winner(wording),
            "catch-up": lambda: self._catch_up(recall),
            "story": lambda: story(ending, wording) if ending else [words("no-story-yet")],
        }
        if action == "claims" and intent.args:
            return tallies.claimants(wording, str(intent.args[0]))
        return (
            answers[action]() if action in answers else [queries.answer(action, wording, self._time_left())]
        )

    def _catch_up(self, recall: Recall) -> list[str]:
        wording, view = recall.wording, recall.wording.view
        now = [queries.answer(each, wording, self._time_left()) for each in ("time", "votes")]
        alive = wording.words("alive", count=len(view.living))
        return [*recall.catch_up(), alive, *(now if view.is_voting else now[:1])]

    def _ask_which_round(self, intent: Intent, recall: Recall) -> None:
        if titles := recall.titles(is_dark=intent.action == "night"):
            self._dialogue.open(
                lambda: self._menu(f"recall-which-{intent.action}", intent, titles), fleeting=True
            )
        else:
            self._dialogue.answer(self._dialogue.words("recall-no-such-round"))

    def _ask_what_to_find(self) -> None:
        def take(line: str) -> None:
            self._dialogue.pop()
            self.answer(Intent("search", text=line))

        self._dialogue.open(
            lambda: Menu(self._dialogue.words("search-ask"), [], take, dictation="note"), fleeting=True
        )

    def _menu(self, title: str, so_far: Intent, labels: dict[Arg, str]) -> Menu:
        items = [
            Item(label, intent=so_far._replace(args=(*so_far.args, option)), closes_menu=True)
            for option, label in labels.items()
        ]
        return Menu(self._dialogue.words(title), items)
