"""Carries the core's requests to the practice server, and to one other."""

import asyncio
import logging
from contextlib import suppress

from voicegame.client import effects, inputs
from voicegame.client.effects import Resumption
from voicegame.desktop.connection import Connection, UnreachableError
from voicegame.protocol import messages as wire

PING_SECONDS = 2
GOODBYE_SECONDS = 1


class Network:
    def __init__(self, post: inputs.Post, practice: Connection) -> None:
        self.online: Connection | None = None
        self._post = post
        self._practice = practice
        self._task: asyncio.Task[None] | None = None
        self._has_answered = asyncio.Event()  # The first try to connect has, one way or the other.
        self._has_answered.set()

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
                self.online = Connection(effect.urls, PING_SECONDS, effect.token, effect.other_nodes)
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
            await connection.open(*resumption)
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
            post(inputs.ConnectionLost(is_redirect=bool(connection.redirect)))
