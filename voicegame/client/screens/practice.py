"""The next practice game."""

from typing import Any

from msgspec.structs import replace

from voicegame.client.connection import Connection
from voicegame.client.dialogue import Dialogue
from voicegame.client.game.session import Session
from voicegame.client.menu import Menu
from voicegame.client.screens.plan import PlanMenu
from voicegame.client.screens.tutorial import TABLE, Tutorial
from voicegame.protocol import messages as wire


class Practice:
    def __init__(self, dialogue: Dialogue, connection: Connection, order: wire.Practice) -> None:
        self._dialogue = dialogue
        self._connection = connection
        self.is_unfinished = connection.welcome.unfinished
        self.tutorial: Tutorial | None = None
        self._wants_tutorial = False
        self._order = order
        self._plan = wire.Plan(order.rules, order.players, order.roles, {"pace": "untimed", **order.settings})
        self._menu = PlanMenu(dialogue, connection.games, lambda: self._plan, self._change)

    @property
    def game(self) -> wire.Game:
        return self._menu.game

    def play(self, **instead: Any) -> None:
        table = {name: getattr(self._plan, name) for name in ("rules", "players", "roles", "settings")}
        self._connection.send(replace(self._order, player=self._dialogue.settings.player, **table | instead))

    def teach(self) -> None:
        self._wants_tutorial = True
        self.play(**TABLE)

    def follow(self, session: Session) -> None:
        """Call this after each message about a practice game."""
        self.is_unfinished = not session.view.ending
        if self.tutorial and self.tutorial.session is session:
            self.tutorial.follow()
        elif not session.view.events:
            self.tutorial = Tutorial(self._dialogue, session) if self._wants_tutorial else None
            self._wants_tutorial = False

    def resume(self) -> None:
        self._connection.send(wire.Resume(0, self._order.speed))

    def menu(self) -> Menu:
        return Menu(self._dialogue.words("practice-title"), self._menu.items())

    def _change(self, plan: wire.Plan, label: str) -> None:
        self._plan = plan
        self._dialogue.answer(self._dialogue.words("chosen", value=label))
