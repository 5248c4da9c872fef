"""A table gathered by one link: through real proxies, and in one room with a loudspeaker."""

import asyncio
import re
from asyncio import to_thread
from contextlib import AsyncExitStack

import pytest
from playwright.async_api import expect
from websockets.asyncio.client import connect

from support.browser import http, phone, server_in
from support.client import until
from support.first_choices import press_first_choices, type_first_choices
from support.online import ServerProcess, gather, people
from support.program import Program, silent
from support.proxies import caddy, make_certificate, nginx
from support.qr_scanner import scanned
from voicegame.protocol import messages as wire
from voicegame.protocol import voice
from voicegame.words.folding import unvowelled
from voicegame.words.phrasebook import Phrasebook

GUESTS = {"Omar": "en", "ليلى": "ar", "Khaled": "en", "نور": "ar", "Huda": "en"}
ANY_CERTIFICATE = {"ignore_https_errors": True}
QUIET = "speech = 'off'"


def label(language, key):
    return unvowelled(Phrasebook(language)(key))


@pytest.fixture
def tls(tmp_path, needs, monkeypatch):
    needs("caddy", "/usr/sbin/nginx", "openssl")
    (folder := tmp_path / "proxy").mkdir()
    monkeypatch.setenv("SSL_CERT_FILE", make_certificate(folder))
    return folder


async def seat(stack, browser, link, count, **options):
    players = []
    for name, language in list(GUESTS.items())[:count]:
        players.append(
            player := await stack.enter_async_context(phone(browser, link, language, QUIET, **options))
        )
        await player.join(name)
    return players


async def tapping_until(finished, players):
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(press_first_choices(player, "taps")) for player in players]
        await finished
        for task in tasks:
            task.cancel()


@pytest.mark.parametrize("proxy", [caddy, nginx])
async def test_the_manuals_proxy_carries_the_page_the_game_and_voice(node, browser, tls, proxy):
    with proxy(tls, node.port) as url:
        async with people(url, "Sara", "Omar") as (sara, omar):
            await gather([sara, omar])
            link = f"{http(url)}/join/{sara.room.code}#{sara.room.secret}"
            clipboard = {"permissions": ["clipboard-read", "clipboard-write"]}
            async with phone(browser, link, **ANY_CERTIFICATE, **clipboard) as player:
                await player.join("Noor")
                await expect(player.button("Microphone")).to_be_visible()
                await player.tap("Invitation", "Copy the link")
                await player.hears("The link is copied.")
                assert await player.page.evaluate("navigator.clipboard.readText()") == link
            async with (
                connect(url + voice.PATH, proxy=None) as one,
                connect(url + voice.PATH, proxy=None) as other,
            ):
                for socket, person in ((one, sara), (other, omar)):
                    await socket.send(person.room.ticket)
                    await until(lambda person=person: person.sent(wire.Floor))
                await one.send(voice.SPOKEN.pack(sara.sent(wire.Floor)[-1].turn, False) + b"hello")
                assert (await other.recv())[voice.HEARD.size :] == b"hello"


async def test_on_plain_http_the_link_is_copied_shared_and_scanned(node, browser, tmp_path, needs):
    needs("zbarimg")
    async with people(node.url, "Sara") as (sara,):
        await gather([sara])
        link = f"http://game.test:{node.port}/join/{sara.room.code}#{sara.room.secret}"
        async with phone(browser, link, "ar") as player:
            await player.page.add_init_script(
                "navigator.share = async (data) => { window.shared = data.url; }"
            )
            await player.page.evaluate("history.replaceState(null, '')")
            await player.page.reload()
            await player.join("نور")
            await player.tap(label("ar", "action-invite"), label("ar", "action-share-link"))
            await player.hears(label("ar", "link-shared"))
            assert await player.page.evaluate("window.shared") == link
            await player.tap(label("ar", "action-invite"), label("ar", "action-qr-code"))
            await player.page.locator("#qr-code").screenshot(path=tmp_path / "code.png")
            assert scanned(tmp_path / "code.png") == link
            assert await player.violations() == []
            await player.tap(label("ar", "action-copy-link"))
            await player.hears("نسخت الرابط.")
            await player.page.locator("#field").press("Control+V")
            await expect(player.page.locator("#field")).to_have_value(link)


