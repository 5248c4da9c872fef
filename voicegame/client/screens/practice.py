"""The next practice game."""

from msgspec.structs import replace

from voicegame.client.connection import Connection
from voicegame.client.dialogue import Dialogue
from voicegame.client.menu import Menu
from voicegame.client.screens.plan import PlanMenu
from voicegame.protocol import messages as wire


class Practice:
    def __init__(self, dialogue: Dialogue, connection: Connection, order: wire.Practice) -> None:
        self._dialogue = dialogue
        self._connection = connection
        self._order = order
        self._plan = wire.Plan(order.rules, order.players, order.roles, {"pace": "untimed", **order.settings})
        self._menu = PlanMenu(dialogue, connection.games, lambda: self._plan, self._change)

    @property
    def game(self) -> wire.Game:
        return self._menu.game

    def play(self) -> None:
        table = {name: getattr(self._plan, name) for name in ("rules", "players", "roles", "settings")}
        self._connection.send(replace(self._order, player=self._dialogue.settings.player, **table))

    def menu(self) -> Menu:
        return Menu(self._dialogue.words("practice-title"), self._menu.items())

    def _change(self, plan: wire.Plan, label: str) -> None:
        self._plan = plan
        self._dialogue.answer(self._dialogue.words("chosen", value=label))
