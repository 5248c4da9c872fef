"""A browser's seat, through real sockets, with a stand-in for the page."""

import json
import re
from contextlib import AsyncExitStack
from random import Random

import pytest
from websockets.asyncio.client import connect

from support.browser import server_in
from support.client import until
from support.online import NAMES, begin, gather, people, reach
from support.page_client import PageClient
from voicegame.cli.serving import NodeOptions, running_server
from voicegame.protocol import messages as wire
from voicegame.protocol import voice
from voicegame.server import limits as server_limits
from voicegame.server.sessions.accounts import digest
from voicegame.web import limits, messages

UNTIMED = {"pace": "untimed"}


@pytest.fixture
async def table(node, deal):
    """Four people, and a page in seat 5 that is a citizen's."""
    deal("killer", *["citizen"] * 4)
    async with people(node.url, *NAMES[:4]) as crowd:
        await gather(crowd, roles=("killer", *["citizen"] * 4), settings=UNTIMED)
        async with PageClient(
            node.url, f"join/{crowd[0].room.code}", voiceChat="", hasRecogniser=True
        ) as page:
            await page.hears("Room code")
            await crowd[0].act("start")
            await page.hears("Night 1.")
            yield crowd, page


async def reach_together(crowd, page, phase):
    await reach(crowd, phase)
    await until(lambda: page.menu["moment"][0] == crowd[0].phase_id)


async def test_a_tap_that_was_meant_for_another_phase_or_menu_does_nothing(table):
    crowd, page = table
    await reach_together(crowd, page, "discussion")
    discussion = page.menu
    await page.tap("Accuse")
    accusing = page.menu
    await reach_together(crowd, page, "vote")
    await page.tap("Omar", accusing)
    await page.tap("Done", discussion)
    assert page.story[-2:] == ["The choices changed as you pressed, so nothing was done."] * 2
    await page.tap("Omar")
    await page.hears("You vote for Omar.")
    assert page.latest["table"]["people"][1]["votes"] == "one vote"


async def test_a_page_that_comes_back_hears_what_it_missed_and_is_away_meanwhile(table):
    crowd, page = table
    await page.__aexit__()
    await until(lambda: crowd[0].room.members[4].away)
    await crowd[0].act("kill", 2)
    await reach(crowd, "discussion")
    page.story.clear()
    page.spoken.clear()
    await page.__aenter__()
    await until(lambda: "Omar was killed." in page.spoken)
    assert not any("Room code" in line or "Your role" in line for line in page.story)


async def test_another_tab_takes_the_seat_with_its_story(node, table):
    _, page = table
    async with PageClient(node.url, **{**page.hello, "lines": 0}) as copy:
        assert copy.story[: len(page.story)] == page.story
        await page.socket.wait_closed()
        assert page.socket.close_code == messages.MOVED


async def test_a_second_tab_takes_over_a_game_against_bots(node):
    async with PageClient(node.url) as first:
        await first.tap("Play against bots")
        await first.hears("Night 1.")
        await first.type("move on")
        async with PageClient(node.url, "#practice", browser=first.hello["browser"]) as second:
            await until(lambda: second.latest["table"]["heading"] == "Discussion")
            await first.socket.wait_closed()
            assert first.socket.close_code == messages.MOVED


