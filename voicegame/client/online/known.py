"""`servers.json`: the servers that this device has been to, and its key to each."""

import time
from collections.abc import Sequence
from pathlib import Path

import msgspec
from msgspec import Struct

from voicegame.client.files import write_atomically
from voicegame.words.decoding import decode
from voicegame.words.folding import name_key

FORMAT_VERSION = 1


class Server(Struct, frozen=True):
    urls: tuple[str, ...]
    name: str = ""
    token: str = ""
    nodes: tuple[str, ...] = ()


class _File(Struct):
    version: int
    servers: list[Server]  # The latest first.


class KnownServers:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.is_damaged = False
        self.servers = self._read()

    def find(self, urls: Sequence[str], name: str = "") -> Server | None:
        """With a name, only that account will do."""
        found = (each for each in self.servers if set(each.urls).intersection(urls))
        return next((each for each in found if not name or name_key(each.name) == name_key(name)), None)

    def remember(self, server: Server, instead_of: str = "") -> bool:
        """`instead_of` is a token to forget. Returns whether the file could be written."""

        def is_outdated(each: Server) -> bool:
            return each.token in ("", server.token, instead_of) and bool(set(each.urls) & set(server.urls))

        # Read again, since another copy of the game may be running.
        self.servers = [server, *(each for each in self._read() or self.servers if not is_outdated(each))]
        text = msgspec.json.format(msgspec.json.encode(_File(FORMAT_VERSION, self.servers)).decode())
        try:
            if self.is_damaged:  # It may hold somebody's only key.
                self.path.replace(self.path.with_suffix(f".{int(time.time())}.damaged"))
            write_atomically(self.path, text, 0o600)
        except OSError:
            return False
        return True

    def _read(self) -> list[Server]:
        self.is_damaged = False
        try:
            servers = msgspec.json.decode(decode(self.path.read_bytes()), type=_File).servers
        except FileNotFoundError:
            return []
        except (OSError, ValueError, msgspec.DecodeError):
            self.is_damaged = True
            return []
        return [server for server in servers if server.urls]
