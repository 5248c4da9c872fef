"""The next practice game, and the saved one."""

from collections.abc import Callable

from msgspec.structs import replace

from voicegame.client.dialogue import Dialogue
from voicegame.client.menu import Menu
from voicegame.client.screens.plan import PlanMenu, game_of
from voicegame.client.server_link import ServerLink
from voicegame.client.settings_store import SettingsStore
from voicegame.protocol import messages as wire


class PracticeTable:
    def __init__(
        self,
        dialogue: Dialogue,
        settings: SettingsStore,
        link: ServerLink,
        order: wire.Practice,
        *,
        has_saved_game: bool,
    ) -> None:
        self.link = link
        self.has_saved_game = has_saved_game
        self._dialogue = dialogue
        self._settings = settings
        self._order = order
        self._plan = wire.Plan(order.rules, order.players, order.roles, {"pace": "untimed", **order.settings})
        self._menu = PlanMenu(dialogue, link.games, lambda: self.menu_plan, self._change)

    @property
    def menu_plan(self) -> wire.Plan:
        """The menu's game is gentler than one that the command line deals."""
        gentler = game_of(self._plan.rules, self.link.games).practice_settings
        return replace(self._plan, settings=gentler | self._plan.settings)

    @property
    def game(self) -> wire.Game:
        return self._menu.game

    def menu(self) -> Menu:
        return Menu(self._dialogue.words("practice-title"), self._menu.items())

    def deal(self, plan: wire.Plan | None = None, role: str = "") -> None:
        plan, order = plan or self._plan, self._order
        table = {name: getattr(plan, name) for name in ("rules", "players", "roles", "settings")}
        self.link.send(replace(order, player=self._settings.current.player, role=role or order.role, **table))

    def resume(self) -> None:
        self.link.send(wire.Resume(0, self._order.speed), on_refused=self._note_unsaved)

    def leave_unfinished(self, then: Callable[[], object]) -> None:
        """Leave an unfinished game. Only the server knows whether it could be saved."""

        def kept() -> None:
            self._dialogue.answer(self._dialogue.words("practice-kept"))
            then()

        def lost() -> None:
            self._note_unsaved()
            then()

        self.link.send(wire.Leave(0), kept, lost)

    def _note_unsaved(self) -> None:
        self.has_saved_game = False

    def _change(self, plan: wire.Plan, label: str) -> None:
        self._plan = plan
        self._dialogue.answer(self._dialogue.words("chosen", value=label))
