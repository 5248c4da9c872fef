"""A room's link: given, copied, spelled and drawn."""

import pytest

from support.client import running_client
from support.core import WITH_MODEL
from support.online import node_in
from support.qr_scanner import scanned
from voicegame.client import effects
from voicegame.client.intent import TEXT, Intent, Understood
from voicegame.client.online.address import join_target
from voicegame.protocol import messages as wire
from voicegame.runner.qr_code import qr_blocks


@pytest.fixture
async def sara(tmp_path):
    async with (
        node_in(tmp_path, public_url="wss://mafia.example.org") as node,
        running_client(tmp_path, language="en", name_en="Sara") as sara,
    ):
        await sara.enter_room(f"ws://127.0.0.1:{node.port}", wire.Create(0))
        sara.link = f"https://mafia.example.org/join/{sara.room.state.code}#{sara.room.state.secret}"
        yield sara


async def test_a_host_on_the_servers_own_machine_gives_out_its_public_address(sara, monkeypatch):
    copied = []
    monkeypatch.setattr("pyperclip.copy", copied.append)
    assert f"The invitation is {sara.link}" in await sara.type("invite")
    assert [each.label for each in sara.menu.items] == [
        "Copy the link",
        "Spell the link",
        "Show a QR code",
        "Back",
    ]
    await sara.choose("Copy the link")
    await sara.hears("The link is copied.")
    assert copied == [sara.link]
    assert "cannot share" in await sara.type("share the link")


async def test_the_secret_is_spelled_only_where_the_code_is_not_enough(sara):
    assert (await sara.type("spell the link")).endswith(f"slash, {', '.join(sara.room.state.code)}.")
    await sara.type("lock the room")
    secret = ", ".join(sara.room.state.secret.upper())
    assert (await sara.type("spell the link")).endswith(f"hash sign, {secret}.")


async def test_a_scanner_reads_the_terminals_qr_code(sara, tmp_path, needs):
    needs("zbarimg")
    await sara.type("QR code")
    lit = {"\u2588": (1, 1), "\u2580": (1, 0), "\u2584": (0, 1), " ": (0, 0)}
    text = qr_blocks(sara.latest(effects.ShowQrCode).text).split("\n")
    rows = [bytes(255 * lit[char][half] for char in row for _ in range(4)) for row in text for half in (0, 1)]
    header = f"P5 {len(rows[0])} {4 * len(rows)} 255 ".encode()
    (picture := tmp_path / "code.pgm").write_bytes(header + b"".join(row * 4 for row in rows))
    assert scanned(picture) == sara.link


@pytest.mark.parametrize(("language", "name"), [("en", "Omar"), ("ar", "عمر")])
async def test_a_hands_free_newcomer_with_a_link_gives_only_a_name(sara, tmp_path, language, name):
    settings = {"device": WITH_MODEL, "listen": "hands-free", "language": language}
    async with running_client(tmp_path / "new", **settings) as newcomer:
        await newcomer.visit(sara.network.online.urls, join_target(sara.link).join)
        await newcomer.say(Understood([Intent(TEXT, text=name)], True))
        if newcomer.core._dialogue.top.asking:
            await newcomer.say("yes" if language == "en" else "موافق")
        await sara.hears("Omar has joined.")
