"""Whole games in Windows' console, under Wine. `scripts/test-windows` runs these."""

import re
import time
import unicodedata
from contextlib import suppress

import pytest

from support.program import DOWN, ENTER
from support.sound_card import Recorder, wait_for
from support.wine import COLUMNS, StandInNvda, WindowsProgram
from voicegame.words.folding import unvowelled
from voicegame.words.phrasebook import Phrasebook

DOCTOR = ("play", "--name", "Noor", "--players", "7", "--seed", "8")
OLD_NVDA = "dff50b99-f7fd-4ca7-a82c-daeb3e025295"
NEW_NVDA = f"{OLD_NVDA} 019e4216-a9a1-7540-a217-e1a2d2793025"  # It can tell when it has finished.
TYPED = {"en": ("rules", "move on", "pause"), "ar": ("القواعد", "إنهاء المرحلة", "إيقاف مؤقت")}
NAMES = {"en": "Adam|Walid|Yasmin|Mustafa|Bilal|Fahd|you$", "ar": "دم\\b|وليد|ياسمين|مصطفى|بلال|فهد|ضدك$"}
PHASES_AND_DEATHS = {
    "en": r"Night \d|Dawn|Discussion|Time to vote|killed|voted out",
    "ar": "^الليلة|الفجر|النقاش|وقت التصويت|قتل",
}


def letters(text):
    return "".join(char for char in unicodedata.normalize("NFD", text) if char.isalnum())


@pytest.mark.parametrize("language", TYPED)
def test_a_whole_game_is_heard_and_no_wide_line_is_overwritten(tmp_path, card, language):
    (home := tmp_path / "سارة").mkdir()
    rules, move_on, _ = TYPED[language]
    env = {**card, "ACCESSIBLE": "1", "WINE_VT": "1"}  # The path that real Windows takes.
    arguments = (*DOCTOR, "--lang", language, "--speech", "self")
    with Recorder(card) as speaker, WindowsProgram(home, env, *arguments) as game:
        wait_for(lambda: speaker.loud_seconds() > 3)  # More than the short sounds.
        assert len(game.press(rules + ENTER)) > COLUMNS
        game.press(DOWN)
        game.press(ENTER)
        while game.records()[-1]["phase"] != "end":
            game.send_and_wait_for_change(move_on + ENTER)
        wait_for(lambda: letters(game.texts()[-1]) in letters(game.shown()), interval=0.5)
        shown = letters(game.shown())
        assert [text for text in game.texts() if letters(text) not in shown] == []
        assert Phrasebook(language)("voice-replaced", language=language) not in game.texts()


def test_the_drawn_display_plays_a_night(tmp_path, card):
    with WindowsProgram(tmp_path, card, *DOCTOR, "--lang", "en") as game:
        game.wait_for("Up and Down")
        assert game.press(DOWN) == "Yourself, seat 1"
        assert game.press(ENTER) == "Protecting yourself."
        wait_for(lambda: "Protectingyourself." in game.shown(), interval=0.5)


@pytest.mark.parametrize(("language", "version"), [("en", OLD_NVDA), ("ar", NEW_NVDA)], ids=["old", "new"])
def test_nvda_gets_all_the_news_though_the_player_types_and_it_restarts(tmp_path, card, language, version):
    (tmp_path / "settings.toml").write_text("rate = 600\nspoken = ['narrator', 'votes', 'private']")
    env, nvda = {**card, "WINE_NVDA_INTERFACES": version, "WINE_VT": "1"}, StandInNvda()
    arguments = (*DOCTOR, "--lang", language, "--speech", "screen-reader", "--speed", "4")
    with nvda, WindowsProgram(tmp_path, env, *arguments) as game:

        def type_slowly(keys):
            for key in keys:
                nvda.hear_key()
                game.process.send(key)
                time.sleep(0.1)

        def move_on():
            phase = game.records()[-1]["phase"]
            type_slowly(TYPED[language][1] + ENTER)
            wait_for(lambda: game.records()[-1]["phase"] != phase)
            time.sleep(1.5)  # A line begins in the pause, for the next key to cut.

        def type_and_count_votes():
            type_slowly("xxxxx" + "\x7f" * 5)
            return sum(isinstance(each, tuple) for each in news_in(game.texts(), language))

        wait_for(lambda: nvda.finished)
        move_on()
        move_on()
        wait_for(lambda: type_and_count_votes() >= 4, seconds=60, interval=1.5)
        nvda.stop()
        game.send_and_wait_for_change(TYPED[language][1] + ENTER)
        nvda.start()
        move_on()
        type_slowly(TYPED[language][2] + ENTER)
        wanted = news_in(game.texts(), language)
        assert len(wanted) >= 10
        with suppress(TimeoutError):
            wait_for(lambda: wanted <= news_in(nvda.finished, language), interval=0.2)
        assert wanted - news_in(nvda.finished, language) == set()


def news_in(lines, language):
    """The sentences that tell of a phase or a death, and each vote as a pair of names.

    A vote that was changed is out of date, and need not be spoken.
    """
    found, votes = set(), {}
    for line in (unvowelled(each) for each in lines if ":" not in each):  # Talk has a colon.
        for sentence in line.rstrip(".").split(". "):
            *voters, target = re.findall(NAMES[language], sentence) or [""]
            votes.update(dict.fromkeys(voters, target))
            if re.search(PHASES_AND_DEATHS[language], sentence):
                found.update([sentence, *votes.items()])
                votes.clear()
    return found | set(votes.items())
