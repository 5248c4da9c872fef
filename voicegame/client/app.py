"""Where every intent ends up, and the way from the main menu to a game and back."""

import asyncio
from collections.abc import Callable, Iterable
from functools import partial

from voicegame.client.connection import Connection
from voicegame.client.dialogue import Dialogue
from voicegame.client.game.moves import Moves
from voicegame.client.game.seat import Seat
from voicegame.client.game.session import Session
from voicegame.client.intent import RECALLING, Intent
from voicegame.client.listening.attention import Attention
from voicegame.client.memory.past import PastGames
from voicegame.client.menu import Item, Menu
from voicegame.client.narration.queries import QUERIES
from voicegame.client.online.friends import Friends, Host
from voicegame.client.online.room import Room
from voicegame.client.review import Review
from voicegame.client.screens import help as manual
from voicegame.client.screens.first_start import FirstStart
from voicegame.client.screens.listening import ListeningSetup
from voicegame.client.screens.possibilities import say_what_is_possible
from voicegame.client.screens.practice import Practice
from voicegame.client.screens.preferences import Preferences
from voicegame.client.screens.voices import Voices
from voicegame.client.talk.service import Talk
from voicegame.client.transcript import Situation
from voicegame.protocol import messages as wire


class App:
    def __init__(
        self, dialogue: Dialogue, connection: Connection, order: wire.Practice, host: Host | None = None
    ) -> None:
        self.dialogue = dialogue
        self.connection = connection  # To the server for practice.
        self.seat = Seat(dialogue, self._items_in_game, lambda: self.listening.forget_waiting())
        self.friends = Friends(dialogue, self.seat, self, host)
        self.exit_code: asyncio.Future[int] = asyncio.get_running_loop().create_future()
        self._practice = Practice(dialogue, connection, order)
        self._review = Review(dialogue)
        self._is_at_home = False
        self._voices = Voices(dialogue)
        self.attention = Attention(dialogue)
        self.talk = Talk(dialogue, self.attention)
        self.listening: ListeningSetup = ListeningSetup(dialogue)
        preferences = Preferences(dialogue, self._voices, self.listening)
        past = PastGames(dialogue, self.seat.archive)
        self.actions: dict[str, Callable[..., object]] = {
            "up": partial(dialogue.move, -1),
            "down": partial(dialogue.move, 1),
            "pick": dialogue.pick,
            "back": dialogue.back,
            "hush": dialogue.announcer.hush,
            "help": partial(say_what_is_possible, dialogue, self.seat),
            "repeat": dialogue.announcer.repeat,
            **self._review.actions,
            **self.attention.actions,
            **self.talk.actions,
            "slower": partial(preferences.change_rate, -1),
            "faster": partial(preferences.change_rate, 1),
            "language": preferences.set_language,
            "settings": partial(dialogue.enter, preferences.menu),
            "rules": lambda: manual.read_rules(dialogue, self.game()),
            "roles": lambda: dialogue.enter(partial(manual.roles_menu, dialogue, self.game())),
            "explain": lambda role: manual.explain(dialogue, role, self.game().rules),
            "keys": partial(manual.read_keys, dialogue),
            "tutorial": self._teach,
            "past-games": past.open,
            "wins": past.say_wins,
            "leave": self._ask_to_leave,
            "quit": self._ask_to_quit,
        }

    @property
    def session(self) -> Session | None:
        return self.seat.session

    @property
    def moves(self) -> Moves | None:
        return self.seat.moves

    @property
    def room(self) -> Room | None:
        return self.friends.visit.room if self.friends.visit else None

    @property
    def asks_before_quitting(self) -> bool:
        return self._is_playing() or bool(self.friends.hosted)

    def open_home(self) -> None:
        FirstStart(self.dialogue, self._voices, self.listening, self.go_home, self._teach).ask_next()

    def go_home(self) -> None:
        self._is_at_home = True
        self.friends.disconnect()
        self.dialogue.start_at(self._main_menu)
        if hint := self.dialogue.hint("hint-home"):
            self.dialogue.answer(hint)

    def play(self) -> None:
        self.friends.disconnect()
        self._practice.play()

    async def settled(self) -> None:
        """Wait until all that was asked of a server has been answered."""
        await self.friends.settled()
        await self.connection.settled()

    def quit(self, code: int = 0) -> None:
        if not self.exit_code.done():
            self.exit_code.set_result(code)

    def perform(self, intent: Intent) -> None:
        self._carry_out(intent)
        if (tutorial := self._practice.tutorial) and tutorial.session is self.session:
            tutorial.notice(intent.action)

    def _carry_out(self, intent: Intent) -> None:
        dialogue, action = self.dialogue, intent.action
        if action in self.actions:
            self.actions[action](*intent.args)
        elif action in ("yes", "no") and not (
            self.session and any(map(intent.fulfils, self.session.choices))
        ):
            dialogue.refuse("nothing-to-confirm")
        elif self.room and self.room.takes(intent):
            self.room.perform(intent)
        elif self.session and action in QUERIES:
            dialogue.answer(self.session.answer_to(action))
        elif self.seat.memory and action in RECALLING:
            self.seat.memory.perform(intent)
        elif self.moves:
            self.moves.perform(intent)
        elif action == "start" and not self.friends.visit:
            self.play()
        elif action == "resume" and not self.friends.visit:
            self._practice.resume()
        else:
            dialogue.refuse("refused-no-game")

    def receive(self, message: wire.ServerMessage) -> None:
        self.seat.receive(message, self.connection)
        if self.session and isinstance(message, wire.Seated | wire.Update):
            self._practice.follow(self.session)
        if isinstance(message, wire.Refused) and not self.session and not self._is_at_home:
            self.quit(2)  # The game that the command line asked for cannot be played.

    def situation(self) -> Situation:
        if not (self.session and self.moves):
            return Situation("lobby", self.room.lines(), self.room.state.code) if self.room else Situation()
        view, menus = self.session.view, self.dialogue.menus
        asked = [item.intent for item in menus.current().items if item.intent] if menus.is_asking else []
        lines = map(self.moves.line, asked) if asked else self.moves.lines()
        return Situation(
            view.phase.phase, tuple(lines), self.session.room, view.ending.winner if view.ending else None
        )

    def common_items(self) -> list[Item]:
        """What every room's menu ends with."""
        directions = self.dialogue.item(
            "hosting-title", lambda: self.dialogue.answer(self.friends.directions())
        )
        return [
            *self._items(self.talk.offered()),
            *([directions] if self.friends.hosted and self.room else []),
            self._group("group-history", self._review.actions),
            self._group("group-help", ["rules", "roles", "keys"]),
            *self._items(["settings", *self.attention.offered(), "leave", "quit"]),
        ]

    def game(self) -> wire.Game:
        return self.room.plan.game if self.room else self._practice.game

    def _is_playing(self) -> bool:
        return bool(self.session and not self.session.view.ending)

    def _teach(self) -> None:
        if self._is_playing() or self.room:
            self.dialogue.refuse("tutorial-not-now")
        else:
            self._is_at_home = True
            self.friends.disconnect()
            self._practice.teach()

    def _ask_to_leave(self) -> None:
        if self._is_playing():
            question = self.dialogue.words("leave-online" if self.room else "action-leave")
            self.dialogue.confirm(question, self._leave, fleeting=False)
        elif self.room:
            self.dialogue.confirm(self.dialogue.words("leave-room"), self._leave, fleeting=False)
        else:
            self._leave()

    def _ask_to_quit(self) -> None:
        key = "quit-hosting" if self.friends.hosted else "quit-online" if self.room else "action-quit"
        if self.asks_before_quitting:
            self.dialogue.confirm(self.dialogue.words(key), self.quit, fleeting=False)
        else:
            self.quit()

    def _leave(self) -> None:
        if self.friends.visit and self.room:
            self.friends.visit.leave_room()
        else:
            self.connection.send(wire.Leave(0))
            is_kept = self._is_playing()
            self.seat.stand_up()
            if is_kept:
                self.dialogue.answer(self.dialogue.words("practice-kept"))
            self.go_home()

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
            *(
                [Item(words("home-resume"), self._practice.resume, Intent("resume"))]
                * self._practice.is_unfinished
            ),
            dialogue.item("friends-title", self.friends.open),
            dialogue.submenu(words("practice-title"), self._practice.menu),
            *self._items(["tutorial", "past-games", "wins", "rules", "roles", "keys", "settings"]),
            *self._items([*self.attention.offered(), "quit"]),
        ]
        return Menu(words("home-title"), items)

    def _items_in_game(self) -> list[Item]:
        room = [self.room.item_in_game()] if self.room else []
        recalling = [action for action in RECALLING if action != "story" or not self._is_playing()]
        return [
            self._group("group-table", QUERIES),
            self._group("group-memory", recalling),
            *room,
            *self.common_items(),
        ]
