"""Opens a WebSocket as the system's other programs would: with its certificates and through its proxy."""

import ssl
from collections.abc import Awaitable, Callable, Mapping

from websockets.asyncio.client import ClientConnection, connect
from websockets.proxy import get_proxy
from websockets.uri import parse_uri

from voicegame.client.online.address import is_on_this_machine

MAX_MESSAGE_BYTES = 4 * 1024 * 1024  # A fast-forwarded game arrives in one piece.
CLOSE_SECONDS = 0.5
NEXT_ADDRESS_SECONDS = 0.25  # A name's IPv6 address may be dead, and never say so.

Dial = Callable[[str, float | None], Awaitable[ClientConnection]]


async def dial(
    url: str, ping_seconds: float | None, headers: Mapping[str, str] | None = None
) -> ClientConnection:
    return await connect(
        url,
        additional_headers=headers,
        proxy=proxy_for(url),
        ssl=_system_trust() if url.startswith("wss:") else None,
        happy_eyeballs_delay=NEXT_ADDRESS_SECONDS,
        compression=None,
        max_size=MAX_MESSAGE_BYTES,
        ping_interval=ping_seconds,
        ping_timeout=ping_seconds and 2 * ping_seconds,
        close_timeout=CLOSE_SECONDS,
    )


def proxy_for(url: str) -> str | None:
    """A proxy could not reach this machine, or a neighbour that has no TLS."""
    if not url.startswith("wss:") or is_on_this_machine(url):
        return None
    proxy = get_proxy(parse_uri(url))
    return proxy and proxy.replace("socks://", "socks5h://")  # Windows names no version.


def _system_trust() -> ssl.SSLContext:
    import truststore

    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.set_default_verify_paths()  # For `SSL_CERT_FILE`, which Windows and macOS would ignore.
    return context
