"""The host's menu of a room's settings. Anybody else hears them read."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from msgspec.structs import replace

from voicegame.client.dialogue import Dialogue
from voicegame.client.menu import Item, Menu
from voicegame.client.online.room_facts import plan_facts
from voicegame.client.screens.plan import PlanMenu, apart, in_one_room
from voicegame.client.server_link import ServerLink
from voicegame.protocol import messages as wire


class RoomSettings:
    def __init__(self, dialogue: Dialogue, link: ServerLink, plan: Callable[[], wire.Plan]) -> None:
        self._dialogue = dialogue
        self._link = link
        self._plan = plan
        self._plan_menu = PlanMenu(dialogue, link.games, plan, lambda changed, _: self._arrange(changed))

    def open(self) -> None:
        self._dialogue.enter(self._menu, self._dialogue.words("action-plan"))

    def read(self) -> None:
        facts = plan_facts(self._dialogue.words, self._plan(), self._link.games)
        self._dialogue.answer(" ".join(f"{fact}." for fact in facts.values()))

    def resize(self, step: int) -> None:
        plan = self._plan()
        self._arrange(replace(plan, players=(plan.players or 0) + step, roles=()))

    def _menu(self) -> Menu:
        plan = self._plan()

        def item(key: str, changed: wire.Plan) -> Item:
            return self._dialogue.item(key, partial(self._arrange, changed))

        items = [
            *self._plan_menu.items(),
            item("make-private" if plan.public else "make-public", replace(plan, public=not plan.public)),
            *(
                item(f"make-{talk}", replace(plan, talk=talk))
                for talk in get_args(wire.Talk)
                if talk != plan.talk
            ),
            item("make-no-queue" if plan.queue else "make-queue", replace(plan, queue=not plan.queue)),
            item("make-apart", apart(plan))
            if plan.in_one_room
            else item("one-room-title", in_one_room(plan)),
        ]
        return Menu(self._dialogue.words("action-plan"), items)

    def _arrange(self, plan: wire.Plan) -> None:
        """A change is read to everybody as news, so only the lack of one needs an answer."""
        before = self._plan()

        def check() -> None:
            if self._plan() == before:
                self._dialogue.answer(self._dialogue.words("room-unchanged"))

        self._link.send(wire.Arrange(0, plan), check)
