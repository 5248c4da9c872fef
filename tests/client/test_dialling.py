"""Real sockets on loopback. The names are made up, and resolved here."""

import asyncio
import socket
import subprocess
from contextlib import ExitStack, suppress

import pytest

from support.client import running_client
from support.online import node_in
from voicegame.cli.quiet import ignore_reset_connections

NAME = "mafia.invalid"
SARA = {"name_en": "Sara", "name_ar": "سارة"}


@pytest.fixture
def tls(tmp_path, needs, monkeypatch):
    needs("openssl")
    files = {name: str(tmp_path / name) for name in ("certificate", "key")}
    make = f"openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=DNS:{NAME}"
    command = [*make.split(), "-out", files["certificate"], "-keyout", files["key"]]
    subprocess.run(command, check=True, capture_output=True)
    monkeypatch.setenv("SSL_CERT_FILE", files["certificate"])
    return files


async def forward(reader, writer):
    with suppress(OSError):
        while data := await reader.read(65536):
            writer.write(data)
    writer.close()


@pytest.mark.parametrize("scheme", ["socks", "http"])  # As Windows and macOS name it.
async def test_the_systems_socks_proxy_is_used_and_blamed_when_it_is_down(tmp_path, tls, monkeypatch, scheme):
    asked = []

    async def socks(reader, writer):
        await reader.read(256)
        writer.write(b"\5\0")
        request = await reader.read(256)
        asked.append(request[5:-2].decode())
        there = await asyncio.open_connection("127.0.0.1", int.from_bytes(request[-2:]))
        writer.write(b"\5\0\0\1" + bytes(6))
        await asyncio.gather(forward(reader, there[1]), forward(there[0], writer))

    proxy = await asyncio.start_server(socks, "127.0.0.1")
    address = f"{scheme}://127.0.0.1:{proxy.sockets[0].getsockname()[1]}"
    monkeypatch.setattr("urllib.request.getproxies", lambda: {"socks": address})
    async with node_in(tmp_path, **tls) as node:
        urls = [f"wss://{NAME}:{node.port}"]
        async with running_client(tmp_path, **SARA) as sara:
            assert "quick account" in await sara.visit(urls)
        assert asked == [NAME]
        proxy.close()
        async with running_client(tmp_path, **SARA) as sara:
            assert "this computer's proxy" in await sara.visit(urls)


async def test_a_first_address_that_never_answers_is_passed_over(tmp_path, monkeypatch):
    with socket.create_server(("127.0.0.1", 0), backlog=0) as dead, ExitStack() as fillers:
        for _ in range(4):  # With its queue full, it answers nobody.
            filler = fillers.enter_context(socket.socket())
            filler.setblocking(False)
            filler.connect_ex(dead.getsockname())
        async with node_in(tmp_path) as node, running_client(tmp_path, **SARA) as sara:
            addresses = (dead.getsockname(), ("127.0.0.1", node.port))
            found = [(socket.AF_INET, socket.SOCK_STREAM, 0, "", each) for each in addresses]
            monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: found)
            await sara.visit([f"ws://{NAME}:{node.port}"])
            await sara.hears("quick account")


async def test_a_reset_connection_is_no_fault_of_the_game(caplog):
    ignore_reset_connections()
    for error in (ConnectionResetError(10054, "reset"), ValueError()):
        asyncio.get_running_loop().call_exception_handler({"message": repr(error), "exception": error})
    assert caplog.messages == ["ValueError()"]
