"""What the server gives a browser over HTTP, and which pages may open a socket."""

import re
from pathlib import Path

import httpx2
import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from support.browser import http, server_in
from voicegame.cli.serving import NodeOptions, running_server
from voicegame.web import assets
from voicegame.words import locales
from voicegame.words.folding import is_arabic
from voicegame.words.phrasebook import Phrasebook


async def get(node, path, **headers):
    async with httpx2.AsyncClient(trust_env=False) as client:
        return await client.get(http(node.url) + path, headers=headers)


async def may_open(node, origin, path="/page/socket"):
    try:
        async with connect(node.url + path, origin=origin, proxy=None):
            return True
    except InvalidStatus:
        return False


async def test_the_page_comes_in_the_browsers_language_with_a_strict_policy(tmp_path):
    async with server_in(tmp_path) as node:
        page = await get(node, "/club/join/123456", **{"Accept-Language": "fr-FR,ar-EG;q=0.9,en;q=0.8"})
        assert '<html lang="ar" dir="rtl">' in page.text
        assert page.headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self';")
        script = await get(node, "/join/page/main.js")
        assert script.headers["Content-Type"].startswith("text/javascript")
        assert (
            await get(node, "/page/main.js", **{"If-None-Match": script.headers["ETag"]})
        ).status_code == 304
        for path in ("/page/%2e%2e/site.py", "/page/messages.d.ts", "/server.db"):
            assert (await get(node, path)).status_code == 404
        assert (await get(node, "/jion/123456")).text.startswith("This link is not right.")
        assert (await get(node, "/health")).text == "OK\n"


async def test_only_our_own_origin_and_those_listed_may_open_a_socket(tmp_path):
    async with server_in(tmp_path, origins=("wss://club.example.org",)) as node:
        for path in ("/page/socket", "/", "/voice"):
            origins = (
                http(node.url),
                "https://club.example.org",
                "http://club.example.org",
                "http://127.0.0.1:1",
                "null",
            )
            assert [await may_open(node, each, path) for each in origins] == [True, True, False, False, False]


async def test_an_operator_can_turn_the_page_off(tmp_path):
    async with running_server(NodeOptions(str(tmp_path / "server.db"), port=0), has_page=False) as node:
        assert (await get(node, "/")).status_code == 426
        assert not await may_open(node, http(node.url))


def test_the_page_is_small_and_has_no_words_or_addresses_of_its_own():
    assert sum(path.stat().st_size for path in assets.FOLDER.iterdir()) <= 100_000
    text = "".join(path.read_text(encoding="utf-8") for path in assets.FOLDER.glob("*.[jhc]*"))
    assert not is_arabic(text)
    assert not re.search("https?://|innerHTML", text)
    assert not re.search(r">\s*[A-Za-z]", (assets.FOLDER / "index.html").read_text(encoding="utf-8"))


@pytest.mark.parametrize("language", locales.languages())
def test_each_stand_in_for_a_message_has_one_to_stand_in_for(language):
    names = re.findall(
        r"(?m)^page_(\S+) =", Path(locales.folder(), language, "page.ftl").read_text(encoding="utf-8")
    )
    assert names
    assert [name for name in names if not Phrasebook(language).has(name)] == []
