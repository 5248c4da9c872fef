"""Playing with friends: choosing a server or hosting one, and connecting to it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from voicegame.client.connection import Connection, UnreachableError
from voicegame.client.dialogue import Dialogue
from voicegame.client.game.seat import Seat
from voicegame.client.line import Line
from voicegame.client.menu import Item, Menu
from voicegame.client.online import address
from voicegame.client.online.known import KnownServers
from voicegame.client.online.visit import Errand, Home, Visit
from voicegame.client.screens.spelling import Speller
from voicegame.protocol import messages as wire
from voicegame.words import codes
from voicegame_audio.speech import Priority

PING_SECONDS = 2
GOODBYE_SECONDS = 1
SERVERS_OFFERED = 8


class Hosted(NamedTuple):
    url: str
    addresses: Sequence[str]  # As others would type them.


Host = Callable[[], Awaitable[Hosted]]


class Friends:
    def __init__(self, dialogue: Dialogue, seat: Seat, home: Home, host: Host | None) -> None:
        """`host` starts a server, or raises `UnreachableError`."""
        self.visit: Visit | None = None
        self.hosted: Hosted | None = None
        self._dialogue = dialogue
        self._seat = seat
        self._home = home
        self._host = host
        self._known = KnownServers(dialogue.store.path.with_name("servers.json"))
        self._task: asyncio.Task[None] | None = None
        self._has_arrived = asyncio.Event()
        self._has_arrived.set()

    def open(self) -> None:
        if self._known.is_damaged:
            self._dialogue.warn("servers-damaged", file=str(self._known.path))
        self._dialogue.enter(self._menu, self._dialogue.words("friends-title"))

    def connect(self, urls: Sequence[str], errand: Errand | None = None) -> None:
        self._start(self._visit(urls, errand or Errand()))

    def disconnect(self) -> None:
        if self._task:
            self._task.cancel()
        if self.visit:
            self._seat.stand_up()
            self._home.talk.follow(None)
        self._task = self.visit = None
        self._has_arrived.set()

    async def settled(self) -> None:
        await self._has_arrived.wait()
        if self.visit:
            await self.visit.connection.settled()

    async def close(self) -> None:
        """A seat in a running game is kept, to come back to."""
        if (visit := self.visit) and visit.room and not visit.room.state.playing:
            visit.connection.send(wire.Leave(0))
            with suppress(TimeoutError):
                async with asyncio.timeout(GOODBYE_SECONDS):
                    await visit.connection.settled()
        task = self._task
        self.disconnect()
        if task:
            await asyncio.wait([task])

    def directions(self) -> str:
        words, addresses = self._dialogue.words, self.hosted.addresses if self.hosted else ()
        told = (
            words("hosting-address", address=each, spelled=codes.spelled(words, each)) for each in addresses
        )
        return " ".join(told) or words("hosting-alone")

    def _start(self, job: Coroutine[Any, Any, None]) -> None:
        self.disconnect()
        self._has_arrived.clear()
        self._task = asyncio.create_task(job)
        self._task.add_done_callback(self._finish)

    def _finish(self, task: asyncio.Task[None]) -> None:
        if task is not self._task:
            return
        was_visiting = self.visit is not None
        self.disconnect()
        if isinstance(error := task.exception(), UnreachableError):
            self._seat.explain(error.reason, error.details)
        elif error:
            logging.error("the connection failed", exc_info=error)
        if was_visiting:
            self._home.go_home()

    async def _visit(self, urls: Sequence[str], errand: Errand) -> None:
        dialogue, connection = self._dialogue, Connection(urls, PING_SECONDS)
        if (known := self._known.find(urls, errand.name)) and known.token:
            # A key goes nowhere less safe than where it was made.
            is_safe = not any(map(address.is_exposed, known.urls))
            safe = [url for url in urls if not (is_safe and address.is_exposed(url))]
            connection.urls, connection.token = safe, known.token
            connection.nodes = [
                each for each in known.nodes if all(address.may_lead(url, each) for url in safe)
            ]
        dialogue.answer(dialogue.words("connecting"))
        try:
            await connection.open()
        except UnreachableError as error:
            self._seat.explain(error.reason, error.details)
            errand.on_failure()
            return
        self.visit = Visit(dialogue, self._seat, self._home, connection, self._known, errand)
        asyncio.get_running_loop().call_soon(self._has_arrived.set)
        await self.visit.run()

    async def _host_and_visit(self, host: Host) -> None:
        self._dialogue.answer(self._dialogue.words("hosting-starting"))
        self.hosted = self.hosted or await host()
        self._dialogue.announcer.tell(Line(self.directions(), "narrator", Priority.NEWS))
        await self._visit([self.hosted.url], Errand(wire.Create(0), register=True, password=""))

    def _menu(self) -> Menu:
        dialogue, words = self._dialogue, self._dialogue.words
        known = {address.short(server.urls[0]): server.urls for server in reversed(self._known.servers)}
        latest = list(dict.fromkeys(address.short(server.urls[0]) for server in self._known.servers))
        items = [
            Item(words("server-known", address=name.replace(":", " ")), partial(self.connect, known[name]))
            for name in latest[:SERVERS_OFFERED]
        ]
        items.append(
            dialogue.item("server-new", partial(dialogue.open, self._address_menu))._replace(takes=self._take)
        )
        if host := self._host:
            items.append(
                dialogue.item("server-host", lambda: self._start(self._host_and_visit(host)), is_drastic=True)
            )
        return Menu(words("friends-title"), items)

    def _address_menu(self) -> Menu:
        dialogue = self._dialogue

        def spell() -> None:
            letters = codes.alphabet(dialogue.words, "address-alphabet")
            dialogue.open(Speller(dialogue, letters, self._take, partial(codes.spelled, dialogue.words)).menu)

        return Menu(dialogue.words("address-ask"), [dialogue.item("address-spell", spell)], self._take)

    def _take(self, text: str) -> None:
        if urls := address.urls_for(text):
            self.connect(urls)
        else:
            self._dialogue.refuse("refused-address")
