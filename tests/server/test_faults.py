"""Games go on, whatever happens to the server or the line."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from websockets.frames import Frame, Opcode

from support.client import until
from support.faults import Tireless, finish_and_audit, inflict
from support.forked import ForkedServer
from support.online import NAMES, Person, begin, node_in, people, reach
from voicegame.protocol import messages as wire
from voicegame.rules.commands import RefusedError
from voicegame.server import limits
from voicegame.server.storage.database import opened
from voicegame.server.storage.schema import metadata

FIXTURES = Path(__file__).with_name("fixtures")


@pytest.mark.slow
async def test_sixty_kills_and_cuts_lose_and_double_nothing(tmp_path):
    rng, names = Random(5), [f"{name} {table}" for table in "abc" for name in NAMES[:5]]
    with ForkedServer(tmp_path / "server.db", "--speed", "8") as server:
        async with people(server.url, *names) as crowd:
            for table in range(3):
                await begin(crowd[5 * table : 5 * table + 5])
            players = [Tireless(person, Random(rng.random())) for person in crowd]
            tasks = [asyncio.create_task(player.play()) for player in players]
            await inflict(rng.sample(["kill"] * 15 + ["cut"] * 45, 60), server, crowd, rng)
            # The deals and the timing decide how many commands there are: about 100 to 160.
            assert await finish_and_audit(players, tasks, tmp_path / "server.db") > 50


async def test_a_command_whose_answer_was_lost_counts_once_across_a_restart(tmp_path):
    async with node_in(tmp_path) as node, people(node.url, *NAMES[:5]) as crowd:
        await begin(crowd)
        await reach(crowd, "discussion")
        sara = crowd[0]
        await sara.act("say", text="once")
        port, request = (
            node.port,
            wire.Act(sara.sent(wire.Accepted)[-1].id, sara.phase_id, "say", text="once"),
        )
    async with node_in(tmp_path, port=port):
        sara.connection.send(request)
        async with sara:
            assert await sara._answers.get() == wire.Accepted(request.id)
            assert sara.chat == ["once"]


async def test_a_restart_gives_time_back_and_waits_for_the_players(tmp_path):
    async with node_in(tmp_path) as node, people(node.url, "Sara") as (sara,):
        await begin([sara], settings={"pace": "standard"})
        port = node.port
    async with node_in(tmp_path, port=port) as node:
        await until(lambda: node.registry.rooms)
        assert node.registry.rooms[sara.room.code].match.seconds_left() == pytest.approx(60, abs=8)
        async with Person(node.url, "Sara", sara.connection.token) as again:
            await until(lambda: again.events)
            assert again.view.role == sara.view.role
            assert again.sent(wire.Update)[0].left > 40


async def test_a_full_disk_pauses_the_room_and_loses_nothing(tmp_path):
    async with node_in(tmp_path) as node, people(node.url, *NAMES[:5]) as crowd:
        await begin(crowd)
        await reach(crowd, "discussion")
        database, sara, omar = node.registry.store.database, *crowd[:2]
        await database.run(lambda db: db.exec_driver_sql("PRAGMA max_page_count = 1"))

        async def fill():
            for number in range(50):
                assert await crowd[number % 4 + 1].act("say", text=f"{number} " + "x" * 290) == "accepted"
                if sara.sent(wire.Stalled):
                    break
            return number

        filling = asyncio.create_task(fill())
        await until(lambda: sara.sent(wire.Stalled))
        heard = len(sara.events)
        assert await sara.act("done") == "storage"
        assert (filling.done(), len(sara.events)) == (False, heard)
        await database.run(lambda db: db.exec_driver_sql("PRAGMA max_page_count = 100000"))
        last = await filling
        assert await sara.act("done") == "accepted"
        assert omar.sent(wire.Stalled) == [wire.Stalled(), wire.Stalled(over=True)]
        assert [int(text.split()[0]) for text in sara.chat] == [*range(last + 1)]


async def test_a_reader_that_stops_reading_is_cut_off_and_holds_nobody_up(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "UNREAD_BYTES", 1000)
    async with node_in(tmp_path) as node, people(node.url, "Sara", "Omar") as (sara, omar):
        await begin([sara, omar])
        room = node.registry.rooms[sara.room.code]
        omar.connection._socket.transport.pause_reading()
        for _ in range(10_000):
            if omar.id not in room.links:
                break
            room.links[omar.id].send(wire.Said(sara.account.player, "x" * 10_000))
            await asyncio.sleep(0)
        assert omar.id not in room.links
        assert await sara.act("done") == "accepted"


async def test_a_client_that_pings_and_never_reads_is_cut_off(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "UNREAD_BYTES", 1000)
    pings = Frame(Opcode.PING, b"x" * 125).serialize(mask=True) * 1000
    async with node_in(tmp_path) as node, Person(node.url, "Sara") as sara:
        transport, (session,) = sara.connection._socket.transport, node.server.sessions
        transport.pause_reading()
        for _ in range(200):
            if transport.is_closing():
                break
            transport.write(pings)
            await until(lambda: not transport.get_write_buffer_size())
        assert session not in node.server.sessions or transport.is_closing()


async def test_the_migrations_make_exactly_the_schema(database):
    async with opened(database) as new:
        assert await new.run(lambda db: compare_metadata(MigrationContext.configure(db), metadata)) == []


async def test_a_database_that_is_newer_or_is_none_is_refused_and_left_alone(tmp_path):
    async with opened(str(tmp_path / "new.db")) as database:
        await database.run(lambda db: db.execute(sa.text("UPDATE alembic_version SET version_num = '99'")))
    shutil.copy(__file__, tmp_path / "text.db")
    for name, reason in (("new.db", "database-newer"), ("text.db", "database-open")):
        with pytest.raises(RefusedError, match=reason):
            async with opened(str(tmp_path / name)):
                pass
    assert (tmp_path / "text.db").read_bytes().startswith(b'"""Games')


async def test_format_1_opens_with_its_accounts_and_its_game_in_the_middle(tmp_path):
    with closing(sqlite3.connect(tmp_path / "server.db")) as db:
        db.executescript((FIXTURES / "server-1.sql").read_text(encoding="utf-8"))
    async with node_in(tmp_path, speed=50) as node, Person(node.url, "سارة") as sara:
        assert await sara.sign_in("open sesame") == "accepted"
        assert [player.name("en") for player in sara.account.blocked] == ["Layla"]
        assert [member.player.name("en") for member in sara.room.members] == ["سارة", "Omar"]
        assert (sara.view.phase.phase, sara.view.ballots[1]) == ("vote", ("vote", (2,)))
        assert "مرحبا" in sara.chat
        async with Person(node.url, "Omar", "o" * 43) as omar:
            assert omar.account.room == sara.room.code
        while not sara.view.ending:
            await sara.act("move-on" if wire.Choice("move-on") in sara.choices else "fast-forward")
