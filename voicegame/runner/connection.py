"""The client's end of the WebSocket.

One request is out at a time, and stays in line until it is answered. So after a break only that one is
in doubt, and the server knows by its id whether it has had it.
"""

import asyncio
import random
import secrets
import ssl
from collections import deque
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress

from websockets.asyncio.client import ClientConnection
from websockets.exceptions import ConnectionClosed, WebSocketException

from voicegame.client.inputs import HOPELESS, Route
from voicegame.client.online.address import may_lead
from voicegame.protocol import codec
from voicegame.protocol import messages as wire
from voicegame.runner.dialling import Dial, dial, proxy_for

MOST_REDIRECTS = 5
REDIRECT_SECONDS = 1
MOST_NODES = 100
CONNECT_SECONDS = 4


class UnreachableError(Exception):
    """`reason` is the id of a refusal."""

    def __init__(self, reason: str, /, **details: wire.Arg) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details


class Connection:
    welcome: wire.Welcome
    _socket: ClientConnection

    def __init__(
        self,
        urls: Sequence[str],
        ping_seconds: float | None = None,
        token: str = "",
        nodes: Sequence[str] = (),
        dial: Dial = dial,
    ) -> None:
        self.urls = list(urls)
        self.url = ""  # The one of those that answered.
        self.node = ""  # Where that led.
        self.nodes = list(nodes)  # Others that the server has told of.
        self.token = token
        self.is_open = False
        self.redirect = ""
        self._ping_seconds = ping_seconds
        self._dial = dial
        self._client = secrets.token_urlsafe(12)
        self._waiting: deque[wire.Request] = deque()
        self._redirects = 0  # Of the request that is out.
        self._may_write = asyncio.Event()
        self._settled = asyncio.Event()
        self._settled.set()

    @property
    def route(self) -> Route:
        return Route(tuple(self.urls), self.url, tuple(self.nodes))

    def send(self, request: wire.Request) -> None:
        """Its id must be higher than the one before."""
        self._waiting.append(request)
        if len(self._waiting) == 1:
            self._may_write.set()
        if self.is_open:
            self._settled.clear()

    async def settled(self) -> None:
        """Wait until the server has answered all that was sent, or cannot."""
        await self._settled.wait()

    async def open(self, game: str = "", seen: int = 0, checksum: str = "") -> None:
        """At whichever address answers first in turn. Raises `UnreachableError`."""
        hello = wire.Hello(wire.VERSION, self._client, self.token, game, seen, checksum, wire.REVISION)
        failure = None
        if self._redirects > 1:
            await asyncio.sleep(REDIRECT_SECONDS)  # It may be to a node that has only just died.
        for url in self._addresses():
            try:
                await self._greet(url, hello)
            except UnreachableError as error:
                failure = error if failure is None or failure.reason == "unreachable" else failure
                if error.reason in ("certificate-untrusted", *HOPELESS):
                    failure = error
                    break
            else:
                self.redirect = ""
                self.url = url if url in self.urls else self.url or self.urls[0]
                # Once the server is known to have TLS, nobody can talk us out of it by blocking it.
                scheme = self.url.partition(":")[0]
                self.urls = [each for each in self.urls if each.startswith(f"{scheme}:")]
                self._learn_nodes(self.welcome.nodes)
                return
        self.redirect = ""
        self._settled.set()
        raise failure or UnreachableError("unreachable")

    def cut(self) -> None:
        if self.is_open:
            self._socket.transport.abort()

    async def close(self) -> None:
        if hasattr(self, "_socket"):
            await self._socket.close()

    async def run(self, receive: Callable[[wire.ServerMessage], None]) -> None:
        """Returns when the connection is lost, or `redirect` is set. Raises `UnreachableError`."""
        writer = asyncio.create_task(self._write())
        try:
            with suppress(ConnectionClosed):
                async for frame in self._socket:
                    message = codec.decode_from_server(frame)
                    if isinstance(message, wire.Redirect):
                        self._redirects += bool(self._waiting)
                        if self._redirects <= MOST_REDIRECTS:
                            self.redirect = _followed(self.node, message)
                            break
                        message = wire.Refused(None, "unreachable")
                    if isinstance(message, wire.Nodes):
                        self._learn_nodes(message.urls)
                    if message:
                        self._take(message, receive)
        finally:
            writer.cancel()
            self.is_open = False
            if not self.redirect:
                self._settled.set()
            self._socket.transport.abort()

    def _take(self, message: wire.ServerMessage, receive: Callable[[wire.ServerMessage], None]) -> None:
        if isinstance(message, wire.Answer) and self._waiting and message.id in (None, self._waiting[0].id):
            self._waiting.popleft()
            self._redirects = 0
            self._may_write.set()
        receive(message)
        if not self._waiting:
            self._settled.set()

    async def _write(self) -> None:
        with suppress(ConnectionClosed):
            while True:
                self._may_write.clear()
                if self._waiting:
                    await self._socket.send(codec.encode(self._waiting[0]))
                await self._may_write.wait()

    async def _greet(self, url: str, hello: wire.Hello) -> None:
        for _ in range(MOST_REDIRECTS):
            match await self._ask(url, hello):
                case wire.Welcome() as welcome if welcome.games:
                    self.welcome, self.node, self.is_open = welcome, url, True
                    if self._waiting:
                        self._settled.clear()
                    return
                case answer:
                    await self.close()
            if isinstance(answer, wire.Refused):
                raise UnreachableError(answer.reason, **answer.details)
            if not isinstance(answer, wire.Redirect):
                raise UnreachableError("not-a-server")
            url = _followed(url, answer)
        raise UnreachableError("unreachable")

    async def _ask(self, url: str, hello: wire.Hello) -> wire.ServerMessage | None:
        socket = proxy = None
        try:
            proxy = proxy_for(url)
            async with asyncio.timeout(CONNECT_SECONDS):
                self._socket = socket = await self._dial(url, self._ping_seconds)
                with suppress(ConnectionClosed):  # It may have said why it closed.
                    await socket.send(codec.encode(hello))
                return codec.decode_from_server(await socket.recv())
        except ssl.SSLCertVerificationError as error:
            raise UnreachableError("certificate-untrusted") from error
        except (OSError, WebSocketException, ValueError) as error:
            if socket:
                socket.transport.abort()
            raise UnreachableError("proxy" if proxy and not socket else "unreachable") from error

    def _addresses(self) -> list[str]:
        """The node that was lost comes last, since one that has frozen takes longest to rule out."""
        urls = [*self.nodes, *self.urls] if self.node else [*self.urls, *self.nodes]
        urls.sort(key=lambda url: url == self.node)
        return list(dict.fromkeys(filter(None, [self.redirect, *urls])))

    def _learn_nodes(self, others: Sequence[str]) -> None:
        safe = [url for url in others[:MOST_NODES] if may_lead(self.node, url)]
        random.shuffle(safe)  # So that a dead node's players do not all go to one other.
        self.nodes = safe if self.node in self.urls else [*safe, self.node]


def _followed(url: str, redirect: wire.Redirect) -> str:
    if not may_lead(url, redirect.url):
        raise UnreachableError("redirect-unsafe")
    return redirect.url


@asynccontextmanager
async def connected(url: str) -> AsyncIterator[Connection]:
    connection = Connection([url])
    await connection.open()
    try:
        yield connection
    finally:
        await connection.close()
