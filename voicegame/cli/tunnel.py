"""A Cloudflare quick tunnel to a port on this machine, through the player's own `cloudflared`."""

import asyncio
import json
import os
import shutil
import socket
import subprocess
import sys
import urllib.request
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from http.client import HTTPException

from voicegame.rules.commands import RefusedError

OPENING_SECONDS = 45
LOOK_SECONDS = 1
RESTART_SECONDS = 10


@asynccontextmanager
async def quick_tunnel(port: int, on_change: Callable[[str], object]) -> AsyncIterator[str]:
    """Yields its URL. `on_change` is given each later one, or "" when it is down. Raises `RefusedError`."""
    if not (program := shutil.which("cloudflared")):
        raise RefusedError("no-cloudflared", system=sys.platform)
    first: asyncio.Future[str] = asyncio.get_running_loop().create_future()

    def note(url: str) -> None:
        if first.done():
            on_change(url)
        else:
            first.set_result(url)

    task = asyncio.create_task(_keep_open(program, port, note))
    try:
        await asyncio.wait([first], timeout=OPENING_SECONDS)
        if not (first.done() and first.result()):
            raise RefusedError("tunnel-failed")
        yield first.result()
    finally:
        task.cancel()
        await asyncio.wait([task])


async def _keep_open(program: str, port: int, note: Callable[[str], object]) -> None:
    """cloudflared mends a lost connection itself, under the same name. Started again, it gets a new one."""
    known = None
    while True:
        with _running(program, port) as (process, metrics):
            while process.poll() is None:
                if (url := await asyncio.to_thread(_url, metrics)) != (known or ""):
                    note(known := url)
                await asyncio.sleep(LOOK_SECONDS)
        if known != "":
            note(known := "")
        await asyncio.sleep(RESTART_SECONDS)


@contextmanager
def _running(program: str, port: int) -> Iterator[tuple[subprocess.Popen[bytes], str]]:
    """Run cloudflared. Yields its process, and the address of its metrics."""
    with socket.create_server(("127.0.0.1", 0)) as free:
        metrics = f"127.0.0.1:{free.getsockname()[1]}"
    # The player's own set-up could send the tunnel somewhere else. HTTP/2 works where UDP is blocked.
    options = ["--config", os.devnull, "--no-autoupdate", "--protocol", "http2", "--metrics", metrics]
    environment = {name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")}
    command = [program, "tunnel", *options, "--url", f"http://127.0.0.1:{port}"]
    with subprocess.Popen(
        [sys.executable, "-m", "voicegame.cli.end_with_parent", *command],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        env=environment,
        start_new_session=True,
    ) as process:
        yield process, metrics


def _url(metrics: str) -> str:
    """The tunnel's URL, which is empty unless it is connected."""
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    with suppress(OSError, HTTPException, ValueError, KeyError):
        opener.open(f"http://{metrics}/ready", timeout=2).close()
        with opener.open(f"http://{metrics}/quicktunnel", timeout=2) as answer:
            hostname: str = json.load(answer)["hostname"]
        return hostname and f"wss://{hostname}"
    return ""
