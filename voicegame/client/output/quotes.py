"""How other people's words are told, so that they never hold the voice or pass for anybody else's."""

import textwrap
from dataclasses import replace

from voicegame.client.line import Line
from voicegame.words.phrasebook import Phrasebook
from voicegame.words.scripts import sentences
from voicegame.words.speakable import clipped, seconds_to_say, with_emoji_named

LONGEST_SECONDS = 17  # With the words before the quote. A short note may follow.
ROW_LENGTH = 50  # With a name, it still fits a row of 80.


def as_spoken(line: Line, words: Phrasebook, rate: int) -> list[Line]:
    """The line, and a note if it had to be cut. One that is asked for again is told whole."""
    if not line.quote:
        return [replace(line, text=with_emoji_named(line.text, words))]
    frame, quote = line.text.removesuffix(line.quote), with_emoji_named(line.quote, words)
    whole = quote if any(map(str.isalnum, quote)) else words("said-only-signs", text=quote)
    part = clipped(whole, LONGEST_SECONDS - seconds_to_say(frame, rate), rate) if line.buffer else whole
    spoken = replace(line, text=frame + part, quote=part)
    return [spoken] if part == whole else [spoken, Line(words("said-rest"), priority=line.priority)]


def attributed(line: Line, words: Phrasebook) -> list[str]:
    """The line in parts that each name the speaker, for where one voice tells everybody's words."""
    if not (line.speaker and line.quote):
        return [line.text]
    parts = sentences(line.quote.replace("; ", ", ").replace("\u061b ", "\u060c "))
    if words.brief:
        parts = [row for part in parts for row in textwrap.wrap(part, ROW_LENGTH)]
    first, *rest = parts
    return [
        line.text.removesuffix(line.quote) + first,
        *(words("said-more", actor=line.speaker, text=part) for part in rest),
    ]
