"""A client comes back to a server whose database has been restored from a backup."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from support.online import node_in
from support.raw_client import raw_client
from voicegame.protocol import events as ev
from voicegame.protocol import messages as wire
from voicegame.protocol.checksum import CHECKED_EVENTS, events_checksum
from voicegame.server.rooms.match import CHAT_REPLAYED
from voicegame.server.storage.copying import back_up

SARA, OMAR = "s" * 43, "o" * 43
NAMES = {SARA: "Sara", OMAR: "Omar"} | {name[0].lower() * 43: name for name in ("Huda", "Mona", "Yusuf")}


def chat(events):
    return [event.text for event in events if isinstance(event, ev.SaidEvent)]


@pytest.fixture
async def sara(tmp_path):
    """Her client, which saw two more lines of chat than are in `backup/server.db`."""
    async with node_in(tmp_path) as node, raw_client(node.url, client="sara") as sara:
        await sara.ask(wire.Register, "Sara", wire.Player({"en": "Sara"}, "female"), SARA)
        await sara.ask(wire.Create, wire.Plan("classic", 5, settings={"pace": "untimed"}))
        for token, name in list(NAMES.items())[1:]:
            async with raw_client(node.url) as other:
                await other.ask(wire.Register, name, wire.Player({"en": name}, "male"), token)
                assert await other.ask(wire.Join, sara.sent(wire.Room)[-1].code) == "accepted"
        await sara.act("start")
        await sara.act("move-on")
        assert await sara.act("say", text="kept") == "accepted"
        await asyncio.to_thread(back_up, str(tmp_path / "server.db"), tmp_path / "backup" / "server.db")
        for text in ("lost", "lost too"):
            assert await sara.act("say", text=text) == "accepted"
    return sara


@asynccontextmanager
async def returning(node, sara, **instead):
    game, events = sara.sent(wire.Seated)[-1].game, sara.events
    hello = {"game": game, "seen": len(events), "checksum": events_checksum(events)} | instead
    async with raw_client(node.url, sara.last_id, client="sara", token=SARA, **hello) as again:
        await again.receive_until(wire.Update)
        yield again


@pytest.mark.parametrize("new_lines", [0, 1, 2, 3])
async def test_the_game_is_sent_again_whether_or_not_it_has_moved_on(sara, tmp_path, new_lines):
    async with node_in(tmp_path / "backup") as node, raw_client(node.url, token=OMAR) as omar:
        await omar.receive_until(wire.Update)
        for _ in range(new_lines):
            assert await omar.act("say", text="new") == "accepted"
        async with returning(node, sara) as again:
            seated, update = again.sent(wire.Seated | wire.Update)
            assert (seated, update.first, update.missed) == (sara.sent(wire.Seated)[-1], 0, True)
            assert chat(update.events) == ["kept", *["new"] * new_lines]
            assert list(update.events[: len(sara.events) - 2]) == sara.events[:-2]


async def test_a_move_for_the_lost_game_is_late_and_the_next_counts_once(sara, tmp_path):
    async with node_in(tmp_path / "backup") as node, returning(node, sara) as again:
        assert await again.ask(wire.Act, sara.phase_id, "say", text="unanswered") == "late"
        assert await again.act("say", text="next") == "accepted"
        again.last_id -= 1
        assert await again.act("say", text="next") == "accepted"
        assert chat(again.events) == ["kept", "next"]


async def test_with_no_restore_only_what_was_missed_is_sent(sara, tmp_path):
    async with node_in(tmp_path) as node, returning(node, sara) as again:
        (update,) = again.sent(wire.Update)
        assert (update.first, update.events, update.phase_id) == (len(sara.events), (), sara.phase_id)


async def test_a_client_with_no_checksum_is_sent_nothing_twice_and_plays_on(sara, tmp_path):
    async with node_in(tmp_path / "backup") as node, returning(node, sara, checksum="") as again:
        (update,) = again.sent(wire.Update)
        assert (update.first, update.events) == (len(sara.events) - 2, ())
        assert await again.ask(wire.Act, sara.phase_id, "say", text="next") == "accepted"
        assert chat(again.events) == ["next"]


def test_chat_that_was_skipped_does_not_change_the_checksum():
    events = [ev.SaidEvent(actor=1, text=str(number)) for number in range(CHAT_REPLAYED + 50)]
    assert CHECKED_EVENTS <= CHAT_REPLAYED
    assert events_checksum([*[ev.SkippedEvent()] * 50, *events[50:]]) == events_checksum(events)
