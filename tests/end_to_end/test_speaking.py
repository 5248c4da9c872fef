"""The real program and the real model, with synthetic speech in the virtual microphone."""

import subprocess
import sys
import tomllib

import numpy as np
import pytest

from support import program as keys
from support.program import Program
from support.sound_card import Recorder, wait_for
from support.synthetic_player import SyntheticPlayer
from support.synthetic_speech import RATE, loop_speaker_into_microphone, pactl, play, playing, speech
from voicegame.desktop.listening.voice_file import VoiceFile
from voicegame.words.folding import unvowelled
from voicegame.words.phrasebook import Phrasebook

pytestmark = [pytest.mark.usefixtures("speech_model"), pytest.mark.timeout(600)]
DOCTOR = ("play", "--name", "Noor", "--players", "7", "--seed", "8")


@pytest.mark.long
def test_from_first_start_through_the_tutorial_to_a_rematch_with_no_key(tmp_path, card):
    loop_speaker_into_microphone(card)
    with Program(tmp_path, card, "--listen", "hands-free", "--seed", "4", "--speed", "50") as program:
        player = SyntheticPlayer(program, card, "en")
        program.wait_for("Listening.")
        player.say("English.", "How would you like to play")
        player.say("With the narrator.", "male or female")
        player.say("Female.", "What is your name")
        player.say("My name is Mary.", "Is your name Mary?")
        player.say("Yes.", "Welcome, Mary.", then="more natural voice")
        player.say("Keep this voice.", "learn by playing")
        player.say("Yes.", "Two of your six neighbours", then="from two to seven")
        player.say("Investigate seat three.", "Investigating Hamza.", then="have finished", about="Hamza")
        player.say("Who is left?", "Seven alive.", then="say: my role", about="alive")
        player.say("What is my role?", "Your role is detective.", then="say repeat")
        player.say("Repeat.", "Your role is detective.", then="say done")
        player.say("I am done.", "You are done.", then="Only your vote is missing")
        player.say("The votes.", "Ziad has two", then="say undo")
        player.say("I vote for Hamza.", "You vote for Hamza.", then="Only your vote is missing")
        player.say("I vote for Hamza.", "You vote for Hamza.", then="whom will you investigate")
        player.say("Investigate seat two.", "Investigating Ziad.", then="have finished", about="Ziad")
        player.say("Hamza, what is your role?", "You ask Hamza", then="Say accuse", about="Hamza")
        player.say("I accuse Hamza.", "You accuse Hamza.", then="Say: I am the detective")
        player.say("Next lesson.", "Skipped.", then="say: earlier message")
        player.say("Next lesson.", "Skipped.", then="Say: catch me up")
        player.say("Catch me up.", "Night 2.", then="That is the whole tutorial")
        player.say("I am done.", "You are done.", then="Only your vote is missing")
        player.say("I vote for Hamza.", "You vote for Hamza.", then="whom will you investigate")
        player.say("I am done.", "You are done.", then="have finished")
        player.say("I am done.", "You are done.", then="Only your vote is missing")
        player.say("I vote for seat four.", "You vote for Tariq.", then="Play again?", about="Tariq")
        player.say("Play again.", "A game of 7 players")
    assert player.check_moves().count("You vote for Hamza") == 3
    assert tomllib.loads((tmp_path / "settings.toml").read_text(encoding="utf-8"))["listen"] == "hands-free"


@pytest.mark.long
def test_an_arabic_night_action_and_vote_with_no_key(tmp_path, card):
    loop_speaker_into_microphone(card)
    (tmp_path / "settings.toml").write_text("rate = 450")
    options = ("--lang", "ar", "--listen", "hands-free", "--speed", "50")
    with Program(tmp_path, card, *DOCTOR, *options) as program:
        # Whisper can follow this voice only while the narrator is quiet.
        player = SyntheticPlayer(program, card, "ar", interrupts=False)
        program.wait_for("أَنَا أَسْمَع")
        player.say("سِتَّة.", "اخترت حماية بلال", then="اِنْتَهَى الْآخَرُون", about="بلال")
        player.say("خَلَاص.", "حسنا، انتهيت", then="لَمْ يَبْقَ إِلَّا صَوْتُكِ", about="انتهيت")
        player.say("صَوِّتْ ضِدَّ مُصْطَفَى.", "صوتك ضد مصطفى")
    assert player.check_moves() == ["اخترت حماية بلال", "حسنا، انتهيت", "صوتك ضد مصطفى"]


