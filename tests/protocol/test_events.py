"""Events keep the JSON of protocol 1. The fixture has journals, and what the first release sent for them."""

import json
from pathlib import Path
from random import Random

import msgspec
import pytest

from voicegame.client.memory.record import GameRecord
from voicegame.protocol import codec
from voicegame.protocol import events as ev
from voicegame.protocol import messages as wire
from voicegame.server.rooms.journal import read_page
from voicegame.server.rooms.table import Table
from voicegame.words.phrasebook import Phrasebook

TESTS = Path(__file__).parents[1]
NOT_IN_FIXTURE = [
    b'{"kind":"meant","actor":1,"action":"accuse","args":[2]}',
    b'{"kind":"unmeant","actor":1,"action":"accuse","args":[2]}',
    b'{"kind":"held","private":true}',
    b'{"kind":"returned","private":true}',
    b'{"kind":"paused"}',
    b'{"kind":"resumed"}',
    b'{"kind":"skipped"}',
]
ECLIPSE = {"kind": "eclipse", "target": "the moon", "shades": [{"depth": 2}]}


class RecordedGame(msgspec.Struct):
    journal: msgspec.Raw
    sent: list[msgspec.Raw]  # Seat by seat, with no repeats.


GAMES = msgspec.json.Decoder(RecordedGame).decode_lines(
    (TESTS / "protocol/fixtures/events-1.jsonl").read_bytes()
)


def update_of(*events):
    return codec.decode_from_server(
        json.dumps({"type": "update", "first": 0, "events": events, "phase_id": "1.1"})
    )


@pytest.mark.parametrize("game", GAMES)
def test_a_stored_journal_is_told_in_the_same_bytes(game):
    past = read_page(game.journal)
    facts = [event["fact"] for event in json.loads(bytes(game.journal))]
    assert json.loads(msgspec.json.encode([event.fact for event in past])) == facts
    table = Table(past[0].fact.setup, {}, Random(0), past=past)
    sent = dict.fromkeys(msgspec.json.encode(event) for events in table.told.values() for event in events)
    assert list(sent) == list(map(bytes, game.sent))
    assert table.state.winner


def test_every_kind_is_read_as_its_own_class_and_written_back_the_same():
    recorded = [*NOT_IN_FIXTURE, *(bytes(event) for game in GAMES for event in game.sent)]
    events = update_of(*map(json.loads, recorded)).events
    assert list(map(msgspec.json.encode, events)) == recorded
    assert set(map(type, events)) == set(ev.EVENT_CLASSES.values())


def test_an_unknown_kind_or_field_costs_none_of_the_other_events():
    update = update_of(
        {"kind": "dawn", "mist": True}, ECLIPSE, {"kind": "left", "target": 2, "fact": "night"}
    )
    dawn, eclipse, left = update.events
    assert (dawn, left) == (ev.DawnEvent(), ev.LeftEvent(target=2, cause="night"))
    assert (type(eclipse), eclipse.kind, ev.target_of(eclipse)) == (ev.UnknownEvent, "eclipse", 0)


@pytest.mark.parametrize(
    "event", [7, {}, {"kind": 3}, {"kind": ["left"]}, {"kind": "left", "target": "Omar"}]
)
def test_a_malformed_event_makes_a_malformed_message(event):
    assert update_of(event) is None
    assert isinstance(update_of(), wire.Update)


def test_an_unknown_kind_survives_in_a_past_game():
    saved = json.loads((TESTS / "client/fixtures/game-1.json").read_bytes())
    saved["events"].insert(3, ECLIPSE)
    record = msgspec.json.decode(json.dumps(saved), type=GameRecord, dec_hook=codec.decode_event)
    assert json.loads(msgspec.json.encode(record)) == saved
    assert record.wording(Phrasebook("en")).view.ending.winner == saved["winner"]
