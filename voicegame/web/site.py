"""Gives each page a seat, within the limits, and keeps the seat for a while when its page has gone."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import msgspec
from websockets.asyncio.server import ServerConnection
from websockets.frames import CloseCode
from websockets.http11 import Request, Response

from voicegame.client.game.tutorial import Course
from voicegame.rules.commands import RefusedError
from voicegame.server.limits import HELLO_SECONDS, RateLimiter
from voicegame.server.node import Node
from voicegame.server.transport.addresses import origin_of
from voicegame.server.transport.websocket import LOOPBACK
from voicegame.web import assets, limits, messages
from voicegame.web.seat import BrowserSeat
from voicegame.web.seat_setup import Visitor, open_seat
from voicegame.words.phrasebook import Phrasebook

TIDY_SECONDS = 10


@asynccontextmanager
async def serving_page(node: Node, course: Course) -> AsyncIterator[None]:
    """Seats reach the node on a port of their own, since its public one may need a name and TLS."""
    async with node.server.open(LOOPBACK, 0) as port:
        node.server.site = site = BrowserSite(node, f"ws://{LOOPBACK}:{port}", course)
        tidying = asyncio.create_task(site.close_deserted_seats())
        try:
            yield
        finally:
            node.server.site = None
            tidying.cancel()
            await asyncio.gather(*map(site.close_seat, list(site.seats)))


class BrowserSite:
    socket_path = "/page/socket"

    def __init__(self, node: Node, inner_url: str, course: Course) -> None:
        self.seats: dict[str, BrowserSeat] = {}  # By visit, the secret id that a page comes back with.
        self._node = node
        self._inner_url = inner_url
        self._course = course
        self._visitors: dict[str, Visitor] = {}  # By visit, and there as soon as a seat is promised.

    def respond(self, request: Request) -> Response:
        return assets.respond(request)

    async def serve(self, socket: ServerConnection, address: str) -> None:
        socket.protocol.max_message_size = limits.MESSAGE_BYTES
        try:
            async with asyncio.timeout(HELLO_SECONDS):
                hello = messages.decode(await socket.recv())
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            return
        if not isinstance(hello, messages.HelloMessage):
            return
        try:
            seat = self.seats.get(hello.visit) or await self._new_seat(hello, address, self._url(socket))
            seat.attach(socket, hello)
            try:
                await _follow(socket, seat)
            finally:
                seat.detach(socket)
        except RefusedError as refusal:
            words = Phrasebook(assets.best_language(hello.languages))
            text = words(f"refused-{refusal.reason}", **refusal.details)
            await socket.send(msgspec.json.encode([messages.RefusedMessage(text)]), text=True)
            await socket.close(CloseCode.TRY_AGAIN_LATER)

    async def close_deserted_seats(self) -> None:
        while True:
            await asyncio.sleep(TIDY_SECONDS)
            for visit in [
                key for key, seat in self.seats.items() if seat.seconds_away > limits.LINGER_SECONDS
            ]:
                await self.close_seat(visit)

    async def close_seat(self, visit: str, code: int = CloseCode.GOING_AWAY) -> None:
        if seat := self.seats.pop(visit, None):
            del self._visitors[visit]
            await seat.close(code)

    async def _new_seat(self, hello: messages.HelloMessage, address: str, url: str) -> BrowserSeat:
        await self._node.accounts.attempts.count(limits.NEW_SEATS, "", address)
        # Two seats of one browser would overwrite each other's files, and its game against bots.
        for old in [each.visit for each in self._visitors.values() if each.browser == hello.browser]:
            await self.close_seat(old, messages.MOVED)
        if address:
            await self._make_way(address, limits.SEATS_PER_ADDRESS)
        await self._make_way(None, limits.SEATS)
        visit = secrets.token_urlsafe(24)
        self._visitors[visit] = visitor = Visitor(visit, hello.browser, address, url, self._inner_url)
        try:
            self.seats[visit] = seat = await open_seat(self._node, self._course, visitor, hello)
        finally:
            if visit not in self.seats:
                del self._visitors[visit]
        return seat

    async def _make_way(self, address: str | None, most: int) -> None:
        """The seat that has waited longest for its page gives way. With none, raises `RefusedError`."""
        visitors = self._visitors.values()
        while len(taken := [each.visit for each in visitors if address in (None, each.address)]) >= most:
            waits = {key: self.seats[key].seconds_away for key in taken if key in self.seats}
            if not any(waits.values()):
                raise RefusedError("too-many-connections")
            await self.close_seat(max(waits, key=waits.__getitem__))

    def _url(self, socket: ServerConnection) -> str:
        """The server's address, as the browser knows it."""
        assert socket.request
        headers, folder = socket.request.headers, socket.request.path.removesuffix(self.socket_path)
        origin = next(iter(headers.get_all("Origin")), self._node.url)
        return f"ws{origin_of(origin).removeprefix('http')}{folder}"


async def _follow(socket: ServerConnection, seat: BrowserSeat) -> None:
    """Raises `RefusedError` for a flood."""
    texts, frames = RateLimiter(limits.MESSAGES), RateLimiter(limits.FRAMES)
    paid_until = 0.0
    async for frame in socket:
        if not seat.is_attached_to(socket):  # It is being closed, with a code that tells the page why.
            continue
        if isinstance(frame, bytes):
            frames.count()
            seat.voice_chat.send(frame)
            continue
        texts.count()
        began = time.thread_time()
        try:
            seat.receive(messages.decode(frame))
        except (msgspec.DecodeError, RecursionError) as error:
            raise RefusedError("malformed") from error
        paid_until = max(paid_until, time.monotonic()) + (time.thread_time() - began) / limits.TIME_SHARE
        await asyncio.sleep(paid_until - time.monotonic() - limits.TIME_AHEAD_SECONDS)
