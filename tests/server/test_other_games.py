"""Rooms of the other rule sets: bots, a referee, and a restart."""

import pytest

from support.client import until
from support.online import NAMES, Person, begin, gather, node_in, people, reach
from voicegame.protocol import events as ev
from voicegame.protocol import messages as wire
from voicegame.server.rooms import attendance

UNTIMED = {"pace": "untimed"}


@pytest.mark.parametrize(("rules", "smallest"), [("negotiator", 8), ("wink", 6)])
async def test_bots_fill_a_room_to_the_smallest_table_and_it_outlives_a_restart(tmp_path, rules, smallest):
    async with node_in(tmp_path) as node, people(node.url, "Sara") as crowd:
        (sara,) = crowd
        await begin(crowd, rules=rules)
        assert [player.bot for player in sara.view.players] == [False, *[True] * (smallest - 1)]
        await reach(crowd, "poll" if rules == "negotiator" else "professions")
        token, code, events = sara.connection.token, sara.room.code, list(sara.events)
    async with node_in(tmp_path) as node, Person(node.url, "Sara", token) as sara:
        assert await sara.ask(wire.Join, code) == "accepted"
        await until(lambda: sara.choices)
        assert sara.events[: len(events)] == events
        while not sara.view.ending:
            await sara.act("move-on" if sara.view.is_alive else "fast-forward")


async def test_a_referee_hears_no_secret_and_can_speak_warn_and_expel_after_a_restart(tmp_path):
    async with node_in(tmp_path) as node, people(node.url, "Sara", "Omar", "Layla") as crowd:
        sara, omar, layla = crowd
        await gather(crowd)
        assert await omar.act("referee") == "no-referee"
        assert await sara.ask(wire.Arrange, wire.Plan("negotiator", settings=UNTIMED)) == "accepted"
        assert await omar.act("referee") == "accepted"
        assert await layla.act("referee") == "referee-taken"
        assert await layla.act("spectate") == "accepted"
        assert [member.referee for member in layla.room.members] == [False, True, False]
        await sara.act("start")
        await until(lambda: all(person.events for person in crowd))
        await reach(crowd, "turns")
        assert await layla.act("expel", 1) == "watching"
        assert await omar.act("yes") == "refereeing"
        assert await omar.act("say", text="Order!") == "accepted"
        await until(lambda: ev.SaidEvent(channel="table", text="Order!") in sara.events)
        assert not any(event.private for event in omar.events)
        token, code = omar.connection.token, omar.room.code
    async with node_in(tmp_path) as node, Person(node.url, "Omar", token) as omar:
        assert await omar.ask(wire.Join, code) == "accepted"
        await until(lambda: omar.choices)
        assert await omar.act("warn", 2) == "accepted"
        assert await omar.act("expel", 2) == "accepted"
        assert {ev.LeftEvent(2, "foul"), ev.ReportEvent(2, "not-expelled")}.intersection(omar.events)


async def test_a_listener_keeps_their_seat_through_a_long_discussion(tmp_path):
    async with node_in(tmp_path) as node, people(node.url, *NAMES[:6]) as crowd:
        await begin(crowd, rules="wink", settings={"pace": "standard"})
        room = node.registry.rooms[crowd[0].room.code]
        while room.match.table.state.phase.name != "discussion":
            room.match.use_control("move-on")
        room.publish()
        await node.registry.check_attendance(attendance.IDLE_SECONDS + 1)
        assert not any(member.held for member in room.lobby.members.values())
