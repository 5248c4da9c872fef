import codecs
import re
from pathlib import Path

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from voicegame.words.decoding import decode, decoded_lines
from voicegame.words.folding import unvowelled
from voicegame.words.given_names import given_names

FIXTURES = Path(__file__).parents[1] / "client" / "fixtures"
LINES = [
    line
    for name in ("settings-1.toml", "servers-1.json")
    for line in (FIXTURES / name).read_text(encoding="utf-8").splitlines()
]
KNOWN = [spelling for each in given_names() for spelling in each.names.values()]
NAMES = (
    st.sampled_from([*KNOWN, *map(unvowelled, KNOWN), "Zoé", "François", "😀", "\x1b[2J", "ع" * 2000])
    | st.text("ابتثجحخدذرزسشصضطظعغفقكلمنهويةأإىء ", min_size=1, max_size=6)
    | st.text(st.characters(codec="utf-8", exclude_characters="\0\ufeff"), max_size=6)
)
FORMS = st.sampled_from(["{}", "# {}", "name_ar={}", 'name_ar = "{}"', "name_ar = «{}»"])
ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1256"]


def released_decode(data):
    """How version 0.1.0 read a file."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        text = data.decode("utf-16")
    elif 0 in data[:2]:
        text = data.decode("utf-16-le" if data[0] else "utf-16-be")
    else:
        try:
            text = data.decode("utf-8-sig")
        except UnicodeError:
            text = data.decode("cp1256")
    return re.sub(r"\r\n?", "\n", text)


@given(
    st.lists(st.sampled_from(["", *LINES]) | st.builds(str.format, FORMS, NAMES), max_size=6),
    st.sampled_from(["\n", "\r\n", "\r"]),
)
@example(["# خديجة", ""], "\n")
@example(["نور"], "\n")
@example(['name_ar = "نور\u200f "'], "\n")
@example(["# coding: cp1256", "name_ar = 'نور'"], "\n")
def test_every_file_that_the_release_read_rightly_reads_the_same(lines, line_end):
    text = line_end.join(lines)
    for encoding in ENCODINGS:
        try:
            data = text.encode(encoding)
            before = released_decode(data)
        except UnicodeError:
            continue
        if before == re.sub(r"\r\n?", "\n", text):
            assert decode(data) == before, encoding


def test_utf_16_that_is_cut_short_is_refused():
    with pytest.raises(UnicodeError):
        decode("rate = 200".encode("utf-16")[:-1])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_stream_may_be_cut_inside_a_letter(encoding):
    data = "قل مرحبا\r\n\nvote 2".encode(encoding)
    chunks = [data[start : start + 3] for start in range(0, len(data), 3)]
    assert list(decoded_lines(chunks, 20)) == ["قل مرحبا", "", "vote 2"]


def test_a_line_is_given_before_the_next_is_waited_for():
    chunks = iter([b"1\n", b"2\n"])
    assert (next(decoded_lines(chunks, 20)), list(chunks)) == ("1", [b"2\n"])


def test_wrong_bytes_and_an_endless_line_spoil_only_themselves():
    chunks = [b"a\xff\n", *[b"x" * 100] * 5, b"\nyes\n"]
    assert list(decoded_lines(chunks, 4)) == ["a\ufffd", "xxxxx", "yes"]
