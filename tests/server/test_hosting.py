"""What a host can do with a room, and what lasts."""

import pytest

from support.client import until
from support.online import Person, begin, gather, node_in, nodes_on, people, play_to_the_end
from voicegame.protocol import events as ev
from voicegame.protocol import messages as wire
from voicegame.server import limits


@pytest.fixture
async def node(tmp_path):
    async with node_in(tmp_path) as node:
        yield node


async def test_a_pause_stops_the_clock_and_lasts_through_a_restart(tmp_path):
    async with node_in(tmp_path) as node, people(node.url, "Sara", "Omar") as (sara, omar):
        await begin([sara, omar], settings={"pace": "standard"})
        assert await omar.act("pause") == "host-only"
        assert await sara.act("pause") == "accepted"
    async with node_in(tmp_path) as node, Person(node.url, "Sara", sara.connection.token) as sara:
        await until(lambda: sara.events)
        assert [choice.action for choice in sara.choices if choice.action != "say"] == ["resume", "end-game"]
        assert await sara.act("done") == "paused"
        assert await sara.act("end-game") == "accepted"
        assert (sara.view.ending.winner, sara.room.score) == (ev.ABANDONED, ())


async def test_a_locked_room_opens_only_to_its_present_invitation(node):
    async with people(node.url, "Sara", "Omar", "Layla") as (sara, omar, layla):
        await gather([sara])
        code, secret = sara.room.code, sara.room.secret
        await sara.ask(wire.SetDoor, wire.Door("locked"))
        assert await omar.ask(wire.Join, code) == await omar.ask(wire.Join, code, "guess") == "room-locked"
        assert await omar.ask(wire.Join, code, secret) == "accepted"
        await sara.ask(wire.NewSecret)
        assert await layla.ask(wire.Join, code, secret) == "room-locked"
        await sara.ask(wire.HandOver, omar.id)
        assert await sara.ask(wire.SetDoor) == "host-only"
        await omar.ask(wire.SetDoor)
        assert await layla.ask(wire.Join, code) == "accepted"


async def test_a_kept_room_has_its_code_and_settings_next_week_and_its_owner_hosts(database):
    async with nodes_on(database, 1) as (node,), people(node.url, "Sara", "Omar") as (sara, omar):
        await gather([sara, omar], rules="wink", players=8)
        assert await sara.ask(wire.Keep) == "accepted"
        kept = sara.room
        await sara.ask(wire.Leave)
        await omar.ask(wire.Arrange, wire.Plan("classic"))
        await omar.ask(wire.Leave)
        await gather([sara])
        assert await sara.ask(wire.Keep) == "keeps-another"
        await sara.ask(wire.Leave)
    async with (
        nodes_on(database, 1) as (node,),
        Person(node.url, "Sara", sara.connection.token) as sara,
        Person(node.url, "Omar", omar.connection.token) as omar,
    ):
        assert sara.account.kept == kept.code
        for person in (omar, sara):
            assert await person.ask(wire.Join, kept.code) == "accepted"
        assert (sara.room.plan, sara.room.secret, sara.room.host) == (kept.plan, kept.secret, sara.id)


async def test_an_unused_kept_room_lapses(node, monkeypatch):
    async with people(node.url, "Sara") as (sara,):
        await gather([sara])
        await sara.ask(wire.Keep)
        await sara.ask(wire.Leave)
        monkeypatch.setattr(limits, "KEPT_ROOM_DAYS", -1)
        await node.delete_expired()
        assert await sara.ask(wire.Join, sara.room.code) == "no-such-room"


async def test_the_score_counts_each_game_until_the_evening_is_over(node):
    async with people(node.url, "Sara", "Omar") as (sara, omar):
        await begin([sara])
        await play_to_the_end(sara)
        assert [(each.games, each.wins) for each in sara.room.score] == [(1, 1 in sara.view.ending.seats)]
        node.registry.rooms[sara.room.code].lobby.evening.ends = 1
        await omar.ask(wire.Join, sara.room.code)
        assert omar.room.score == ()


@pytest.mark.parametrize(("talk_time", "seconds"), [("short", 30), ("longer", 240), ("untimed", None)])
async def test_the_time_to_talk_is_apart_from_the_pace(node, talk_time, seconds):
    async with people(node.url, "Sara") as (sara,):
        await begin([sara], players=5, settings={"pace": "standard", "talk_time": talk_time})
        room = node.registry.rooms[sara.room.code]
        room.match.use_control("fast-forward")
        room.publish()
        await until(lambda: sara.view.ending)
    lengths = {each.phase: each.seconds for each in sara.told(ev.PhaseEvent)}
    assert (lengths["discussion"], lengths["night"]) == (seconds, 35)
