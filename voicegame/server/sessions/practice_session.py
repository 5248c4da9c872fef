"""A guest of the server inside the client: no account, and a room of bots."""

from random import Random

from msgspec.structs import replace

from voicegame.protocol import messages as wire
from voicegame.rules.commands import RefusedError
from voicegame.rules.ruleset import RULE_SETS, rule_set
from voicegame.server.link import Link
from voicegame.server.rooms.journal import SavedRoom
from voicegame.server.rooms.lobby import Lobby, new_code, settled
from voicegame.server.rooms.room import Room
from voicegame.server.rooms.seating import check_names
from voicegame.server.sessions.session import GAMES, Guest
from voicegame.server.storage.practice_journal import Notebook

ACCOUNT = 1


class Practiser(Guest):
    def __init__(self, link: Link, notebook: Notebook | None) -> None:
        super().__init__(link)
        self._notebook = notebook

    async def _greet(self, hello: wire.Hello) -> None:
        self.account = ACCOUNT
        self.link.send(
            wire.Welcome(wire.VERSION, GAMES, unfinished=bool(self._notebook and self._notebook.has_game))
        )

    async def _admit(self, request: wire.Request) -> None:
        if not isinstance(request, wire.Practice | wire.Resume):
            raise RefusedError("not-now")
        if not 0 < request.speed <= wire.MAX_SPEED:
            raise RefusedError("speed", most=wire.MAX_SPEED)
        if isinstance(request, wire.Practice):
            self._start(request)
        elif not self.room and self._notebook and (saved := await self._notebook.read()):
            self._open(saved, Random(), request.speed, saved.lobby.members[ACCOUNT].player)
        else:
            raise RefusedError("nothing-to-resume")

    def _start(self, order: wire.Practice) -> None:
        check_names(order.player)
        lobby = Lobby(_plan(order))
        roles = _dealt(lobby.setup().lineup, order) if order.role else None
        player = replace(order.player, bot=False, account=ACCOUNT)
        self._open(SavedRoom(new_code(), 0, lobby, {}), Random(order.seed), order.speed, player).deal(roles)

    def _open(self, saved: SavedRoom, rng: Random, speed: float, player: wire.Player) -> Room:
        self.depart()
        room = Room(saved, self._notebook, rng, speed, lambda _: None, is_practice=True)
        self._enter(room, player)
        return room


def _dealt(lineup: tuple[str, ...], order: wire.Practice) -> list[str]:
    """Seat by seat, with the player's own role first."""
    if order.role not in lineup:
        raise RefusedError("not-an-option")
    others = Random(order.seed).sample(lineup, len(lineup))
    others.remove(order.role)
    return [order.role, *others]


def _plan(order: wire.Practice) -> wire.Plan:
    box = rule_set(order.rules or next(iter(RULE_SETS))).BOX
    size = order.players if order.players is not None or order.roles else box.usual_size
    return settled(wire.Plan(box.name, size, order.roles, {"pace": "untimed", **order.settings}))
