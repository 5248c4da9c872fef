import tomllib

from support.client import running_client
from voicegame.desktop.terminal.shaping import shaped
from voicegame.words.folding import unvowelled


def saved(folder):
    return tomllib.loads((folder / "settings.toml").read_text(encoding="utf-8"))


async def test_a_first_start_in_arabic_with_down_and_enter_alone(tmp_path):
    async with running_client(tmp_path) as player:
        await player.start()
        assert "Welcome" in player.told[0]
        assert "أهلا" in unvowelled(player.told[0])
        for label in ("الْعَرَبِيَّة", "بِصَوْتِ", "مُعَطَّلَة", "الْمُؤَنَّث", "تَهْجِئَة", "نُون", "وَاو", "رَاء", "زَاي", "حَذْف"):
            answer = await player.choose(label)
        assert answer == "نور"
        assert "63 ميغابايت" in unvowelled(await player.choose("حِفْظ"))
        assert "التعلم بلعبة قصيرة" in unvowelled(await player.choose("الْإِبْقَاء"))
        assert "القائمة الرئيسية" in unvowelled(await player.choose("الِانْتِقَال"))
    expected = {
        "version": 1,
        "language": "ar",
        "speech": "self",
        "gender": "female",
        "name_ar": "نُور",
        "name_en": "Noor",
    }
    assert saved(tmp_path).items() >= expected.items()


async def test_a_first_start_by_typing_is_asked_only_once(tmp_path):
    async with running_client(tmp_path) as player:
        await player.start()
        for line in ("english", "text only", "keys only", "woman"):
            await player.type(line)
        assert player.settings.gender == "female"
        assert "at least one letter" in await player.type("1234")
        assert "would mislead" in await player.type("Narrator")
        assert (await player.type("Skip")).startswith("Welcome, Skip.")
    async with running_client(tmp_path) as player:
        await player.start()
        assert player.told[0] == "Main menu."
        assert await player.type("table size") == "Game, table size and pace. Choose with Down."
        await player.type("table size")
        assert await player.type("12") == "12 players."
        assert "A game of 12 players begins." in await player.type("play")
        await player.hear_out()
        assert not player.heard
        assert player.cues


async def test_the_rules_and_every_role_are_spoken(tmp_path):
    async with running_client(tmp_path, name_en="Noor") as player:
        assert "runoff" in await player.type("rules")
        assert (await player.type("what does the jester do?")).startswith("Jester. You play alone.")
        await player.type("roles")
        assert (await player.choose("Silencer")).startswith("Silencer. You are mafia.")


async def test_a_setting_is_heard_as_it_changes_and_is_kept(tmp_path):
    async with running_client(tmp_path) as player:
        assert await player.press("faster") == "Words a minute: 210."
        await player.type("settings")
        await player.choose("Detail")
        assert await player.choose("Brief") == "Detail: Brief."
        assert await player.press("repeat") == "Detail: Brief."
    assert saved(tmp_path) == {"version": 1, "rate": 210, "verbosity": "brief"}


def test_shaping_joins_and_reverses_each_row_in_reading_order():
    assert shaped("قُتِلَ عمر الآن", 8) == "ﺮﻤﻋ ﻞﺘﻗ\nﻥﻵﺍ"
    assert shaped("؟", 8) == "؟"
    assert shaped("Omar was killed.", 8) == "Omar was killed."
