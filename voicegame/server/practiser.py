"""A guest of the server inside the client: no account, and a room of bots."""

from random import Random

from msgspec.structs import replace

from voicegame.protocol import messages as wire
from voicegame.rules.commands import RefusedError
from voicegame.rules.ruleset import RULE_SETS, rule_set
from voicegame.server.cast import check_names
from voicegame.server.guest import GAMES, Guest
from voicegame.server.lobby import Lobby, new_code, settled
from voicegame.server.room import Room
from voicegame.server.saved import SavedRoom

ACCOUNT = 1


class Practiser(Guest):
    async def _greet(self, hello: wire.Hello) -> None:
        self.account = ACCOUNT
        self.link.send(wire.Welcome(wire.VERSION, GAMES))

    async def _admit(self, request: wire.Request) -> None:
        if not isinstance(request, wire.Practice):
            raise RefusedError("not-now")
        check_names(request.player)
        if not 0 < request.speed <= wire.MAX_SPEED:
            raise RefusedError("speed", most=wire.MAX_SPEED)
        saved = SavedRoom(new_code(), 0, Lobby(_plan(request)), {})
        self.depart()
        room = Room(saved, None, Random(request.seed), request.speed, lambda _: None, is_practice=True)
        self._enter(room, replace(request.player, bot=False, account=ACCOUNT))
        room.deal()


def _plan(order: wire.Practice) -> wire.Plan:
    box = rule_set(order.rules or next(iter(RULE_SETS))).BOX
    size = order.players if order.players is not None or order.roles else box.usual_size
    return settled(wire.Plan(box.name, size, order.roles, {"pace": "untimed", **order.settings}))
