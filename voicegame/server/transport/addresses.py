"""Where a connection comes from: the address that limits count against, and a browser's origin."""

import hmac
import ipaddress
from collections.abc import Container, Iterable
from urllib.parse import urlsplit

from websockets.datastructures import Headers

SHARED_IPV6_BITS = 64
VISITOR_HEADER = "Voicegame-Visitor"


def client_address(peer: str, headers: Headers, node_keys: Iterable[str], *, behind_proxy: bool) -> str:
    """An address or a network. It is empty for this machine."""
    for claim in headers.get_all(VISITOR_HEADER)[:1]:
        visitor = claim.partition(";")[0]
        proofs = (on_behalf_of(visitor, key)[VISITOR_HEADER] for key in node_keys)
        if claim.isascii() and any(hmac.compare_digest(claim, proof) for proof in proofs):
            return visitor
    # Only the last entry comes from the proxy. A client can forge the others.
    forwarded = headers.get_all("X-Forwarded-For") if behind_proxy else []
    try:
        address = ipaddress.ip_address((forwarded[-1].rpartition(",")[2] if forwarded else peer).strip())
    except ValueError:
        return "unknown"
    if isinstance(address, ipaddress.IPv6Address):
        address = address.ipv4_mapped or address
    if address.is_loopback:
        return ""
    prefix = min(SHARED_IPV6_BITS, address.max_prefixlen)
    return str(ipaddress.ip_network((address, prefix), strict=False))


def on_behalf_of(address: str, node_key: str) -> dict[str, str]:
    """The header by which a node that connects for a browser gives the visitor's own address."""
    proof = hmac.new(node_key.encode(), address.encode(errors="replace"), "sha256").hexdigest()
    return {VISITOR_HEADER: f"{address};{proof}"}


def origin_of(url: str) -> str:
    """As a browser writes it, for a URL of the game or of the page."""
    parts = urlsplit(url.lower())
    scheme = parts.scheme.replace("ws", "http")
    return f"{scheme}://{parts.netloc.removesuffix(':443' if scheme == 'https' else ':80')}"


def is_allowed_origin(headers: Headers, listed: Container[str], *, has_page: bool) -> bool:
    """Other programs send none. Our own page's is the host that it asks for."""
    own = {
        origin_of(f"{scheme}://{host}") for host in headers.get_all("Host") for scheme in ("http", "https")
    }
    return all(origin in listed or (has_page and origin in own) for origin in headers.get_all("Origin"))
