import pytest
from hypothesis import given
from hypothesis import strategies as st

from voicegame.protocol.messages import MAX_CHAT_LENGTH
from voicegame.words import conversation, locales
from voicegame.words.chat_meaning import meanings
from voicegame.words.given_names import suggest

SEATS = [suggest(name).names.values() for name in ("Sara", "Omar", "Layla", "Khaled", "Noor")]
EXAMPLES = [
    pair for language in locales.languages() for pair in locales.cues(language, "chat")["examples"].items()
]


@pytest.mark.parametrize(("text", "meant"), EXAMPLES)
def test_the_examples(text, meant):
    assert (", ".join(map(str, meanings(text, 1, SEATS))) or "-") == meant


@pytest.mark.parametrize(
    ("text", "meant"),
    [("عمر مافيا عادي", "accuse 2"), ("ليلى مش مافيا عادية", "defend 3"), ("عمر مافيا التسكيت", "accuse 2")],
)
def test_a_role_that_is_named_after_the_mafia_means_that_side(text, meant):
    assert list(map(str, meanings(text, 1, SEATS))) == [meant]


@pytest.mark.parametrize("purpose", ["answers", "chat", "commands"])
@pytest.mark.parametrize("section", ["cues", "actions", "topics", "roles"])
def test_every_language_has_the_same_kinds_of_cue(purpose, section):
    kinds = [set(locales.cues(language, purpose).get(section, ())) for language in locales.languages()]
    assert all(each == kinds[0] for each in kinds)


@pytest.mark.parametrize(
    "text", ["", "?!", "و", "'", "seat 0 is mafia", "رقم 99 مافيا", "ل" * MAX_CHAT_LENGTH, "لو" * 200]
)
def test_noise_means_nothing(text):
    assert meanings(text, 1, SEATS) == []


@given(st.lists(st.sampled_from([word for text, _ in EXAMPLES for word in text.split()]), max_size=12))
def test_any_jumble_names_only_seats_at_the_table(words):
    found = meanings(" ".join(words), 0, SEATS)
    assert all(1 <= arg <= len(SEATS) for each in found for arg in each.args if isinstance(arg, int))


@pytest.mark.parametrize(
    ("line", "expected"),
    [
        each
        for language in locales.languages()
        for each in locales.cues(language, "conversation")["examples"].items()
    ],
)
def test_the_examples_of_conversation(line, expected):
    found = conversation.by_day(line, 1, SEATS, meanings(line, 1, SEATS))
    assert (", ".join(map(str, found)) or "-") == expected


@pytest.mark.parametrize(
    "line",
    [
        "I'm not the mafia",
        "if I am mafia, so are you",
        "Omar says I'm mafia",
        "you think I am mafia?",
        "أنا مش مافيا",
    ],
)
def test_what_is_no_confession(line):
    assert ("confess", ()) not in conversation.by_day(line, 1, SEATS, meanings(line, 1, SEATS))


@pytest.mark.parametrize("line", ["Omar why do you suspect Layla?", "عمر ليش شاك في ليلى؟"])
def test_asking_a_player_why_needs_no_comma_to_be_meant_for_them(line):
    assert conversation.is_question_to_the_table(line, 1, [["Sara"], ["Omar", "عمر"], ["Layla", "ليلى"]])
