"""What the client does with what the recogniser heard. `end_to_end/test_speaking.py` has the real one."""

import pytest

from support.client import running_client, until
from support.voice import Voice, meanings
from voicegame.client.game import session
from voicegame.client.intent import Intent
from voicegame.client.listening import orders
from voicegame.client.listening.scene import TEXT
from voicegame.client.listening.spoken import Sayable
from voicegame.client.understanding import Understood
from voicegame.protocol import events as ev
from voicegame.protocol.messages import Choice
from voicegame.words.folding import fold, unvowelled

DOCTOR = {"players": 7, "seed": 8}


@pytest.fixture
async def voice(tmp_path, monkeypatch):
    monkeypatch.setattr(session, "HASTY_SECONDS", 0)
    async with running_client(tmp_path, DOCTOR, language="en", name_en="Noor", listen="hands-free") as player:
        yield Voice(player)


async def test_a_command_is_done_or_asked_about_and_can_be_undone(voice):
    name = voice.player.app.session.wording().name(3)
    assert await voice.say("save seat three", sure=False) == f"Did you say: Protect {name}? Yes or no."
    assert await voice.say("no") == "Cancelled."
    assert await voice.say(name) == f"Did you say: Protect {name}? Yes or no."
    assert await voice.say("yes", sure=False) == "That sounded like yes. Say it once more."
    assert await voice.say("yes", sure=False) == f"Protecting {name}."
    await voice.say("no wait")
    assert not voice.player.view.night_picks
    assert await voice.say(f"I will protect {name}") == f"Protecting {name}."


async def test_a_late_command_or_answer_never_lands_in_the_next_phase(voice):
    await voice.player.reach("discussion")
    began = voice.begin()
    await voice.player.reach("vote")
    assert (await voice.say("done", occasion=began)).startswith("Too late")
    assert "alive" in await voice.say("who is alive", occasion=began)
    await voice.say("skip", sure=False)
    began = voice.begin()
    await voice.say("vote for seat 3", sure=False)
    assert await voice.say("yes", occasion=began) == "That was not clear. Once more?"
    assert voice.player.view.seat not in voice.player.view.ballots


async def test_words_that_just_miss_a_vote_are_only_asked_about_in_the_runoff(voice, monkeypatch):
    monkeypatch.setattr(session, "HASTY_SECONDS", 60)
    voice.player.seat(("Noor", "نور", "female"), ("Omar", "عمر", "male"), ("Huda", "هدى", "female"))
    for phase in ("vote", "runoff"):
        voice.player.feed(
            ev.PhaseEvent(phase=phase, needed=2), choices=[Choice("vote", {"target": (2, 3)}, due=True)]
        )
    assert await voice.say("vote for Omar") == "Did you say: Vote for Omar? Yes or no."


async def test_an_unanswered_question_lapses(voice, monkeypatch):
    monkeypatch.setattr(orders, "GUESS_SECONDS", 0)
    await voice.say("seat 3", sure=False)
    await until(lambda: not voice.player.app.dialogue.menus.is_asking)
    assert await voice.say("yes") == ""


async def test_talk_gets_no_answer_and_two_near_misses_get_numbers(voice):
    assert await voice.hear(Understood([])) == ""
    miss = Understood([], almost=True)
    assert await voice.hear(miss) == "That was not clear. Once more?"
    name = voice.player.app.session.wording().name(3)
    offer = await voice.hear(miss)
    assert (offer[:13], f"{name}, seat 3." in offer, "8, Done." in offer) == ("Say a number.", True, True)
    assert await voice.hear(miss) == ""
    assert await voice.say("three") == f"Protecting {name}."
    await voice.player.reach("discussion")
    assert [await voice.say(word) for word in (name, "mafia", "doctor", "three", "okay")] == [""] * 5


async def test_a_player_who_is_out_is_not_taken_for_another(voice):
    await voice.player.reach("vote")
    assert "cannot pick yourself" in await voice.say(f"vote for seat {voice.player.view.seat}")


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
async def test_a_name_that_is_also_a_command_is_asked_about(voice, words, answer):
    voice.player.seat(*[(name, "نور", "male") for name in ("Noor", "Omar", "Two", "Skip", "Xx_7amood")])
    choices = [Choice("vote", {"target": (2, 3, 4, 5)}, due=True), Choice("skip", due=True)]
    voice.player.feed(ev.PhaseEvent(phase="vote", needed=3), choices=choices)
    assert (await voice.say(words, sure="seat" not in words)).startswith(answer)


async def test_dictation_is_read_back_and_sent_only_on_a_yes(voice):
    await voice.player.reach("discussion")
    dictated = Understood([Intent("say", text="I trust nobody.")], sure=True)
    assert await voice.hear(dictated) == "Your message: I trust nobody. Send it? Yes or no."
    assert await voice.say("cancel") == "Cancelled."
    await voice.say("say")
    assert voice.begin().scene.dictation == "chat"
    assert not list(meanings(Sayable(voice.begin().scene), "accuse seat 3"))
    await voice.hear(dictated)
    assert (await voice.say("yes")).endswith("I trust nobody.")
    assert voice.begin().scene.dictation == ""


