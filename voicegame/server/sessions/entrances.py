"""The ways into a room: by its code, by finding one, or by opening one."""

from dataclasses import dataclass

from msgspec.structs import replace

from voicegame.protocol import messages as wire
from voicegame.rules.commands import RefusedError
from voicegame.server import limits
from voicegame.server.cluster.room_registry import RoomRegistry
from voicegame.server.rooms.room import GameRoom
from voicegame.server.rooms.seating import presentable
from voicegame.server.sessions.accounts import AccountService, digest
from voicegame.server.storage.rooms import SeatClaim


@dataclass
class Entrances:
    """Each returns a room in which the account's seat has been claimed, to be entered at once."""

    _accounts: AccountService
    _registry: RoomRegistry
    _address: str

    async def join(self, who: wire.Account, request: wire.Join) -> GameRoom:
        room = await self._look_up(who, request)
        account, lobby = who.player.account, room.lobby
        if account != lobby.owner and await self._accounts.store.blockers(account) & {
            lobby.host,
            lobby.owner,
        }:
            raise RefusedError("barred")
        try:
            room.door.check(presentable(who.player), request.secret, is_guest=who.guest)
        except RefusedError:
            room.send_room()  # They may have knocked.
            raise
        await self._registry.store.claim_seat(_claim(who), room.code)
        return room

    async def find(self, who: wire.Account, wish: wire.Plan) -> GameRoom:
        avoided = await self._accounts.store.blockers(who.player.account) | {
            each.account for each in who.blocked
        }
        if not (room := await self._registry.find(who, wish, avoided)):
            return await self.create(who, replace(wish, public=True))
        await self._registry.store.claim_seat(_claim(who), room.code)
        return room

    async def create(self, who: wire.Account, plan: wire.Plan) -> GameRoom:
        await self._accounts.attempts.count(limits.NEW_ROOMS, str(who.player.account), self._address)
        return await self._registry.create(plan, digest(self._address)[:8], _claim(who))

    async def _look_up(self, who: wire.Account, request: wire.Join) -> GameRoom:
        """An invitation, or the code of one's own kept room, works however many codes have been guessed."""
        if request.code == who.kept or (request.secret and await self._is_invitation(request)):
            room = await self._registry.by_code(request.code)
        else:
            room = await self._guess(who, request.code)
        if not room:
            raise RefusedError("no-such-room")
        return room

    async def _is_invitation(self, request: wire.Join) -> bool:
        return digest(request.secret) == digest(await self._registry.store.secret_of(request.code))

    async def _guess(self, who: wire.Account, code: str) -> GameRoom | None:
        attempts = self._accounts.attempts
        attempt = await attempts.count(limits.WRONG_CODES, str(who.player.account), self._address)
        is_wrong = False
        try:
            room = await self._registry.by_code(code)
            is_wrong = not room
            return room
        finally:
            if not is_wrong:
                await attempts.forgive(attempt)


def _claim(who: wire.Account) -> SeatClaim:
    return SeatClaim(who.player.account, who.room)
