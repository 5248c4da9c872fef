"""Nobody spoils a room: on one node, and on two that share PostgreSQL."""

import asyncio
from contextlib import AsyncExitStack

import pytest

from support.client import until
from support.online import NAMES, Person, begin, gather, hurry, nodes_on, people, reach
from voicegame.protocol import events as ev
from voicegame.protocol import messages as wire
from voicegame.server import limits

ROLES = ("killer", *["citizen"] * 4)


@pytest.fixture
async def nodes(database):
    async with nodes_on(database, 2 if database.startswith("postgresql") else 1) as nodes:
        yield nodes


@pytest.fixture
async def come(nodes):
    """Brings in guests, who take turns among the nodes."""
    async with AsyncExitStack() as stack:

        async def come(*names):
            urls = (nodes[number % len(nodes)].url for number in range(len(names)))
            arrivals = (people(url, name, guests=True) for url, name in zip(urls, names, strict=True))
            return [(await stack.enter_async_context(each))[0] for each in arrivals]

        yield come


async def pass_time(nodes, seconds):
    for node in nodes:
        await node.registry.check_attendance(seconds)


async def test_the_living_hear_nothing_of_the_dead_or_of_watchers(come):
    *crowd, watcher = await come(*NAMES[:6])
    await begin(crowd, roles=ROLES)
    dead = next(each for each in crowd[1:] if each.view.role == "citizen")
    living, code = [each for each in crowd if each is not dead], dead.room.code
    await dead.ask(wire.Leave)
    await until(lambda: all(each.told(ev.LeftEvent) for each in living))
    before = [len(each.inbox) for each in living]
    assert await dead.rename("Seat 3 is mafia") == "name"
    for person in (dead, watcher):
        person.game = ""
        assert await person.ask(wire.Join, code) == "accepted"
        assert await person.rename(f"Trust {living[0].name}") == "accepted"
        assert await person.ask(wire.Kick, living[1].id) == "players-decide"
    for person, count in zip(living, before, strict=True):
        assert await person.ask(wire.Browse) == "accepted"
        assert [type(each) for each in person.inbox[count:]] == [wire.Rooms, wire.Accepted]


async def test_only_the_one_who_floods_is_slowed_and_reconnecting_does_not_help(come):
    crowd = await come(*NAMES[:5])
    await begin(crowd, roles=ROLES)
    await reach(crowd, "discussion")
    pest, other = [each for each in crowd if each.view.is_alive][:2]
    answers = [await pest.act(action) for action in ("done", "retract") * (limits.CHANGES.most + 1)]
    assert answers[-1] == "too-fast"
    pest.cut()
    assert await pest.act("retract") == "too-fast"
    assert [await other.act("say", text="Hello"), await other.act("done")] == ["accepted"] * 2


async def test_in_a_public_game_the_host_has_one_vote_and_a_removal_cannot_be_dodged(come):
    host, target, second, third, _ = crowd = await come(*NAMES[:5])
    await begin(crowd, roles=ROLES, public=True)
    for voter in (host, second):
        assert await voter.ask(wire.Kick, target.id) == "accepted"
    target.cut()
    await target.ask(wire.Browse)
    assert (target.room.members[1].votes_out, target.sent(wire.Outside)) == (2, [])
    await third.ask(wire.Kick, target.id)
    await until(lambda: target.sent(wire.Outside))
    assert await target.ask(wire.Join, host.room.code) == "barred"


async def test_votes_stand_when_their_target_leaves_and_comes_back(come):
    _, target, first, second, third = crowd = await come(*NAMES[:5])
    await gather(crowd)
    await first.ask(wire.Kick, target.id)
    await target.ask(wire.Leave)
    await second.ask(wire.Kick, target.id)
    await target.ask(wire.Join, first.room.code)
    assert target.room.members[-1].votes_out == 2
    await target.ask(wire.Leave)
    await third.ask(wire.Kick, target.id)
    assert await target.ask(wire.Join, first.room.code) == "barred"


async def test_among_strangers_pausing_and_ending_take_a_vote_of_the_living(come, nodes):
    crowd = await come(*NAMES[:5])
    await begin(crowd, roles=ROLES, public=True)
    for person in crowd[:2]:
        await person.act("pause")
    await pass_time(nodes, 61)
    for person in crowd[2:]:
        assert not person.view.is_paused
        await person.act("pause")
    assert [notice.details["count"] for notice in crowd[4].sent(wire.Notice)] == [1, 2, 1, 2]
    assert await crowd[0].act("done") == "paused"
    await pass_time(nodes, 301)
    await until(lambda: crowd[0].told(ev.ResumedEvent))
    for person in crowd[:3]:
        assert not person.view.ending
        await person.act("end-game")
    assert crowd[2].view.ending.winner == ev.ABANDONED


async def test_an_idle_public_host_is_replaced_and_find_does_not_lead_back(come, nodes):
    idle, waiting, impatient = await come(*NAMES[:3])
    for person in (idle, waiting, impatient):
        await person.ask(wire.Find)
    assert impatient.room.code == idle.room.code
    await impatient.ask(wire.Leave)
    await impatient.ask(wire.Find)
    assert impatient.room.code != idle.room.code
    for seconds in (1, 60, 30):
        await pass_time(nodes, seconds)
    await until(lambda: idle.room.host == waiting.id)
    assert idle.sent(wire.Notice) == [wire.Notice("host-idle", {"seconds": 30})]


async def test_eight_requests_at_once_make_one_room(come, nodes):
    (sara,) = await come("Sara")
    async with AsyncExitStack() as stack:
        devices = [
            Person(nodes[number % len(nodes)].url, "Sara", sara.connection.token) for number in range(8)
        ]
        for device in devices:
            await stack.enter_async_context(device)
        answers = await asyncio.gather(*(device.ask(wire.Create) for device in devices))
        assert answers.count("accepted") == sum(len(node.registry.rooms) for node in nodes) == 1


async def test_a_bot_in_a_persons_seat_makes_her_moves_and_says_nothing(come, nodes):
    host, jenny = crowd = await come("Sara", "Jenny")
    await begin(crowd, players=12)
    await jenny.vanish()
    await until(lambda: host.room.members[1].away)
    await pass_time(nodes, 31)
    while not host.view.ending:
        await host.act("accuse", 2)
        await hurry(host)
    assert [each for each in host.told(ev.StatedEvent | ev.SaidEvent) if each.actor == 2] == []
