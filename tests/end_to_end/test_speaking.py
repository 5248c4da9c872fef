"""The real program and the real model, with synthetic speech in the virtual microphone."""

import subprocess
import sys
import threading
import tomllib

import numpy as np
import pytest

from support import program as keys
from support import synthetic_speech
from support.program import Program
from support.sound_card import Recorder, wait_for
from support.synthetic_speech import Speaker, loop_speaker_into_microphone, pactl, speech
from voicegame.words.folding import unvowelled

pytestmark = [pytest.mark.usefixtures("speech_model"), pytest.mark.timeout(600)]
DOCTOR = ("play", "--name", "Noor", "--players", "7", "--seed", "8")


def test_from_first_start_through_the_tutorial_to_a_rematch_with_no_key(tmp_path, card):
    loop_speaker_into_microphone(card)
    options = ("--listen", "hands-free", "--seed", "4", "--speed", "3")
    with Program(tmp_path, card, *options) as program:
        player = Speaker(program, card, "en")
        program.wait_for("Listening.")
        player.say("English.", "How would you like to play")
        player.say("With the narrator.", "male or female")
        player.say("Female.", "What is your name")
        player.say("My name is Mary.", "Is your name Mary?")
        player.say("Yes.", "more natural voice")
        player.say("Keep this voice.", "learn by playing")
        player.say("Yes.", "from two to five")
        player.say("Investigate seat two.", "Say: who is alive", "Investigate")
        player.say("Who is alive?", "say: my role")
        player.say("My role.", "say repeat")
        player.say("Repeat.", "Say accuse")
        name = next(each for each in program.records()[-1]["choices"] if each.startswith("accuse ")).split()[
            1
        ]
        player.say(f"I accuse {name}.", "Say: catch me up", name)
        player.say("Catch me up.", "say done")
        player.say("I am done.", "say: the votes")
        player.say("The votes.", "say undo")
        asked_for = []
        while not (now := wait_for(lambda: my_turn(program)))["winner"]:
            move = now["choices"][0]
            if move == "fast forward":
                player.say("Fast forward.", "Fast-forward to the end?")
                player.say("Yes.", "Play again?")
            elif now["phase"] in ("vote", "runoff"):
                name = next(each for each in now["choices"] if each.startswith("vote ")).split()[1]
                asked_for.append(f"You vote for {name}.")
                player.say(f"I vote for {name}.", asked_for[-1], name)
            else:
                player.say(move, None)
        player.say("Play again.", "A game of 5 players")
    assert any(text.startswith("That is the whole tutorial") for text in program.texts())
    votes = {text.partition(".")[0] + "." for text in program.texts() if text.startswith("You vote for")}
    assert votes == set(asked_for) != set(), "a wrong move"
    assert tomllib.loads((tmp_path / "settings.toml").read_text(encoding="utf-8"))["listen"] == "hands-free"


def my_turn(program):
    last = program.records()[-1]
    has_moved = "undo" in last["choices"] and not (last["phase"] == "defence" and "done" in last["choices"])
    return last["choices"] and not has_moved and last


def test_an_arabic_night_action_and_vote_with_no_key(tmp_path, card):
    loop_speaker_into_microphone(card)
    with Program(
        tmp_path, card, *DOCTOR, "--lang", "ar", "--listen", "hands-free", "--speed", "3"
    ) as program:
        player = Speaker(program, card, "ar", interrupts=False)  # Whisper can barely follow this voice.
        program.wait_for("أَنَا أَسْمَع")
        player.say("سِتَّة.", "اِخْتَرْتِ حِمَايَةَ بِلَال", "بِلَال")
        wait_for(lambda: program.records()[-1]["phase"] == "discussion")
        player.say("خَلَاص.", None, "اِنْتَهَيْتُ")
        wait_for(lambda: program.records()[-1]["phase"] == "vote")
        player.say("مُصْطَفَى.", "صَوْتُكِ ضِدَّ مُصْطَفَى", "مُصْطَفَى")
    picks = [text for text in map(unvowelled, program.texts()) if text.startswith(("اخترت", "صوتك ضد"))]
    assert [text.split(".")[0] for text in picks] == ["اخترت حماية بلال", "صوتك ضد مصطفى"], "a wrong move"


