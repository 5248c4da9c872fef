"""What an operator relies on: health, metrics, the log, backups and the retention limit."""

import asyncio
import logging
import sqlite3
from contextlib import closing
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, build_opener

import pytest
import sqlalchemy as sa
from prometheus_client.parser import text_string_to_metric_families

from support.client import until
from support.online import NAMES, Person, begin, node_in, nodes_on, people, reach
from support.postgres import free_port
from voicegame.cli import main
from voicegame.protocol import messages as wire
from voicegame.rules.commands import RefusedError
from voicegame.server.logs import RedactingFormatter
from voicegame.server.rooms import outbox
from voicegame.server.storage import schema
from voicegame.server.storage.copying import back_up, copy


async def get(port, path):
    try:
        with await asyncio.to_thread(
            build_opener(ProxyHandler({})).open, f"http://127.0.0.1:{port}{path}"
        ) as page:
            return page.status, page.read().decode()
    except HTTPError as error:
        error.close()
        return error.code, ""


async def finish(person):
    while not person.view.ending:
        await person.act("move-on" if wire.Choice("move-on") in person.choices else "fast-forward")


async def test_a_database_that_hangs_pauses_the_room_and_fails_the_health_check(tmp_path, monkeypatch):
    monkeypatch.setattr(outbox, "SLOW_SECONDS", 0.05)
    async with node_in(tmp_path) as node, people(node.url, "Sara") as (sara,):
        await begin([sara])
        with closing(sqlite3.connect(tmp_path / "server.db")) as other:
            other.execute("BEGIN IMMEDIATE")
            moving = asyncio.create_task(sara.act("move-on"))
            await until(lambda: sara.sent(wire.Stalled)[-1:] == [wire.Stalled()])
            assert await get(node.port, "/health") == (503, "")
        assert await moving == "accepted"
        monkeypatch.undo()
        await until(node.is_healthy)
        assert await get(node.port, "/health") == (200, "OK\n")


async def test_metrics_count_what_happens_and_name_nobody(tmp_path):
    async def read():
        await node.update_metrics()
        text = (await get(port, "/metrics"))[1]
        assert "Sara" not in text
        samples = (each for family in text_string_to_metric_families(text) for each in family.samples)
        return {" ".join([each.name, *each.labels.values()]): each.value for each in samples}

    async with (
        node_in(tmp_path, metrics_port=(port := free_port())) as node,
        people(node.url, "Sara") as (sara,),
    ):
        before = await read()
        await begin([sara])
        assert await sara.act("ready") == "between-games"
        after = await read()
        assert (await get(node.port, "/metrics"))[0] != 200
    grown = {name.removeprefix("voicegame_"): value - before.get(name, 0) for name, value in after.items()}
    assert [grown[name] for name in ("games", "requests_total", "refusals_total between-games")] == [1, 3, 1]
    assert grown["commit_seconds_count"] >= 2
    assert after["voicegame_clients"] == after["voicegame_healthy"] == 1


async def test_the_log_says_where_a_fault_was_and_not_what_it_quoted(caplog):
    def fail(password):
        raise KeyError(password)

    caplog.handler.setFormatter(RedactingFormatter())
    asyncio.get_running_loop().call_soon(fail, "hunter2")
    await until(lambda: caplog.text)
    logging.warning("first line\nDETAIL: killer")
    assert "KeyError" in caplog.text
    assert "in fail" in caplog.text
    assert not {"hunter2", "killer"} & set(caplog.text.replace("'", " ").split())


