import re
from collections import Counter

import pytest

from support import program as keys
from support.desktop import Desktop
from support.program import DOWN, ENTER, Program
from support.sound_card import Recorder, wait_for

DOCTOR = ("play", "--name", "Noor", "--players", "7", "--seed", "8")
READER = (*DOCTOR, "--speech", "screen-reader")


def printed(program):
    """Without the codes that ask the terminal to mark pastes, which draw nothing."""
    return re.sub(r"\x1b\[\?2004[hl]", "", program.screen)


@pytest.fixture
def desktop(card, needs):
    needs("orca", "speech-dispatcher", "Xvfb", "xdotool", "lxterminal", "openbox")
    with Desktop(card) as desktop:
        yield desktop


def test_orca_speaks_every_line_once_through_a_night_a_dawn_and_a_vote(desktop):
    desktop.start_orca()
    game = desktop.open_terminal(*DOCTOR, "--speed", "2")  # It must find Orca by itself.

    def times_spoken(line):
        return " ".join(desktop.spoken()).count(line)

    def times_told(line):
        """One line may be part of another, so each is counted in both texts alike."""
        return " ".join(game.texts()).count(line)

    def hear(part):
        line = game.wait_for(part)["text"]
        wait_for(lambda: times_spoken(line))

    def press(*names):
        for name in names:
            before = len(game.records())
            desktop.xdotool("key", name)
            line = game.wait_for("", before)["text"]
            wait_for(lambda line=line: times_spoken(line) >= times_told(line))

    hear("Up and Down")
    press("F2", "Down", "Down", "Up", "Return")
    hear("The others have finished")
    press("F3", "Down", "Return")
    hear("Only your vote is missing")
    desktop.xdotool("type", "--delay", "150", "skip")
    press("Return", "F4")
    wait_for(lambda: game.records()[-1]["phase"] != "vote")
    desktop.xdotool("type", "--delay", "150", "pause")
    press("Return")
    press("F3")  # Anything spoken twice would come before this answer.

    told = game.texts()
    assert {"night", "discussion", "vote"} <= {record["phase"] for record in game.records()}
    assert len(told) > 20
    assert {line: times_spoken(line) for line in told} == {line: times_told(line) for line in told}


def test_a_reader_that_is_called_gets_each_line_and_none_is_printed(tmp_path, desktop):
    dispatcher = desktop.start_speech_dispatcher()
    (tmp_path / "settings.toml").write_text("screen_reader = 'speech-dispatcher'\nsounds_volume = 0")
    with Recorder(desktop.env) as recorder, Program(tmp_path, desktop.env, *READER) as program:
        program.wait_for("Up and Down")
        wait_for(lambda: desktop.dispatched() == program.texts())
        assert recorder.first_sound(0)
        assert program.press(DOWN) == "Yourself, seat 1"
        wait_for(lambda: desktop.dispatched() == program.texts())
        assert not re.search("[a-z]{2}", program.screen)

        desktop.stop(dispatcher)
        dispatcher.wait()
        answer = program.press(keys.F2)
        wait_for(lambda: answer in program.screen and "cannot be reached" in program.screen)


def test_the_narrator_tells_the_story_and_the_reader_gets_the_rest(tmp_path, card):
    with Recorder(card) as recorder, Program(tmp_path, card, *DOCTOR, "--speech", "both") as program:
        program.wait_for("Up and Down")
        assert recorder.first_sound(0)
        answer = program.press(DOWN)
        wait_for(lambda: answer in program.screen)
        assert printed(program).split() == answer.split()


@pytest.mark.parametrize("asked_by", ["option", "ACCESSIBLE"])
def test_output_is_only_ever_appended(tmp_path, card, asked_by):
    env, arguments = (card, READER) if asked_by == "option" else ({**card, "ACCESSIBLE": "1"}, DOCTOR)
    with Recorder(card) as recorder, Program(tmp_path, env, *arguments, "--set", "pace=slow") as program:
        program.wait_for("Up and Down")
        assert recorder.first_sound(0)  # The short sounds still play.
        for key in (DOWN, DOWN, ENTER, keys.F3, keys.PAGE_UP):
            program.press(key)
        wait_for(lambda: program.screen.split("\r\n")[40:-1] == program.texts())
        if asked_by == "option":
            before = program.screen
            recorder.record_for(3)  # A clock on the screen would have ticked.
            assert program.screen == before
    assert "\x1b" not in printed(program)


def test_editing_completion_and_recall_work_without_a_redraw(tmp_path, card):
    with Program(tmp_path, card, *READER) as program:
        program.wait_for("Up and Down")
        assert program.press("prot" + keys.TAB) == "protect"
        assert program.press(f" 9{keys.LEFT}1{keys.RIGHT}\x7f\r") == "Protecting yourself."
        assert program.press(keys.CONTROL_UP) == "protect 1"
        assert program.press(ENTER) == "Protecting yourself."
        wait_for(lambda: program.screen.count("Protecting yourself.") == 2)
    rows = Counter(program.screen.split("\r\n"))
    assert (rows["prot"], rows["protect"], rows["protect 1"]) == (1, 1, 1)
    assert not re.search(r"\x1b\[\d*[AHJ]", program.screen)


def test_choosing_the_screen_reader_at_first_start_stops_all_drawing(tmp_path, card):
    with Program(tmp_path, card, "--lang", "en") as program:
        assert [program.press(DOWN) for _ in range(2)] == ["With the narrator", "With my screen reader"]
        question = program.press(ENTER)
        wait_for(lambda: question in program.screen and not program.process.getecho())
        answer = program.press(DOWN)
        wait_for(lambda: answer in program.screen)
        after = re.sub(r"\x1b\[\?\d+[hl]", "", program.screen.partition(question)[2])
        assert after == f"\r\n{answer}\r\n"


def test_lines_that_are_still_gathering_are_printed_at_exit(tmp_path, card):
    with Program(tmp_path, card, *READER) as program:
        program.wait_for("Up and Down")
    assert [text for text in program.texts() if text not in program.screen] == []
