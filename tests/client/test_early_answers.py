"""What happens at a pause in a spoken command, before it is known whether more follows."""

import pytest

from support.core import CorePlayer, meanings
from voicegame.client import effects
from voicegame.client.input.phrase_tree import Meaning, PhraseTree
from voicegame.client.input.scoring import Scorer
from voicegame.client.intent import Intent, Understood
from voicegame.protocol import events as ev
from voicegame.protocol.messages import Choice
from voicegame_audio.listening.recogniser import Recognition

TABLE = [("Noor", "نور", "female"), ("Omar", "عمر", "male"), ("Huda", "هدى", "female")]


def voter(language="en", listen="hands-free", **settings):
    player = CorePlayer(language=language, name_en="Noor", listen=listen, **settings)
    player.seat(*TABLE)
    player.feed(
        ev.PhaseEvent(phase="vote", day=1, needed=2),
        choices=[Choice("vote", {"target": (2, 3)}, due=True), Choice("say")],
    )
    player.hear_out()
    return player


def at_pause(player, begun, heard, **how):
    """What is told, and whether the sound for a command that was heard is played."""
    told, chimes = len(player.told), len(player.every(effects.Chime))
    player.pause_speaking(begun, heard, **how)
    return " ".join(player.told[told:]), [each.cue.name for each in player.every(effects.Chime)[chimes:]]


@pytest.mark.parametrize(
    ("language", "words"), [("en", "who is alive"), ("en", "next"), ("ar", "من بقي"), ("ar", "التالي")]
)
def test_a_question_or_a_menu_word_is_answered_at_the_pause_and_only_once(language, words):
    player = voter(language)
    begun = player.begin_speaking()
    assert at_pause(player, begun, words) == (voter(language).say(words), [])
    assert at_pause(player, begun, words) == ("", [])
    assert player.say(words, begun=begun) == ""


def test_a_move_gets_a_sound_at_the_pause_and_is_made_only_at_the_end():
    player = voter()
    begun = player.begin_speaking()
    assert (at_pause(player, begun, "vote omar"), player.sent) == (("", ["heard"]), [])
    player.say("vote omar", begun=begun)
    assert [(each.action, each.args) for each in player.sent] == [("vote", (2,))]


@pytest.mark.parametrize(("before", "words"), [("", "vote omar"), ("next", "select"), ("omar", "yes")])
def test_no_wait_still_stops_a_move_however_it_was_put(before, words):
    player = voter()
    if before:
        player.say(before)
    begun = player.begin_speaking()
    assert at_pause(player, begun, words) == ("", ["heard"])
    player.say(Understood([]), begun=begun)
    assert player.sent == []


def test_a_command_that_began_as_a_question_is_still_done():
    player = voter()
    begun = player.begin_speaking()
    assert at_pause(player, begun, "votes")[0]
    player.say("vote huda", begun=begun)
    assert [(each.action, each.args) for each in player.sent] == [("vote", (3,))]


def test_a_doubtful_question_waits_and_talk_and_dictation_get_no_sound():
    player = voter()
    begun = player.begin_speaking()
    assert at_pause(player, begun, "who is alive", sure=False)[0] == ""
    assert at_pause(player, begun, Understood([])) == ("", [])
    assert at_pause(player, begun, Understood([Intent("say", text="I think")], sure=True)) == ("", [])


def test_an_open_question_is_not_closed_by_what_may_be_the_start_of_its_answer():
    player = voter()
    question = player.say("omar")
    assert at_pause(player, player.begin_speaking(), "catch me up")[0] == ""
    assert player.menu.title in question


def test_a_secret_is_asked_about_at_the_pause_as_at_the_end():
    player = voter(secrets="on-request")
    told, _ = at_pause(player, player.begin_speaking(), "what is my role")
    assert told.endswith("Yes or no.")
    assert "citizen" not in told


def test_nothing_is_answered_while_listening_is_stopped():
    player = voter()
    player.say("stop listening")
    assert at_pause(player, player.begin_speaking(), "who is alive") == ("", [])


def test_after_space_no_closing_sound_follows_an_early_answer():
    player = voter(listen="key")
    player.press("listen")
    begun = player.begin_speaking()
    assert at_pause(player, begun, "who is alive")[0]
    player.say("who is alive", begun=begun)
    player.hear_out()
    assert player.cues[-1] == "microphone-open"


def test_a_menu_item_is_picked_at_the_pause_unless_it_begins_another():
    player = CorePlayer(language="en", name_en="Noor", listen="hands-free")
    player.say("settings")
    begun = player.begin_speaking()
    labels = dict(begun.scene.labels)
    assert {"Speech", "Speech model"} <= labels.keys()
    assert at_pause(player, begun, Understood([labels["Speech"]], sure=True)) == ("", ["heard"])
    assert at_pause(player, begun, Understood([labels["Speech model"]], sure=True))[0]


@pytest.mark.parametrize(
    ("language", "words"), [("en", "Vote for seat two. No, wait."), ("ar", "صوت ضد عمر، لا انتظر")]
)
def test_a_move_with_no_wait_after_it_is_cancelled_and_not_asked_about(language, words):
    player = voter(language)
    move = Meaning((Intent("vote", (2,)),), words=3, is_named=True)
    heard = Scorer(player.core.scene()).understand(Recognition({move: -5}, words, -2, 2))
    assert (player.say(heard), player.sent) == (player.words("cancelled"), [])


@pytest.mark.parametrize(("language", "word"), [("en", "undo"), ("ar", "تراجع")])
def test_undo_is_listened_for_even_with_nothing_to_take_back(language, word):
    tree = PhraseTree(voter(language).core.scene())
    assert {each.intents for each in meanings(tree, word)} == {(Intent("retract"),)}


@pytest.mark.parametrize(("language", "word"), [("en", "yes"), ("ar", "موافق")])
@pytest.mark.parametrize(("score", "is_asked_again"), [(-0.1, False), (-1, True)])
def test_a_yes_with_no_question_open_is_not_taken_for_the_nearest_vote(language, word, score, is_asked_again):
    scorer = Scorer(voter(language).core.scene())
    (answer,) = meanings(scorer.phrases, word)
    heard = Recognition({answer: score, Meaning((Intent("vote", (2,)),)): -2}, word, score, 0.5)
    assert scorer.understand(heard) == Understood([], almost=is_asked_again)


def test_a_message_is_still_taken_down_when_it_sounded_a_little_like_yes():
    scorer = Scorer(voter().core.scene())
    heard = Recognition(dict.fromkeys(meanings(scorer.phrases, "yes"), -9), "Say yes please", -1, 1)
    assert scorer.understand(heard) == Understood([Intent("say", text="yes please")], sure=True)


def test_after_a_dictated_message_is_declined_the_game_says_that_it_still_waits_for_one():
    player = voter()
    prompt = player.say("chat")
    player.say(Understood([Intent("say", text="hello")], sure=True))
    assert player.say("no") == f"Cancelled. {prompt}"
