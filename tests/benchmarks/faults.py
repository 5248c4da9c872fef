"""Seeded kills of the server and cuts of the line, with a real browser at each of three tables.

scripts/bench faults [COUNT]
"""

import asyncio
import re
import sys
import tempfile
import time
from collections import Counter
from contextlib import AsyncExitStack, suppress
from itertools import count
from pathlib import Path
from random import Random

from support.browser import chromium, phone
from support.client import until
from support.faults import Tireless, finish_and_audit, inflict, stored_games
from support.forked import ForkedServer
from support.online import NAMES, gather, people
from voicegame.protocol import messages as wire
from voicegame.rules.events import Spoke

TABLES, PEOPLE = 3, 4  # At each, beside the browser.
CALM_SECONDS = 2  # A page takes up to 1.3 to come back, and must get to play.
FAULTS_BETWEEN_CALMS = 6
TYPE_LINE = "line => { field.value = line; form.requestSubmit(); }"
# As a finger would: only in a game, and not on buttons that have just changed.
TAP_FIRST_MOVE = """
document.querySelector("#game:not(.settling):has(#show-role:not([hidden])) #moves button")?.click()
"""


class Line:
    """A relay between one browser and the server, which can be cut."""

    def __init__(self, port):
        self._port, self._transports = port, set()

    async def relay(self, reader, writer):
        self._transports.add(writer.transport)
        with suppress(OSError):
            far_reader, far_writer = await asyncio.open_connection("127.0.0.1", self._port)
            await asyncio.gather(self._copy(reader, far_writer), self._copy(far_reader, writer))
        writer.transport.abort()
        self._transports.discard(writer.transport)

    def cut(self):
        for transport in self._transports:
            transport.abort()

    async def _copy(self, reader, writer):
        with suppress(OSError):
            while data := await reader.read(65536):
                writer.write(data)
        writer.close()


async def play_on_page(player, table, neighbour):
    """Talks and taps, whatever is going on."""
    for number in count():
        if neighbour.room.playing:
            await player.page.evaluate(TYPE_LINE, f"say remark page{table}-{number}")
        await asyncio.sleep(0.5)
        await player.page.evaluate(TAP_FIRST_MOVE)
        await asyncio.sleep(0.5)


async def audit_pages(pages, games, crowd):
    """No line of chat is stored or shown twice, and none is shown that was not stored."""
    said = [each.fact.text for game in games for each in game if isinstance(each.fact, Spoke)]
    stored = set(said)
    assert len(said) == len(stored)
    between_games = {each.text for person in crowd for each in person.sent(wire.Said)}  # None is stored.
    shown_count = 0
    for player in pages:
        story = await player.story()
        shown = re.findall(r"remark \w+-\d+", " ".join(story))
        assert len(shown) == len(set(shown)), Counter(shown).most_common(5)
        unknown = set(shown) - stored - between_games
        assert not unknown, [line for line in story if any(each in line for each in unknown)]
        shown_count += len(shown)
    assert all(len(person.room.members) == PEOPLE + 1 for person in crowd)
    own_count = sum("page" in text for text in stored)
    print(f"The pages wrote {own_count} lines of chat, and showed {shown_count}, none twice.")


async def main(folder, faults):
    rng, began = Random(5), time.monotonic()
    names = [f"{name} {table}" for table in "abc" for name in NAMES[:PEOPLE]]
    async with AsyncExitStack() as stack:
        server = stack.enter_context(ForkedServer(database := folder / "server.db", "--speed", "8"))
        crowd = await stack.enter_async_context(people(server.url, *names))
        browser, lines, pages = await stack.enter_async_context(chromium()), [], []
        for table in range(TABLES):
            host, *guests = crowd[PEOPLE * table : PEOPLE * (table + 1)]
            await gather([host, *guests], settings={"pace": "untimed"})
            lines.append(line := Line(server.port))
            relay = await stack.enter_async_context(await asyncio.start_server(line.relay, "127.0.0.1"))
            link = f"http://127.0.0.1:{relay.sockets[0].getsockname()[1]}/join/{host.room.code}"
            pages.append(await stack.enter_async_context(phone(browser, link, settings="speech = 'off'")))
            await pages[-1].join("Rania")
            assert await host.act("start") == "accepted"
        await until(lambda: all(person.events for person in crowd))
        players = [Tireless(person, Random(rng.random())) for person in crowd]
        tasks = [asyncio.create_task(player.play()) for player in players]
        tapping = [
            asyncio.create_task(play_on_page(page, table, crowd[PEOPLE * table]))
            for table, page in enumerate(pages)
        ]
        kinds = rng.choices(["kill", "cut"], (1, 3), k=faults)
        for first in range(0, faults, FAULTS_BETWEEN_CALMS):
            await inflict(kinds[first : first + FAULTS_BETWEEN_CALMS], server, crowd, rng, lines)
            await asyncio.sleep(CALM_SECONDS)
        commands = await finish_and_audit(players, tasks, database)
        for task in tapping:
            task.cancel()
        games = (await stored_games(database)).values()
        print(f"{kinds.count('kill')} kills and {kinds.count('cut')} cuts, {time.monotonic() - began:.0f} s.")
        print(f"{len(games)} games ended. Of {commands} acknowledged commands, none was lost or doubled.")
        await audit_pages(pages, games, crowd)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        asyncio.run(main(Path(home), int(sys.argv[1]) if sys.argv[1:] else 1000))
