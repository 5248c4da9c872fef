"""Questions about a game so far, notes and marks."""

import pytest

from support.client import running_client
from support.voice import Voice
from voicegame.client.intent import Intent
from voicegame.client.listening.scene import TEXT
from voicegame.client.understanding import Understood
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
async def noor(tmp_path):
    async with running_client(tmp_path, gender="female") as player:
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
        yield player


async def test_all_that_is_known_of_a_player_is_told_in_one_answer(noor):
    await noor.type("mark sara as mafia")
    await noor.type("note that Sara hesitated")
    await noor.type("remember Omar is quiet")
    assert await noor.type("tell me about Sara") == (
        "Sara, seat 2. Your finding: Sara is mafia. You have marked Sara as mafia. "
        "Your note: Sara hesitated. "
        "Sara claims to be the doctor. Has accused Omar. Accused by Omar and Huda. Has defended Huda. "
        "Day 1: voted for Omar."
    )
    assert await noor.type("about yusuf") == "Yusuf, seat 5. Yusuf was killed. No votes cast."
    noor.app.dialogue.change(secrets="on-request")
    assert "mafia" not in await noor.type("tell me about Sara") + await noor.type("what happened last night")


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
    ],
)
async def test_each_question_is_answered_typed_and_spoken_in_both_languages(
    noor, english, arabic, answer, in_arabic
):
    for language, question, expected in (("en", english, answer), ("ar", arabic, in_arabic)):
        noor.app.dialogue.change(language=language)
        assert expected in unvowelled(await noor.type(question))
        assert expected in unvowelled(await Voice(noor).say(question))


async def test_marks_and_notes_work_by_menu_and_by_dictation_and_never_leave_the_client(noor):
    sent = []
    noor.app.connection.send = sent.append
    for label in ("Looking back", "Mark a player", "Omar"):
        await noor.choose(label)
    assert await noor.choose("not mafia") == "You have marked Omar as not mafia."
    await noor.choose("Take a note")
    await Voice(noor).hear(Understood([Intent(TEXT, text="Vote for Sara next")], sure=True))
    assert await noor.type("my notes") == "You have marked Omar as not mafia. Your note: Vote for Sara next."
    await noor.type("unmark omar")
    assert "50 notes, each of up to 300" in await noor.type("note " + "x" * 301)
    assert await noor.type("tell me about 9") == await noor.type("mark 9")
    assert await noor.type("my notes") == "Your note: Vote for Sara next."
    assert await noor.type("what really happened") == "That is told once the game is over."
    assert sent == []
