import pytest

from support.core import CorePlayer
from voicegame.client.game.ballots import GATHER_SECONDS
from voicegame.client.game.narrator import GRACE_SECONDS
from voicegame.protocol import events as ev
from voicegame.protocol.messages import Choice
from voicegame.words.folding import unvowelled
from voicegame.words.given_names import given_names

TABLE = [
    ("Noor", "نور", "female"),
    ("Omar", "عمر", "male"),
    ("Layla", "ليلى", "female"),
    ("Huda", "هدى", "female"),
    ("Sara", "سارة", "female"),
    ("Ziad", "زياد", "male"),
    ("Adam", "آدم", "male"),
]
VOTE = ev.PhaseEvent(phase="vote", day=1, needed=4)


def vote(voter, target):
    return ev.PickedEvent(actor=voter, action="vote", args=(target,))


@pytest.fixture
def player():
    player = CorePlayer(gender="female")
    player.seat(*TABLE)
    player.hear_out()
    return player


def next_line(player, *events):
    before = len(player.told)
    player.feed(*events)
    player.wait(GATHER_SECONDS)
    assert len(player.told) > before
    return unvowelled(player.told[-1])


def test_a_day_sounds_as_it_should(player):
    assert (
        player.feed(ev.DawnEvent(), ev.PhaseEvent(phase="discussion", seconds=72))
        == "Dawn. Nobody died. But the mafia are still among you. Seven alive. Discussion, 72 seconds."
    )
    assert player.feed(VOTE) == "Time to vote. Four votes are needed."
    assert (
        next_line(player, vote(2, 5), vote(3, 2), vote(4, 2))
        == "Omar votes for Sara. Layla and Huda vote for Omar. Omar has two."
    )
    assert next_line(player, vote(1, 2)) == "You vote for Omar. Omar has three, and needs one more."
    assert next_line(player, vote(2, 1)) == "Omar now votes for you."
    assert (
        next_line(player, ev.RetractedEvent(actor=3, action="vote", args=(2,)))
        == "Layla takes back a vote. Omar has two."
    )
    player.hear_out()
    assert player.cues[:2] == ["dawn", "vote"]


def test_arabic_agrees_with_each_player_after_a_switch_in_mid_game(player):
    player.type("العربية")
    player.feed(VOTE)
    assert next_line(player, vote(3, 2), vote(6, 2)) == "صوتت ليلى وزياد ضد عمر. ضد عمر صوتان."
    assert player.feed(ev.LeftEvent(target=2, cause="night")) == "قُتِلَ عمر."
    assert player.feed(ev.LeftEvent(target=3, cause="night")) == "قُتِلَتْ ليلى."
    assert player.feed(ev.LeftEvent(target=1, cause="night")) == "لَقَدْ قُتِلْتِ."


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        (
            "en",
            [
                "Killer: Omar.",
                "Doctor: Noor.",
                "Detectives: Layla and Huda.",
                "Citizens: Sara, Ziad and Adam.",
            ],
        ),
        ("ar", ["القاتل: عمر.", "الطبيبة: نور.", "المحققتان: ليلى وهدى.", "المواطنون: سارة وزياد وآدم."]),
    ],
)
def test_a_role_agrees_with_its_holders_at_the_end(player, language, expected):
    player.change(language=language)
    roles = ("doctor", "killer", "detective", "detective", "citizen", "citizen", "citizen")
    told = unvowelled(player.feed(ev.EndedEvent(winner="town", roles=roles)))
    assert [each for each in expected if each not in told] == []


def test_votes_that_wait_for_the_narrator_are_spoken_as_one(player):
    player.feed(VOTE)
    player.is_held = True
    for voter in (3, 4, 5):
        next_line(player, vote(voter, 2))
    player.is_held = False
    player.hear_out()
    assert player.heard[-2:] == [
        "Layla, Huda and Sara vote for Omar.",
        "Omar has three, and needs one more.",
    ]
    assert player.told[-3] == "Layla votes for Omar."


