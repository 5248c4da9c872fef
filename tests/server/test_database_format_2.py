"""The database that bb909f1 wrote opens whole, as a file and when it is moved to PostgreSQL."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from support.client import until
from support.online import Person, nodes_on, play_to_the_end
from voicegame.protocol.view import TableView
from voicegame.server.storage.copying import copy
from voicegame.server.storage.database import opened
from voicegame.server.storage.moderation import ModerationStore

FIXTURE = Path(__file__).parent / "fixtures" / "server-2.sql"


@pytest.fixture
async def url(database, tmp_path):
    file = tmp_path / "server.db"
    with closing(sqlite3.connect(file)) as db, db:
        db.executescript(FIXTURE.read_text(encoding="utf-8"))
        db.execute("UPDATE nodes SET lease = 0")  # Its node is gone, whatever this machine's clock says.
    if database != str(file):
        copy(str(file), database)
    async with nodes_on(database, 1, speed=50) as (node,):
        yield node.url


def by_token(url, name):
    return Person(url, name, name[0].lower() * 43)


async def test_passwords_tokens_blocks_and_the_ban_hold(url):
    async with Person(url, "سارة") as sara, by_token(url, "Omar") as omar, Person(url, "Ziad") as ziad:
        assert await sara.sign_in("open sesame") == "accepted"
        assert sara.account.player.names == {"en": "Sara", "ar": "سارة"}
        assert [player.name("en") for player in sara.account.blocked] == ["Layla"]
        assert [player.name("en") for player in omar.account.blocked] == ["Ziad"]
        assert await ziad.sign_in("open sesame") == "banned"
    async with Person(url, "Rania") as rania:
        assert await rania.register() == "accepted"
        assert rania.id == 11


async def test_an_operator_finds_an_account_by_its_name_in_either_language(url, database):
    async with opened(database) as db:
        for name in ("sara", "سارة"):
            assert [each.player.account for each in await ModerationStore(db).by_name(name)] == [1]


async def test_the_lobby_keeps_its_plan_and_members_and_can_start(url):
    async with by_token(url, "Mona") as mona, by_token(url, "Tarek") as tarek:
        await until(lambda: mona.room and tarek.room)
        plan = mona.room.plan
        assert (plan.rules, plan.players, plan.public, plan.settings["pace"]) == ("wink", 8, True, "slow")
        assert {each.player.name("en"): each.ready for each in mona.room.members} == {
            "Mona": False,
            "Tarek": True,
        }
        assert await mona.act("start") == "accepted"
        await until(lambda: tarek.view and tarek.view.role)


@pytest.mark.parametrize(
    ("name", "rules", "role", "phase", "events", "ballot", "chat"),
    [
        ("Sara", "classic", "citizen", "vote", 14, ("vote", (2,)), ["مرحبا"]),
        ("Layla", "negotiator", "doctor", "poll", 45, ("yes", (2,)), []),
        ("Khaled", "wink", "citizen", "discussion", 27, None, ["Hello"]),
    ],
)
async def test_a_running_game_goes_on_from_where_it_was(url, name, rules, role, phase, events, ballot, chat):
    async with by_token(url, name) as host:
        await until(lambda: host.events)
        assert len(host.events) >= events
        saved = TableView(host.view.seat, host.view.players)  # The bots may have gone on already.
        for event in host.events[:events]:
            saved.apply(event)
        assert (host.room.plan.rules, saved.role, saved.phase.phase) == (rules, role, phase)
        assert (saved.ballots.get(1), host.chat) == (ballot, chat)
        await play_to_the_end(host)


@pytest.mark.parametrize(
    ("name", "rules", "role", "events", "game"),
    [
        ("Noor", "classic", "detective", 49, "d417b8caca5b4d1db7ad4717507312de"),
        ("Huda", "negotiator", "doctor", 190, "393570d8a62a4d2993de8650cd3d1b00"),
        ("Yusuf", "wink", "hearts", 64, "c7f6a13d8d34448b8e18ab7b4d3e9038"),
    ],
)
async def test_a_finished_game_is_told_whole_and_its_room_plays_again(url, name, rules, role, events, game):
    host = by_token(url, name)
    host.game = "earlier"  # A game that has ended is told only to a client that was following some game.
    async with host:
        await until(lambda: host.events)
        assert (host.room.plan.rules, host.view.role, host.view.ending.winner) == (rules, role, "mafia")
        assert (host.game, len(host.events)) == (game, events)
        assert await host.act("start") == "accepted"
        await until(lambda: host.game != game and host.view.role)
