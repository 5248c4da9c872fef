"""What the client does with what the recogniser heard. `end_to_end/test_speaking.py` has the real one."""

import pytest

from support.client import running_client
from support.core import WITH_MODEL, CorePlayer, meanings
from voicegame.client import inputs
from voicegame.client.game import late_answer_guard
from voicegame.client.input.phrase_tree import PhraseTree
from voicegame.client.input.pipeline import QUESTION_SECONDS
from voicegame.client.input.questions import GUESS_SECONDS
from voicegame.client.intent import TEXT, Intent, Understood
from voicegame.protocol import events as ev
from voicegame.protocol.messages import Choice
from voicegame.words.folding import fold, unvowelled

DOCTOR = {"players": 7, "seed": 8}
TABLE = [("Noor", "نور", "female"), ("Omar", "عمر", "male"), ("Huda", "هدى", "female")]


@pytest.fixture
async def player(tmp_path, monkeypatch):
    monkeypatch.setattr(late_answer_guard, "GUARD_SECONDS", 0)  # The real server keeps real time.
    async with running_client(tmp_path, DOCTOR, language="en", name_en="Noor", listen="hands-free") as player:
        yield player


@pytest.fixture
def doctor():
    """At night, at a made-up table."""
    player = CorePlayer(language="en", name_en="Noor", listen="hands-free")
    player.seat(*TABLE, role="doctor")
    player.feed(
        ev.PhaseEvent(phase="night", day=1, dark=True),
        choices=[Choice("protect", {"target": (1, 2, 3)}, due=True)],
    )
    return player


def test_a_misheard_answer_does_not_displace_its_question(doctor):
    assert doctor.say("protect omar", sure=False) == "Did you say: Protect Omar? Yes or no."
    assert doctor.say(Understood([Intent("protect")])) == "That was not clear. Once more?"
    assert doctor.say("protect huda", sure=False) == "Did you say: Protect Huda? Yes or no."
    doctor.say("yes")
    assert [(each.action, each.args) for each in doctor.sent] == [("protect", (3,))]


async def test_a_command_is_done_or_asked_about_and_can_be_undone(player):
    name = player.name(3)
    assert await player.say("save seat three", sure=False) == f"Did you say: Protect {name}? Yes or no."
    assert await player.say("no") == "Cancelled."
    assert await player.say(name) == f"Did you say: Protect {name}? Yes or no."
    assert await player.say("yes", sure=False) == "That sounded like yes. Say it once more."
    assert (await player.say("yes", sure=False)).startswith("Say a number.")
    assert await player.say("three") == f"Protecting {name}."
    await player.say("no wait")
    assert not player.view.secret_picks
    assert await player.say(f"I will protect {name}") == f"Protecting {name}."


async def test_a_late_command_or_answer_never_lands_in_the_next_phase(player):
    await player.reach("discussion")
    began, also_began = player.begin_speaking(), player.begin_speaking()
    await player.reach("vote")
    assert (await player.say("done", begun=began)).startswith("Too late")
    assert "alive" in await player.say("who is alive", begun=also_began)
    await player.say("skip", sure=False)
    began = player.begin_speaking()
    await player.say("vote for seat 3", sure=False)
    assert await player.say("yes", begun=began) == "That was not clear. Once more?"
    assert player.view.seat not in player.view.ballots


def test_words_that_just_miss_a_vote_are_only_asked_about_in_the_runoff():
    player = CorePlayer(language="en", listen="hands-free")
    player.seat(*TABLE)
    for phase in ("vote", "runoff"):
        player.feed(
            ev.PhaseEvent(phase=phase, needed=2), choices=[Choice("vote", {"target": (2, 3)}, due=True)]
        )
    assert player.say("vote for Omar") == "Did you say: Vote for Omar? Yes or no."


def test_an_unanswered_question_lapses(doctor):
    question = doctor.say("seat 3", sure=False)
    doctor.wait(GUESS_SECONDS - 1)
    assert doctor.menu.title == question
    doctor.wait(1)
    assert doctor.menu.title != question
    assert (doctor.say("yes"), doctor.sent) == ("", [])


