"""This node's lease, and what it knows of the others."""

import asyncio
import logging
import math
import time
from collections import Counter
from collections.abc import Mapping
from http.client import HTTPException
from urllib.request import ProxyHandler, build_opener

from voicegame.protocol.messages import HEALTH_PATH
from voicegame.server.storage.database import Database
from voicegame.server.storage.nodes import LEASE_SECONDS, NodeStore, Peer

HEALTH_SECONDS = 1
MOST_HEALTH_CHECKS = 3
FEWEST_CONNECTIONS_SHARED = 10  # An address with fewer connections here is not worth telling the others of.
SETTLING_SECONDS = 3

log = logging.getLogger(__name__)


class Peers:
    def __init__(self, database: Database) -> None:
        self.store = NodeStore(database)
        self.own_url = ""
        self.urls: tuple[str, ...] = ()
        self.keys = [self.store.id]  # Of every node.
        self.crowds: Counter[str] = Counter()  # Connections to the others, by address.
        self._renewed_at = self._settled_at = -math.inf
        self._shares_url = False

    @property
    def has_lease(self) -> bool:
        return time.monotonic() < self._renewed_at + LEASE_SECONDS

    @property
    def may_take_rooms(self) -> bool:
        """When the database has been away, every lease has run out. The others get time to renew theirs."""
        return self.has_lease and time.monotonic() > self._settled_at

    async def join(self, url: str) -> None:
        self.own_url = url
        await self.store.replace_node_at(url)
        await self.renew({})
        self._settled_at = -math.inf

    async def renew(self, connections: Mapping[str, int]) -> None:
        crowds = {
            address: count for address, count in connections.items() if count >= FEWEST_CONNECTIONS_SHARED
        }
        began = time.monotonic()
        others = await self.store.renew(Peer(self.own_url, crowds))
        if not self.has_lease:
            self._settled_at = time.monotonic() + SETTLING_SECONDS
        self._renewed_at = began
        self.crowds = sum((Counter(peer.crowds) for peer in others), Counter())
        self.keys = [self.store.id, *(peer.id for peer in others)]
        urls = {peer.url for peer in others}
        if self.own_url in urls and not self._shares_url:
            log.error("another node has this address too: give each its own --public-url")
        self._shares_url = self.own_url in urls
        if (known := tuple(sorted(urls - {self.own_url}))) != self.urls:
            log.info("other nodes: %s", ", ".join(known) or "none")
            self.urls = known

    async def is_cut_off(self) -> bool:
        """Whether this node has lost the database while another still has it."""
        asked = () if self.has_lease else self.urls[:MOST_HEALTH_CHECKS]
        if not any(await asyncio.gather(*(asyncio.to_thread(_is_healthy, url) for url in asked))):
            return False
        await asyncio.sleep(SETTLING_SECONDS / 2)  # It may have only just come back for everybody.
        return not self.has_lease


def _is_healthy(url: str) -> bool:
    try:
        address = "http" + url.removeprefix("ws") + HEALTH_PATH
        with build_opener(ProxyHandler({})).open(address, timeout=HEALTH_SECONDS):
            return True
    except (OSError, ValueError, HTTPException):
        return False
