"""Servers' addresses, as people type them."""

import ipaddress
import re
from collections.abc import Sequence
from typing import NamedTuple
from urllib.parse import urlsplit

from voicegame.protocol.messages import CODE_DIGITS, CODE_LENGTH, PORT, Join
from voicegame.words.codes import digits_in
from voicegame.words.folding import ascii_digits, plain

MAX_LENGTH = 200
_SCHEMES = {"ws": "ws", "wss": "wss", "http": "ws", "https": "wss"}
# An Arabic layout has its own decimal mark, and a letter where the full stop is.
_DOT_BETWEEN_DIGITS = re.compile(r"(?<=\d)[\u066b\u0632](?=\d)")
_FORM = re.compile(r"([a-z0-9_.-]+|\[[0-9a-f:.]+\])(?::(\d{1,5}))?(/[!-~]*)?", re.IGNORECASE)


def urls_for(address: str) -> list[str]:
    """The URLs to try for an address, in order. There are none if it is no address."""
    text = ascii_digits(_DOT_BETWEEN_DIGITS.sub(".", plain(address)))
    scheme, _, rest = text.rpartition("://")
    parts = _FORM.fullmatch(rest.rstrip("./")) if len(text) <= MAX_LENGTH else None
    if not parts or int(parts[2] or 1) not in range(1, 65536) or (scheme and scheme.lower() not in _SCHEMES):
        return []
    host, port, path = parts[1].lower(), f":{parts[2]}" if parts[2] else "", parts[3] or ""
    if scheme:
        return [f"{_SCHEMES[scheme.lower()]}://{host}{port}{path}"]
    own_port = f"{host}{port or f':{PORT}'}{path}"
    # A name may be behind a proxy on the usual port. A bare number seldom is.
    proxied = [f"wss://{host}{path}"] if not port and re.search(r"\.[a-z]", host) else []
    return [*proxied, f"wss://{own_port}", f"ws://{own_port}"]


class JoinTarget(NamedTuple):
    urls: Sequence[str]  # Empty for a room's code alone.
    code: str = ""
    secret: str = ""

    @property
    def join(self) -> Join | None:
        return Join(0, self.code, self.secret) if self.code else None


def is_room_code(digits: str) -> bool:
    return len(digits) == CODE_LENGTH and not digits.strip(CODE_DIGITS)


def join_target(line: str) -> JoinTarget | None:
    """What a line names, if it is plainly a room's code, an address or a link."""
    if is_room_code(code := digits_in(line)):
        return JoinTarget([], code)
    server, _, rest = plain(line).rstrip("./").partition("/join/")
    code, secret = re.split("[?/#]", rest)[0], re.match("[a-z]{0,64}", rest.partition("#")[2].lower())
    urls = urls_for(server)
    is_plain = urls and (re.search(r"\w[.:]\w", short(urls[-1])) or "localhost" in server.lower() or code)
    return JoinTarget(urls, digits_in(code), secret[0] if secret else "") if is_plain else None


def invitation(url: str, code: str, secret: str) -> str:
    """The secret comes after a hash sign, since a browser sends that part to no proxy and no log."""
    link = f"http{url.removeprefix('ws')}/join/{code}"
    return f"{link}#{secret}" if secret else link


def short(url: str) -> str:
    return url.partition("://")[2].removesuffix(f":{PORT}")


def is_on_this_machine(url: str) -> bool:
    try:
        host = urlsplit(url).hostname or ""
        return host == "localhost" or ipaddress.ip_address(host).is_loopback
    except ValueError:
        return False


def is_exposed(url: str) -> bool:
    """Whether what is sent to this URL can be read on the way."""
    return not (url.startswith("wss://") or is_on_this_machine(url))


def may_lead(url: str, other: str) -> bool:
    """A server may not send its players where they can be overheard, nor back to their own machines."""
    is_local = is_on_this_machine(url)
    return (is_exposed(url) or not is_exposed(other)) and (is_local or not is_on_this_machine(other))
