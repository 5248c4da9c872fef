"""Carries the core's requests to the practice server, and to one other."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from voicegame.client import effects, inputs
from voicegame.client.effects import Resumption
from voicegame.protocol import messages as wire
from voicegame.runner.connection import Connection, UnreachableError
from voicegame.runner.dialling import Dial

PING_SECONDS = 2
GOODBYE_SECONDS = 1


class PracticeLink(Protocol):
    """The way to a server for games against bots, such as a `Connection`."""

    def send(self, request: wire.Request) -> None: ...
    async def run(self, receive: Callable[[wire.ServerMessage], None]) -> None: ...
    async def settled(self) -> None: ...


class Network:
    def __init__(self, post: inputs.Post, practice: PracticeLink, dial: Dial) -> None:
        self.online: Connection | None = None
        self._post = post
        self._practice = practice
        self._task: asyncio.Task[None] | None = None
        self._has_answered = asyncio.Event()  # The first try to connect has, one way or the other.
        self._has_answered.set()
        self._dial = dial
        self._is_player_here = asyncio.Event()
        self._is_player_here.set()

    def suspend(self) -> None:
        """Drop the line until `resume`, so that the room knows that the player is away."""
        self._is_player_here.clear()
        if self.online:
            self.online.cut()

    def resume(self) -> None:
        self._is_player_here.set()

    async def run(self) -> None:
        await self._practice.run(lambda message: self._post(inputs.Received("practice", message)))
        raise ConnectionError("the practice server closed the connection")

    def apply(self, effect: effects.ServerEffect) -> None:
        match effect:
            case effects.Send() if connection := self._practice if effect.to == "practice" else self.online:
                connection.send(effect.request)
            case effects.Connect():
                self._disconnect()
                self._has_answered.clear()
                self.online = Connection(
                    effect.urls, PING_SECONDS, effect.token, effect.other_nodes, self._dial
                )
                self._task = asyncio.create_task(self._visit(self.online, Resumption()))
            case effects.Reconnect() if self.online:
                self.online.token = effect.token
                self._task = asyncio.create_task(self._visit(self.online, effect.resumption))
            case effects.Disconnect():
                self._disconnect()

    async def settled(self) -> None:
        await self._has_answered.wait()
        if self.online:
            await self.online.settled()
        await self._practice.settled()

    async def close(self) -> None:
        """A last request, such as leaving a lobby, gets a moment to arrive."""
        if self.online:
            with suppress(TimeoutError):
                async with asyncio.timeout(GOODBYE_SECONDS):
                    await self.online.settled()
        self._disconnect()
        if self._task:
            await asyncio.wait([self._task])

    def _disconnect(self) -> None:
        self.online = None
        self._has_answered.set()
        if self._task:
            self._task.cancel()

    async def _visit(self, connection: Connection, resumption: Resumption) -> None:
        def post(event: inputs.Input) -> None:
            if connection is self.online:  # Frames that were read already outlive a disconnection.
                self._post(event)

        def receive(message: wire.ServerMessage) -> None:
            is_route = isinstance(message, wire.Nodes)
            post(inputs.RouteChanged(connection.route) if is_route else inputs.Received("online", message))

        try:
            await self._is_player_here.wait()
            await connection.open(*resumption)
            if not self._is_player_here.is_set():
                connection.cut()
            self._has_answered.set()
            post(inputs.Connected(connection.welcome, connection.route))
            await connection.run(receive)
        except UnreachableError as error:
            self._has_answered.set()
            post(inputs.ConnectFailed(error.reason, error.details))
        except Exception:
            logging.exception("the connection failed")
            self._has_answered.set()
            post(inputs.ConnectFailed("unreachable"))
        else:
            post(inputs.ConnectionLost(bool(connection.redirect) or not self._is_player_here.is_set()))
