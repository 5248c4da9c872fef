"""The rooms that this node has, and the ways to find one."""

import asyncio
from random import SystemRandom

from voicegame.protocol import messages as wire
from voicegame.rules.commands import RefusedError
from voicegame.server.attendance import Attendance
from voicegame.server.link import ElsewhereError
from voicegame.server.lobby import Lobby, settled
from voicegame.server.room import Room
from voicegame.server.saved import SavedRoom
from voicegame.server.storage.database import Database
from voicegame.server.storage.journal import SqlJournal
from voicegame.server.storage.rooms import RoomStore, seeking

TALK_THAT_SUITS = {"voice": ("voice",), "captions": ("captions", "text"), "text": ("text",)}


class Hall:
    def __init__(self, database: Database, speed: float) -> None:
        self.store = RoomStore(database)
        self.speed = speed
        self.rooms: dict[str, Room] = {}
        self.finding = asyncio.Lock()  # So that two who look at once find each other.
        self._journal = SqlJournal(database)
        self._attendance: dict[str, Attendance] = {}

    async def create(self, plan: wire.Plan) -> Room:
        return self._adopt(await self.store.create(Lobby(settled(plan))))

    async def room(self, code: str) -> Room | None:
        """Raises `ElsewhereError` if another node has it."""
        if code in self.rooms or len(code) != wire.CODE_LENGTH or code.strip(wire.CODE_DIGITS):
            return self.rooms.get(code)
        found = await self.store.locate(code)
        if isinstance(found, str):
            raise ElsewhereError(found)
        return self._adopt(found) if found else self.rooms.get(code)

    async def find(self, account: int, wish: wire.Plan, avoided: set[int]) -> Room | None:
        """The fullest open room that suits them."""

        def suits(lobby: Lobby) -> bool:
            is_friendly = account not in lobby.barred and avoided.isdisjoint(lobby.members)
            is_wanted = wish.rules in ("", lobby.plan.rules) and lobby.plan.talk in TALK_THAT_SUITS[wish.talk]
            return is_friendly and is_wanted and lobby.has_free_seat

        wanted = seeking(settled(wish))
        # Ours are looked at too, since one that has only just opened is not in the database yet.
        lobbies = await self.store.candidates(wanted) | {
            code: room.lobby
            for code, room in self.rooms.items()
            if room.lobby.plan.public and seeking(room.lobby.plan) == wanted
        }
        for code in sorted(lobbies, key=lambda code: -len(lobbies[code].members)):
            room = await self.room(code) if suits(lobbies[code]) else None
            if room and room.links and not room.running and suits(room.lobby):
                return room
        return None

    async def open(self, address: str) -> None:
        self.store.address = address
        for saved in await self.store.claim_own():
            self._adopt(saved)

    async def keep_leases(self) -> None:
        held = dict(self.rooms)
        for code in held.keys() - await self.store.renew(held):
            if not held[code].is_closed:
                held[code].abandon()
        for saved in await self.store.claim_expired():
            self._adopt(saved)

    def check_attendance(self, seconds: float) -> None:
        for attendance in list(self._attendance.values()):
            attendance.check(seconds)

    async def hand_over(self) -> None:
        """Save what can be saved, and let any other node take every room at once."""
        rooms = list(self.rooms.values())
        for room in rooms:
            room.close()
        for room in rooms:
            if not room.scribe.is_stalled:
                await room.scribe.saved()
        try:
            await self.store.release()
        except RefusedError:
            return  # The leases will run out by themselves.
        finally:
            for room in rooms:
                room.abandon()

    def _adopt(self, saved: SavedRoom) -> Room:
        if stale := self.rooms.get(saved.code):
            stale.abandon()
        room = self.rooms[saved.code] = Room(saved, self._journal, SystemRandom(), self.speed, self._forget)
        self._attendance[room.code] = Attendance(room)
        return room

    def _forget(self, room: Room) -> None:
        if self.rooms.get(room.code) is room:
            del self.rooms[room.code], self._attendance[room.code]
