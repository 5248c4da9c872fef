"""Guests, limits that a club shares, and the operator's commands for accounts."""

import asyncio
import secrets
import sys
from contextlib import AsyncExitStack
from functools import partial

import pytest
from websockets.asyncio.client import connect

from support.client import until
from support.online import Person, begin, gather, node_in, people
from support.raw_client import raw_client
from voicegame.protocol import messages as wire
from voicegame.runner.connection import UnreachableError
from voicegame.server import limits
from voicegame.words.given_names import given_names
from voicegame.words.name_rules import why_not_a_name

PASSWORD = "open sesame"


@pytest.fixture
async def node(tmp_path):
    async with node_in(tmp_path, behind_proxy=True) as node:
        yield node


@pytest.fixture
async def come_from(node, monkeypatch):
    """Brings in a guest from that address."""
    async with AsyncExitStack() as stack:

        async def come(address, *, is_guest=True):
            through_proxy = partial(connect, additional_headers={"X-Forwarded-For": address})
            monkeypatch.setattr("support.raw_client.connect", through_proxy)
            client = await stack.enter_async_context(raw_client(node.url))
            if is_guest:
                await client.ask(wire.Guest, wire.Player({"en": "Huda"}, "female"), secrets.token_urlsafe(32))
            return client

        yield come


async def operate(tmp_path, *arguments, database="server.db"):
    command = (sys.executable, "-m", "voicegame", *arguments, "--database", tmp_path / database)
    process = await asyncio.create_subprocess_exec(*command, stdout=-1, stderr=-2)
    return (await process.communicate())[0].decode()


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        *((name, "reserved") for name in ("Narrator", "N a r r a t o r", "Narator", "You", "الراوي", "أنتِ")),
        *((name, "sentence") for name in ("Seat 3 is mafia", "Omar says", "عمر مافيا")),
        *((name, "signs") for name in ("Omar is mafia. Tarek", "Layla:", "Sara, Omar", "Sara👍")),
        ("Nаrrator", "scripts"),
        ("A777777777", "digits"),
        *((name, "") for name in ("علی\u200cرضا", "آنا", "O'Neil", "Anne-Marie", "Abu Ali 2", "عبد الله")),
    ],
)
def test_a_name_cannot_pass_for_the_narrators_words(name, kind):
    assert why_not_a_name(name) == kind


def test_no_given_name_is_refused():
    assert [name for given in given_names() for name in given.names.values() if why_not_a_name(name)] == []


