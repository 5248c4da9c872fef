"""Whole games in real browsers, beside the real program in a terminal, on a real server process."""

import asyncio
import re
from asyncio import to_thread
from contextlib import asynccontextmanager

import pytest

from support.browser import WINDOW, firefox, http, phone
from support.first_choices import press_first_choices, type_first_choices
from support.online import ServerProcess
from support.program import Program, silent
from voicegame.words.folding import is_arabic

pytestmark = pytest.mark.long

WINS = {"en": r"\b(wins|draw)\b", "ar": "فاز|تعادل"}


@asynccontextmanager
async def terminal_host(folder, rules="classic"):
    with ServerProcess(folder / "server.db", "--speed", "15") as server:
        options = ("--server", server.url, "--register", "--create", "--name", "Sara", "--rules", rules)
        env = {**silent(folder), "VOICEGAME_PASSWORD": "correct horse"}
        with Program(folder, env, "play", *options, "--set", "pace=untimed") as sara:
            code = (await to_thread(sara.wait_for, "Room code"))["room"]
            yield server, sara, f"{http(server.url)}/join/{code}"


async def start(sara, player):
    await to_thread(sara.wait_for, "has joined.")
    sara.process.send("start\r")
    await to_thread(sara.wait_for, "Start anyway?")
    sara.process.send("yes\r")
    await player.page.locator("#show-role").wait_for()


async def play_to_the_end(sara, player, way, language, on_screen=None):
    async with asyncio.TaskGroup() as group:
        pressing = group.create_task(press_first_choices(player, way, on_screen))
        await type_first_choices(sara)
        pressing.cancel()
    await player.hears(re.compile(WINS[language]))
    await player.sees("#detail", re.compile(WINS[language]))


@pytest.mark.parametrize(
    ("rules", "language", "way"),
    [
        ("classic", "en", "taps"),
        ("classic", "en", "keys"),
        ("classic", "ar", "taps"),
        ("classic", "ar", "keys"),
        ("wink", "ar", "taps"),
        ("negotiator", "en", "keys"),
    ],
)
async def test_a_game_by_taps_alone_or_keys_alone(tmp_path, browser, rules, language, way):
    checked = set()

    async def check(screen):
        if (kind := re.sub(r"\d", "", screen[0])) not in checked:
            checked.add(kind)
            assert await player.violations() == []
        assert await player.page.evaluate("document.activeElement !== document.body"), "the focus is lost"

    async with terminal_host(tmp_path, rules) as (_, sara, link), phone(browser, link, language) as player:
        await (player.join("Omar" if language == "en" else "عمر") if way == "keys" else player.pick_a_name())
        await start(sara, player)
        await play_to_the_end(sara, player, way, language, check)
        assert checked  # If the deal kills the player at once, the game may end during the first check.
        assert await player.violations() == []
        assert {is_arabic(line) for line in await player.story()} == {language == "ar"}


async def test_a_reload_and_a_killed_server_leave_the_player_in_their_seat(tmp_path, browser):
    async with terminal_host(tmp_path) as (server, sara, link), phone(browser, link) as player:
        await player.join("Omar")
        await start(sara, player)
        role = await player.hears("Your role")
        await player.page.reload()
        await player.hears(role)
        assert (await player.story()).count(role) == 1
        await to_thread(server.kill)
        await player.sees("#status", "The connection is lost.")
        before = len(await player.story())
        await to_thread(server.start)
        await player.hears(role, before)
        await player.sees("#people li:has(.you)", "Omar")
        await play_to_the_end(sara, player, "taps", "en")


async def test_a_game_in_firefox(tmp_path, needs):
    needs("firefox-esr")
    async with (
        firefox() as browser,
        terminal_host(tmp_path) as (_, sara, link),
        phone(browser, link, device=WINDOW) as player,
    ):
        await player.join("Omar")
        await start(sara, player)
        await play_to_the_end(sara, player, "keys", "en")
