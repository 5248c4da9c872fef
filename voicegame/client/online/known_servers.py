"""`servers.json`: the servers that this device has been to, and its key to each."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

import msgspec
from msgspec import Struct

from voicegame.client.jobs import Failure, LoadFile, SaveFile, StoredFile
from voicegame.client.outbox import Outbox
from voicegame.client.output.announcer import Announcer
from voicegame.words.decoding import decode
from voicegame.words.folding import name_key

FILE_NAME = "servers.json"
FORMAT_VERSION = 1
_ENTRY = re.compile(rb'\{\s*"urls"(?:"(?:[^"\\\n]|\\.)*+"|[^{}"])*+\}')


class KnownServer(Struct, frozen=True):
    urls: tuple[str, ...]
    name: str = ""
    token: str = ""
    nodes: tuple[str, ...] = ()


class _ServersFile(Struct):
    version: int
    servers: list[KnownServer]


@dataclass
class KnownServers:
    _outbox: Outbox
    _announcer: Announcer
    servers: list[KnownServer] = field(default_factory=list)  # The latest first.
    _is_damaged: bool = False
    _is_unsaved: bool = False

    def load(self, then: Callable[[], object]) -> None:
        """Read it afresh before each use, since another copy of the game may be running."""

        def take(file: StoredFile) -> None:
            servers, is_damaged = ([], False) if file.data is None else _read(file.data)
            if is_damaged and not self._is_damaged:
                self._announcer.warn("servers-damaged", file=file.place)
            self._is_damaged = is_damaged
            if not self._is_unsaved:  # Or a key that only this run has would be lost.
                self.servers = [each for each in servers if each.urls]
            then()

        self._outbox.start(LoadFile(FILE_NAME), take)

    def find(self, urls: Sequence[str], name: str = "") -> KnownServer | None:
        """The latest server with any of these URLs. With a name, only that account will do."""
        found = (each for each in self.servers if set(each.urls).intersection(urls))
        return next((each for each in found if not name or name_key(each.name) == name_key(name)), None)

    def remember(self, server: KnownServer, instead_of: str = "") -> None:
        """`instead_of` is a token to forget."""

        def is_outdated(each: KnownServer) -> bool:
            return each.token in ("", server.token, instead_of) and bool(set(each.urls) & set(server.urls))

        def save() -> None:
            self.servers = [server, *(each for each in self.servers if not is_outdated(each))]
            text = msgspec.json.format(
                msgspec.json.encode(_ServersFile(FORMAT_VERSION, self.servers)).decode()
            )
            # A damaged file may still hold somebody's only key.
            self._outbox.start(SaveFile(FILE_NAME, text, is_private=True, keeps_old=self._is_damaged), check)

        def check(failure: Failure | None) -> None:
            self._is_unsaved = bool(failure)
            if failure and server.token:
                self._announcer.warn("servers-unsaved", **failure.details)

        self.load(save)


def _read(data: bytes) -> tuple[list[KnownServer], bool]:
    """The servers, and whether the file is damaged. If it is, they are the entries that are still whole."""
    with suppress(UnicodeError, msgspec.DecodeError):
        return msgspec.json.decode(decode(data), type=_ServersFile).servers, False
    servers = []
    for entry in _ENTRY.findall(data):
        with suppress(UnicodeError, msgspec.DecodeError):
            servers.append(msgspec.json.decode(entry, type=KnownServer))
    return servers, True