async def test_swapping_two_hidden_roles_changes_nothing_that_a_browser_is_sent(tmp_path, deal):
    async def all_that_is_sent(folder, *roles):
        deal(*roles)
        async with server_in(folder) as node, people(node.url, *NAMES[:5]) as crowd:
            await gather(crowd, roles=roles, settings=UNTIMED)
            async with PageClient(node.url, f"join/{crowd[0].room.code}", "Jenny", voiceChat="") as page:

                async def step(person, *move, told="", **text):
                    assert await person.act(*move, **text) == "accepted"
                    await page.hears(told)
                    await page.type("add a bot")  # Its refusal comes from the room, after any other news.
                    await until(lambda: page.story[-1] == page.spoken[-1] == "Only the host can do that.")
                    page.spoken.append("")

                await page.hears("Press Microphone")
                await step(crowd[0], "start")
                page.inbox.clear()
                killer, detective = (crowd[roles.index(role)] for role in ("killer", "detective"))
                await step(killer, "say", text="Noor, then")
                await step(killer, "kill", 5)
                await step(detective, "investigate", 1)
                for _ in range(2):
                    await step(crowd[0], "move-on")
                await step(crowd[1], "vote", 3, told="Omar votes for Layla.")  # Votes are gathered first.
                assert "Noor was killed." in page.story
                kinds = ("line", "menu", "table", "clock", "status", "voices", "microphone")
                sent = [each for each in page.inbox if each["type"] in kinds]
                sent += [each for each in page.inbox if each["type"] not in (*kinds, "say", "hush", "ping")]
                return re.sub(r"join/\d+#\w+", "", json.dumps(sent)), " ".join(page.spoken), page.voice

    one = await all_that_is_sent(tmp_path / "a", "citizen", "killer", "detective", *["citizen"] * 3)
    other = await all_that_is_sent(tmp_path / "b", "citizen", "detective", "killer", *["citizen"] * 3)
    assert one[0] == other[0]
    for sent, spoken, frames in (one, other):
        assert not re.search(
            "Noor, then|killer|detective", sent + spoken.partition("Night 1.")[2], re.IGNORECASE
        )
        assert not frames


async def test_sound_from_an_earlier_permit_is_dropped_and_a_muted_voice_is_not_sent(node, table):
    crowd, page = table
    await reach_together(crowd, page, "discussion")
    async with connect(node.url + voice.PATH, proxy=None) as sara:
        await sara.send(crowd[0].room.ticket)
        await until(lambda: crowd[0].sent(wire.Floor))
        await page.send("press", action="microphone")
        await until(lambda: page.latest["microphone"]["permit"])
        permit = page.latest["microphone"]["permit"]
        for number, packet in ((permit + 1, b"stale"), (0, b"none"), (permit, b"hello")):
            await page.socket.send(messages.SPOKEN.pack(number) + packet)
        assert (await sara.recv())[voice.HEARD.size :] == b"hello"
        spoken = voice.SPOKEN.pack(crowd[0].sent(wire.Floor)[-1].turn, False)
        await sara.send(spoken + b"one")
        await until(lambda: page.voice)
        await page.type("mute Sara")
        await sara.send(spoken + b"two")
        await page.type("who is talking")
        assert page.voice == [messages.HEARD.pack(crowd[0].id) + b"one"]


async def test_spoken_commands_wait_for_consent_and_a_doubtful_vote_is_asked_about(table):
    crowd, page = table

    async def speak(text, confidence):
        await page.send("utterance", stage="began")
        await page.send("utterance", stage="heard", text=text, confidence=confidence)
        await page.settle()

    await reach_together(crowd, page, "vote")
    await speak("vote for Omar", 1)
    for label in ("Settings", "Listening", "Hands-free"):
        await page.tap(label)
    assert "the browser's maker may receive the sound" in page.menu["title"]
    assert not any(each["listens"] for each in page.inbox if each["type"] == "status")
    for label in ("Yes", "Back"):
        await page.tap(label)
    assert page.latest["status"]["listens"]
    await speak("don't vote for Omar", 1)
    await speak("vote for Layla", 0.5)
    assert "Vote for Layla" in page.menu["title"]
    assert not crowd[0].view.ballots
    await speak("no", 0.9)
    await speak("Vote for Omar.", 0.9)
    await until(lambda: crowd[0].view.ballots == {5: ("vote", (2,))})


