import asyncio
import json
from contextlib import suppress

import pytest
from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from support.client import until
from support.online import Person, gather, node_in, people
from voicegame.protocol import messages as wire
from voicegame.runner.connection import UnreachableError
from voicegame.server import limits
from voicegame.server.storage.moderation import ModerationStore

PASSWORD = "كلمة السر ١"


@pytest.fixture
async def node(tmp_path):
    async with node_in(tmp_path, behind_proxy=True) as node:
        yield node


async def test_a_password_is_stored_only_as_argon2_and_a_token_as_a_digest(node, tmp_path):
    async with Person(node.url, "Sara") as sara:
        assert await sara.register("short") == "password-length"
        assert await sara.register(PASSWORD) == "accepted"
    stored = b"".join(path.read_bytes() for path in tmp_path.glob("server.db*"))
    assert b"$argon2id$" in stored
    assert PASSWORD.encode() not in stored
    assert sara.connection.token.encode() not in stored
    async with Person(node.url, "Sara", sara.connection.token) as again:
        assert again.account.name == "Sara"


@pytest.mark.parametrize(
    ("first", "second"), [("Sara", "SARA"), ("أحمد", "احمد"), ("لَيْلَى", "ليلي"), ("Abu Ali", "abuali")]
)
async def test_names_are_unique_after_folding(node, first, second):
    async with people(node.url, first), Person(node.url, second) as other:
        assert await other.register() == "name-taken"


async def test_a_new_password_signs_the_other_devices_out(node):
    async with Person(node.url, "Sara") as laptop, Person(node.url, "sara") as phone:
        await laptop.register(PASSWORD)
        assert await phone.sign_in("not the password") == "wrong-password"
        assert await phone.sign_in(PASSWORD) == "accepted"
        assert await laptop.ask(wire.ChangePassword, "a new password", "wrong") == "wrong-password"
        assert await laptop.ask(wire.ChangePassword, "a new password", PASSWORD) == "accepted"
        assert await phone.ask(wire.Create) == "sign-in-first"
        assert await phone.sign_in("a new password") == "accepted"
        assert await phone.ask(wire.SignOut) == "accepted"
        assert await phone.ask(wire.Browse) == "sign-in-first"
        assert await laptop.ask(wire.Browse) == "accepted"


async def test_a_device_key_cannot_be_thrown_away_but_its_account_can_be_deleted(node):
    async with people(node.url, "Sara") as (sara,), Person(node.url, "Sara") as other:
        assert await other.sign_in("") == "no-password"
        assert await sara.ask(wire.SignOut) == "only-key"
        await gather([sara])
        old_id = sara.id
        assert await sara.ask(wire.DeleteAccount) == "accepted"
        assert not node.registry.rooms
        assert await other.register() == "accepted"
        assert other.id != old_id


async def test_guessing_passwords_and_codes_is_limited_across_connections(node, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_PASSWORDS", limits.WRONG_PASSWORDS._replace(most=2))
    async with Person(node.url, "Sara") as sara:
        await sara.register(PASSWORD)
        answers = [await sara.ask(wire.Join, code) for code in ["111111", "x", "\x00'--", *["222222"] * 8]]
    assert answers == ["no-such-room"] * 10 + ["too-many-codes"]
    for expected in ("wrong-password", "wrong-password", "too-many-sign-ins"):
        async with Person(node.url, "Sara") as guesser:
            assert await guesser.sign_in("guess again") == expected


async def test_a_ban_takes_effect_on_somebody_who_is_connected(node):
    async with people(node.url, "Sara", "Omar") as (sara, omar):
        await gather([sara, omar])
        await ModerationStore(node.accounts.store.database).ban(omar.id, banned=True)
        await node.check_tokens()
        await until(lambda: len(sara.room.members) == 1)
    with pytest.raises(UnreachableError, match="banned"):
        await omar.connection.open()


async def test_connections_from_one_address_are_limited(node, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS_PER_ADDRESS", 1)

    def through_proxy(address):
        return connect(node.url, proxy=None, additional_headers={"X-Forwarded-For": address})

    async with through_proxy("2001:db8::1") as first, through_proxy("192.0.2.9, 2001:db8::2") as second:
        assert json.loads(await second.recv())["reason"] == "too-many-connections"
        await first.send('{"type": "hello", "version": 7}')
        assert json.loads(await first.recv())["reason"] == "version"


async def test_a_client_that_never_says_hello_is_let_go(node, monkeypatch):
    monkeypatch.setattr(limits, "HELLO_SECONDS", 0.05)
    async with connect(node.url, proxy=None) as socket, asyncio.timeout(30):
        await socket.wait_closed()
    await until(lambda: not node.server.sessions)


@pytest.mark.parametrize("frame", ["junk", '{"type":"leave","id":1}'])
async def test_a_flood_of_malformed_or_repeated_messages_is_cut_off(node, frame):
    async with connect(node.url, proxy=None, max_queue=None) as socket, asyncio.timeout(30):
        await socket.send('{"type":"hello","version":1}')
        with suppress(ConnectionClosed):
            for _ in range(2 * limits.FLOOD.most):
                await socket.send(frame)
        await socket.wait_closed()
