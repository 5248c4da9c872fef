"""The lesson's dialogue. `test_own_voice.py` and `end_to_end/test_speaking.py` have the real recogniser."""

import pytest

from support.core import WITH_MODEL, CorePlayer
from voicegame.client import inputs, jobs
from voicegame.client.input.phrase_tree import PhraseTree
from voicegame.client.intent import Intent, Understood
from voicegame.client.screens.voice_lesson import SILENT_SECONDS
from voicegame.protocol import events as ev
from voicegame.protocol.messages import Choice
from voicegame.words import locales

NOISE = Understood([])


def at_home(language="en", listen="hands-free", knows_voice=False, **settings):
    device = {**WITH_MODEL, "knows_voice": knows_voice}
    player = CorePlayer(device=device, language=language, listen=listen, name_en="Noor", **settings)
    player.start()
    return player


def give_take(player, failure=None):
    player.say(NOISE, seconds=1)
    return player.finish(jobs.LearnUtterance, failure)


@pytest.mark.parametrize("language", locales.languages())
@pytest.mark.parametrize("listen", ["hands-free", "key"])
def test_the_lesson_takes_each_word_twice_and_its_words_work_a_menu(language, listen):
    player = at_home(language, listen)
    player.type("learn my voice")
    while player.menu.dictation == "lesson":
        give_take(player)
    takes = [(job.phrase, job.replaces) for job in player.jobs(jobs.LearnUtterance)]
    phrases = list(dict.fromkeys(phrase for phrase, _ in takes))
    assert takes == [(phrase, is_first) for is_first in (True, False) for phrase in phrases]
    meant = [PhraseTree(player.core.scene()).meaning_of(phrase) for phrase in phrases[10:]]
    assert [each.action for (each,) in meant] == ["yes", "no", "down", "up", "pick", "back", "repeat"]
    assert not player.settings.keeps_learning
    player.type("yes")
    assert player.settings.keeps_learning


def test_somebody_who_cannot_even_say_yes_is_offered_the_lesson_and_given_it():
    player = at_home()
    told = [player.say(NOISE, seconds=1) for _ in range(6)]
    assert "lesson of two minutes" in told[3]
    assert told[5].startswith("Say each word after me")
    assert "The lesson has stopped" in player.wait(SILENT_SECONDS)
    assert not player.jobs(jobs.LearnUtterance)


def test_it_is_offered_once_when_listening_is_turned_on():
    player = at_home(listen="off")
    for line in ("settings", "listening", "hands-free"):
        player.type(line)
    for is_first in (True, False):
        player.post(inputs.RecogniserChanged("stopped"))
        assert ("Take it now?" in player.post(inputs.MicrophoneChanged(""))) == is_first
        player.type("no")
    for line in ("my voice", "suggest the lesson", "on"):
        player.type(line)
    assert player.settings.offers_lesson


def test_a_take_that_fails_is_asked_for_again_and_a_full_disk_ends_the_lesson():
    player = at_home()
    player.type("learn my voice")
    assert give_take(player, jobs.Failure("voice-no-take", {})) == "Once more, briefly. 1."
    assert player.say("skip this word") == "2."
    assert "/home" in give_take(player, jobs.Failure("voice-unsaved", {"folder": "/home", "file": "x"}))
    assert player.menu.dictation == ""


@pytest.mark.parametrize(
    ("lines", "phrase"),
    [
        (["redo one word", "the word yes"], "yes"),
        (["teach a sound for a command", "who is dead"], "who is dead"),
    ],
)
def test_one_word_or_any_command_can_be_taught(lines, phrase):
    player = at_home()
    for line in ("my voice", *lines):
        player.type(line)
    give_take(player)
    assert give_take(player).startswith("Learned.")
    assert [job.phrase for job in player.jobs(jobs.LearnUtterance)] == [phrase, phrase]


@pytest.mark.parametrize(("agreed", "answer"), [(True, "yes"), (True, "no"), (False, "yes")])
def test_it_learns_from_a_confirmed_question_only_with_agreement(agreed, answer):
    player = at_home(knows_voice=True, keeps_learning=agreed)
    player.seat(("Noor", "نور", "female"), ("Omar", "عمر", "male"))
    player.feed(
        ev.PhaseEvent(phase="vote", day=1, needed=2), choices=[Choice("vote", {"target": (2,)}, due=True)]
    )
    begun = player.begin_speaking()
    player.say(Understood([Intent("vote", (2,))], phrase="2"), begun=begun)
    player.say(answer)
    learned = [jobs.LearnUtterance(begun.utterance, "en", "2")] if agreed and answer == "yes" else []
    assert player.jobs(jobs.LearnUtterance) == learned
    assert player.type("learn my voice") == "The lesson is for between games, outside a room."


def test_forgetting_is_confirmed_and_ends_the_learning():
    player = at_home(knows_voice=True, keeps_learning=True)
    assert player.say("forget my voice") == "Forget my voice? Yes or no."
    player.say("yes")
    assert player.finish(jobs.ForgetVoice) == "Your voice is forgotten."
    assert not player.settings.keeps_learning