@pytest.mark.long
def test_the_lesson_is_taken_through_the_microphone_and_then_a_vote_is_cast_in_arabic(tmp_path, card):
    """To be quick, it skips all but five words. Seat 5 gets a sound that Whisper could never take for it."""
    (tmp_path / "settings.toml").write_text("rate = 600\nname_en = 'Noor'")
    options = ("--lang", "ar", "--listen", "hands-free", "--players", "7", "--seed", "8", "--speed", "50")
    options += ("--set", "first_night=usual")
    sounds = {"أربعة.": "أَرْبَعَة.", "خمسة.": "بُرْتُقَال.", "ستة.": "سِتَّة.", "نعم.": "نَعَمْ.", "لا.": "كَلَّا."}
    words = Phrasebook("ar")
    with Recorder(card) as speaker, Program(tmp_path, card, *options) as program:
        program.wait_for("أَنَا أَسْمَع")
        program.process.send("تعلم صوتي\r")
        program.wait_for("وَاحِد")
        while words("lesson-done") not in (told := program.texts()):
            assert words("lesson-stopped") not in told
            if sound := sounds.get(unvowelled(told[-1])):
                speaker.wait_for_quiet(0.4)
                play(card, np.pad(speech(sound, "ar", 180), RATE // 10))
            elif told[-1] != words("lesson-halfway"):
                program.process.send("تخطي هذه الكلمة\r")
            program.wait_while_recognising(until=lambda: len(program.texts()) > len(told))
        player = SyntheticPlayer(program, card, "ar", interrupts=False)
        player.say("كَلَّا.", words("lesson-no-more"))
        program.process.send("ابدأ\r")
        program.wait_for_phase("night")
        player.say("سِتَّة.", "اخترت حماية بلال", then="اِنْتَهَى الْآخَرُون", about="بلال")
        program.process.send("إنهاء المرحلة\r")
        program.wait_for("لَمْ يَبْقَ إِلَّا صَوْت")
        player.say("بُرْتُقَال.", "صوتك ضد مصطفى", about="مصطفى")
    assert len(VoiceFile(tmp_path).read()) == len(sounds)


@pytest.mark.long
def test_neither_the_narrator_nor_table_talk_is_a_command(tmp_path, card):
    loop_speaker_into_microphone(card)
    with Recorder(card) as speaker, Program(tmp_path, card, *DOCTOR, "--listen", "hands-free") as program:
        player = SyntheticPlayer(program, card, "en")
        program.wait_for("Listening.")
        program.process.send(keys.ESCAPE)
        for _ in range(6):  # Each item that the narrator reads, such as "Omar, seat 2", would be a command.
            program.press(keys.DOWN)
            speaker.wait_for_quiet(1)
            player.check_moves()
        player.chatter("I would like a coffee with milk.")
        player.chatter("Do not protect seat three.")
        player.say("Stop listening.", "Not listening")
        player.chatter("Protect seat three.")
        player.say("Start listening.", "Listening again")
        player.say("What can I say?", "You can choose", about="What can I do")
        player.say("Protect seat three.", "Protecting", about="Protect")
    assert len(player.check_moves()) == 1


def test_after_space_one_command_is_heard_and_noise_holds_nothing_up(tmp_path, card):
    stereo = ("sink_name=headset", "rate=48000", "channels=2", "norewinds=1")
    pactl(card, "load-module", "module-null-sink", *stereo)
    pactl(card, "load-module", "module-remap-source", "source_name=stereo", "master=headset.monitor")
    pactl(card, "load-module", "module-loopback", "source=mouth.monitor", "sink=headset", "latency_msec=60")
    pactl(card, "set-default-source", "stereo")
    with Program(tmp_path, card, *DOCTOR, "--listen", "key") as program:
        player = SyntheticPlayer(program, card, "en", key=" ")
        program.wait_for("press Space")
        player.chatter("Protect seat three.")
        with playing(card, np.random.default_rng(1).normal(0, 0.1, 120 * RATE)):
            program.process.send(" ")
            assert program.press(keys.F3).startswith("Seven alive.")
            wait_for(lambda: {"Nothing was heard.", "That was not clear. Once more?"} & set(program.texts()))
        player.say("What is my role?", "Your role is doctor")


def test_a_microphone_that_vanishes_and_returns_is_announced(tmp_path, card):
    with Program(tmp_path, card, *DOCTOR, "--listen", "hands-free") as program:
        program.wait_for("Listening.")
        pactl(card, "unload-module", "module-remap-source")
        program.wait_for("There is no microphone.")
        assert program.press(keys.F3).startswith("Seven alive.")
        pactl(card, "load-module", "module-remap-source", "source_name=microphone", "master=mouth.monitor")
        program.wait_for("The microphone is back.")
        SyntheticPlayer(program, card, "en").say("What is my role?", "Your role is doctor")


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
                play(card, np.pad(samples, RATE // 2))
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