async def test_a_backup_of_a_running_server_restores_to_a_game_that_finishes(
    database, postgres, cluster, tmp_path
):
    file, restored = (
        tmp_path / "backup.db",
        cluster.new_database() if database != postgres else str(tmp_path / "new.db"),
    )
    async with nodes_on(database, 1) as (node,), people(node.url, *NAMES[:3]) as (sara, omar, gone):
        await gone.ask(wire.DeleteAccount)
        await sara.ask(wire.ChangePassword, "open sesame")
        await sara.ask(wire.Block, omar.id)
        await begin([sara])
        await reach([sara], "discussion")
        assert await asyncio.to_thread(back_up, database, file) == (2, 1)
        with pytest.raises(RefusedError, match="backup-exists"):
            back_up(database, file)
        with pytest.raises(RefusedError, match="database-not-empty"):
            await asyncio.to_thread(copy, str(file), database)
    async with nodes_on(restored, 1):
        pass  # Having been tried out does not count against it.
    assert copy(str(file), restored) == (2, 1)
    async with (
        nodes_on(restored, 1) as (node,),
        Person(node.url, "Sara") as again,
        people(node.url, "Huda") as (huda,),
    ):
        assert await again.sign_in("open sesame") == "accepted"
        assert (again.view.role, again.account.blocked[0].account, huda.id) == (sara.view.role, omar.id, 4)
        await finish(again)
    assert sorted(path.name for path in tmp_path.glob("backup*")) == ["backup.db"]


async def test_a_database_of_format_1_moves_to_postgresql_and_is_itself_unchanged(postgres, tmp_path):
    file = tmp_path / "old.db"
    with closing(sqlite3.connect(file)) as db:
        db.executescript((Path(__file__).with_name("fixtures") / "server-1.sql").read_text(encoding="utf-8"))
    before = file.read_bytes()
    copy(str(file), postgres)
    async with nodes_on(postgres, 1) as (node,), Person(node.url, "Omar", "o" * 43) as omar:
        await until(lambda: omar.events)
        assert omar.view.ballots[1] == ("vote", (2,))
    assert file.read_bytes() == before


@pytest.mark.parametrize(("content", "reason"), [(None, "open"), (b"", "not-ours"), (b"text" * 99, "open")])
def test_a_failed_backup_leaves_no_file(tmp_path, content, reason):
    if content is not None:
        (tmp_path / "server.db").write_bytes(content)
    with pytest.raises(RefusedError, match=f"database-{reason}"):
        back_up(str(tmp_path / "server.db"), tmp_path / "backup.db")
    assert [path.name for path in tmp_path.iterdir()] == ["server.db"] * (content is not None)


async def test_old_games_are_forgotten_but_never_a_room_s_latest(database):
    async def kept():
        await node.delete_expired()
        queries = (sa.select(schema.games.c.id), sa.select(schema.journal.c.game))
        games, journals = await db.run(lambda c: [set(c.scalars(query)) for query in queries])
        assert games == journals
        return games

    async with nodes_on(database, 1, keep_days=2) as (node,), people(node.url, "Sara") as (sara,):
        await begin([sara])
        await finish(sara)
        first, db = sara.game, node.registry.store.database
        await sara.act("start")
        day_older = schema.games.update().values(began=schema.games.c.began - 1.1 * 24 * 3600)
        for expected in ({first, sara.game}, {sara.game}):
            await db.run(lambda c: c.execute(day_older))
            assert await kept() == expected


async def test_a_damaged_room_is_left_as_it_is_and_holds_nobody_up(tmp_path, caplog):
    async with node_in(tmp_path) as node, people(node.url, "Sara", "Omar") as (sara, omar):
        for person in (sara, omar):
            await begin([person], public=True)
    with closing(sqlite3.connect(tmp_path / "server.db")) as db, db:
        db.execute("UPDATE journal SET events = '[7]' WHERE game = ?", (sara.game,))
    async with node_in(tmp_path) as node, Person(node.url, "Sara", sara.connection.token) as again:
        await until(lambda: omar.room.code in node.registry.rooms)
        await node.renew_lease()
        await again.ask(wire.Browse)
        assert [room.code for room in again.sent(wire.Rooms)[0].rooms] == [omar.room.code]
        assert await again.ask(wire.Create) == "accepted"
    assert caplog.text.count("cannot be read") == 1


async def test_the_commands_back_up_and_restore(tmp_path, monkeypatch, capsys):
    async with node_in(tmp_path) as node, people(node.url, "Sara"):
        pass
    file, new = str(tmp_path / "backup.db"), str(tmp_path / "new.db")
    for arguments in (["backup", file], ["restore", file, "--database", new]):
        monkeypatch.setattr("sys.argv", ["voicegame", *arguments])
        with pytest.raises(SystemExit):
            main()
        assert capsys.readouterr().out == "Copied. Accounts: 1. Games: 0.\n"
