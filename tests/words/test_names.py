import pytest
from hypothesis import given
from hypothesis import strategies as st

from voicegame.client.input.sample_table import SampleTable
from voicegame.words.folding import fold, is_name, plain
from voicegame.words.given_names import suggest

TABLE = ["محمد", "محمود", "أحمد", "حسن", "حسين", "ليلى", "لينا", "عبد الله", "Xx_7amood"]


@pytest.mark.parametrize(
    ("typed", "seat"),
    [
        ("mohammad", 1),
        ("Mahmood", 2),
        ("achmed", 3),
        ("احمد", 3),
        ("hasan", 4),
        ("houssein", 5),
        ("lailah", 6),
        ("leena", 7),
        ("عبدالله", 8),
        ("abdullah", 8),
        ("xx_7amood", 9),
        ("9", 9),
    ],
)
def test_a_name_is_found_however_it_is_spelled(typed, seat):
    assert SampleTable("en", TABLE, "vote").judge(f"vote {typed}") == ("accepted", f"vote {seat}")


@pytest.mark.parametrize(
    ("table", "line"),
    [
        (["Sara", "Omar", "Two"], "two"),
        (["Sara", "Omar", "Skip"], "skip"),
        (["أحمد", "احمد"], "أحمد"),
        (["Sami", "Samira"], "vote sam"),
        (["حسن", "عمر"], "صوت ضد حسين"),
    ],
)
def test_where_two_readings_are_possible_the_game_asks(table, line):
    assert SampleTable("en", table, "vote").judge(line)[0] == "confirm"


@pytest.mark.parametrize(
    ("name", "names", "gender"),
    [
        ("Sarah", {"en": "Sarah", "ar": "سَارَة"}, "female"),
        ("عمر", {"en": "Omar", "ar": "عُمَر"}, "male"),
        ("Rostam", {"en": "Rostam", "ar": "روستام"}, "male"),
        ("برهان", {"en": "Barahan", "ar": "برهان"}, "male"),
    ],
)
def test_a_name_is_suggested_in_the_other_script(name, names, gender):
    assert suggest(name).names.items() >= names.items()
    assert suggest(name).gender == gender


@given(st.text(max_size=24).map(plain).filter(is_name))
def test_any_name_gets_a_usable_partner(name):
    assert all(map(is_name, suggest(name).names.values()))


@given(st.text())
def test_folding_twice_changes_nothing_more(text):
    assert fold(fold(text)) == fold(text)


@given(
    st.lists(
        st.sampled_from(["vote", "صوت", "for", "ل", "3", "حسن", "{", "(", "'", "²"]) | st.text(max_size=5)
    )
)
def test_any_line_gets_a_verdict(words):
    outcome, command = SampleTable("ar", TABLE, "vote").judge(" ".join(words))
    assert (outcome == "rejected") == (command is None)
