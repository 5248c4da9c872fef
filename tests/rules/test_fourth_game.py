"""One entry in `RULE_SETS` is all that the server and the bots need to play a new game."""

import json
from random import Random

import msgspec
import pytest
from websockets.asyncio.client import connect

from support import fourth_game
from support.rules import attempt
from support.tables import PERSON, table_of, told
from voicegame.bots.smart_strategy import best_strategy
from voicegame.cli.simulate import count_wins
from voicegame.client.intent import Intent
from voicegame.client.narration.events import narrate
from voicegame.client.narration.wording import Wording
from voicegame.protocol import events as ev
from voicegame.protocol.view import TableView
from voicegame.rules.commands import Command
from voicegame.rules.ruleset import RULE_SETS
from voicegame.rules.setup import prepare
from voicegame.rules.state import replay
from voicegame.server.practice import running_practice_server
from voicegame.server.rooms.journal import read_page
from voicegame.words.phrasebook import Phrasebook


@pytest.fixture(autouse=True)
def _installed(monkeypatch):
    monkeypatch.setitem(RULE_SETS, fourth_game.NAME, fourth_game)


@pytest.fixture
def table():
    return table_of(5, 1, fourth_game.NAME, (PERSON,), strategies=(best_strategy, best_strategy))


def test_its_slots_keep_their_order_and_its_journal_replays(table):
    assert attempt(table, Command(1, "strike", (2, "rope"))) == "not-an-option"
    assert attempt(table, Command(1, "strike", ("rope", 2))) == "accepted"
    table.finish_game()
    assert ev.PickedEvent(1, "strike", ("rope", 2)) in table.told[2]
    assert {left.cause for left in told(table, ev.LeftEvent)} == {"struck"}
    assert replay(read_page(msgspec.json.encode(table.events))) == table.state


def test_bots_with_no_profile_play_it_at_random():
    wins = count_wins(prepare(fourth_game.SPEC), 20, Random(1), best_strategy, best_strategy)
    assert wins["town"] > 0 < wins["mafia"]
    assert wins["town"] + wins["mafia"] == 20


def test_its_moves_are_worded_whatever_the_order_of_their_slots(table, copy_language):
    (copy_language("xx") / "manor.ftl").write_text(fourth_game.WORDS, encoding="utf-8")
    wording = Wording(Phrasebook("xx"), TableView(1, table.players))
    name = wording.name(2)
    for args in (("rope", 2), (2, "rope")):
        assert wording.deed("do", Intent("strike", args)) == f"Strike {name} with the rope"
        (line,) = narrate(ev.PickedEvent(1, "strike", args), wording)
        assert line.text == f"You raise the rope against {name}."


async def test_the_practice_server_offers_it_and_deals():
    player = msgspec.to_builtins(PERSON)
    async with running_practice_server() as url, connect(url, proxy=None) as socket:
        await socket.send(json.dumps({"type": "hello", "version": 1}))
        assert fourth_game.NAME in [game["rules"] for game in json.loads(await socket.recv())["games"]]
        await socket.send(
            json.dumps({"type": "practice", "id": 1, "player": player, "rules": fourth_game.NAME})
        )
        while (message := json.loads(await socket.recv()))["type"] != "update":
            assert message["type"] != "refused"
    assert list(message["choices"][0]["slots"]) == ["weapon", "victim"]
