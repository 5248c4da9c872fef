import asyncio
import json
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.client import until
from support.online import NAMES, Person, begin, gather, node_in, people, reach
from voicegame.protocol import codec
from voicegame.protocol import events as ev
from voicegame.protocol import messages as wire
from voicegame.server import limits
from voicegame.server.rooms import attendance, seating
from voicegame.words.phrasebook import Phrasebook

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=3),
)
LEGAL_AT_ANY_TIME = (wire.Leave, wire.Browse, wire.Block, wire.DeleteAccount, wire.ChangePassword, wire.Hand)
REQUESTS = [kind for kind in wire.ClientMessage.__args__ if kind is not wire.Hello]


@pytest.fixture
async def node(tmp_path):
    async with node_in(tmp_path) as node:
        yield node


def bots(person):
    return person.room.plan.players - sum(not member.watching for member in person.room.members)


async def test_a_bot_leaves_for_each_person_and_the_host_arranges_the_rest(node):
    async with people(node.url, *NAMES[:6]) as (sara, *others):
        await gather([sara])
        counts = [bots(sara)]
        for other in others:
            await other.ask(wire.Join, sara.room.code)
            counts.append(bots(other))
        assert counts == [4, 3, 2, 1, 0, 0]
        assert await others[0].ask(wire.Arrange, wire.Plan(players=9)) == "host-only"
        assert await others[0].act("start") == "host-only"
        assert await sara.ask(wire.Arrange, wire.Plan(players=26)) == "table-size"
        assert (
            await sara.ask(wire.Arrange, wire.Plan(roles=("killer", *["citizen"] * 4))) == "too-many-people"
        )
        assert await sara.ask(wire.Arrange, wire.Plan(players=25)) == "accepted"
        assert await sara.act("start") == "accepted"
        assert len(sara.view.players) == 25


async def test_the_host_passes_on_and_the_last_to_leave_closes_the_room(node):
    async with people(node.url, "Sara", "Omar") as (sara, omar):
        await gather([sara, omar], public=True)
        await sara.ask(wire.Leave)
        await sara.ask(wire.Browse)
        assert (
            [room.host.account for room in sara.sent(wire.Rooms)[-1].rooms] == [omar.id] == [omar.room.host]
        )
        await omar.ask(wire.Leave)
        await sara.ask(wire.Browse)
        assert not sara.sent(wire.Rooms)[-1].rooms
        assert await sara.ask(wire.Join, omar.room.code) == "no-such-room"


async def test_find_a_game_matches_language_and_pace_and_keeps_the_blocked_apart(node):
    slow = {"settings": {"pace": "slow"}}
    wishes = [{"language": "ar", **slow}] * 2 + [{"language": "en", **slow}, {"language": "ar"}]
    async with people(node.url, *NAMES[:6]) as (*crowd, blocked, private):
        await gather([private], **wishes[0])
        await asyncio.gather(
            *(one.ask(wire.Find, wire.Plan(**wish)) for one, wish in zip(crowd, wishes, strict=True))
        )
        for person in (crowd[0], private):
            await person.ask(wire.Block, blocked.id)
        assert await blocked.ask(wire.Join, private.room.code) == "barred"
        await blocked.ask(wire.Find, wire.Plan(**wishes[0]))
        codes = [person.room.code for person in (*crowd, blocked, private)]
        assert (codes[0] == codes[1], len(set(codes))) == (True, 5)


async def test_a_majority_can_remove_somebody_whose_seat_goes_to_a_bot(node):
    async with people(node.url, *NAMES[:4]) as crowd:
        await begin(crowd)
        sara, omar, layla, _ = crowd
        for _ in range(2):
            await omar.ask(wire.Kick, sara.id)
        assert omar.room.members[0].votes_out == 1
        await layla.ask(wire.Kick, sara.id)
        await until(lambda: sara.sent(wire.Outside))
        assert (layla.room.host, len(layla.view.living)) == (omar.id, 5)
        assert await sara.act("done") == "no-game"
        assert await sara.ask(wire.Join, omar.room.code) == "barred"


async def test_a_spectator_learns_only_what_is_public(node):
    async with people(node.url, "Sara", "Omar") as (sara, omar):
        await begin([sara], players=25)
        await omar.ask(wire.Join, sara.room.code)
        assert await omar.act("say", text="hello") == "watching"
        while not sara.view.ending:
            await sara.act("move-on" if wire.Choice("move-on") in sara.choices else "fast-forward")
        await until(lambda: omar.view.ending)
        phase = ""
        for event in omar.events:
            phase = event.phase if isinstance(event, ev.PhaseEvent) else phase
            assert event.kind not in ("role", "team", "found", "marked")
            assert phase != "night" or event.kind in ("phase", "dawn", "left", "ended")
        await sara.act("start")
        await until(lambda: omar.view.seat == 2 and omar.view.role)


async def test_when_a_target_leaves_the_threshold_is_announced_and_the_voters_vote_again(node):
    async with people(node.url, *NAMES[:6]) as crowd:
        await begin(crowd, roles=("killer", *["citizen"] * 5))
        await reach(crowd, "vote")
        sara, leaver = crowd[0], next(each for each in crowd[1:] if each.view.role == "citizen")
        await sara.act("vote", leaver.view.seat)
        assert (sara.view.phase.needed, sara.choices[0].due) == (4, False)
        await leaver.ask(wire.Leave)
        await until(lambda: len(sara.view.living) == 5)
        assert (sara.view.phase.needed, sara.choices[0].due, sara.view.ballots) == (3, True, {})


async def test_a_player_returns_while_the_old_connection_is_still_open(node):
    async with people(node.url, "Sara") as (old,):
        await begin([old])
        await reach([old], "discussion")
        async with Person(node.url, "Sara", old.connection.token) as new:
            await until(lambda: new.events and old.sent(wire.Outside))
            assert new.events[: len(old.events)] == old.events
            assert await old.act("done") == "no-game"


