"""Who hears whom by voice, on real sockets, whatever the clients send."""

import asyncio

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from support.client import until
from support.online import NAMES, Person, begin, gather, node_in, people, reach
from support.talker import Talker, settle, talkers, who_hears
from voicegame.protocol import events as ev
from voicegame.protocol import messages as wire
from voicegame.protocol import voice
from voicegame.server import limits
from voicegame.server.voice import speaking_queue

ROLES = ("killer", "silencer", *["citizen"] * 6)


@pytest.fixture
async def node(tmp_path):
    async with node_in(tmp_path) as node:
        yield node


async def audiences(crowd):
    """Everybody speaks, whether or not they may."""
    for talker in crowd:
        await talker.person.ask(wire.Hand)  # Its answer comes after the latest floor.
    return {speaker: await who_hears(speaker, crowd) for speaker in crowd}


def only(*groups):
    return {speaker: set(hearers) - {speaker} for speakers, hearers in groups for speaker in speakers}


async def test_each_voice_reaches_exactly_those_who_may_hear_it_in_every_phase(node):
    async with people(node.url, *NAMES, "Guest") as persons:
        await gather(persons, roles=ROLES, settings={"pace": "untimed"})
        async with talkers(persons) as crowd:
            assert await audiences(crowd) == only((crowd, crowd))
            await persons[0].act("start")
            await until(lambda: all(person.view and person.view.lineup for person in persons))
            *seated, watcher = crowd
            mafia = [each for each in seated if each.person.view.team]
            silencer = next(each for each in mafia if each.person.view.role == "silencer")
            dead, silenced, accused, *_ = (each for each in seated if each not in mafia)
            assert await audiences(crowd) == only((crowd, ()), (mafia, mafia))

            await silencer.person.act("kill", dead.person.view.seat)
            await silencer.person.act("silence", silenced.person.view.seat)
            await reach(persons, "discussion")
            by_day = only((crowd, crowd), ([dead, silenced, watcher], ()))
            assert await audiences(crowd) == by_day
            await reach(persons, "vote")
            assert await audiences(crowd) == by_day
            for each in seated:
                await each.person.act("vote", accused.person.view.seat)
            await reach(persons, "defence")
            assert await audiences(crowd) == only((crowd, ()), ([accused], crowd))
            await reach(persons, "night")
            lounge = [dead, accused]
            assert await audiences(crowd) == only((crowd, ()), (mafia, mafia), (lounge, lounge))
            await who_hears(dead, crowd)
            assert accused.heard == [(dead.person.id, True, b"sound")]


async def test_nothing_said_at_night_reaches_a_citizen_then_or_at_dawn(node):
    async with people(node.url, *NAMES[:5]) as persons:
        await begin(persons, roles=("killer", "godfather", *["citizen"] * 3))
        async with talkers(persons) as crowd:
            one, other = (each for each in crowd if each.person.view.team)
            town = [each for each in crowd if not each.person.view.team]
            before, night = [len(each.person.inbox) for each in town], one.floor.turn
            for turn in (night, night + 1, night - 1, 0):
                await one.speak(turn=turn % voice.TURNS, is_captioned=True)
            await settle(crowd)
            assert await one.person.ask(wire.Hand, True) == "accepted"
            assert await one.person.ask(wire.Caption, night, "Sara first") == "accepted"
            await settle(crowd)
            assert len(other.heard) == 1
            assert [len(each.person.inbox) for each in town] == before

            await reach(persons, "discussion")
            await until(lambda: one.floor.channel == "table")
            assert await who_hears(one, crowd, turn=night) == set()
            assert await one.person.ask(wire.Caption, night, "then Omar") == "accepted"
            assert await one.person.ask(wire.Caption, (night + 9) % voice.TURNS, "lost") == "caption-late"
            assert await one.person.ask(wire.Caption, one.floor.turn, "unspoken") == "caption-late"
            assert await who_hears(one, crowd, is_captioned=True) == set(crowd) - {one}
            assert await one.person.ask(wire.Caption, one.floor.turn, "Good morning") == "accepted"
            await until(lambda: all("Good morning" in person.chat for person in persons))
            for each in crowd:
                secrets = ["Sara first", "then Omar"] * (each not in town)
                captions = [
                    event.text for event in each.person.told(ev.SaidEvent) if event.medium == "caption"
                ]
                assert captions == [*secrets, "Good morning"]
            day = one.floor.turn
            await reach(persons, "night")
            await reach(persons, "discussion")
            assert await one.person.ask(wire.Caption, day, "what I learned last night") == "caption-late"


