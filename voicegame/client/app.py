"""Where every intent ends up, and the way from the main menu to a game and back."""

import asyncio
from collections.abc import Callable, Iterable
from functools import partial

from msgspec.structs import replace

from voicegame.client.connection import Connection
from voicegame.client.dialogue import Dialogue
from voicegame.client.game.moves import Moves
from voicegame.client.game.queries import QUERIES
from voicegame.client.game.session import Session
from voicegame.client.intent import Intent
from voicegame.client.line import Line
from voicegame.client.listening.attention import Attention
from voicegame.client.menu import Item, Menu
from voicegame.client.review import Review
from voicegame.client.screens import help as manual
from voicegame.client.screens.first_start import FirstStart
from voicegame.client.screens.listening import ListeningSetup
from voicegame.client.screens.practice import PracticeOptions
from voicegame.client.screens.preferences import Preferences
from voicegame.client.screens.voices import Voices
from voicegame.client.transcript import Situation
from voicegame.protocol import messages as wire

MOST_CHOICES_IN_HELP = 12
TELLING_REFUSALS = ("teammate", "not-your-power", "bullet-spent", "night-silence", "silenced")


class App:
    def __init__(self, dialogue: Dialogue, connection: Connection, order: wire.Practice) -> None:
        self.dialogue = dialogue
        self.connection = connection
        self.session: Session | None = None
        self.moves: Moves | None = None
        self.exit_code: asyncio.Future[int] = asyncio.get_running_loop().create_future()
        self._practice = PracticeOptions(dialogue, connection.games, order)
        self._review = Review(dialogue)
        self._is_at_home = False
        self._voices = Voices(dialogue)
        self.attention = Attention(dialogue)
        self.listening = ListeningSetup(dialogue)
        preferences = Preferences(dialogue, self._voices, self.listening)
        self.actions: dict[str, Callable[..., object]] = {
            "up": partial(dialogue.move, -1),
            "down": partial(dialogue.move, 1),
            "pick": dialogue.pick,
            "back": dialogue.back,
            "hush": dialogue.announcer.hush,
            "help": self._say_what_is_possible,
            "repeat": dialogue.announcer.repeat,
            **self._review.actions,
            **self.attention.actions,
            "slower": partial(preferences.change_rate, -1),
            "faster": partial(preferences.change_rate, 1),
            "language": preferences.set_language,
            "settings": partial(dialogue.enter, preferences.menu),
            "rules": lambda: manual.read_rules(dialogue, self._practice.game),
            "roles": lambda: dialogue.enter(partial(manual.roles_menu, dialogue, self._practice.game)),
            "explain": partial(manual.explain, dialogue),
            "keys": partial(manual.read_keys, dialogue),
            "leave": partial(self._after_asking, "leave", self._leave),
            "quit": partial(self._after_asking, "quit", self.quit),
        }

    def open_home(self) -> None:
        FirstStart(self.dialogue, self._voices, self.listening, self._go_home).ask_next()

    def play(self) -> None:
        self.connection.send(replace(self._practice.order, player=self.dialogue.settings.player))

    def quit(self, code: int = 0) -> None:
        if not self.exit_code.done():
            self.exit_code.set_result(code)

    def perform(self, intent: Intent) -> None:
        dialogue, action = self.dialogue, intent.action
        if action in self.actions:
            self.actions[action](*intent.args)
        elif action in ("yes", "no") and not (
            self.session and any(map(intent.fulfils, self.session.choices))
        ):
            dialogue.refuse("nothing-to-confirm")
        elif self.session and action in QUERIES:
            self.session.answer(action)
        elif self.moves:
            self.moves.perform(intent)
        elif action == "start":
            self.play()
        else:
            dialogue.refuse("refused-no-game")

    def receive(self, message: wire.ServerMessage) -> None:
        match message:
            case wire.Seated():
                self._sit(message)
            case wire.Update() if self.session:
                self.session.update(message)
            case wire.Refused(reason=reason, details=details):
                self._explain_refusal(reason, details)

    def situation(self) -> Situation:
        if not (self.session and self.moves):
            return Situation()
        view, menus = self.session.view, self.dialogue.menus
        asked = [item.intent for item in menus.current().items if item.intent] if menus.is_asking else []
        lines = map(self.moves.line, asked) if asked else self.moves.lines()
        return Situation(
            view.phase.phase, tuple(lines), self.session.room, view.ending.fact if view.ending else None
        )

    def _sit(self, seated: wire.Seated) -> None:
        self._stand_up()
        self.listening.forget_waiting()
        if self.dialogue.settings.verbosity == "learning":
            self.dialogue.hints_given.clear()
        self.session = Session(self.dialogue, self.connection, seated)
        self.moves = Moves(self.dialogue, self.session, self._items_in_game)
        self.dialogue.menus.replace_all(self.moves.menu)

    def _stand_up(self) -> None:
        if self.session:
            self.session.close()
            self.dialogue.announcer.hush()
        self.session = self.moves = None

    def _leave(self) -> None:
        self.connection.send(wire.Leave(0))
        self._stand_up()
        self._go_home()

    def _go_home(self) -> None:
        self._is_at_home = True
        self.dialogue.start_at(self._main_menu)
        if hint := self.dialogue.hint("hint-home"):
            self.dialogue.answer(hint)

    def _after_asking(self, question: str, then: Callable[[], None]) -> None:
        if self.session and not self.session.view.ending:
            self.dialogue.confirm(self.dialogue.words(f"action-{question}"), then, fleeting=False)
        else:
            then()

    def _explain_refusal(self, reason: str, details: dict[str, wire.Arg]) -> None:
        dialogue = self.dialogue
        if self.session and isinstance(target := details.get("target"), int):
            wording = self.session.wording()
            details = {**details, "target": wording.name(target), "targetGender": wording.gender(target)}
        key = dialogue.words.first(f"refused-{reason}") or "refused-not-now"
        line = Line(dialogue.words(key, **details), cue="error")
        if reason in TELLING_REFUSALS:
            line = Line(line.text, "private", cue="error", cover=dialogue.words("cover-refusal"))
        dialogue.announcer.tell(line)
        if not self.session and not self._is_at_home:
            self.quit(2)  # The game that the command line asked for cannot be played.

    def _say_what_is_possible(self) -> None:
        words, menu = self.dialogue.words, self.dialogue.menus.current()
        labels = [item.label for item in menu.items]
        if self.session and not self.dialogue.menus.depth:
            labels = list(
                dict.fromkeys(words.term("action", choice.action) for choice in self.session.choices)
            )
        if len(labels) > MOST_CHOICES_IN_HELP and not words.spoken:
            labels[MOST_CHOICES_IN_HELP - 2 : -1] = [words("and-more")]
        example = next(self.moves.lines(), "") if self.moves and not self.dialogue.menus.depth else ""
        possible = words("possible", title=menu.title, choices=words.listing(labels, "list-or"))
        self.dialogue.answer(
            " ".join([possible, words("how-in-game", example=example) if example else words("hint-menu")])
        )

    def _items(self, actions: Iterable[str]) -> list[Item]:
        words = self.dialogue.words
        return [
            Item(words(f"action-{action}"), partial(self.perform, Intent(action)), Intent(action))
            for action in actions
        ]

    def _group(self, title: str, actions: Iterable[str]) -> Item:
        def build() -> Menu:
            return Menu(self.dialogue.words(title), self._items(actions))

        return Item(self.dialogue.words(title), partial(self.dialogue.enter, build, fleeting=True))

    def _main_menu(self) -> Menu:
        dialogue, words = self.dialogue, self.dialogue.words
        items = [
            Item(words("home-play"), self.play, Intent("start")),
            dialogue.submenu(words("practice-title"), self._practice.menu),
            *self._items(["rules", "roles", "keys", "settings", *self.attention.offered(), "quit"]),
        ]
        return Menu(words("home-title"), items)

    def _items_in_game(self) -> list[Item]:
        return [
            self._group("group-table", QUERIES),
            self._group("group-history", self._review.actions),
            self._group("group-help", ["rules", "roles", "keys"]),
            *self._items(["settings", *self.attention.offered(), "leave", "quit"]),
        ]
