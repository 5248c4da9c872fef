"""The typed line in the real program, in a pseudo-terminal, with each of the two displays."""

import os

import pytest

from support.program import CONTROL_C, CONTROL_UP, DOWN, ENTER, ESCAPE, Program
from support.sound_card import wait_for

PASTE_MODE = "\x1b[?2004h"


@pytest.fixture(params=["off", "screen-reader"])
def program(request, tmp_path):
    arguments = ("--speech", request.param, "--lang", "en", "--name", "Noor", "--players", "7", "--seed", "8")
    with Program(tmp_path, os.environ, "play", *arguments) as program:
        program.wait_for("Up and Down go through the names")
        yield program


def paste(program, text):
    """As a terminal does: marked as a paste only if the program has asked for that."""
    wait_for(lambda: PASTE_MODE in program.screen)
    send(program, f"\x1b[200~{text}\x1b[201~")


def send(program, text):
    for start in range(0, len(text), 500):
        program.process.send(text[start : start + 500])


def test_enter_picks_the_item_that_was_read_whatever_was_typed_before(program):
    assert program.press("x" + DOWN) == "Yourself, seat 1"
    name = program.press(DOWN).partition(",")[0]
    assert program.press(ENTER) == f"Protecting {name}."
    assert program.press(CONTROL_UP) == "x"


def test_typing_after_down_is_a_line_again(program):
    program.press(DOWN)
    assert program.press("who is alive" + ENTER).startswith("Seven alive.")


def test_escape_clears_the_line_and_says_so(program):
    assert program.press("protect 3" + ESCAPE) == "Line cleared."
    assert program.press("my role" + ENTER).startswith("Your role is doctor.")
    assert not [text for text in program.texts() if text.startswith("Protecting")]


@pytest.mark.parametrize("line_end", ["\r", "\n", "\r\n"])
def test_pasted_lines_wait_for_enter(program, line_end):
    before = len(program.records())
    paste(program, f"protect 3{line_end}done{line_end}quit{line_end}")
    assert program.press(ESCAPE) == "Line cleared."
    assert program.texts()[before:] == ["Line cleared."]
    assert program.press(CONTROL_UP) == "protect 3 done quit"


@pytest.mark.parametrize("put", [paste, send])
def test_a_huge_paste_is_refused_at_enter_and_control_c_still_works(program, put):
    put(program, "protect 3 " * 1000)
    assert program.press(ENTER) == "That line is too long. The limit is 1,000 characters."
    put(program, "x" * 10000)
    program.process.send(CONTROL_C)
    wait_for(lambda: not program.process.isalive())
    assert program.process.exitstatus == 0