def test_a_flood_of_votes_is_spoken_as_counts_and_written_in_full(player):
    player.seat(*[(each.names["en"], each.names["ar"], each.gender) for each in given_names()[:25]])
    player.feed(ev.PhaseEvent(phase="vote", needed=13))
    written = next_line(player, *(vote(voter, 2 if voter > 9 else 25) for voter in range(3, 23)))
    player.hear_out()
    assert player.heard[-3:] == ["20 more votes.", "Khaled has 13, which is enough.", "Nadia has seven."]
    assert all(player.view.players[voter - 1].name("en") in written for voter in range(3, 23))


def test_a_closed_phases_talk_stays_in_the_history_unspoken(player):
    player.is_held = True
    player.feed(ev.PhaseEvent(phase="discussion"), ev.SaidEvent(actor=2, channel="table", text="old news"))
    player.feed(ev.LeftEvent(target=2, cause="vote"), ev.PhaseEvent(phase="night", day=2))
    player.wait(GRACE_SECONDS)
    player.is_held = False
    player.hear_out()
    assert player.heard[-5:] == [
        "Seven alive.",
        "Discussion.",
        "Omar is voted out.",
        "Night 2.",
        "You sleep until dawn.",
    ]
    assert [player.press("next-history") for _ in range(3)] == ["Narrator.", "Votes.", "Chat."]
    assert player.press("earlier") == "Omar says: old news"
    assert player.press("earlier") == "No earlier message."


def test_chat_is_never_taken_for_a_template(player):
    assert (
        player.feed(ev.SaidEvent(actor=2, channel="table", text="{ $name } <b>"))
        == "Omar says: { $name } <b>"
    )


def test_an_unknown_event_or_choice_does_no_harm(player):
    assert (
        player.feed(
            ev.UnknownEvent(kind="eclipse", target=2), ev.PhaseEvent(phase="siesta"), choices=[Choice("nap")]
        )
        == ""
    )
    assert player.press("down") == "nap"


def test_the_clock_warns_at_ten_seconds_and_stops_for_a_pause(player):
    player.feed(
        ev.PhaseEvent(phase="discussion", day=2, seconds=60), ev.PausedEvent(), ev.ExtendedEvent(seconds=30)
    )
    assert player.press("time") == "Discussion, round 2. 90 seconds left. Paused."
    player.feed(ev.HurriedEvent(seconds=10.01))
    assert player.wait(60) == ""
    assert player.feed(ev.ResumedEvent()) == "Resumed."
    assert player.wait(0.02) == "Ten seconds."


def test_an_enter_meant_for_the_last_phase_picks_nothing_in_the_next(player):
    choices = [Choice("vote", {"target": (2, 3)}, due=True)]
    player.feed(VOTE, choices=choices)
    assert player.press("down") == "Omar, seat 2"
    player.feed(ev.PhaseEvent(phase="runoff", seats=(2, 3), needed=4, count=2), choices=choices)
    assert player.press("pick") == "Whom do you vote for? Press Down to hear the choices."


def test_a_majority_is_called_enough_only_as_it_is_reached(player):
    player.feed(VOTE)
    assert (next_line(player, *(vote(voter, 2) for voter in (3, 4, 5, 6)))).endswith("which is enough.")
    assert next_line(player, vote(7, 2)) == "Adam votes for Omar. Omar has five."


def test_a_number_does_not_answer_which_of_two_names_was_meant(player):
    player.seat(*TABLE, ("Samira", "سميرة", "female"))
    player.feed(VOTE, choices=[Choice("vote", {"target": tuple(range(2, 9))}, due=True)])
    assert player.type("vote sa") == "Which do you mean: Vote for Sara or Vote for Samira?"
    assert (player.type("2")).startswith("That does not answer the question.")
    assert player.type("no") == "Cancelled."
