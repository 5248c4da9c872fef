"""A client of a public server, which signs in and then finds a room."""

from msgspec.structs import replace

from voicegame.protocol import messages as wire
from voicegame.rules.commands import RefusedError
from voicegame.server import limits, metrics
from voicegame.server.cluster.room_registry import RoomRegistry
from voicegame.server.rooms.link import ClientLink
from voicegame.server.rooms.room import GameRoom
from voicegame.server.sessions.accounts import AccountService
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
        self._request_limiter = limits.RateLimiter(limits.REQUESTS, registry.speed)
        flood = limits.REQUESTS._replace(most=limits.REQUESTS.most * limits.FLOOD)
        self._frame_limiter = limits.RateLimiter(flood, registry.speed)

    async def receive(self, frame: str | bytes) -> None:
        try:
            self._frame_limiter.count()
        except RefusedError:
            self.link.hang_up()
            return
        if not self._registry.is_closed:  # Otherwise the client will ask the room's next node.
            await super().receive(frame)

    async def disconnect_revoked(self) -> None:
        """Disconnect a client whose token has stopped working. A banned one also loses its seat."""
        try:
            await self._accounts.by_token(self.token)
        except RefusedError as refusal:
            if refusal.reason != "banned":
                raise
            if room := self.room:
                room.remove(self.account, "banned")
        self.token = ""
        self.link.hang_up()

    async def _greet(self, hello: wire.Hello) -> None:
        self._request_limiter.count()
        who, room = await self._look_up(hello.token)
        self.link.send(wire.Welcome(wire.VERSION, offered_games(), who, self._registry.peers.urls))
        if who and room:
            self._enter(room, who.player, hello)
            receipt = room.receipts.get(self.account)
            if receipt and hello.client and receipt.client == hello.client:
                self._last_answer = wire.Accepted(receipt.request)

    async def _look_up(self, token: str) -> tuple[wire.Account | None, GameRoom | None]:
        """The token's account, and the room that it is still in."""
        who = await self._accounts.by_token(token)
        room = await self._registry.by_code(who.room) if who and who.room else None
        self.token, self.account = (token, who.player.account) if who else ("", 0)
        if room and self.account not in room.lobby.members:
            room = None
        return who and replace(who, room=room.code if room else ""), room

    async def _carry_out(self, request: wire.Request) -> None:
        metrics.REQUESTS.inc()
        try:
            if not isinstance(request, wire.Leave):
                self._request_limiter.count()
            await super()._carry_out(request)
        except RefusedError as refusal:
            metrics.REFUSALS.labels(refusal.reason).inc()
            raise

    async def _handle_outside_room(self, request: wire.Request) -> None:
        if isinstance(request, wire.Register | wire.SignIn):
            await self._sign_in(request)
            return
        who, room = await self._look_up(self.token) if self.token else (None, None)
        if who is None:
            raise RefusedError("sign-in-first")
        if isinstance(request, wire.AccountRequest):
            await self._change_account(who, request)
        elif isinstance(request, wire.Browse):
            self.link.send(wire.Rooms(await self._registry.store.public()))
        elif not isinstance(request, wire.Entrance):
            raise RefusedError("not-now")
        elif room := room or self.room:
            if not self.room:
                self._enter(room, who.player)
            if request != wire.Join(request.id, room.code):
                raise RefusedError("in-a-room")
        else:
            await self._find_room(who, request)

    async def _sign_in(self, request: wire.Register | wire.SignIn) -> None:
        if self.token == request.token:
            return
        if self.token:
            raise RefusedError("not-now")
        await self._accounts.register_or_sign_in(request, self._address)
        who, room = await self._look_up(request.token)
        self.link.send(wire.SignedIn(who))
        if who and room:
            self._enter(room, who.player)

    async def _change_account(self, who: wire.Account, request: wire.AccountRequest) -> None:
        await self._accounts.change(who, self.token, request, self._address)
        changed = await self._accounts.by_token(self.token)
        if (room := self.room) and not changed:
            room.remove(self.account)
        elif room and changed and changed.player != who.player:
            room.rename(changed.player)
        if not changed:
            self.token = ""
        self.link.send(wire.SignedIn(changed))

    async def _find_room(self, who: wire.Account, request: wire.Entrance) -> None:
        blockers = await self._accounts.store.blockers(self.account)
        if isinstance(request, wire.Join):
            room = await self._room_by_code(request.code)
            if room.lobby.host in blockers:
                raise RefusedError("barred")
            self._enter(room, who.player)
        elif isinstance(request, wire.Create):
            self._enter(await self._new_room(request.plan), who.player)
        else:
            avoided = blockers.union(player.account for player in who.blocked)
            async with self._registry.find_lock:
                found = await self._registry.find(self.account, request.plan, avoided)
                self._enter(found or await self._new_room(replace(request.plan, public=True)), who.player)

    async def _new_room(self, plan: wire.Plan) -> GameRoom:
        await self._accounts.attempts.count(limits.NEW_ROOMS, str(self.account), self._address)
        return await self._registry.create(plan)

    async def _room_by_code(self, code: str) -> GameRoom:
        attempts = self._accounts.attempts
        attempt = await attempts.count(limits.WRONG_CODES, str(self.account), self._address)
        is_wrong = False
        try:
            if room := await self._registry.by_code(code):
                return room
            is_wrong = True
            raise RefusedError("no-such-room")
        finally:
            if not is_wrong:
                await attempts.forgive(attempt)
