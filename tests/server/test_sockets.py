"""The server as another client would meet it: JSON over a real WebSocket."""

import asyncio
import json
from itertools import count

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosedError, InvalidStatus

from voicegame.server.practice import running_practice_server

PLAYER = {"names": {"en": "Noor"}, "gender": "female"}
ONE_KILLER = ["killer", "doctor", "detective", "citizen", "citizen"]


class Client:
    def __init__(self, socket):
        self.socket, self.ids, self.inbox = socket, count(1), []

    async def receive(self):
        self.inbox.append(json.loads(await asyncio.wait_for(self.socket.recv(), 30)))
        return self.inbox[-1]

    async def ask(self, **message):
        await self.socket.send(json.dumps({"id": next(self.ids), **message}))
        while (answer := await self.receive())["type"] in ("seated", "update"):
            pass
        return answer.get("reason", answer["type"])

    async def act(self, action, *args, **more):
        return await self.ask(
            **{
                "type": "act",
                "phase_id": self.updates[-1]["phase_id"],
                "action": action,
                "args": args,
                **more,
            }
        )

    async def deal(self, role, **order):
        for seed in range(100):
            self.inbox.clear()
            await self.ask(type="practice", player=PLAYER, roles=ONE_KILLER, seed=seed, **order)
            if self.events("role")[0]["fact"] == role:
                return

    @property
    def updates(self):
        return [message for message in self.inbox if message["type"] == "update"]

    def events(self, kind=None):
        return [
            event for update in self.updates for event in update["events"] if kind in (None, event["kind"])
        ]


@pytest.fixture
async def url():
    async with running_practice_server() as address:
        yield address


@pytest.fixture
async def client(url):
    async with connect(url, proxy=None) as socket:
        client = Client(socket)
        assert await client.ask(type="hello", version=1) == "welcome"
        yield client


async def test_another_version_is_refused_by_name(client):
    assert await client.ask(type="hello", version=2) == "version"
    assert client.inbox[-1]["details"] == {"version": 1}


async def test_a_web_page_cannot_connect(url):
    with pytest.raises(InvalidStatus):
        await connect(url, proxy=None, origin="http://localhost")


@pytest.mark.parametrize(
    "frame", ["", "[]", '{"type":"act"}', '{"type":"leave","id":"x"}', b"\xff", '{"a":' + "[" * 4000]
)
async def test_a_malformed_message_is_refused_and_the_connection_goes_on(client, frame):
    await client.socket.send(frame)
    assert (await client.receive())["reason"] == "malformed"
    assert await client.ask(type="practice", player=PLAYER) == "accepted"


async def test_an_oversized_message_closes_the_connection(client):
    await client.socket.send("x" * 9000)
    with pytest.raises(ConnectionClosedError, match="too big"):
        await client.receive()


@pytest.mark.parametrize("name", ["", "123", "x" * 25, "a\x1b[2J"])
async def test_a_bad_name_is_refused(client, name):
    assert await client.ask(type="practice", player={**PLAYER, "names": {"en": name}}) == "name"


async def test_a_citizen_is_sent_nothing_at_all_during_the_night(client):
    await client.deal("citizen", speed=20)
    while not client.events("dawn"):
        await client.receive()
    night, dawn = client.updates[:2]
    assert [event["kind"] for event in night["events"]] == ["game", "role", "phase"]
    assert (dawn["first"], dawn["events"][0]["kind"]) == (3, "dawn")
    assert "killer" not in json.dumps([night["events"][1:], dawn["events"]])


async def test_a_command_for_a_closed_phase_is_not_applied_to_the_next(client):
    await client.deal("doctor")
    night = client.updates[-1]["phase_id"]
    await client.act("move-on")
    assert await client.act("done", phase_id=night) == "late"


async def test_a_resent_command_counts_once(client):
    await client.deal("killer")
    for _ in range(2):
        assert await client.act("say", text="hello", id=1000) == "accepted"
    assert len(client.events("said")) == 1


async def test_chat_is_cleaned_and_limited(client):
    await client.deal("killer")
    assert await client.act("say", text="x" * 301) == "chat-too-long"
    assert await client.act("say", text="\x01 \n") == "chat-empty"
    answers = [await client.act("say", text="a\x01\x1b[31m\nb\u202e") for _ in range(11)]
    assert answers == ["accepted"] * 10 + ["chat-too-fast"]
    assert client.events("said")[0]["text"] == "a[31m b"


async def test_a_paused_game_stands_still(client):
    await client.deal("killer", speed=50, settings={"pace": "slowest"})
    assert await client.act("pause") == "accepted"
    assert client.updates[-1]["choices"] == [{"action": "resume", "due": True}]
    assert await client.act("kill", 2) == "paused"
    assert await client.act("resume") == "accepted"
    assert await client.act("kill", 2) == "accepted"
