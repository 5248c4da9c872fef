"""A client of a public server, which signs in and then finds a room."""

from msgspec.structs import replace

from voicegame.protocol import messages as wire
from voicegame.rules.commands import RefusedError
from voicegame.server import limits, metrics
from voicegame.server.cluster.room_registry import RoomRegistry
from voicegame.server.rooms.link import ClientLink
from voicegame.server.rooms.room import GameRoom
from voicegame.server.rooms.seating import presentable
from voicegame.server.sessions.accounts import AccountService
from voicegame.server.sessions.entrances import Entrances
from voicegame.server.sessions.session import ClientSession, offered_games


class AccountSession(ClientSession):
    def __init__(
        self, link: ClientLink, address: str, accounts: AccountService, registry: RoomRegistry
    ) -> None:
        """`address` is empty for the server's own machine, which is not held to the limits on one."""
        super().__init__(link)
        self.token = ""
        self._address = address
        self._accounts = accounts
        self._registry = registry
        self._entrances = Entrances(accounts, registry, address)
        self._own_limiters = limits.AccountLimiters(registry.speed)  # Until there is an account.
        self._is_cut_off = False

    async def receive(self, frame: str | bytes) -> None:
        if self._is_cut_off:
            return
        try:
            self._own_limiters.count(limits.FLOOD, 0)
        except RefusedError as refusal:
            self._cut_off(wire.Refused(None, refusal.reason), refusal.reason)
            return
        if not self._registry.is_closed:  # Otherwise the client will ask the room's next node.
            await super().receive(frame)

    async def disconnect_revoked(self) -> None:
        """Disconnect a client whose token has stopped working. A banned one also loses its seat."""
        token, self.token = self.token, ""
        try:
            await self._accounts.by_token(token)
        except RefusedError as refusal:
            if refusal.reason != "banned":
                self.token = token
                raise
            if room := self.room:
                room.remove(self.account, "banned")
                self._cut_off(None, "banned", after=room)
            else:
                self._cut_off(wire.Refused(None, "banned", refusal.details), "banned")
        else:
            self._cut_off(wire.SignedIn(), "signed-out")

    def _cut_off(self, last: wire.Message | None, reason: str, after: GameRoom | None = None) -> None:
        """`after` is a room whose outbox still has something for this client."""
        self._is_cut_off = True
        if last:
            self.link.send(last)
        self.link.close(reason, after.outbox.flush() if after else None)

    async def _greet(self, hello: wire.Hello) -> None:
        self._own_limiters.count(limits.REQUESTS, 0)
        who, room = await self._look_up(hello.token)
        if who:
            self._accounts.limiters.count(limits.RETURNS, self.account)
        games, guests = offered_games(hello.revision), self._accounts.allows_guests
        peers, account = self._registry.peers, _as_told(who, room)
        self.link.send(
            wire.Welcome(wire.VERSION, games, account, peers.urls, guests=guests, url=peers.own_url)
        )
        if who and room:
            self._enter(room, who.player, hello)
            receipt = room.receipts.get(self.account)
            if receipt and hello.client and receipt.client == hello.client:
                self._last_answer = wire.Accepted(receipt.request)

    async def _look_up(self, token: str) -> tuple[wire.Account | None, GameRoom | None]:
        """The token's account as it is stored, and the room that it is still in."""
        who = await self._accounts.by_token(token)
        room = await self._registry.by_code(who.room) if who and who.room else None
        self.token, self.account = (token, who.player.account) if who else ("", 0)
        return who, room if room and self.account in room.lobby.members else None

    async def _carry_out(self, request: wire.Request) -> None:
        metrics.REQUESTS.inc()
        try:
            if not isinstance(request, wire.Leave):
                limiters = self._accounts.limiters if self.account else self._own_limiters
                limiters.count(limits.REQUESTS, self.account)
            if isinstance(request, wire.Keep) and not request.undo and (room := self.room):
                await self._registry.store.check_may_keep(self.account, room.code)
            await super()._carry_out(request)
        except RefusedError as refusal:
            metrics.REFUSALS.labels(refusal.reason).inc()
            raise

    async def _handle_outside_room(self, request: wire.Request) -> None:
        if isinstance(request, wire.Credentials):
            await self._sign_in(request)
            return
        async with self._accounts.lock(self.account):
            who, room = await self._look_up(self.token) if self.token else (None, None)
            if who is None:
                raise RefusedError("sign-in-first")
            if isinstance(request, wire.AccountRequest):
                await self._accounts.change(who, self.token, request)
                await self._follow_change(who)
            elif isinstance(request, wire.Browse):
                listed, blocked = await self._registry.store.public(), {each.account for each in who.blocked}
                self.link.send(wire.Rooms(tuple(each for each in listed if each.host.account not in blocked)))
            elif not isinstance(request, wire.Entrance):
                raise RefusedError("not-now")
            elif room := room or self.room:
                if not self.room:
                    self._enter(room, who.player)
                if not (isinstance(request, wire.Join) and request.code == room.code):
                    raise RefusedError("in-a-room")
            else:
                await self._come_in(who, request)

    async def _sign_in(self, request: wire.Credentials) -> None:
        """A guest can register with the token that they have, or sign in once they have left their room."""
        before = await self._accounts.by_token(self.token)
        if before and self.token == request.token:
            if before.guest and isinstance(request, wire.Register):
                await self._accounts.register_or_sign_in(request, self._address)
                await self._follow_change(before)
            return
        if self.room or (before and not before.guest):
            raise RefusedError("in-a-room" if before and before.guest else "not-now")
        await self._accounts.register_or_sign_in(request, self._address)
        who, room = await self._look_up(request.token)
        self.link.send(wire.SignedIn(_as_told(who, room)))
        if who and room:
            self._enter(room, who.player)

    async def _follow_change(self, before: wire.Account) -> None:
        changed = await self._accounts.by_token(self.token)
        if (room := self.room) and not changed:
            room.remove(self.account)
        elif room and changed and (changed.player, changed.guest) != (before.player, before.guest):
            room.rename(presentable(changed.player), is_guest=changed.guest)
        if not changed:
            self.token = ""
        self.link.send(wire.SignedIn(_as_told(changed, self.room)))

    async def _come_in(self, who: wire.Account, request: wire.Entrance) -> None:
        def enter(room: GameRoom) -> None:
            self._enter(room, presentable(who.player), is_guest=who.guest)

        if isinstance(request, wire.Join):
            enter(await self._entrances.join(who, request))
        elif isinstance(request, wire.Create):
            enter(await self._entrances.create(who, request.plan))
        else:
            async with self._registry.find_lock:
                enter(await self._entrances.find(who, request.plan))


def _as_told(who: wire.Account | None, room: GameRoom | None) -> wire.Account | None:
    return who and replace(who, room=room.code if room else "")
