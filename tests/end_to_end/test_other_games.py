"""A whole practice game of each of the other rule sets, in each language, through the real program."""

import time
from random import Random

import pytest

from end_to_end.test_online import silent
from support.program import Program
from voicegame.words.folding import is_arabic
from voicegame.words.grammar import grammar
from voicegame.words.phrasebook import Phrasebook

PHASES = {  # Those that wait for the player.
    "negotiator": {"turns", "poll", "end"},
    "wink": {"professions", "discussion", "end"},
}
MOVES = ("yes", "no", "profession", "kill", "protect", "investigate", "nominate", "accuse", "fast-forward")


def play(program, language, rules):
    """Whenever the table falls quiet, types one of the moves that the transcript lists, or else done."""
    rng, words, deadline = Random(1), grammar(language, rules), time.monotonic() + 200
    line, verbs = words.line, tuple(map(words.line, filter(words.knows, MOVES)))
    seen, has_moved = 0, False
    while not (records := program.records())[-1]["winner"]:
        assert time.monotonic() < deadline, program.texts()[-9:]
        choices, is_quiet, seen = records[-1]["choices"], len(records) == seen, len(records)
        if is_quiet and choices:
            moves = [each for each in choices if each.startswith(verbs)]
            is_done = (has_moved or not moves) and line("done") in choices
            # The first moves are those that are being asked for.
            typed = line("yes") if line("back") in choices else line("done") if is_done else None
            program.press((typed or rng.choice((moves or choices)[:2])) + "\r")
            has_moved = not is_done and line("no") not in choices
        time.sleep(0.04)


@pytest.mark.parametrize("language", ["en", "ar"])
@pytest.mark.parametrize("rules", PHASES)
def test_a_whole_game(tmp_path, rules, language):
    options = ("--rules", rules, "--players", "8", "--lang", language, "--name", "Noor", "--seed", "4")
    with Program(tmp_path, silent(tmp_path), "play", *options, "--speed", "500") as program:
        play(program, language, rules)
    assert {record["phase"] for record in program.records()} >= PHASES[rules]
    assert {is_arabic(text) for text in program.texts()} == {language == "ar"}
    assert Phrasebook(language)("not-understood-in-game") not in program.texts()