async def test_asleep_it_hears_only_start_listening(voice):
    assert (await voice.say("mute")).startswith("Not listening")
    assert [await voice.say(words) for words in ("seat 3", "help", "quit")] == [""] * 3
    assert await voice.say("unmute") == "Listening again."
    assert "You can choose" in await voice.say("help")


@pytest.mark.parametrize("words", ["move on", "Arabic", "quit", "leave"])
async def test_what_is_hard_to_undo_is_confirmed(voice, words):
    assert (await voice.say(words)).endswith("? Yes or no.")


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
async def test_a_first_start_with_a_spelled_name(tmp_path, language, steps, name):
    async with running_client(tmp_path, listen="hands-free") as player:
        voice, dialogue = Voice(player), player.app.dialogue
        player.app.open_home()
        assert set(voice.begin().scene.other_languages) == {"ar"}
        await voice.hear(Understood([Intent("language", (language,))], sure=True))
        for words in steps[1:]:
            assert await voice.say(words), words
        assert (unvowelled(dialogue.settings.names[language]), dialogue.settings.gender) == (name, "female")
        assert not [text for text in player.told if "Down" in text or "السهم" in unvowelled(text)]


async def test_a_dictated_name_is_confirmed(tmp_path):
    async with running_client(
        tmp_path, language="en", speech="self", gender="male", listen="hands-free"
    ) as player:
        voice = Voice(player)
        player.app.open_home()
        assert (
            await voice.hear(Understood([Intent(TEXT, text="Zaid")], sure=True))
            == "Is your name Zaid? Yes or no."
        )
        assert (await voice.say("yes")).startswith("Welcome, Zaid.")


@pytest.mark.parametrize("language", ["ar", "en"])
async def test_every_item_of_every_menu_can_be_said(tmp_path, language):
    async with running_client(tmp_path, DOCTOR, language=language, listen="hands-free") as player:
        voice, menus = Voice(player), player.app.dialogue.menus

        def check():
            scene, items = voice.begin().scene, menus.current().items
            sayable = Sayable(scene)
            for item in items:
                found = set(meanings(sayable, fold(item.label.partition(":")[0])))
                assert len(found) == 1, item.label
                (intent,) = found.pop().intents
                assert intent == item.intent or intent.text == item.label or scene.numbers, item.label

        check()
        await player.reach("discussion")
        check()
        await player.press("settings")
        check()
        for item in menus.current().items[:-1]:
            item.pick()
            check()
            menus.pop()


async def test_settings_by_voice(voice):
    assert "Words a minute, Detail" in await voice.say("settings")
    await voice.say("words a minute")
    assert await voice.say("250") == "Words a minute: 250."
    await voice.say("back")
    await voice.say("listening")
    assert "You will need the keyboard" in await voice.say("off")
    assert await voice.say("yes") == "Listening: Off, keys only."


async def test_beside_a_screen_reader_no_command_counts_until_headphones_are_settled(tmp_path):
    settings = {"language": "en", "listen": "hands-free", "speech": "screen-reader"}
    async with running_client(tmp_path, DOCTOR, **settings) as player:
        voice = Voice(player)
        for _ in range(2):
            assert "screen reader's speech" in await voice.say("protect seat 3")
        await voice.say("I wear headphones")
        assert (await voice.say("protect seat 3")).startswith("Protecting")


async def test_a_drastic_item_is_confirmed_however_it_is_picked(voice):
    for _ in range(2):
        offer = await voice.hear(Understood([], almost=True))
    number = offer.partition(", End this phase now")[0].split()[-1]
    assert await voice.say(number) == "End this phase now? Yes or no."
    for steps in (["no", "settings", "language", "next", "select"], ["no", "back", "speech", "text only"]):
        answers = [await voice.say(words) for words in steps]
        assert answers[-1].endswith("? Yes or no.")
    settings = voice.player.app.dialogue.settings
    assert (settings.language, settings.speech, voice.player.view.phase.phase) == ("en", "self", "night")


async def test_a_stray_word_does_not_bring_a_secret_out(voice, monkeypatch):
    dialogue = voice.player.app.dialogue
    monkeypatch.setattr(orders, "QUESTION_SECONDS", -1)
    dialogue.sound_has_moved()
    assert "Speak your secrets on this one?" in await voice.say("okay")
    assert await voice.say("who am I") == "My role and findings? Yes or no."
    assert dialogue.settings.secrets == "on-request"


async def test_a_number_never_confirms_a_guess_and_repeat_passes_over_the_prompt(voice):
    name = voice.player.app.session.wording().name(3)
    question = await voice.say("seat 3", sure=False)
    await voice.hear(Understood([]))
    assert await voice.say("repeat", sure=False) == question
    assert (await voice.hear(Understood([]))).startswith("Say a number. Yourself, seat 1.")
    assert name not in await voice.say("one")


async def test_before_a_language_is_chosen_doubt_is_told_in_both(tmp_path):
    async with running_client(tmp_path, listen="hands-free") as player:
        voice, arabic = Voice(player), Understood([Intent("language", ("ar",))])
        player.app.open_home()
        doubt = unvowelled(await voice.hear(arabic))
        assert ("كأني سمعت" in doubt, "That sounded like" in doubt) == (True, True)
        await voice.hear(arabic)
        assert player.app.dialogue.settings.language == "ar"
