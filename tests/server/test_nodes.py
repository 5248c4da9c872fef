"""Several nodes on one real PostgreSQL."""

import asyncio
import json
import os
import signal
from contextlib import ExitStack
from random import Random

import pytest
import sqlalchemy as sa
from websockets.asyncio.client import connect

from support.client import running_client, until
from support.faults import Tireless, finish_and_audit
from support.online import NAMES, Person, ServerProcess, begin, gather, node_in, nodes_on, people, reach
from support.talker import talkers, who_hears
from voicegame.client.online.address import may_lead
from voicegame.protocol import messages as wire
from voicegame.rules.commands import RefusedError
from voicegame.server import limits
from voicegame.server.cluster import peers
from voicegame.server.rooms.journal import EventPage, JournalEntry
from voicegame.server.storage import engines, schema
from voicegame.server.storage.database import opened
from voicegame.server.storage.moderation import ModerationStore
from voicegame.server.storage.sql_journal import SqlJournal


async def test_games_finish_through_a_freeze_a_kill_a_database_crash_and_a_handover(cluster, postgres):
    rng, names = Random(9), [f"{name} {table}" for table in "ab" for name in NAMES[:5]]
    with ExitStack() as stack:
        first, second = (stack.enter_context(ServerProcess(postgres, "--speed", "6")) for _ in range(2))
        async with people(first.url, *names) as crowd:
            await until(lambda: all(person.connection.nodes for person in crowd))
            for table in (crowd[:5], crowd[5:]):
                await begin(table)
            players = [Tireless(person, Random(rng.random())) for person in crowd]
            tasks = [asyncio.create_task(player.play()) for player in players]

            async def play_on(server):
                await until(
                    lambda: all(
                        each.connection.is_open and each.connection.node == server.url for each in crowd
                    )
                )
                before = [len(person.sent(wire.Update)) for person in crowd]
                await until(
                    lambda: all(
                        len(each.sent(wire.Update)) > n + 3 for each, n in zip(crowd, before, strict=True)
                    )
                )

            await play_on(first)
            os.kill(first.process.pid, signal.SIGSTOP)
            await play_on(second)
            os.kill(first.process.pid, signal.SIGCONT)
            await until(lambda: all(person.connection.nodes == [first.url, second.url] for person in crowd))
            await play_on(second)

            second.kill()
            await play_on(first)

            await asyncio.to_thread(cluster.stop)
            try:
                await until(lambda: all(person.sent(wire.Stalled) for person in crowd))
            finally:
                await asyncio.to_thread(cluster.start)
            await play_on(first)

            await asyncio.to_thread(second.start)
            await asyncio.to_thread(first.terminate)
            await play_on(second)
            assert await finish_and_audit(players, tasks, postgres) > 40
            async with talkers(crowd[:5]) as (speaker, *others):
                assert await who_hears(speaker, [speaker, *others]) == set(others)
    log = first.log + second.log
    for line in ("database failing", "database working", "handed over: 2"):
        assert line in log
    secrets = [cluster.password, "killer", "remark", *(each.connection.token for each in crowd)]
    assert [each for each in (*secrets, *names, crowd[0].room.code) if each in log] == []


async def test_any_node_takes_any_code_and_finds_any_game(postgres):
    async with (
        nodes_on(postgres) as (one, other),
        people(one.url, "Sara") as (sara,),
        people(other.url, "Omar", "Layla") as (omar, layla),
    ):
        await gather([sara, omar], public=True)
        assert await layla.ask(wire.Find) == "accepted"
        assert (layla.room.code, layla.connection.node, other.registry.rooms) == (sara.room.code, one.url, {})
        await omar.vanish()
        async with Person(other.url, "Omar", omar.connection.token) as again:
            assert (again.account.room, again.connection.node) == (sara.room.code, one.url)


async def test_two_deserted_rooms_do_not_send_a_seeker_back_and_forth(postgres):
    async with nodes_on(postgres) as nodes:
        for node, name in zip(nodes, NAMES, strict=False):
            async with people(node.url, name) as crowd:
                await gather(crowd, public=True)
        await until(lambda: not any(node.server.sessions for node in nodes))
        async with people(nodes[0].url, "Huda") as (huda,):
            assert await huda.ask(wire.Find) == "accepted"
            assert len(huda.room.members) == 1