async def test_talk_gets_no_answer_and_two_near_misses_get_numbers(player):
    assert await player.say(Understood([]), seconds=1) == ""
    miss = Understood([], almost=True)
    assert await player.say(miss, seconds=1) == "That was not clear. Once more?"
    name = player.name(3)
    offer = await player.say(miss, seconds=1)
    assert (offer[:13], f"{name}, seat 3." in offer, "8, Done." in offer) == ("Say a number.", True, True)
    assert await player.say(miss, seconds=1) == ""
    assert await player.say("three") == f"Protecting {name}."
    await player.reach("discussion")
    assert [await player.say(word) for word in (name, "mafia", "doctor", "three", "okay")] == [""] * 5


async def test_a_player_who_is_out_is_not_taken_for_another(player):
    await player.reach("vote")
    assert "cannot pick yourself" in await player.say(f"vote for seat {player.view.seat}")


@pytest.mark.parametrize(
    ("words", "answer"),
    [
        ("vote for two", "Which do you mean: Vote for"),
        ("vote for 2", "Which do you mean: Vote for"),
        ("skip", "Which do you mean:"),
        ("vote for seat five", "Did you say: Vote for Xx_7amood?"),
        ("vote for seat three", "Did you say: Vote for Two?"),
    ],
)
def test_a_name_that_is_also_a_command_is_asked_about(words, answer):
    player = CorePlayer(language="en", listen="hands-free")
    player.seat(*[(name, "نور", "male") for name in ("Noor", "Omar", "Two", "Skip", "Xx_7amood")])
    choices = [Choice("vote", {"target": (2, 3, 4, 5)}, due=True), Choice("skip", due=True)]
    player.feed(ev.PhaseEvent(phase="vote", needed=3), choices=choices)
    assert (player.say(words, sure="seat" not in words)).startswith(answer)


async def test_dictation_is_read_back_and_sent_only_on_a_yes(player):
    await player.reach("discussion")
    dictated = Understood([Intent("say", text="I trust nobody.")], sure=True)
    assert await player.say(dictated) == "Your message: I trust nobody. Send it? Yes or no."
    assert await player.say("cancel") == "Cancelled."
    await player.say("say")
    assert player.core.scene().dictation == "chat"
    assert not list(meanings(PhraseTree(player.core.scene()), "accuse seat 3"))
    await player.say(dictated)
    assert (await player.say("yes")).endswith("I trust nobody.")
    assert player.core.scene().dictation == ""


async def test_asleep_it_hears_only_start_listening(player):
    assert (await player.say("mute")).startswith("Not listening")
    assert [await player.say(words) for words in ("seat 3", "help", "quit")] == [""] * 3
    assert await player.say("unmute") == "Listening again."
    assert "You can choose" in await player.say("help")


@pytest.mark.parametrize("words", ["move on", "Arabic", "quit", "leave"])
async def test_what_is_hard_to_undo_is_confirmed(player, words):
    assert (await player.say(words)).endswith("? Yes or no.")


@pytest.mark.parametrize(
    ("language", "steps", "name"),
    [
        (
            "en",
            ["English", "narrator", "woman", "spell it", "N", "Oscar", "O", "Z", "delete", "R", "done"],
            "Noor",
        ),
        ("ar", ["العربية", "الراوي", "أنثى", "تهجئة", "نون", "واو", "زاي", "امسح", "راء", "حفظ"], "نور"),
    ],
)
def test_a_first_start_with_a_spelled_name(language, steps, name):
    player = CorePlayer(listen="hands-free", device=WITH_MODEL)
    player.start()
    assert set(player.core.scene().other_languages) == {"ar"}
    player.say(Understood([Intent("language", (language,))], sure=True))
    for words in steps[1:]:
        assert player.say(words), words
    assert (unvowelled(player.settings.names[language]), player.settings.gender) == (name, "female")
    assert not [text for text in player.told if "Down" in text or "السهم" in unvowelled(text)]


