"""One client's conversation with a server. Nothing that it sends is trusted."""

from abc import ABC, abstractmethod

from voicegame.protocol import codec
from voicegame.protocol import messages as wire
from voicegame.rules.commands import RefusedError
from voicegame.rules.ruleset import RULE_SETS
from voicegame.rules.setup import PACES, SHARED_SETTINGS, GameSpec, Setting
from voicegame.server.cluster.redirect import RedirectError
from voicegame.server.rooms import requests
from voicegame.server.rooms.link import ClientLink
from voicegame.server.rooms.room import GameRoom


def offered_games(revision: int = wire.REVISION) -> tuple[wire.Game, ...]:
    """Every rule set that this server can run, for its welcome."""
    return tuple(
        wire.Game(
            spec.name,
            spec.roles,
            tuple(spec.lineups),
            spec.usual_size,
            tuple(PACES),
            {name: setting.values for name, setting in _settings(spec, revision)},
            {name: setting.default for name, setting in _settings(spec, revision)},
            spec.lineups,
            tuple(role for role in spec.roles if role in spec.mafia_roles),
            spec.practice_settings,
        )
        for spec in (rules.SPEC for rules in RULE_SETS.values())
    )


def _settings(spec: GameSpec, revision: int) -> list[tuple[str, Setting]]:
    return [
        (name, each) for name, each in (spec.settings | SHARED_SETTINGS).items() if each.since <= revision
    ]


class ClientSession(ABC):
    """Answers requests, and passes them to the client's room. A subclass gets the client into one."""

    def __init__(self, link: ClientLink) -> None:
        self.link = link
        self.account = 0
        self.is_greeted = False
        self._room: GameRoom | None = None
        self._last_answer: wire.Answer = wire.Accepted(0)

    @property
    def room(self) -> GameRoom | None:
        """The client's room. None once it is put out, or another connection has taken its place."""
        room = self._room
        return room if room and not room.is_closed and room.links.get(self.account) is self.link else None

    async def receive(self, frame: str | bytes) -> None:
        send = self.link.send
        try:
            match message := codec.decode_from_client(frame):
                case wire.Hello() if message.version != wire.VERSION:
                    raise RefusedError("version", version=wire.VERSION)
                case wire.Hello() if not self.is_greeted:
                    self.link.client_key, self.link.revision = message.client, message.revision
                    await self._greet(message)
                    self.is_greeted = True
                case wire.Request() if self.is_greeted:
                    await self._answer(message)
                case _:
                    raise RefusedError("malformed")
        except RefusedError as refusal:
            send(wire.Refused(getattr(message, "id", None), refusal.reason, refusal.details))
        except RedirectError as redirect:
            send(wire.Redirect(*redirect.args))

    def disconnect(self) -> None:
        if room := self.room:
            room.disconnect(self.account)

    @abstractmethod
    async def _greet(self, hello: wire.Hello) -> None: ...

    @abstractmethod
    async def _handle_outside_room(self, request: wire.Request) -> None:
        """Carry out a request that is not for a room."""

    def _enter(
        self, room: GameRoom, player: wire.Player, hello: wire.Hello | None = None, *, is_guest: bool = False
    ) -> None:
        self.link.sent_room, self.link.sent_game = None, ""
        room.enter(player, self.link, hello, is_guest=is_guest)
        self._room = room

    async def _answer(self, request: wire.Request) -> None:
        """Carry out a request and answer it. One whose id has been seen is not carried out again."""
        room, last_id = self.room, self._last_answer.id or 0
        answer = self._last_answer if request.id == last_id else wire.Refused(request.id, "late")
        if request.id > last_id:
            try:
                await self._carry_out(request)
                answer = wire.Accepted(request.id)
            except RefusedError as refusal:
                answer = wire.Refused(request.id, refusal.reason, refusal.details)
            self._last_answer, room = answer, self.room or room
        if not room:
            self.link.send(answer)
        elif isinstance(answer, wire.Accepted):
            room.acknowledge(self.account, self.link, answer.id)
            # A room that is lost hangs up on its members, but no longer knows one who has left.
            if not self.room and not await room.outbox.flush():
                self.link.hang_up()
        elif room.outbox.is_stalled:
            self.link.send(answer)
        else:
            room.outbox.post(self.link.send, answer)

    async def _carry_out(self, request: wire.Request) -> None:
        room = self.room
        if isinstance(request, wire.Leave):
            if room:
                room.remove(self.account)
        elif not isinstance(request, wire.RoomRequest):
            await self._handle_outside_room(request)
        elif room:
            requests.handle(room, self.account, request)
        else:
            raise RefusedError("no-game")