def test_neither_the_narrator_nor_table_talk_is_a_command(tmp_path, card):
    loop_speaker_into_microphone(card)
    with Recorder(card) as speaker, Program(tmp_path, card, *DOCTOR, "--listen", "hands-free") as program:
        program.wait_for("Listening.")
        program.process.send(keys.ESCAPE)
        for _ in range(6):  # Each item that the narrator reads, such as "Omar, seat 2", would be a command.
            program.press(keys.DOWN)
            speaker.wait_for_quiet(1)
        for talk in ("I would like a coffee with milk.", "Do not protect seat three."):
            synthetic_speech.play(card, np.pad(speech(talk), (0, synthetic_speech.RATE)))
        player = Speaker(program, card, "en")
        player.say("Stop listening.", "Not listening")
        synthetic_speech.play(card, np.pad(speech("Protect seat three."), (0, 2 * synthetic_speech.RATE)))
        player.say("Start listening.", "Listening again")
        player.say("What can I say?", "You can choose")
    assert not [text for text in program.texts() if text.startswith("Protecting")], "a wrong move"


def test_after_space_one_command_is_heard_and_noise_holds_nothing_up(tmp_path, card):
    stereo = ("sink_name=headset", "rate=48000", "channels=2", "norewinds=1")
    pactl(card, "load-module", "module-null-sink", *stereo)
    pactl(card, "load-module", "module-remap-source", "source_name=stereo", "master=headset.monitor")
    pactl(card, "load-module", "module-loopback", "source=mouth.monitor", "sink=headset", "latency_msec=60")
    pactl(card, "set-default-source", "stereo")
    with Program(tmp_path, card, *DOCTOR, "--listen", "key") as program:
        program.wait_for("press Space")
        synthetic_speech.play(card, np.pad(speech("Protect seat three."), (0, synthetic_speech.RATE)))
        noise = np.random.default_rng(1).normal(0, 0.1, 30 * synthetic_speech.RATE)
        (noisy := threading.Thread(target=synthetic_speech.play, args=(card, noise))).start()
        program.process.send(" ")
        assert program.press(keys.F3).startswith("Seven alive.")
        wait_for(lambda: {"Nothing was heard.", "That was not clear. Once more?"} & set(program.texts()))
        noisy.join()
        Speaker(program, card, "en", key=" ").say("What is my role?", "Your role is doctor")
    assert not [text for text in program.texts() if text.startswith("Protecting")], "a wrong move"


def test_a_microphone_that_vanishes_and_returns_is_announced(tmp_path, card):
    with Program(tmp_path, card, *DOCTOR, "--listen", "hands-free") as program:
        program.wait_for("Listening.")
        pactl(card, "unload-module", "module-remap-source")
        program.wait_for("There is no microphone.")
        assert program.press(keys.F3).startswith("Seven alive.")
        pactl(card, "load-module", "module-remap-source", "source_name=microphone", "master=mouth.monitor")
        program.wait_for("The microphone is back.")
        Speaker(program, card, "en").say("What is my role?", "Your role is doctor")


@pytest.mark.parametrize(
    ("said", "code", "finding"), [("Who is alive?", 0, "You were understood."), (None, 1, "no sound at all")]
)
def test_check_tries_the_players_own_voice(tmp_path, card, said, code, finding):
    (tmp_path / "settings.toml").write_text("speech = 'off'\nlisten = 'key'")
    samples = speech(said) if said else np.zeros(1)
    command, lines = [sys.executable, "-m", "voicegame", "check"], []
    with subprocess.Popen(command, env=card, stdout=subprocess.PIPE, text=True) as check:
        for line in check.stdout:
            lines.append(line)
            if "ask aloud" in line:
                synthetic_speech.play(card, np.pad(samples, synthetic_speech.RATE // 2))
    assert (check.returncode, finding in "".join(lines)) == (code, True), lines


def test_without_its_model_the_game_asks_first_and_the_keys_work(tmp_path, card):
    env = {**card, "XDG_CACHE_HOME": str(tmp_path / "cache")}
    with Program(tmp_path, env, *DOCTOR, "--lang", "en", "--listen", "key") as program:
        assert "970 megabytes" in program.texts()[0]
        program.process.send("no\r")
        program.wait_for("whom will you protect?")
        program.process.send(" ")
        program.wait_for("Spoken commands are off.")
    assert not [path for path in tmp_path.glob("cache/**/*") if path.is_file()]
