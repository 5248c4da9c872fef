"""Choosing a server, up to the moment that it answers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from voicegame.client.device import Device
from voicegame.client.dialogue import Dialogue
from voicegame.client.effects import Connect, Disconnect
from voicegame.client.inputs import ArrivalPlan
from voicegame.client.menu import Item, Menu
from voicegame.client.online import address
from voicegame.client.online.hosting import Hosting
from voicegame.client.online.known_servers import KnownServers
from voicegame.client.outbox import Outbox
from voicegame.client.output.announcer import Announcer
from voicegame.client.screens.spelling import Speller
from voicegame.words import codes

SERVERS_OFFERED = 8


class PendingConnection(NamedTuple):
    """A connection that is being made."""

    plan: ArrivalPlan
    token: str
    friends_url: Callable[[], str]  # Where others reach a server that is hosted here.


@dataclass
class ServerPicker:
    _announcer: Announcer
    _dialogue: Dialogue
    _device: Device
    _outbox: Outbox
    _known: KnownServers
    _pending: PendingConnection | None = None

    def __post_init__(self) -> None:
        self.hosting = Hosting(self._announcer, self._dialogue, self._outbox, self.connect)

    def open(self) -> None:
        if self._device.only_server:
            self.connect([self._device.only_server])
        else:
            self._known.load(partial(self._dialogue.enter, self._menu, self._dialogue.words("friends-title")))

    def connect(self, urls: Sequence[str], plan: ArrivalPlan | None = None) -> None:
        self.cancel()
        if self._device.only_server not in ("", *urls):
            self._dialogue.refuse("refused-other-server")
            return
        self._known.load(partial(self._dial, tuple(urls), plan or ArrivalPlan()))

    @property
    def is_open(self) -> bool:
        return self._dialogue.is_open(self._menu)

    def go_to(self, target: address.JoinTarget) -> None:
        """A code alone is looked for on the latest server."""
        plan = ArrivalPlan(target.join)
        if urls := target.urls or next((server.urls for server in self._known.servers), ()):
            self.connect(urls, plan)
        else:
            self._dialogue.refuse("refused-code-without-server")

    def take_pending(self) -> PendingConnection | None:
        pending, self._pending = self._pending, None
        return pending

    def cancel(self) -> None:
        self.hosting.cancel()
        if self.take_pending():
            self._outbox.put(Disconnect())

    def _dial(self, urls: tuple[str, ...], plan: ArrivalPlan) -> None:
        connect = Connect(urls)
        if (known := self._known.find(urls, plan.name)) and known.token:
            # A key goes nowhere less safe than where it was made.
            is_safe = not any(map(address.is_exposed, known.urls))
            safe = tuple(url for url in urls if not (is_safe and address.is_exposed(url)))
            nodes = tuple(each for each in known.nodes if all(address.may_lead(url, each) for url in safe))
            connect = Connect(safe, nodes, known.token)
        self._pending = PendingConnection(plan, connect.token, partial(self.hosting.friends_url, urls))
        self._dialogue.answer(self._dialogue.words("connecting"))
        self._outbox.put(connect)

    def _menu(self) -> Menu:
        dialogue, words = self._dialogue, self._dialogue.words
        latest: dict[str, tuple[str, ...]] = {}
        for server in self._known.servers:
            latest.setdefault(address.short(server.urls[0]), server.urls)
        items = [
            Item(words("server-known", address=name.replace(":", " ")), partial(self.connect, urls))
            for name, urls in list(latest.items())[:SERVERS_OFFERED]
        ]
        new = dialogue.item("server-new", partial(dialogue.open, self._address_menu))
        items.append(new._replace(takes=self._take_address))
        if self._device.can_host:
            items += self.hosting.items()
        return Menu(words("friends-title"), items)

    def _address_menu(self) -> Menu:
        dialogue, words = self._dialogue, self._dialogue.words

        def spell() -> None:
            letters = codes.alphabet(words, "address-alphabet")
            dialogue.open(Speller(dialogue, letters, self._take_address, partial(codes.spelled, words)).menu)

        return Menu(
            words("address-ask"),
            [dialogue.item("address-spell", spell)],
            self._take_address,
            dictation="address",
        )

    def _take_address(self, text: str) -> None:
        if urls := address.urls_for(text):
            self.connect(urls)
        else:
            self._dialogue.refuse("refused-address")
