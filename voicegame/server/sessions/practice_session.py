"""The client of a practice server, which has no account and plays in a room of bots."""

from random import Random
from typing import Protocol

from msgspec.structs import replace

from voicegame.protocol import messages as wire
from voicegame.rules.commands import RefusedError
from voicegame.rules.ruleset import RULE_SETS, rule_set
from voicegame.server.rooms.journal import Journal, SavedRoom
from voicegame.server.rooms.link import ClientLink
from voicegame.server.rooms.lobby import PRACTICE_ACCOUNT, Lobby, completed_plan, new_code
from voicegame.server.rooms.room import GameRoom
from voicegame.server.rooms.seating import check_names
from voicegame.server.sessions.session import ClientSession, offered_games


class SavedGame(Journal, Protocol):
    """Where the one unfinished game is kept."""

    @property
    def has_game(self) -> bool: ...
    async def read(self) -> tuple[SavedRoom, bool]: ...
    async def ensure_saved(self) -> None: ...


class PracticeSession(ClientSession):
    def __init__(self, link: ClientLink, journal: SavedGame | None) -> None:
        super().__init__(link)
        self._journal = journal

    def welcome(self) -> wire.Welcome:
        has_game = bool(self._journal and self._journal.has_game)
        return wire.Welcome(wire.VERSION, offered_games(self.link.revision), unfinished=has_game)

    async def _greet(self, hello: wire.Hello) -> None:
        self.account = PRACTICE_ACCOUNT
        self.link.send(self.welcome())

    async def _carry_out(self, request: wire.Request) -> None:
        if not (isinstance(request, wire.Leave) and (room := self.room) and self._journal):
            await super()._carry_out(request)
            return
        # The player leaves in any case. The answer says whether an unfinished game is kept.
        room.tick()
        await room.outbox.flush()
        await super()._carry_out(request)
        await room.outbox.flush()
        await self._journal.ensure_saved()

    async def _handle_outside_room(self, request: wire.Request) -> None:
        if not isinstance(request, wire.Practice | wire.Resume):
            raise RefusedError("not-now")
        if not 0 < request.speed <= wire.MAX_SPEED:
            raise RefusedError("speed", most=wire.MAX_SPEED)
        if isinstance(request, wire.Practice):
            self._start(request)
        elif not self.room and self._journal:
            saved, is_damaged = await self._journal.read()
            if is_damaged:
                self.link.send(wire.Notice("practice-damaged"))
            self._open(saved, Random(), request.speed, saved.lobby.members[PRACTICE_ACCOUNT].player)
        else:
            raise RefusedError("nothing-to-resume")

    def _start(self, request: wire.Practice) -> None:
        check_names(request.player, allowed=request.player.names.values())
        lobby = Lobby(_plan(request))
        roles = _roles_by_seat(lobby.setup().lineup, request) if request.role else None
        player = replace(request.player, bot=False, account=PRACTICE_ACCOUNT)
        room = self._open(SavedRoom(new_code(), 0, lobby, {}), Random(request.seed), request.speed, player)
        room.deal(roles)

    def _open(self, saved: SavedRoom, rng: Random, speed: float, player: wire.Player) -> GameRoom:
        self.disconnect()
        room = GameRoom(saved, self._journal, rng, speed, lambda _: None, is_practice=True)
        self._enter(room, player)
        return room


def _roles_by_seat(lineup: tuple[str, ...], request: wire.Practice) -> list[str]:
    """The roles seat by seat, with the one that the player asked for in seat 1."""
    if request.role not in lineup:
        raise RefusedError("not-an-option")
    others = Random(request.seed).sample(lineup, len(lineup))
    others.remove(request.role)
    return [request.role, *others]


def _plan(request: wire.Practice) -> wire.Plan:
    spec = rule_set(request.rules or next(iter(RULE_SETS))).SPEC
    size = request.players if request.players is not None or request.roles else spec.usual_size
    return completed_plan(wire.Plan(spec.name, size, request.roles, {"pace": "untimed", **request.settings}))
