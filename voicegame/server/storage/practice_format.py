"""The lines of a practice game's file.

The first line has the `SaveCover`, and each further line a page of events. In format 2, each line wraps
its `data` with a `check`: a CRC that runs on from the line before, so that a line which is garbled or
lost shows at once. The first line also counts the pages, so that a lost last line shows too. Format 1 has
the bare data, which only a replay can check.
"""

import zlib
from collections.abc import Iterable, Sequence
from itertools import chain
from typing import NamedTuple

import msgspec
from msgspec import Raw, Struct

from voicegame.rules.events import JournalEvent
from voicegame.server.rooms.journal import FORMAT_VERSION, GameHeader, read_page
from voicegame.server.rooms.lobby import Lobby
from voicegame.server.storage.practice_replay import check_by_replay
from voicegame.words.decoding import decoded_lines

FILE_FORMAT = 2


class NewerFormatError(Exception):
    pass


class SaveCover(Struct):
    code: str
    lobby: Lobby
    header: GameHeader


class SaveStamp(Struct):
    """What the first line says about the file itself."""

    format: int = 1
    pages: int = 0
    writer: str = ""  # Tells two running copies of the program apart.


class _CheckedLine(Struct):
    check: int
    data: Raw


class ParsedSave(NamedTuple):
    cover: SaveCover
    pages: list[list[JournalEvent]]
    is_damaged: bool


def file_start(page_count: int) -> bytes:
    """The file's first bytes. Their length is fixed, so that the count can be raised in place."""
    return b'{"format":%d,"pages":%-9d,' % (FILE_FORMAT, page_count)


def encode_save(cover: SaveCover, pages: Sequence[list[JournalEvent]], writer: str) -> tuple[bytes, int]:
    """A whole file, and its last check."""
    lines, check = encode_lines([cover, *pages], 0)
    return file_start(len(pages)) + b'"writer":"%s",' % writer.encode() + lines.removeprefix(b"{"), check


def encode_lines(items: Iterable[SaveCover | list[JournalEvent]], check: int) -> tuple[bytes, int]:
    """The lines that follow one with this check, and their last check."""
    lines = []
    for data in map(msgspec.json.encode, items):
        check = zlib.crc32(data, check)
        lines.append(msgspec.json.encode(_CheckedLine(check, Raw(data))) + b"\n")
    return b"".join(lines), check


def read_stamp(data: bytes) -> SaveStamp | None:
    """From a file's first bytes. None if its first line cannot be read."""
    try:
        return msgspec.json.decode(_text_lines(data)[0], type=SaveStamp)
    except (IndexError, msgspec.DecodeError, RecursionError):
        return None


def parse_save(data: bytes) -> ParsedSave | None:
    """As much as is sound, or None if that is nothing. Raises `NewerFormatError`."""
    if not (stamp := read_stamp(data)):
        return None
    if stamp.format > FILE_FORMAT:
        raise NewerFormatError
    lines = _text_lines(data)
    distinct = list(dict.fromkeys(lines))  # Events have their times, so equal lines are one line doubled.
    cover, pages = _decode(_checked(distinct) if stamp.format == FILE_FORMAT else distinct)
    if not cover or cover.header.version != FORMAT_VERSION:
        return None
    has_gap = len(pages) < stamp.pages
    if stamp.format != FILE_FORMAT:
        sound, has_gap = check_by_replay(cover.lobby, cover.header, pages)
        pages = pages[:sound]
    return ParsedSave(cover, pages, has_gap or 1 + len(pages) < len(lines)) if pages else None


def all_events(pages: Iterable[list[JournalEvent]]) -> tuple[JournalEvent, ...]:
    return tuple(chain.from_iterable(pages))


def _text_lines(data: bytes) -> list[str]:
    """Line by line, since one garbled byte must not change how the rest is read."""
    return [line.strip() for line in decoded_lines([data], len(data)) if line.strip()]


def _checked(lines: Iterable[str]) -> list[str]:
    """The data of each line, up to the first whose check fails."""
    sound: list[str] = []
    check = 0
    for text in lines:
        try:
            line = msgspec.json.decode(text, type=_CheckedLine)
        except (msgspec.DecodeError, RecursionError):
            break
        if (check := zlib.crc32(line.data, check)) != line.check:
            break
        sound.append(bytes(line.data).decode())
    return sound


def _decode(lines: Sequence[str]) -> tuple[SaveCover | None, list[list[JournalEvent]]]:
    """The cover and the pages, up to the first line that cannot be read."""
    cover, pages = None, []
    for line in lines:
        try:
            if cover:
                pages.append(read_page(line))
            else:
                cover = msgspec.json.decode(line, type=SaveCover)
        except (msgspec.DecodeError, RecursionError):
            break
    return cover, pages
