"""The rooms that this node has, and the ways to find one."""

import asyncio
import logging
from collections.abc import Iterable
from contextlib import suppress
from random import SystemRandom

from voicegame.protocol import messages as wire
from voicegame.rules.commands import RefusedError
from voicegame.server import limits, metrics
from voicegame.server.cluster.peers import Peers
from voicegame.server.cluster.redirect import RedirectError
from voicegame.server.rooms.attendance import Attendance
from voicegame.server.rooms.journal import SavedRoom
from voicegame.server.rooms.lobby import Lobby, completed_plan, is_code
from voicegame.server.rooms.outbox import RoomOutbox
from voicegame.server.rooms.room import GameRoom
from voicegame.server.storage.database import Database
from voicegame.server.storage.nodes import LEASE_SECONDS
from voicegame.server.storage.rooms import ClaimedRoom, RoomStore, SeatClaim, matchmaking_key
from voicegame.server.storage.sql_journal import SqlJournal

LOOK_AGAIN_SECONDS = 0.25
TALK_THAT_SUITS = {"voice": ("voice",), "captions": ("captions", "text"), "text": ("text",)}

log = logging.getLogger(__name__)


class RoomRegistry:
    def __init__(self, database: Database, speed: float) -> None:
        self.peers = Peers(database)
        self.store = RoomStore(database, self.peers.store.id)
        self.speed = speed
        self.rooms: dict[str, GameRoom] = {}
        self.is_closed = False
        self.find_lock = asyncio.Lock()  # So that two players who look at once find each other.
        self._journal = SqlJournal(database)
        self._attendance: dict[str, Attendance] = {}
        self._closing: dict[str, RoomOutbox] = {}  # Of closed rooms that may still be saving.
        self._unreadable: set[str] = set()

    async def create(self, plan: wire.Plan, origin: str, claim: SeatClaim) -> GameRoom:
        saved = await self.store.create(Lobby(completed_plan(plan)), origin, claim)
        self._redirect_if_closed()
        return self._open_room(saved)

    async def by_code(self, code: str) -> GameRoom | None:
        """Look a code up. Raises `RedirectError` if another node has the room, once that is seen to live."""
        if not is_code(code):
            return None
        for _ in range(round(LEASE_SECONDS / LOOK_AGAIN_SECONDS)):
            found = None if code in self.rooms or code in self._unreadable else await self.store.locate(code)
            self._redirect_if_closed()
            if isinstance(found, ClaimedRoom):
                await self._resume([found])
            elif found:
                raise RedirectError(found)
            if found != "" or code in self.rooms:
                return self.rooms.get(code)
            await asyncio.sleep(LOOK_AGAIN_SECONDS)
        raise RefusedError("busy")

    async def find(self, who: wire.Account, wish: wire.Plan, avoided: set[int]) -> GameRoom | None:
        """The fullest open room that suits the wish, and holds none of the `avoided` accounts."""

        account = who.player.account

        def suits(lobby: Lobby) -> bool:
            is_open = lobby.door.entry == "open" and not (who.guest and lobby.door.no_guests)
            is_friendly = account not in lobby.barred | lobby.gave_up and avoided.isdisjoint(lobby.members)
            is_wanted = wish.rules in ("", lobby.plan.rules) and lobby.plan.talk in TALK_THAT_SUITS[wish.talk]
            return (
                is_open
                and is_friendly
                and is_wanted
                and lobby.has_free_seat
                and len(lobby.members) < limits.MEMBERS
            )

        wanted = matchmaking_key(completed_plan(wish))
        # Ours are looked at too, since one that has only just opened is not in the database yet.
        lobbies = await self.store.candidates(wanted) | {
            code: room.lobby
            for code, room in self.rooms.items()
            if room.lobby.plan.public and matchmaking_key(room.lobby.plan) == wanted
        }
        for code in sorted(lobbies, key=lambda code: -len(lobbies[code].members)):
            room = await self.by_code(code) if suits(lobbies[code]) else None
            if room and room.links and not room.running_match and suits(room.lobby):
                return room
            if room and not room.links:
                await self.store.unlist(code)  # Or another node would send them straight back for it.
        return None

    async def reconcile(self) -> None:
        """Make the rooms here those that the database says are ours."""
        self._closing = {code: outbox for code, outbox in self._closing.items() if outbox.is_writing}
        held = dict(self.rooms)
        own = await self.store.own()
        if lost := [room for code, room in held.items() if code not in own and not room.is_closed]:
            log.warning("rooms lost to other nodes: %d", len(lost))
        for room in lost:
            room.abandon()
        # A claim may have gone through although its answer was lost.
        if unopened := own.difference(self.rooms, self._closing, self._unreadable):
            await self._resume(await self.store.claim_again(unopened))

    async def take_orphans(self) -> None:
        count = 0
        while self.peers.may_take_rooms and (claims := await self.store.claim_orphans()):
            await self._resume(claims)
            count += len(claims)
        if count:
            log.info("rooms taken over: %d", count)

    async def check_attendance(self, seconds: float) -> None:
        for code in list(self._attendance):
            if attendance := self._attendance.get(code):
                attendance.check(seconds)
            await asyncio.sleep(0)  # All at once, they would hold up every table.

    def abandon_all(self) -> None:
        for room in list(self.rooms.values()):
            room.abandon()

    async def hand_over(self) -> None:
        """Save what can be saved, let any other node take every room at once, and send the players on."""
        self.is_closed, rooms = True, list(self.rooms.values())
        for room in rooms:
            room.close()
        # Failing that, the lease runs out by itself.
        with suppress(RefusedError, TimeoutError):
            async with asyncio.timeout(LEASE_SECONDS):
                for outbox in list(self._closing.values()):
                    if not outbox.is_stalled:
                        await outbox.flush()
                await self.peers.store.resign()
        for index, room in enumerate(rooms):
            for link in room.links.values() if self.peers.urls else ():
                link.send(wire.Redirect(self.peers.urls[index % len(self.peers.urls)]))
            room.abandon()
        log.info("rooms handed over: %d", len(rooms))

    async def _resume(self, claims: Iterable[ClaimedRoom]) -> None:
        unreadable = set()
        for claim in () if self.is_closed else claims:
            try:
                self._open_room(claim.read())
                metrics.TAKEN.inc()
            except Exception:
                log.exception("a room's journal cannot be read, and is left as it is")
                unreadable.add(claim.code)
        self._unreadable |= unreadable
        for code in unreadable:
            await self.store.unlist(code)

    def _redirect_if_closed(self) -> None:
        if self.is_closed:
            raise RedirectError(next(iter(self.peers.urls), self.peers.own_url))

    def _open_room(self, saved: SavedRoom) -> GameRoom:
        if stale := self.rooms.get(saved.code):
            stale.abandon()
        room = self.rooms[saved.code] = GameRoom(
            saved, self._journal, SystemRandom(), self.speed, self._forget
        )
        self._attendance[room.code] = Attendance(room)
        return room

    def _forget(self, room: GameRoom) -> None:
        if self.rooms.get(room.code) is room:
            del self.rooms[room.code], self._attendance[room.code]
            self._closing[room.code] = room.outbox