async def test_a_bot_holds_an_absent_or_idle_seat_until_its_player_is_back(node):
    async with people(node.url, *NAMES[:5]) as crowd:
        await begin(crowd)
        sara, omar, layla = crowd[:3]
        await sara.vanish()
        await until(lambda: omar.room.members[0].away)
        await node.registry.check_attendance(attendance.GRACE_SECONDS + 1)
        await until(lambda: omar.room.members[0].held)
        assert omar.room.host == omar.id
        # Nobody is named for holding up the night, which would tell that they have a role.
        await node.registry.check_attendance(2 * attendance.IDLE_SECONDS + 1)
        await until(lambda: omar.view.phase.phase == "discussion")
        assert [member.held for member in omar.room.members] == [True, False, False, False, False]
        idle = next(each for each in (omar, layla) if each.view.is_alive)
        await node.registry.check_attendance(2 * attendance.IDLE_SECONDS + 1)
        await until(lambda: idle.room.members[idle.view.seat - 1].held)
        await idle.act("done")
        assert not idle.room.members[idle.view.seat - 1].held
        async with Person(node.url, "Sara", sara.connection.token):
            await until(lambda: not omar.room.members[0].held)


async def test_a_deserted_room_closes_in_the_end(node):
    async with people(node.url, "Sara", "Omar") as (sara, omar):
        await begin([sara])
        await gather([omar])
    await until(lambda: not node.server.sessions)
    await node.registry.check_attendance(attendance.LOBBY_GRACE_SECONDS + 1)
    assert list(node.registry.rooms) == [sara.room.code]
    await node.registry.check_attendance(attendance.DESERTED_SECONDS)
    assert not node.registry.rooms


async def test_names_that_sound_alike_are_told_apart(node):
    async with people(node.url, "Sara", "Sarah", "Omar") as crowd:
        await begin(crowd, players=25)
        names = [player.name("en") for player in crowd[2].view.players]
        assert names[:3] == ["Sara Falcon", "Sarah Cedar", "Omar"]
        assert len({seating.nicknamed(crowd[0].account.player, n).name("ar") for n in range(51)}) == 51


@given(st.sampled_from(REQUESTS), st.data())
def test_the_decoder_never_raises(kind, data):
    fields = data.draw(st.dictionaries(st.sampled_from(kind.__struct_fields__), JSON))
    frame = json.dumps({"type": kind.__struct_config__.tag, "id": 1, **fields})
    for each in (frame, frame[: data.draw(st.integers(0, len(frame)))]):
        assert type(codec.decode_from_client(each)) in (kind, type(None))


def test_nesting_is_limited_but_brackets_in_text_are_not():
    assert codec.decode_from_client('{"type":"leave","id":1,"x":' + "[" * 8 + "]" * 8 + "}") is None
    assert codec.decode_from_client(codec.encode(wire.Act(1, "", "say", text='\\"[' * 99)))


async def test_a_live_room_refuses_whatever_a_citizen_throws_at_it_and_tells_nothing(
    node, monkeypatch, caplog
):
    monkeypatch.setattr(limits, "REQUESTS", limits.REQUESTS._replace(most=10_000))
    monkeypatch.setattr(limits, "FLOOD", limits.FLOOD._replace(most=10_000))
    rng, words = Random(7), Phrasebook("en")
    async with people(node.url, *NAMES[:6]) as crowd:
        await begin(crowd, roles=("killer", "detective", *["citizen"] * 4))
        rogue = next(each for each in crowd[1:] if each.view.role == "citizen")
        state, inboxes = (
            node.registry.rooms[rogue.room.code].match.table.state,
            [len(each.inbox) for each in crowd],
        )
        plans = [{"players": 10**30}, {"rules": "x"}, {"roles": ["killer"] * 99}, {"settings": {"": ""}}, {}]
        junk = [None, -1, 0, 2**64, 1e308, "", "\x00", "x" * 3000, [], [[2]], {}, True, "o" * 40]
        likely = {
            "phase_id": [rogue.phase_id],
            "action": ["kill", "investigate", "vote", "say", "start", "move-on", "pause", "claim", "ready"],
            "args": [[seat] for seat in range(-1, 8)],
            "account": [rogue.id, 999],
            "plan": plans,
            "player": [{"names": {"en": "\x1b[2J"}, "gender": "male", "account": crowd[0].id}],
        }
        kinds = [each for each in REQUESTS if each not in LEGAL_AT_ANY_TIME]
        for number in range(1000, 2500):
            kind = rng.choice([*kinds, *[wire.Act] * 8])
            fields = {
                name: rng.choice(likely.get(name, junk) if rng.random() < 0.9 else junk)
                for name in kind.__struct_fields__
            }
            forged = {"seat": 1, "actor": 1, "type": kind.__struct_config__.tag}
            await rogue.connection._socket.send(json.dumps({**fields, **forged, "id": number})[:8000])
            answer = await rogue._answers.get()
            assert isinstance(answer, wire.Refused), (kind, fields)
            assert words(f"refused-{answer.reason}", **answer.details)
            assert "killer" not in str(answer) or answer.reason == "unknown-role"
        assert node.registry.rooms[rogue.room.code].match.table.state == state
        for person, before in zip(crowd, inboxes, strict=True):
            assert all(isinstance(each, wire.Refused) and person is rogue for each in person.inbox[before:])
        assert not caplog.records


async def test_commands_are_limited_in_rate(node):
    async with people(node.url, "Sara") as (sara,):
        await gather([sara])
        assert "too-fast" in [await sara.act("dance") for _ in range(3 * limits.REQUESTS.most)]