async def test_an_older_account_with_a_refused_name_signs_in_and_sits_under_a_plain_one(node, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr("voicegame.server.rooms.seating.why_not_a_name", lambda name: "")
        async with Person(node.url, "Narrator") as old:
            assert await old.register(PASSWORD) == "accepted"
    async with Person(node.url, "Narrator") as old:
        assert await old.sign_in(PASSWORD) == "accepted"
        await gather([old])
        assert old.names == ["Player"]


async def test_a_guest_shares_a_name_keeps_a_seat_through_a_drop_and_makes_an_account(node):
    async with people(node.url, "Sara") as (sara,), people(node.url, "Sara", guests=True) as (guest,):
        await begin([sara, guest])
        assert len(set(sara.names)) == 2
        number, token = guest.id, guest.connection.token
        guest.cut()
        assert await guest.ask(wire.Register, "Sara", guest.account.player, token) == "name-taken"
        noor = wire.Player({"en": "Noor"}, "female")
        assert await guest.ask(wire.Register, "Noor", noor, token, PASSWORD) == "accepted"
        assert (guest.id, guest.account.guest, guest.view.seat) == (number, False, 2)
    async with Person(node.url, "Noor") as phone:
        assert await phone.sign_in(PASSWORD) == "accepted"
        await until(lambda: phone.view and phone.view.seat == 2)


async def test_a_club_behind_one_router_can_mistype_the_code(come_from):
    club = [await come_from("192.0.2.1") for _ in range(24)]
    await club[0].ask(wire.Create)
    for member in club[1:]:
        assert [await member.ask(wire.Join, code) for code in ("1", "2")] == ["no-such-room"] * 2
        assert await member.ask(wire.Join, club[0].sent(wire.Room)[0].code) == "accepted"


async def test_a_strangers_guesses_do_not_lock_the_owner_out(node, come_from, monkeypatch):
    monkeypatch.setattr(limits, "WRONG_PASSWORDS", limits.WRONG_PASSWORDS._replace(most=1))
    stranger, phone = [await come_from(address, is_guest=False) for address in ("192.0.2.1", "192.0.2.2")]
    async with Person(node.url, "Sara") as sara:
        await sara.register(PASSWORD)
        for expected in ("wrong-password", "too-many-sign-ins"):
            assert await stranger.ask(wire.SignIn, "Sara", "s" * 32, "a guess!") == expected
        assert await phone.ask(wire.SignIn, "Sara", "p" * 32, PASSWORD) == "accepted"
        assert await sara.ask(wire.ChangePassword, "a new password", PASSWORD) == "accepted"


async def test_one_address_cannot_crowd_the_list_of_rooms(come_from):
    for address in (*["192.0.2.1"] * 22, "192.0.2.2"):
        await (host := await come_from(address)).ask(wire.Create, wire.Plan(public=True))
    await host.ask(wire.Browse)
    assert host.sent(wire.Room)[0].code in [each.code for each in host.sent(wire.Rooms)[0].rooms[:2]]


async def test_the_least_used_token_goes_and_unused_guests_and_tokens_expire(node, monkeypatch):
    monkeypatch.setattr(limits, "TOKENS", 1)
    async with (
        people(node.url, "Omar") as (quick,),
        people(node.url, "Huda", guests=True) as (guest,),
        Person(node.url, "Sara") as laptop,
        Person(node.url, "Sara") as phone,
    ):
        await laptop.register(PASSWORD)
        await phone.sign_in(PASSWORD)
        assert await laptop.ask(wire.Browse) == "sign-in-first"
        for name in ("GUEST_DAYS", "TOKEN_DAYS"):
            monkeypatch.setattr(limits, name, -1)
        await node.delete_expired()
        answers = [await each.ask(wire.Browse) for each in (quick, guest, phone)]
        assert answers == ["accepted", "sign-in-first", "sign-in-first"]
        monkeypatch.setattr(limits, "ACCOUNT_DAYS", -1)
        await node.delete_expired()
        assert await phone.sign_in(PASSWORD) == "no-such-account"


@pytest.mark.slow
async def test_an_operator_finds_bans_and_resets_by_any_name_that_players_heard(node, tmp_path):
    async with people(node.url, "Sara", "Omar") as (_, omar), people(node.url, "Sara", guests=True):
        await omar.ask(wire.Rename, "Tarek", wire.Player({"en": "Tarek", "ar": "طارق"}, "male"))
    several, banned, mistyped = await asyncio.gather(
        operate(tmp_path, "ban", "sara"),
        operate(tmp_path, "ban", "omar", "--days", "2"),
        operate(tmp_path, "ban", "Sara", database="sever.db"),
    )
    assert "Account 1: Sara" in several
    assert "Account 3: Sara" in several
    assert banned == "Tarek is banned. Days: 2.\n"
    assert "database" in mistyped
    assert not list(tmp_path.glob("sever*"))
    with pytest.raises(UnreachableError, match="banned"):
        await omar.connection.open()
    listed, reset = await asyncio.gather(
        operate(tmp_path, "accounts", "طارق"), operate(tmp_path, "reset-password", "--account", "1")
    )
    assert "Banned until" in listed
    async with Person(node.url, "Sara") as sara:
        assert await sara.sign_in(reset.splitlines()[1]) == "accepted"
