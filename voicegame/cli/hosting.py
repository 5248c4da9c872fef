"""Hosting for friends: a public server inside the client."""

import asyncio
import importlib
import ipaddress
import socket
from contextlib import AsyncExitStack

from voicegame.cli.serve import default_database
from voicegame.client import inputs
from voicegame.client.jobs import Failure, Hosted, HostServer
from voicegame.protocol.messages import PORT
from voicegame.rules.commands import RefusedError

EVERY_NETWORK, LOOPBACK = "0.0.0.0", "127.0.0.1"
MOST_ADDRESSES = 3


class LocalHost:
    """One server at a time, which runs until `aclose`."""

    def __init__(self, speed: float, on: str = EVERY_NETWORK, port: int = PORT) -> None:
        self._speed, self._on, self._port = speed, on, port
        self._running = AsyncExitStack()
        self._starting = asyncio.Lock()  # One that was given up may still be letting go of the port.

    async def start(self, job: HostServer, post: inputs.Post) -> Hosted | Failure:
        async with self._starting:
            await self._running.aclose()
            try:
                async with AsyncExitStack() as stack:
                    hosted = await self._open(stack, job, post)
                    self._running = stack.pop_all()
            except RefusedError as refusal:
                return Failure(refusal.reason, refusal.details)
            return hosted

    async def aclose(self) -> None:
        await self._running.aclose()

    async def _open(self, stack: AsyncExitStack, job: HostServer, post: inputs.Post) -> Hosted:
        # The import is slow enough to make the narrator stumble.
        serving = await asyncio.to_thread(importlib.import_module, "voicegame.cli.serving")
        on = LOOPBACK if job.anywhere else self._on
        options = serving.NodeOptions(
            default_database(), on, self._port, self._speed, behind_proxy=job.anywhere
        )
        port = (await stack.enter_async_context(serving.running_server(options))).port
        url, suffix = f"ws://{LOOPBACK}:{port}", "" if port == PORT else f":{port}"
        if job.anywhere:
            from voicegame.cli.tunnel import quick_tunnel

            tunnel = quick_tunnel(port, lambda changed: post(inputs.TunnelChanged(changed)))
            return Hosted(url, (), await stack.enter_async_context(tunnel))
        addresses = _own_addresses() if on == EVERY_NETWORK else [on]
        return Hosted(url, tuple(address + suffix for address in addresses))


def _own_addresses() -> list[str]:
    """This machine's addresses, with those of a home network first."""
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
