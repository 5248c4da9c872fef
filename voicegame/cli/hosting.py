"""Hosting for friends: a public server inside the client."""

import asyncio
import importlib
import ipaddress
import socket
from contextlib import AsyncExitStack

from voicegame.cli.serve import default_database
from voicegame.client.jobs import Failure, Hosted
from voicegame.protocol.messages import PORT
from voicegame.rules.commands import RefusedError

EVERY_NETWORK = "0.0.0.0"
MOST_ADDRESSES = 3


async def host(
    stack: AsyncExitStack, speed: float, on: str = EVERY_NETWORK, port: int = PORT
) -> Hosted | Failure:
    """It runs until the stack is closed."""
    # The import is slow enough to make the narrator stumble.
    serving = await asyncio.to_thread(importlib.import_module, "voicegame.cli.serving")
    try:
        node = await stack.enter_async_context(
            serving.running_server(serving.NodeOptions(default_database(), on, port, speed))
        )
    except RefusedError as refusal:
        return Failure(refusal.reason, refusal.details)
    suffix = "" if node.port == PORT else f":{node.port}"
    addresses = _own_addresses() if on == EVERY_NETWORK else [on]
    return Hosted(f"ws://127.0.0.1:{node.port}", tuple(address + suffix for address in addresses))


def _own_addresses() -> list[str]:
    """Those of a home network come first."""
    import psutil

    try:
        is_up = {name: stats.isup for name, stats in psutil.net_if_stats().items()}
        by_interface = psutil.net_if_addrs()
    except (OSError, RuntimeError):  # Windows can refuse. The server still works for who knows its address.
        return []
    addresses = [
        ipaddress.ip_address(each.address)
        for name, own in by_interface.items()
        for each in own
        if each.family == socket.AF_INET and is_up.get(name)
    ]
    usable = [str(each) for each in addresses if not (each.is_loopback or each.is_link_local)]
    return sorted(usable, key=lambda each: not each.startswith("192.168."))[:MOST_ADDRESSES]