def test_a_dictated_name_is_confirmed():
    player = CorePlayer(language="en", speech="self", gender="male", listen="hands-free", device=WITH_MODEL)
    player.start()
    assert player.say(Understood([Intent(TEXT, text="Zaid")], sure=True)) == "Is your name Zaid? Yes or no."
    assert (player.say("yes")).startswith("Welcome, Zaid.")


@pytest.mark.parametrize("language", ["ar", "en"])
async def test_every_item_of_every_menu_can_be_said(tmp_path, language):
    async with running_client(tmp_path, DOCTOR, language=language, listen="hands-free") as player:

        def check():
            scene, items = player.core.scene(), player.menu.items
            sayable = PhraseTree(scene)
            for item in items:
                found = set(meanings(sayable, fold(item.label.partition(":")[0])))
                assert len(found) == 1, item.label
                (intent,) = found.pop().intents
                assert intent == item.intent or intent.text == item.label or scene.numbers, item.label

        check()
        await player.reach("discussion")
        check()
        await player.press("settings")
        title = player.menu.title
        check()
        for item in player.menu.items[:-1]:
            await player.choose(item.label)
            check()
            await player.press("back")
            assert player.menu.title == title


async def test_settings_by_voice(player):
    assert "Words a minute, Detail" in await player.say("settings")
    await player.say("words a minute")
    assert await player.say("250") == "Words a minute: 250."
    await player.say("back")
    await player.say("listening")
    assert "You will need the keyboard" in await player.say("off")
    assert await player.say("yes") == "Listening: Off, keys only."


async def test_beside_a_screen_reader_no_command_counts_until_headphones_are_settled(tmp_path):
    settings = {"language": "en", "listen": "hands-free", "speech": "screen-reader"}
    async with running_client(tmp_path, DOCTOR, **settings) as player:
        for _ in range(2):
            assert "screen reader's speech" in await player.say("protect seat 3")
        await player.say("I wear headphones")
        assert (await player.say("protect seat 3")).startswith("Protecting")


async def test_a_drastic_item_is_confirmed_however_it_is_picked(player):
    for _ in range(2):
        offer = await player.say(Understood([], almost=True), seconds=1)
    number = offer.partition(", End this phase now")[0].split()[-1]
    assert await player.say(number) == "End this phase now? Yes or no."
    for steps in (["no", "settings", "language", "next", "select"], ["no", "back", "speech", "text only"]):
        answers = [await player.say(words) for words in steps]
        assert answers[-1].endswith("? Yes or no.")
    settings = player.settings
    assert (settings.language, settings.speech, player.view.phase.phase) == ("en", "self", "night")


def test_a_stray_word_does_not_bring_a_secret_out(doctor):
    doctor.post(inputs.SoundMoved())
    doctor.wait(QUESTION_SECONDS + 1)
    assert "Speak your secrets on this one?" in doctor.say("okay")
    assert doctor.say("who am I") == "My role and findings? Yes or no."
    assert doctor.settings.secrets == "on-request"


async def test_a_number_never_confirms_a_guess_and_repeat_passes_over_the_prompt(player):
    name = player.name(3)
    question = await player.say("seat 3", sure=False)
    await player.say(Understood([]), seconds=1)
    assert await player.say("repeat", sure=False) == question
    assert (await player.say(Understood([]), seconds=1)).startswith("Say a number. Yourself, seat 1.")
    assert name not in await player.say("one")


def test_before_a_language_is_chosen_doubt_is_told_in_both():
    player = CorePlayer(listen="hands-free", device=WITH_MODEL)
    arabic = Understood([Intent("language", ("ar",))])
    player.start()
    doubt = unvowelled(player.say(arabic))
    assert ("كأني سمعت" in doubt, "That sounded like" in doubt) == (True, True)
    player.say(arabic)
    assert player.settings.language == "ar"