async def test_notes_settings_and_past_games_stay_in_the_browser_and_a_bot_game_outlasts_the_server(database):
    async with running_server(NodeOptions(database, port=0)) as node, PageClient(node.url) as page:
        await page.tap("Play against bots")
        await page.hears("Night 1.")
        role = next(line for line in page.story if line.startswith("Your role"))
        for line in ("note a zebra", "slower"):
            await page.type(line)
        page.hello["link"] += page.latest["status"]["place"]
        assert "zebra" not in await node.practice_games.load(digest(page.hello["browser"]))
    async with running_server(NodeOptions(database, port=0)) as node:
        page.url, page.story = node.url, []
        async with page:
            await page.hears(role)
            await page.type("my notes")
            await page.hears("zebra")
            assert page.latest["say"]["rate"] < 1
            while "Play again" not in page.labels:
                await page.type("fast forward" if "Fast-forward to the end" in page.labels else "move on")
            await page.type("past games")
            await page.tap("1")
            await page.tap("Save")
            assert "zebra" in page.latest["download"]["text"]


async def test_a_seat_follows_its_room_to_another_node_and_counts_against_the_visitor(postgres):
    async with AsyncExitStack() as stack:
        one, other = [
            await stack.enter_async_context(running_server(NodeOptions(postgres, port=0, behind_proxy=True)))
            for _ in range(2)
        ]
        for node in (one, other):
            await node.renew_lease()
        async with people(other.url, "Sara") as (sara,):
            await begin([sara])
            async with PageClient(
                one.url, f"join/{sara.room.code}", headers={"X-Forwarded-For": "192.0.2.7"}
            ) as page:
                await page.hears("Room code")
                assert other.server.connections_by_address["192.0.2.7/32"] == 1
        forged = {"Voicegame-Visitor": f"192.0.2.8/32;{'0' * 64}"}
        async with connect(other.url, proxy=None, additional_headers=forged):
            assert "192.0.2.8/32" not in other.server.connections_by_address


async def test_a_seat_reaches_no_server_but_its_own(node, tmp_path):
    async with server_in(tmp_path / "other") as other:
        page = PageClient(node.url)
        known = {"urls": [node.url], "name": "Noor", "token": "t" * 40, "nodes": [other.url]}
        page.files["servers.json"] = json.dumps({"version": 1, "servers": [known]})
        async with page:
            await page.tap("Play with friends")
            await page.tap("As a guest")
            await page.hears("You are a guest")
            for session in list(node.server.sessions):
                session.link.hang_up()
            await page.hears("Reconnected.")
            await page.type(f"{other.url}/join/123456")
            await page.hears("That is on another server.")
            assert not other.server.connections_by_address


async def test_seats_and_games_against_bots_are_limited_for_each_address(node, monkeypatch):
    monkeypatch.setattr(limits, "SEATS_PER_ADDRESS", 1)
    monkeypatch.setattr(server_limits, "BOT_GAMES", server_limits.BOT_GAMES._replace(most_per_address=1))

    def visitor(address, **hello):
        return PageClient(node.url, headers={"X-Forwarded-For": address}, **hello)

    async with visitor("192.0.2.1") as first, visitor("192.0.2.2") as neighbour:
        async with visitor("192.0.2.1", languages=["ar-EG"]) as second:
            assert second.latest["refused"]["text"].startswith("اِتِّصَالَات")
        for page in (first, neighbour):
            await page.tap("Play against bots")
            await page.hears("Night 1.")
    await until(lambda: all(seat.seconds_away for seat in node.server.site.seats.values()))
    async with visitor("192.0.2.1") as third:
        await third.tap("Play against bots")
        await third.hears("That is a great many new games.")


async def test_whatever_a_page_sends_is_taken_or_refused_with_no_fault(node, table):
    rng, (_, page) = Random(3), table
    junk = [
        None,
        -1,
        0,
        7,
        2**40,
        0.5,
        "",
        "\x00",
        "x" * 1500,
        "ar",
        "self",
        "heard",
        "role",
        [],
        ["", 0],
        True,
    ]
    for _ in range(150):
        kind = rng.choice(messages.FromPage.__args__)
        fields = {name: rng.choice(junk) for name in kind.__struct_encode_fields__ if rng.random() < 0.8}
        await page.send(kind.__struct_config__.tag, **fields)
        await page.settle()
        if page.socket.close_code or "refused" in page.latest:
            assert page.latest.pop("refused")["text"]
            await page.__aexit__()
            await page.__aenter__()
    await page.type("who is alive")
    await page.hears("Five alive.")
