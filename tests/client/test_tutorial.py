import pytest

from support.client import running_client, until
from voicegame.cli.running import COURSE
from voicegame.words.folding import unvowelled

SPOKEN = {
    "en": "yes/two/who is alive/my role/repeat/done/the votes/vote for {seat}"
    "/{seat} what is your role/accuse {seat}/I am the detective/earlier message/catch me up",
    "ar": "نعم/اثنان/من بقي/دوري/كرر/انتهيت/الأصوات/أصوت ضد {seat}"
    "/ما دورك {seat}/أتهم {seat}/أنا المحققة/الرسالة السابقة/ماذا فاتني",
}


async def first_start(player):
    player.core._device.ready_models.add(player.settings.speech_model)
    await player.start()
    await player.type("Noor")
    assert unvowelled(player.told[-1]) == unvowelled(player.words("first-tutorial"))


def is_between_lessons(phase):
    return phase.day and not any(each.is_for(phase) for each in COURSE.lessons)


async def taught(player, action, **values):
    lesson = player.words(f"tutorial-{action}", **values)
    while lesson not in player.told:
        await until(lambda: lesson in player.told or is_between_lessons(player.view.phase))
        if lesson not in player.told:
            await player.type("move on")


def client(folder, language, **settings):
    answers = {"speech": "self", "listen": "off", "gender": "female", f"voice_{language}": "espeak"}
    return running_client(folder, language=language, speed=200, **answers | settings)


@pytest.mark.parametrize("language", ["en", "ar"])
async def test_the_tutorial_is_finished_by_keys_alone(tmp_path, language):
    async with client(tmp_path, language) as player:
        words = player.words
        await first_start(player)
        await player.choose(words("action-tutorial"))
        keys = {"alive": 3, "role": 5, "repeat": 6, "votes": 4, "earlier": 0}
        menus = {
            "accuse": ["action-accuse", ""],
            "question": ["action-question", "", ""],
            "claim": ["action-claim", "", "yes"],
            "catch-up": ["group-memory", "action-catch-up", "back"],
            "done": ["action-done"],
        }
        for *_, action in COURSE.lessons:
            key = words("key-pageup") if action == "earlier" else words("key-f", n=keys.get(action, 0))
            await taught(player, action, key=key)
            if action in keys:
                await player.press(action)
            for key in menus.get(action, [] if action in keys else [""]):
                await player.choose(words(key) if key else "")
        await taught(player, "end", key=words("key-f", n=1))


@pytest.mark.parametrize("language", ["en", "ar"])
async def test_the_tutorial_is_finished_by_voice_alone_in_the_words_that_it_teaches(tmp_path, language):
    async with client(tmp_path, language, listen="hands-free") as player:
        yes, *lines = SPOKEN[language].split("/")
        await first_start(player)
        await player.say(yes)
        for (*_, action), line in zip(COURSE.lessons, lines, strict=True):
            await taught(player, action)
            await player.say(line.format(seat=player.view.living[-1]))
            while player.core._dialogue.top.asking:  # A claim, or a move in the first moments of a phase.
                await player.say(yes)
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
        await taught(player, "question")


@pytest.mark.parametrize(("language", "skip"), [("en", "next lesson"), ("ar", "الدرس التالي")])
async def test_each_lesson_of_the_second_day_can_be_skipped(tmp_path, language, skip):
    async with client(tmp_path, language, listen="hands-free") as player:
        await player.type("tutorial")
        await player.reach("vote")
        await player.reach("discussion")
        ways = (player.say, player.type, player.say, player.type, player.say)
        for way, lesson in zip(ways, COURSE.lessons[-5:], strict=True):
            await taught(player, lesson.action)
            await way(skip)
        await taught(player, "end")
        assert unvowelled(player.words("tutorial-skip")) not in [
            unvowelled(each.label) for each in player.menu.items
        ]
