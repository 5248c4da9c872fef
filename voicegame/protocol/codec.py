"""Turns messages into the text of WebSocket frames, and back."""

import re
from itertools import accumulate
from typing import TypeVar

import msgspec

from voicegame.protocol.events import event_from_json
from voicegame.protocol.messages import MAX_NESTING, ClientMessage, Message, ServerMessage

T = TypeVar("T")


def decode_event(_: type, fields: object) -> object:
    """The `dec_hook` that msgspec needs to read anything that holds events."""
    return event_from_json(fields)


_from_client: msgspec.json.Decoder[ClientMessage] = msgspec.json.Decoder(ClientMessage)
_from_server: msgspec.json.Decoder[ServerMessage] = msgspec.json.Decoder(ServerMessage, dec_hook=decode_event)
_ALL_BUT_BRACKETS = re.compile(r'"(?:[^"\\]|\\.)*+"?|[^][{}"]+')


def encode(message: Message) -> str:
    return msgspec.json.encode(message).decode()


def decode_from_client(frame: str | bytes) -> ClientMessage | None:
    if isinstance(frame, bytes) or _is_too_deep(frame):
        return None
    return _decode(_from_client, frame)


def decode_from_server(frame: str | bytes) -> ServerMessage | None:
    return _decode(_from_server, frame)


def _is_too_deep(frame: str) -> bool:
    if frame.count("[") + frame.count("{") <= MAX_NESTING:
        return False
    steps = (1 if bracket in "[{" else -1 for bracket in _ALL_BUT_BRACKETS.sub("", frame))
    return max(accumulate(steps), default=0) > MAX_NESTING


def _decode(decoder: msgspec.json.Decoder[T], frame: str | bytes) -> T | None:
    """None for a message that is malformed or of an unknown type."""
    try:
        return decoder.decode(frame)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None
