"""Another client could be written from `docs/protocol.md`."""

import re
from pathlib import Path

import pytest
from websockets.asyncio.client import connect

from support.online import node_in
from voicegame.protocol import codec
from voicegame.protocol import messages as wire
from voicegame.protocol.checksum import events_checksum

PAGE = (Path(__file__).parents[2] / "docs/protocol.md").read_text(encoding="utf-8")
OBJECTS = [kind for kind in wire.WireStruct.__subclasses__() if kind is not wire.Message]


async def test_the_example_visit_is_what_a_real_server_says(tmp_path):
    lines = re.findall(r"(?m)^([CS]) (\{.*)", PAGE)
    assert lines
    async with node_in(tmp_path) as node, connect(node.url, proxy=None) as socket:
        for speaker, line in lines:
            if speaker == "C":
                await socket.send(line)
                continue
            # The bots may have moved in the meantime.
            while '"type":"update"' in (frame := await socket.recv()) and "update" not in line:
                pass
            assert re.fullmatch(".*".join(map(re.escape, line.split("..."))), frame)


@pytest.mark.parametrize("kind", [*wire.ClientMessage.__args__, *wire.ServerMessage.__args__, *OBJECTS])
def test_every_field_is_named(kind):
    assert [name for name in kind.__struct_fields__ if f"`{name}`" not in PAGE] == []


def test_the_example_checksum_is_right():
    event, checksum = re.search(r"The one event `(.*?)` has the checksum `(\w+)`", PAGE).groups()
    update = codec.decode_from_server(f'{{"type":"update","first":0,"phase_id":"","events":[{event}]}}')
    assert events_checksum(update.events) == checksum