@pytest.mark.long
async def test_a_club_evening_through_caddy(tmp_path, browser, tls):
    async def sara_types(line, answer):
        before = len(sara.records())
        sara.process.send(f"{line}\r")
        return (await to_thread(sara.wait_for, answer, before))["text"]

    async def start():
        await sara_types("start", "Start anyway?")
        await sara_types("yes", "A game of 5 players begins.")

    async def finish():
        before = len(sara.records())
        await tapping_until(type_first_choices(sara), players)
        roles = (await to_thread(sara.wait_for, "Killer:", before))["text"]  # It follows the winner's line.
        killer = re.search(r"Killer: (\w+)", roles)[1]
        for name in wins:
            wins[name] += sara.records()[-1]["winner"] == ("mafia" if name == killer else "town")

    wins = dict.fromkeys(("Sara", "Omar", "Layla", "Khaled", "Noor"), 0)
    async with AsyncExitStack() as stack:
        server = stack.enter_context(ServerProcess(tmp_path / "server.db", "--speed", "10", "--behind-proxy"))
        url = stack.enter_context(caddy(tls, server.port))
        options = ("--server", url, "--register", "--create", "--name", "Sara", "--set", "pace=untimed")
        env = {**silent(tmp_path), "VOICEGAME_PASSWORD": "correct horse"}
        sara = stack.enter_context(Program(tmp_path, env, "play", *options))
        await to_thread(sara.wait_for, "Room code")
        await sara_types("keep this room", "This room is kept")
        link = (await sara_types("invite", "The invitation is")).split()[-1]
        assert link.startswith(f"{http(url)}/join/")
        players = await seat(stack, browser, link, 4, **ANY_CERTIFICATE)
        await to_thread(sara.wait_for, "Noor has joined.")

        await start()
        await sara_types("pause", "Paused.")
        await players[0].hears("Paused.")
        await players[2].page.goto("about:blank")
        await sara_types("resume", "Resumed.")
        await players[2].page.goto(link)
        await players[2].hears("Your role")
        await finish()

        before = len(sara.records())
        await to_thread(server.terminate)
        await to_thread(server.start)
        await to_thread(sara.wait_for, "Reconnected.", before)
        for player, name in zip(players, GUESTS, strict=False):
            await player.page.goto("about:blank")
            await player.page.goto(link)
            await player.sees("#people li:has(.you) .name", name)
        await start()
        await finish()
        score = await sara_types("score", "This evening's wins.")
        rows = {
            name: int(won) for name, won in re.findall(r"(\w+), (\d) of 2\.", score.replace("You", "Sara"))
        }
        assert rows == wins


@pytest.mark.long
@pytest.mark.parametrize(
    ("rules", "language", "count"), [("classic", "ar", 5), ("wink", "en", 3), ("negotiator", "ar", 2)]
)
async def test_a_game_in_one_room_on_plain_http(tmp_path, browser, rules, language, count):
    words = Phrasebook(language)
    async with AsyncExitStack() as stack:
        node = await stack.enter_async_context(server_in(tmp_path, speed=20))
        settings = "name_en = 'Sara'\nname_ar = 'سارة'\ngender = 'male'\nspeech = 'self'"
        loudspeaker = await stack.enter_async_context(
            phone(browser, f"http://game.test:{node.port}/", language, settings)
        )
        await loudspeaker.tap(
            *(label(language, key) for key in ("friends-title", "account-guest", "one-room-title"))
        )
        await expect(loudspeaker.page.locator("#qr-code")).to_be_visible()
        if rules != "classic":
            await loudspeaker.tap(
                *(label(language, key) for key in ("action-plan", "plan-rules", f"game-{rules}", "back"))
            )
        if rules == "wink":  # At its smallest table, the game can end before any night.
            await loudspeaker.tap(label(language, "action-add-bot"))
        players = await seat(stack, browser, loudspeaker.page.url, count)
        await loudspeaker.tap(label(language, "room-start"), label(language, "yes"))
        await players[0].page.locator("#show-role").wait_for()
        await players[0].page.reload()
        await tapping_until(
            loudspeaker.page.get_by_text(unvowelled(words("story-opening"))).first.wait_for(
                state="attached", timeout=240_000
            ),
            [*players, loudspeaker],
        )
        story = await loudspeaker.story()
        for key in ("call-mafia", "one-room-sleep", "one-room-wake"):
            assert any(label(language, key) in line for line in story)
        assert await loudspeaker.page.locator("#story .secret").count() == 0
        lines = [line for player in players for line in await player.story()]
        assert any("decoy" in line or "للتمويه" in line for line in lines)
