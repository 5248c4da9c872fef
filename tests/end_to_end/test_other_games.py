"""A whole practice game of each of the other rule sets, in each language, through the real program."""

from random import Random

import pytest

from support.program import Program, silent
from support.sound_card import wait_for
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
    rng, words = Random(1), grammar(language, rules)
    line, verbs = words.line, tuple(map(words.line, filter(words.knows, MOVES)))
    seen, has_moved = 0, False

    def take_turn():
        nonlocal seen, has_moved
        records = program.records()
        choices, is_quiet, seen = records[-1]["choices"], len(records) == seen, len(records)
        if records[-1]["winner"]:
            return True
        if is_quiet and choices:
            moves = [each for each in choices if each.startswith(verbs)]
            is_done = (has_moved or not moves) and line("done") in choices
            # The first moves are those that are being asked for.
            typed = line("yes") if line("back") in choices else line("done") if is_done else None
            program.press((typed or rng.choice((moves or choices)[:2])) + "\r")
            has_moved = not is_done and line("no") not in choices
        return False

    wait_for(take_turn, seconds=240, interval=0.04)


@pytest.mark.parametrize("language", ["en", "ar"])
@pytest.mark.parametrize("rules", PHASES)
def test_a_whole_game(tmp_path, rules, language):
    options = ("--rules", rules, "--players", "8", "--lang", language, "--name", "Noor", "--seed", "4")
    with Program(tmp_path, silent(tmp_path), "play", *options, "--speed", "500") as program:
        play(program, language, rules)
    assert {record["phase"] for record in program.records()} >= PHASES[rules]
    assert {is_arabic(text) for text in program.texts()} == {language == "ar"}
    assert Phrasebook(language)("not-understood-in-game") not in program.texts()
