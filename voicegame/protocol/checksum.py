"""Lets a server tell whether a returning client's events are its own, as after a restore they may not be."""

import zlib
from collections.abc import Sequence

import msgspec

from voicegame.protocol.events import Event

# Two games that have parted do not come together again, so the latest events are enough.
# They are fewer than the 500 that are always sent whole, so none of them is ever `skipped`.
CHECKED_EVENTS = 100
# A fixed list, so that a field that only one side knows changes nothing.
CHECKED_FIELDS = ("kind", "actor", "target", "action", "args", "fact", "text", "phase")


def events_checksum(events: Sequence[Event]) -> str:
    """For `Hello.checksum`, from all the events that a seat has been sent of one game."""
    latest = msgspec.to_builtins(list(events[-CHECKED_EVENTS:]))
    rows = [[event.get(name) for name in CHECKED_FIELDS] for event in latest]
    return f"{zlib.crc32(msgspec.json.encode(rows)):08x}"
