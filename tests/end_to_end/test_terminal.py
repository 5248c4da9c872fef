"""The real program in a pseudo-terminal, on the virtual sound card."""

import re
import time

import numpy as np
import pytest

from support import program as keys
from support.program import DOWN, ENTER, UP, Program
from support.sound_card import RATE, Recorder, wait_for
from support.whisper import stock_whisper
from voicegame.words.folding import fold, is_arabic, unvowelled
from voicegame.words.names import FARTHEST, distance

DOCTOR = ("play", "--name", "Noor", "--players", "7", "--seed", "8")


@pytest.mark.parametrize("language", ["ar", "en"])
def test_from_first_start_to_the_end_with_up_down_and_enter(tmp_path, card, language):
    with Recorder(card) as recorder, Program(tmp_path, card, "--seed", "4", "--speed", "10") as program:
        recorder.first_sound(0)
        for key in (DOWN, *[DOWN] * (language == "en"), ENTER):
            program.press(key)
        for _question in (
            "speech",
            "listening",
            "gender",
            "how to give a name",
            "name",
            "voice",
            "main menu",
        ):
            for key in (DOWN, DOWN, UP, ENTER):
                program.press(key)
        program.wait_for_phase("night")
        began = time.monotonic()
        while not wait_for(lambda: open_question(program))["winner"]:
            program.send_and_wait_for_change(DOWN + ENTER)
        wait_for(lambda: recorder.loud_seconds(began) > 2)
    records = [record for record in program.records() if record["phase"] != "lobby"]
    assert {"night", "discussion", "vote", "defence", "end"} <= {record["phase"] for record in records}
    assert all(is_arabic(record["text"]) == (language == "ar") for record in records)
    assert records[-1]["choices"] == ["start" if language == "en" else "ابدأ"]
    assert np.abs(recorder.samples(began)).max() > 0.1
    own_vote = "You vote for" if language == "en" else "صوتك ضد"
    assert any(unvowelled(text).startswith(own_vote) for text in program.texts())


def open_question(program):
    """The latest record, if the player has yet to choose anything in this phase."""
    last = program.records()[-1]
    if last["phase"] == "defence" and {"done", "انتهيت"}.intersection(last["choices"]):
        return last
    return last["choices"] and not {"undo", "تراجع"}.intersection(last["choices"]) and last


def test_whisper_hears_the_names_in_a_vote(tmp_path, card):
    with Recorder(card) as recorder, Program(tmp_path, card, *DOCTOR) as program:
        program.wait_for("whom will you protect")
        *others, last = re.findall(r"\b[A-Z]\w+", " ".join(program.records()[-1]["choices"]))
        for phase in ("Discussion", "Time to vote"):
            program.press("move on\r")
            program.wait_for(phase)
        program.process.send(keys.ESCAPE)
        recorder.wait_for_quiet(0.2)
        began = time.monotonic()
        program.wait_for("Only your vote is missing")
        recorder.wait_for_quiet()
        frames = np.array_split(samples := recorder.samples(began), len(samples) // (RATE // 2))
    # Whisper skips and repeats itself around long silences.
    samples = np.concatenate([frame for frame in frames if frame.any()])
    read = " ".join(
        text for text in program.texts() if re.search(r"\w+ votes? for", text) and "Whom" not in text
    )
    names = set(re.findall(r"\b[A-Z]\w+", read)) - {"You"}
    # It is told who is playing, as a person is, so a name counts only where it is heard to vote.
    prompt = f"{', '.join(others)} and {last} are playing. It is time to vote."
    whisper, heard = stock_whisper("small"), ""
    # It may lose its place in a long stretch, so it hears short ones that overlap.
    for start in range(0, min(len(samples), 30 * RATE), 6 * RATE):
        segments, _ = whisper.transcribe(
            samples[start : start + 9 * RATE],
            language="en",
            temperature=0,
            initial_prompt=prompt,
            without_timestamps=True,
            max_new_tokens=50,
        )
        heard += "".join(segment.text for segment in segments)
    print(read, heard, sep="\n")
    voters = re.findall(r"(\w+) (?:now )?votes? for", fold(heard))
    # It may spell Walid as Waleed, which is still the name.
    found = {name for name in names for word in voters if distance(word, fold(name)) <= FARTHEST}
    assert len(found) > len(names) / 2


def test_every_key(tmp_path, card):
    with Program(tmp_path, card, *DOCTOR) as program:
        program.wait_for("Up and Down")
        assert program.press(keys.F1).startswith("Doctor, whom will you protect? You can choose: Protect")
        assert program.press(keys.F2) == "Night, round 1. No time limit."
        assert program.press(keys.F3).startswith("Seven alive. Yourself, seat 1.")
        assert program.press(keys.F4) == "No votes yet."
        role = "Your role is doctor. You are in seat 1. Doctor, whom will you protect?"
        assert program.press(keys.F5) == program.press(keys.F6) == role
        assert [program.press(key)[-4:] for key in (keys.F7, keys.F8)] == ["170.", "190."]
        assert program.press(keys.PAGE_UP) == program.press(keys.END) == "Night 1."
        assert program.press(keys.HOME) == "A game of 7 players begins."
        assert program.press(".").startswith("Your role is doctor.")
        assert program.press(",") == "A game of 7 players begins."
        assert [program.press(key) for key in (keys.RIGHT, "]", keys.LEFT, "[")] == [
            "Narrator.",
            "Votes.",
            "Narrator.",
            "All messages.",
        ]


def test_tab_completes_aloud_and_a_recalled_arabic_line_is_intact(tmp_path, card):
    with Program(tmp_path, card, *DOCTOR) as program:
        program.wait_for("Up and Down")
        name = program.press(DOWN) and program.press(DOWN).partition(",")[0]
        assert program.press("prot" + keys.TAB) == "protect"
        assert program.press(f" {name[:3]}{keys.TAB}") == name
        assert program.press(ENTER) == f"Protecting {name}."
        assert program.press("احم رقم ٣\r").startswith("Protecting")
        assert program.press(keys.CONTROL_UP) == "احم رقم ٣"
        assert program.press("\x7f٢\r") == f"Protecting {name}."


def test_escape_silences_the_narrator_and_repeat_speaks_again(tmp_path, card):
    with Recorder(card) as recorder, Program(tmp_path, card, "--lang", "en", "--name", "Noor") as program:
        program.process.send("rules\r")
        rules = program.wait_for("secretly the mafia")["text"]
        recorder.first_sound(0)
        program.process.send(keys.ESCAPE)
        recorder.wait_for_quiet(1.5)
        # The rules take most of a minute to read.
        assert np.count_nonzero(np.abs(recorder.samples()) > 0.01) < 15 * RATE
        began = time.monotonic()
        assert program.press(keys.F6) == rules
        assert recorder.first_sound(began)


@pytest.mark.parametrize("no_color", [False, True])
def test_colour_honours_no_color(tmp_path, card, no_color):
    with Program(tmp_path, {**card, "NO_COLOR": "1"} if no_color else card, *DOCTOR) as program:
        wait_for(lambda: "Night 1." in program.screen)
    assert bool(re.search(r"\x1b\[[\d;]*\b(3|4|9|10)[0-7]\b[\d;]*m", program.screen)) != no_color
