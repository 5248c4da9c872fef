"""Turns bytes into text, for the files that people edit and for piped input."""

import codecs
import json
import math
import re
from collections.abc import Iterable, Iterator

# What a file may be in when nothing marks it as UTF-16. cp1256 is "ANSI" on an Arabic Windows.
_BYTE_ENCODINGS = ["utf-8", "cp1256"]


def decode(data: bytes) -> str:
    """A whole file, with LF for every kind of line end. Raises `UnicodeError`."""
    import charset_normalizer  # Slow to import, and a first start has no file to read.

    # Its guesses are not used: it takes short files for Chinese, and UTF-8 with direction marks for cp1256.
    marked: str = json.detect_encoding(data)
    encodings = _BYTE_ENCODINGS if marked.startswith("utf-8") else [marked]
    readings = charset_normalizer.from_bytes(
        data, cp_isolation=encodings, threshold=math.inf, preemptive_behaviour=False
    )
    if not readings:
        raise UnicodeError(marked)
    return re.sub(r"\r\n?", "\n", str(min(readings, key=lambda reading: reading.encoding != "utf_8")))


def decoded_lines(chunks: Iterable[bytes], longest: int) -> Iterator[str]:
    """Each line of a stream as it arrives, whatever its bytes. An endless one is cut just past `longest`."""
    decoder, rest = None, ""
    for chunk in filter(None, chunks):
        if decoder is None:
            encoding = "utf-16" if json.detect_encoding(chunk) == "utf-16" else "utf-8-sig"
            decoder = codecs.getincrementaldecoder(encoding)("replace")
        *complete, rest = (rest + decoder.decode(chunk)).split("\n")
        rest = rest[: longest + 1]
        yield from (line.rstrip("\r") for line in complete)
    if rest:
        yield rest