async def test_bans_and_limits_hold_across_nodes(postgres, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS_PER_ADDRESS", 1)
    monkeypatch.setattr(peers, "FEWEST_CONNECTIONS_SHARED", 1)
    async with nodes_on(postgres, behind_proxy=True) as (one, other):
        counts = (node.accounts.attempts.count(limits.WRONG_CODES, "7", "") for node in (one, other) * 15)
        outcomes = await asyncio.gather(*counts, return_exceptions=True)
        assert sum(not isinstance(each, RefusedError) for each in outcomes) == limits.WRONG_CODES.most

        async with people(one.url, "Sara", "Omar") as (sara, omar):
            await gather([sara, omar])
            await ModerationStore(other.accounts.store.database).ban(omar.id, banned=True)
            await one.check_tokens()
            await until(lambda: len(sara.room.members) == 1)

        proxied = {"proxy": None, "additional_headers": {"X-Forwarded-For": "192.0.2.9"}}
        async with connect(one.url, **proxied):
            await until(lambda: one.server.connections_by_address["192.0.2.9/32"])
            await one.renew_lease()
            await other.renew_lease()
            async with connect(other.url, **proxied) as second:
                assert json.loads(await second.recv())["reason"] == "too-many-connections"


async def test_a_node_can_never_write_to_a_room_that_it_has_lost(database):
    async with (
        nodes_on(database, 1) as (node,),
        people(node.url, *NAMES[:5]) as crowd,
        opened(database) as db,
    ):
        await begin(crowd)
        room = node.registry.rooms[crowd[0].room.code]
        await db.run(lambda c: c.execute(schema.rooms.update().values(epoch=room.epoch + 1)))
        assert not await SqlJournal(db).write(
            room.code, room.epoch, JournalEntry(pages=[EventPage("stale", 0, [])])
        )
        assert "stale" not in await db.run(lambda c: c.scalars(sa.select(schema.journal.c.game)).all())
        # Even one who is leaving is hung up on, and so asks again.
        assert await crowd[1].ask(wire.Leave) == "accepted"
        assert room.is_closed
        assert len(node.registry.rooms[room.code].lobby.members) == 4


async def test_a_node_that_freezes_in_a_transaction_loses_its_locks(postgres, monkeypatch):
    monkeypatch.setattr(engines, "IDLE_SECONDS", 0.3)
    async with opened(postgres) as frozen:
        monkeypatch.undo()
        async with opened(postgres) as other:
            with frozen.engine.connect() as held:
                engines.lock_by_name(held, "a room")
                await other.run(lambda db: engines.lock_by_name(db, "a room"))
                with pytest.raises(sa.exc.DBAPIError):
                    held.commit()


async def test_a_node_that_alone_has_lost_the_database_sends_its_players_away(cluster, postgres):
    name = postgres.rpartition("/")[2]
    cluster.execute(f"CREATE ROLE {name} LOGIN SUPERUSER PASSWORD '{cluster.password}'")
    async with (
        nodes_on(postgres, 1) as (other,),
        nodes_on(cluster.url(name, user=name), 1) as (cut_off,),
        people(cut_off.url, *NAMES[:5]) as crowd,
    ):
        await begin(crowd)
        await reach(crowd, "discussion")
        cluster.execute(f"ALTER ROLE {name} NOLOGIN")
        cluster.execute(f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = '{name}'")
        assert await crowd[0].act("say", text="still here") == "accepted"
        assert crowd[0].chat == ["still here"]
        assert (crowd[0].connection.node, cut_off.is_healthy()) == (other.url, False)


async def test_a_handover_is_silent_takes_voice_along_and_a_restarted_client_remembers_the_other_nodes(
    tmp_path,
):
    async with node_in(tmp_path) as heir:
        async with running_client(tmp_path / "sara", name_en="Sara") as sara:
            async with node_in(tmp_path) as node:
                await sara.enter_room(node.url, wire.Create(0, wire.Plan(settings={"pace": "untimed"})))
                await sara.type("start")
                await until(lambda: any(session.link.voice_socket for session in node.server.sessions))
                before = len(sara.told)
            await until(lambda: any(session.link.voice_socket for session in heir.server.sessions))
            assert "Dawn" in await sara.type("move on") or sara.view.ending
            assert not [text for text in sara.told[before:] if "onnect" in text]
        async with running_client(tmp_path / "sara", name_en="Sara") as again:
            await again.enter_room(node.url)


async def test_a_redirect_that_leads_nowhere_ends_in_a_refusal(tmp_path, monkeypatch):
    monkeypatch.setattr("voicegame.runner.connection.REDIRECT_SECONDS", 0)
    async with node_in(tmp_path) as node, people(node.url, "Sara") as (sara,):
        wrong = node_in(tmp_path, public_url=node.url + "/wrong")
        async with wrong as other, people(f"ws://127.0.0.1:{other.port}", "Omar") as (omar,):
            await gather([omar])
            assert await sara.ask(wire.Join, omar.room.code) == "unreachable"


@pytest.mark.parametrize(
    ("url", "other", "is_followed"),
    [
        ("wss://a.example", "wss://b.example", True),
        ("ws://192.0.2.1", "ws://192.0.2.2", True),
        ("ws://127.0.0.1:1", "ws://127.0.0.1:2", True),
        ("wss://a.example", "ws://b.example", False),
        ("wss://a.example", "ws://127.0.0.1:2", False),
        ("ws://127.0.0.1:1", "ws://192.0.2.2", False),
    ],
)
def test_where_a_server_may_send_its_players(url, other, is_followed):
    assert may_lead(url, other) == is_followed
