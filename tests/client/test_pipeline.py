"""One set of rules decides what is late and what is confirmed, for keys, typing and speech alike."""

import pytest

from support.made_up_room import PEOPLE, TALK, OnlinePlayer
from voicegame.client import effects, inputs
from voicegame.client.actions import ACTIONS
from voicegame.protocol import events as ev
from voicegame.protocol import messages as wire
from voicegame.words import locales
from voicegame.words.grammar import grammar

ways = pytest.mark.parametrize("way", ["typed", "spoken"])


@ways
@pytest.mark.parametrize(("language", "words"), [("en", "close my microphone"), ("ar", "أغلق الميكروفون")])
def test_closing_the_microphone_survives_a_phase_change(way, language, words):
    player = OnlinePlayer(language=language, listen="key")
    player.press("microphone")
    assert player.latest(effects.UseMicrophone).opening
    player.into_vote(way, words)
    assert not player.latest(effects.UseMicrophone).opening


@ways
@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("mute Sara", "Sara is muted."),
        ("turn down Sara", "Sara, volume 70."),
        ("remove Sara", "Ask the room to remove Sara?"),
        ("room code", "Room code: 1, 2, 3"),
        ("who is talking", "Nobody is talking."),
        ("who is alive", "Three alive."),
    ],
)
def test_what_means_the_same_in_any_phase_survives_a_phase_change(way, words, answer):
    assert OnlinePlayer(listen="key").into_vote(way, words).startswith(answer)


@ways
@pytest.mark.parametrize("words", ["done", "accuse Sara", "open my microphone"])
def test_what_was_meant_for_a_phase_never_lands_in_the_next(way, words):
    player = OnlinePlayer(listen="key")
    assert "phase" in player.into_vote(way, words)
    assert (player.sent, player.latest(effects.UseMicrophone)) == ([], None)


@ways
def test_a_question_that_outlasts_the_phase_can_still_be_answered(way):
    player = OnlinePlayer(listen="key")
    player.type("leave")
    player.into_vote(way, "yes")
    assert [type(each) for each in player.sent] == [wire.Leave]


@ways
def test_a_yes_never_answers_a_question_that_came_after_it_was_begun(way):
    player = OnlinePlayer(listen="key")
    player.type("leave")
    player.across(way, "yes", lambda: player.post(inputs.SoundMoved()))
    assert (player.settings.secrets, player.sent) == ("on-request", [])


def test_a_yes_that_was_typed_for_a_question_that_has_lapsed_is_no_ballot():
    player = OnlinePlayer(listen="hands-free")
    player.begin(
        "poll", (wire.Choice("yes", due=True), wire.Choice("no", due=True)), poll=True, target=1, needed=2
    )
    assert player.say("settings", sure=False).startswith("Did you say")
    assert player.across("typed", "yes", lambda: player.wait(20)).startswith("The question changed")
    assert player.sent == []


@pytest.mark.parametrize("language", locales.languages())
@pytest.mark.parametrize("action", ["role", "notes", "earlier", "first", "last"])
def test_in_a_shared_room_a_spoken_request_for_a_secret_is_confirmed(language, action):
    player = OnlinePlayer(language=language, listen="hands-free", secrets="on-request")
    player.type("note that Sara is lying")
    question, answer = player.words(f"action-{action}"), grammar(language).line("yes")
    assert player.say(grammar(language).line(action)) == player.words("confirm", question=question)
    assert player.say(answer)
    assert player.type(grammar(language).line(action)) != player.words("confirm", question=question)


@pytest.mark.parametrize("language", locales.languages())
def test_no_spoken_word_alone_reads_a_secret_to_a_shared_room(language):
    words = grammar(language)
    for action in filter(words.knows, ACTIONS):
        player = OnlinePlayer(language=language, listen="hands-free", secrets="on-request")
        player.begin("night", (wire.Choice("protect", {"target": (1, 2, 3)}, due=True),), dark=True)
        player.type("note that Sara is zebra")
        player.hear_out().clear()
        player.say(words.line(action, target="1"))
        secrets = ("zebra", player.words("role-doctor", gender="female"), player.words("ask-protect"))
        assert not [text for text in player.hear_out() if any(each in text for each in secrets)], action


@pytest.mark.parametrize("action", ["faster", "hush", "time", "earlier"])
def test_a_key_and_its_typed_form_both_leave_a_question_open(action):
    for event in (inputs.KeyPressed(action), inputs.LineTyped(grammar("en").line(action))):
        player = OnlinePlayer()
        player.type("leave")
        player.post(event)
        assert player.core.view().labels == ("Yes", "No", "Back")


def test_nothing_of_a_server_outlives_the_visit():
    player = OnlinePlayer()
    for line in ("mute Sara", "leave", "yes", "disconnect"):
        player.type(line)
    assert player.latest(effects.UseVoiceChat) == effects.UseVoiceChat()
    player.receive(wire.Seated("000000", "classic", 1, PEOPLE, 1), "practice")
    said = wire.Update(0, (ev.SaidEvent(actor=1, channel="table", text="hello"),), "1.1")
    assert player.receive(said, "practice").startswith("You say: hello")
    assert player.type("unmute Sara") == "That is for rooms with other people."


@ways
@pytest.mark.parametrize("prompt", ["take a note", "chat"])
def test_closing_the_microphone_is_never_taken_for_text(way, prompt):
    player = OnlinePlayer(listen="key")
    player.press("microphone")
    player.type(prompt)
    player.across(way, "close my microphone", lambda: None)
    assert not player.latest(effects.UseMicrophone).opening


def test_help_is_the_same_in_a_shared_room_whatever_secret_moves_are_on_offer():
    answers = set()
    for action in ("protect", "kill"):
        player = OnlinePlayer(listen="hands-free", secrets="on-request")
        player.feed(choices=(wire.Choice(action, {"target": (1, 3)}, secret=True), *TALK))
        answers.add(player.say("help"))
        player.type(action)
        answers.add(player.say("help"))
    assert sorted(answer.partition(" ")[0] for answer in answers) == ["Discussion.", "What"]
    assert "What can I do now? Yes or no." in answers


def test_a_stray_repeat_does_not_read_a_secret_again():
    player = OnlinePlayer(listen="hands-free", secrets="on-request")
    role = player.press("role")
    assert player.press("repeat") == role
    assert player.say("repeat", sure=False) == "That may be a secret. Ask for it again to hear it."
    assert player.say("who is alive") == player.say("repeat")


def in_lobby(player, *people):
    members = tuple(map(wire.Member, people))
    return player.receive(wire.Room("654321", 2, members, wire.Plan("classic"), "0.0"))


def test_a_name_still_means_its_owner_when_somebody_leaves_the_lobby_meanwhile():
    player = OnlinePlayer(listen="key")
    in_lobby(player, *PEOPLE)
    assert "Huda is muted." in player.across("spoken", "mute Huda", lambda: in_lobby(player, *PEOPLE[1:]))
    told = player.across("spoken", "block Huda", lambda: in_lobby(player, PEOPLE[1], PEOPLE[0]))
    assert (told, player.sent) == ("That player is not in the room.", [])


def test_a_guess_about_somebody_closes_when_the_lobby_changes_its_numbers():
    player = OnlinePlayer(listen="hands-free")
    in_lobby(player, PEOPLE[0], PEOPLE[2], PEOPLE[1])
    assert player.say("block Sara", sure=False) == "Did you say: Block Sara? Yes or no."
    in_lobby(player, PEOPLE[2], PEOPLE[1])
    assert (player.type("yes"), player.sent) == ("There is no question to answer.", [])
