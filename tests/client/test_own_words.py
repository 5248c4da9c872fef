"""Commands as people put them. The cue files' examples run in `words/test_locales.py`."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.core import CorePlayer
from support.made_up_room import PEOPLE, TALK, VOTE, OnlinePlayer
from voicegame.client import effects, inputs
from voicegame.client.input.dictation import dictated
from voicegame.client.input.sample_table import SampleTable
from voicegame.client.scene import Context, Scene
from voicegame.protocol import events as ev
from voicegame.protocol import messages as wire
from voicegame.server.sessions.session import offered_games

NINE = ("Sara", "Omar", "Layla", "Khalid", "Maya", "Yusuf", "Huda", "Adam", "Rania")


def acts(player):
    return [(each.action, each.args, each.text) for each in player.sent if isinstance(each, wire.Act)]


@pytest.mark.parametrize("word", ["بلاش", "زين", "جميل", "هذا", "more", "bil"])
def test_an_everyday_word_that_is_like_a_name_casts_no_vote(word):
    table = SampleTable("ar", ["Bilal", "Zaynab", "Jamal", "Huda", "Omar"], "vote")
    assert table.judge(word)[0] != "accepted"
    assert table.judge("بلال") == ("accepted", "vote 1")


@pytest.mark.parametrize(
    ("phase", "line"),
    [
        ("night", "نقتل عمر؟"),
        ("day", "يوسف مافيا؟"),
        ("confirm", "نعم؟"),
        ("confirm", "yes?"),
        ("vote", "2?"),
    ],
)
def test_a_question_is_never_a_move_an_accusation_or_a_yes(phase, line):
    assert SampleTable("ar", NINE, phase, ["kill"]).judge(line) == ("rejected", None)


@given(
    st.sampled_from(["", "ok ", "well, ", "طيب ", "والله "]),
    st.sampled_from(
        ["don't", "I won't", "never", "I'm not gonna", "لا", "ما بدي", "مش", "ماراح", "ما بغيتش"]
    ),
    st.sampled_from(["vote", "vote for", "go with", "lynch", "اصوت على", "نصوت ضد", "نطلع", "اختار"]),
    st.sampled_from(["Omar", "seat two", "عمر", "رقم ٢"]),
)
def test_no_negated_order_is_even_asked_about_as_a_vote(opening, negation, verb, name):
    assert SampleTable("ar", NINE, "vote").judge(f"{opening}{negation} {verb} {name}")[1] != "vote 2"


def test_a_player_whose_name_is_a_word_is_never_passed_over_in_silence():
    table = SampleTable("en", ["Will", "Omar"], "vote")
    assert table.judge("I want to vote out Omar, Will")[0] != "accepted"
    assert table.judge("gotta lynch Will") == ("confirm", "vote 1")


def test_a_correction_is_asked_about_and_then_made():
    player = OnlinePlayer()
    player.begin("vote", VOTE, needed=2)
    assert player.type("Sara no wait Huda") == "Vote for Huda? Yes or no."
    assert player.type("lovely weather") == "Say that to the table? Yes or no."
    assert player.type("Sara no wait Huda") == "Vote for Huda? Yes or no."
    assert not acts(player)
    player.type("yeah go ahead")
    assert acts(player) == [("vote", (3,), "")]


def test_an_answer_that_is_not_plain_leaves_its_question_open():
    player = OnlinePlayer()
    player.type("leave")
    assert player.type("yes zorp") == "Is that a yes or a no?"
    assert player.type("yes?").startswith("That was not understood")
    assert player.type("nah") == "Cancelled."


@pytest.mark.parametrize(("language", "done"), [("en", "done"), ("ar", "خلاص")])
def test_done_in_a_vote_asks_until_a_vote_is_cast(language, done):
    player = OnlinePlayer(language=language)
    player.begin("vote", (*VOTE, wire.Choice("done")), needed=2)
    assert player.type(done).startswith(player.words("give-up-vote"))
    player.feed(ev.PickedEvent(2, "vote", (1,)), choices=(*VOTE, wire.Choice("done")))
    assert not acts(player)
    player.type(done)
    assert acts(player) == [("done", (), "")]


@pytest.mark.parametrize("line", ["hi everyone", "Huda is lying", "why is everybody so quiet?"])
def test_a_line_that_is_no_command_is_offered_to_the_table_but_never_at_night(line):
    player = OnlinePlayer()
    assert player.type(line) == "Say that to the table? Yes or no."
    assert not acts(player)
    player.type("yes")
    assert acts(player) == [("say", (), line)]
    player.begin("night", TALK[:1], dark=True)
    assert "table" not in player.type(line)
    player.type("yes")
    assert len(acts(player)) == 1


def test_each_count_follows_the_votes_that_it_counts():
    player = CorePlayer(language="en")
    player.seat(*[(name, name, "male") for name in ("Sami", "Omar", "Ali", "Ziad")])
    player.feed(ev.PhaseEvent(phase="vote", day=1, needed=4), ev.PickedEvent(3, "vote", (4,)))
    player.wait(1)
    together = (ev.PickedEvent(voter, "vote", (2,)) for voter in (4, 3, 1))
    assert player.feed(*together) == "You vote for Omar."
    assert player.wait(1) == "Ziad votes for Omar. Ali changes to Omar. Omar has three, and needs one more."


def signed_in():
    player, url = CorePlayer(language="en"), "ws://127.0.0.1:8765"
    player.post(inputs.Started(inputs.Visit((url,))))
    welcome = wire.Welcome(1, offered_games(), wire.Account("Noor", PEOPLE[1]))
    player.post(inputs.Connected(welcome, inputs.Route((url,), url)))
    return player


@pytest.mark.parametrize("menu", ["", "find a game", "join a room"])
@pytest.mark.parametrize("line", ["123456", "١٢٣ ٤٥٦", "http://127.0.0.1:8765/join/123456"])
def test_a_code_or_a_link_is_used_at_any_menu_of_a_server(menu, line):
    player = signed_in()
    player.type(menu)
    player.type(line)
    assert [each.code for each in player.sent if isinstance(each, wire.Join)] == ["123456"]


def test_an_address_or_a_code_is_used_before_there_is_a_server():
    player = CorePlayer(language="en", name_en="Noor")
    player.start()
    player.type("play with friends")
    assert "address first" in player.type("123456")
    player.type("127.0.0.1:9")
    assert player.latest(effects.Connect).urls[-1] == "ws://127.0.0.1:9"


@pytest.mark.parametrize(
    ("language", "dictation", "heard", "taken"),
    [
        ("en", "address", "One two seven dot zero dot zero dot one.", "127.0.0.1"),
        ("en", "address", "127.0.0.1.", "127.0.0.1"),
        ("en", "address", "192.168 dot 1.5, colon 9000", "192.168.1.5:9000"),
        ("en", "address", "Mafia dot example dot org.", "mafia.example.org"),
        ("ar", "address", "واحد، صفر، نقطة، خمسة.", "10.5"),
        ("en", "name", "R-A-N-I-A.", "Rania"),
        ("en", "name", "R. A. N. I. A.", "Rania"),
        ("en", "name", "My name is R, A, N, I, A", "Rania"),
        ("ar", "name", "نون، واو، راء.", "نور"),
        ("en", "name", "My name is Mary Ann.", "Mary Ann"),
    ],
)
def test_an_address_or_a_spelled_name_is_taken_down_in_one_breath(language, dictation, heard, taken):
    assert dictated(heard, Scene(Context(language), dictation=dictation)).text == taken


def test_asked_for_a_profession_a_doctor_is_no_claim():
    player = CorePlayer(language="ar")
    player.seat(("Noor", "نور", "female"), ("Omar", "عمر", "male"), rules="wink")
    choices = [
        wire.Choice("profession", {"profession": ("baker",)}, due=True),
        wire.Choice("profession", worded=True),
        wire.Choice("claim", {"role": ("doctor",)}, confirm=True),
    ]
    player.feed(ev.PhaseEvent(phase="professions", day=1, target=1), choices=choices)
    player.type("انا دكتورة")
    assert acts(player) == [("profession", (), "دكتورة")]
