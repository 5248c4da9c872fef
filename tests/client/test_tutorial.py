import pytest

from support.client import running_client, until
from voicegame.cli.running import COURSE
from voicegame.words.folding import unvowelled

SPOKEN = {
    "en": [
        "yes",
        "two",
        "who is alive",
        "my role",
        "repeat",
        "accuse {seat}",
        "catch me up",
        "done",
        "the votes",
        "vote for {seat}",
    ],
    "ar": [
        "نعم",
        "اثنان",
        "من بقي",
        "دوري",
        "كرر",
        "أتهم {seat}",
        "ماذا فاتني",
        "انتهيت",
        "الأصوات",
        "أصوت ضد {seat}",
    ],
}


async def first_start(player):
    player.core._device.ready_models.add(player.settings.speech_model)
    await player.start()
    await player.type("Noor")
    assert unvowelled(player.told[-1]) == unvowelled(player.words("first-tutorial"))


async def taught(player, action, **values):
    lesson = player.words(f"tutorial-{action}", **values)
    await until(lambda: lesson in player.told)


def client(folder, language, **settings):
    answers = {"speech": "self", "listen": "off", "gender": "female", f"voice_{language}": "espeak"}
    return running_client(folder, language=language, speed=200, **answers | settings)


@pytest.mark.parametrize("language", ["en", "ar"])
async def test_the_tutorial_is_finished_by_keys_alone(tmp_path, language):
    async with client(tmp_path, language) as player:
        words = player.words
        await first_start(player)
        await player.choose(words("action-tutorial"))
        keys = {"alive": 3, "role": 5, "repeat": 6, "votes": 4}
        menus = {
            "accuse": ["action-accuse", ""],
            "catch-up": ["group-memory", "action-catch-up", "back"],
            "done": ["action-done"],
        }
        for _, action in COURSE.lessons:
            await taught(player, action, key=words("key-f", n=keys.get(action, 0)))
            if action in keys:
                await player.press(action)
            for key in menus.get(action, [] if action in keys else [""]):
                await player.choose(words(key) if key else "")
        await taught(player, "end", key=words("key-f", n=1))


@pytest.mark.parametrize("language", ["en", "ar"])
async def test_the_tutorial_is_finished_by_voice_alone_in_the_words_that_it_teaches(tmp_path, language):
    async with client(tmp_path, language, listen="hands-free") as player:
        yes, *lines = SPOKEN[language]
        await first_start(player)
        await player.say(yes)
        for (_, action), line in zip(COURSE.lessons, lines, strict=True):
            await taught(player, action)
            await player.say(line.format(seat=player.view.living[-1]))
        await taught(player, "end")
    assert not any("F" in text and text[text.index("F") + 1].isdigit() for text in player.told)


async def test_a_player_who_skips_ahead_is_taught_on_from_there(tmp_path):
    async with client(tmp_path, "en") as player:
        await player.type("tutorial")
        assert "Leave this game first" in await player.type("tutorial")
        await player.reach("vote")
        await taught(player, "votes", key="F4")
        assert "press F4" in await player.press("help")
        await player.type("move on")
        await taught(player, "end", key="F1")
