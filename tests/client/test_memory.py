"""Questions about a game so far, notes and marks."""

import pytest

from support.core import CorePlayer
from voicegame.client.intent import TEXT, Intent, Understood
from voicegame.protocol import events as ev
from voicegame.words.folding import unvowelled

TABLE = [
    ("Noor", "نور", "female"),
    ("Sara", "سارة", "female"),
    ("Omar", "عمر", "male"),
    ("Huda", "هدى", "female"),
    ("Yusuf", "يوسف", "male"),
]


def phase(name, day, **fields):
    return ev.PhaseEvent(phase=name, day=day, dark=name == "night", **fields)


def vote(voter, target=0):
    return ev.PickedEvent(voter, action="vote" if target else "skip", args=(target,) if target else ())


def stated(actor, action, *args):
    return ev.StatedEvent(actor, action=action, args=args)


@pytest.fixture
def noor():
    player = CorePlayer(gender="female", listen="hands-free")
    player.seat(*TABLE, role="detective")
    for event in (
        *(phase("night", 1), ev.DawnEvent(), phase("discussion", 1)),
        *(stated(2, "accuse", 3), stated(2, "accuse", 3), stated(3, "accuse", 2), stated(2, "defend", 4)),
        *(phase("vote", 1, needed=3), vote(2, 4), vote(2, 3), vote(4, 3), vote(3), ev.StayedEvent()),
        *(phase("night", 2), ev.DawnEvent(count=1), ev.LeftEvent(target=5, cause="night")),
        ev.FoundEvent(target=2, finding="mafia", private=True),
        *(phase("discussion", 2), stated(2, "claim", "doctor"), stated(4, "accuse", 2)),
        *(phase("vote", 2, needed=3), vote(1, 3)),
    ):
        player.feed(event)
    return player


def test_all_that_is_known_of_a_player_is_told_in_one_answer(noor):
    noor.type("mark sara as mafia")
    noor.type("note that Sara hesitated")
    noor.type("remember Omar is quiet")
    assert noor.type("tell me about Sara") == (
        "Sara, seat 2. Your finding: Sara is mafia. You have marked Sara as mafia. "
        "Your note: Sara hesitated. "
        "Sara claims to be the doctor. Has accused Omar. Accused by Omar and Huda. Has defended Huda. "
        "Day 1: voted for Omar."
    )
    assert noor.type("about yusuf") == "Yusuf, seat 5. Yusuf was killed. No votes cast."
    noor.change(secrets="on-request")
    assert "mafia" not in noor.type("tell me about Sara") + noor.type("what happened last night")


@pytest.mark.parametrize(
    ("english", "arabic", "answer", "in_arabic"),
    [
        (
            "who voted for Omar yesterday",
            "مين صوت لعمر امبارح",
            "Day 1: Sara and Huda voted for Omar.",
            "صوتت سارة وهدى ضد عمر",
        ),
        ("who voted for Omar today", "من صوت اليوم ضد عمر", "Day 2: Noor voted for Omar.", "صوتت نور ضد عمر"),
        ("who voted for Huda", "من صوت ضد هدى", "Nobody voted for Huda.", "لم يصوت أحد ضد هدى"),
        (
            "what happened last night",
            "شو صار بالليل",
            "Night 2. Yusuf was killed. Your finding: Sara is mafia.",
            "قتل يوسف",
        ),
        (
            "catch me up",
            "ماذا فاتني",
            "Sara claims to be the doctor. Most accused: Sara. Four alive. Vote",
            "ضد سارة",
        ),
        ("tell me about Omar", "أخبرني عن عمر", "Day 1: skipped.", "اختار التخطي"),
        ("tell me about Huda", "أخبرني عن هدى", "Defended by Sara.", "دافعت عنها سارة"),
        ("tell me about Sara", "أخبرني عن سارة", "Accused by Omar and Huda.", "اتهمها عمر وهدى"),
    ],
)
def test_each_question_is_answered_typed_and_spoken_in_both_languages(
    noor, english, arabic, answer, in_arabic
):
    for language, question, expected in (("en", english, answer), ("ar", arabic, in_arabic)):
        noor.change(language=language)
        assert expected in unvowelled(noor.type(question))
        assert expected in unvowelled(noor.say(question))


def test_marks_and_notes_work_by_menu_and_by_dictation_and_never_leave_the_client(noor):
    for label in ("Looking back", "Mark a player", "Omar"):
        noor.choose(label)
    assert noor.choose("not mafia") == "You have marked Omar as not mafia."
    noor.choose("Take a note")
    noor.say(Understood([Intent(TEXT, text="Vote for Sara next")], sure=True))
    assert noor.type("my notes") == "You have marked Omar as not mafia. Your note: Vote for Sara next."
    noor.type("unmark omar")
    assert "50 notes, each of up to 300" in noor.type("note " + "x" * 301)
    assert noor.type("tell me about 9") == noor.type("mark 9")
    assert noor.type("my notes") == "Your note: Vote for Sara next."
    assert noor.type("what really happened") == "That is told once the game is over."
    assert noor.sent == []