async def test_a_room_can_be_text_only_or_require_captions(node):
    async with people(node.url, "Sara", "Omar") as persons:
        await gather(persons, talk="captions")
        async with talkers(persons) as crowd:
            sara, omar = crowd
            assert await who_hears(sara, crowd) == set()
            assert await who_hears(sara, crowd, is_captioned=True) == {omar}
            await sara.person.ask(wire.Caption, sara.floor.turn, "Hello")
            await until(lambda: omar.person.sent(wire.Said))
            assert omar.person.sent(wire.Said) == [wire.Said(sara.person.account.player, "Hello", True)]
            await sara.person.ask(wire.Arrange, wire.Plan(talk="text"))
            assert await who_hears(sara, crowd, is_captioned=True) == set()


async def test_finding_a_game_honours_a_need_for_captions_or_text(node):
    async with people(node.url, *NAMES[:5]) as crowd:
        for person, talk in zip(crowd, ("voice", "text", "captions", "voice", "text"), strict=True):
            assert await person.ask(wire.Find, wire.Plan(talk=talk)) == "accepted"
        loud, quiet, *others = (person.room.code for person in crowd)
        assert others == [quiet, loud, quiet] != [loud] * 3


async def test_a_queue_lets_one_speak_at_a_time_and_moves_on(node, monkeypatch):
    async with people(node.url, *NAMES[:3]) as persons:
        await gather(persons, queue=True)
        async with talkers(persons) as crowd:
            sara, omar, layla = crowd
            assert await who_hears(sara, crowd) == set()
            for talker in (omar, sara, layla):
                await talker.person.ask(wire.Hand, True)
            assert layla.floor.queue == (omar.person.id, sara.person.id, layla.person.id)
            assert [await who_hears(each, crowd) for each in crowd] == [set(), {sara, layla}, set()]
            monkeypatch.setattr(speaking_queue, "LONGEST_SECONDS", 0.01)
            await omar.person.ask(wire.Hand)
            await until(lambda: sara.floor.queue == (layla.person.id,))
            assert [await who_hears(each, crowd) for each in crowd] == [set(), set(), {sara, omar}]


async def test_a_voice_socket_needs_a_ticket_and_lasts_only_as_long_as_its_owner(node):
    async with people(node.url, *NAMES[:3]) as persons:
        await gather(persons)
        for ticket in ("", "guess", b"\x00\x01"):
            async with connect(node.url + voice.PATH, proxy=None) as socket:
                await socket.send(ticket)
                with pytest.raises(ConnectionClosed):
                    await socket.recv()
        async with talkers(persons) as crowd:
            sara, omar, layla = crowd
            await sara.person.ask(wire.Kick, layla.person.id)
            assert await who_hears(layla, crowd) == set()
            assert await who_hears(sara, crowd) == {omar}
            await omar.person.vanish()
            await omar.socket.wait_closed()
            async with Person(node.url, "Omar", omar.person.connection.token) as again:
                await until(lambda: again.room)
                async with Talker(again) as back:
                    assert await who_hears(back, [sara, back]) == {sara}


async def test_malformed_oversized_and_too_many_frames_are_dropped(node):
    async with people(node.url, "Sara", "Omar") as persons:
        await gather(persons)
        async with talkers(persons) as crowd:
            sara, omar = crowd
            for frame in (b"", b"\x01", "text"):
                await sara.socket.send(frame)
            await sara.speak(b"")
            assert await who_hears(sara, crowd, packet=bytes(voice.MAX_PACKET_BYTES + 1)) == set()
            loop = asyncio.get_running_loop()
            start = loop.time()
            for _ in range(1000):
                await sara.speak()
            await settle(crowd)
            allowed = (loop.time() - start + limits.VOICE_BURST_SECONDS) * limits.VOICE_FRAMES_PER_SECOND
            assert 0 < len(omar.heard) <= allowed + 1
