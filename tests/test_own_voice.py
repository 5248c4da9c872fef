"""What is learned of a player's voice: its file, and `voicegame teach` with the real model."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import soundfile

from support.synthetic_speech import RATE, speech
from voicegame.desktop.files import PlayerFiles
from voicegame.desktop.listening.voice_file import MOST_PHRASES, MOST_TAKES, Label, VoiceFile
from voicegame_audio.listening.own_voice import Take

VERSION_1 = Path(__file__).parent / "client/fixtures/own-voice-1.npz"
YES = Label("whisper-small", "ar", "نعم")


def take(number):
    return Take(*np.random.default_rng(number).normal(size=(2, 6, 8)).astype(np.float16))


def test_a_file_of_format_1_opens_and_knows_its_takes_at_another_pace(tmp_path):
    shutil.copy(VERSION_1, tmp_path / "own-voice.npz")
    file = VoiceFile(tmp_path)
    likeness = file.own_voice("whisper-small", "ar").likeness(np.repeat(take(1).clear, 2, axis=0))
    assert sorted(likeness, key=likeness.get) == ["3", "نعم"]
    assert file.own_voice("whisper-base", "ar") is file.own_voice("whisper-small", "en") is None


def test_the_first_takes_and_the_latest_are_kept(tmp_path):
    file = VoiceFile(tmp_path)
    for number in range(9):
        file.add({YES: [take(number)]}, replaces=False)
    kept = [each.clear.tolist() for each in file.read()[YES]]
    assert kept == [take(number).clear.tolist() for number in (0, 1, 6, 7, 8)]
    assert len(kept) == MOST_TAKES
    too_many = {YES._replace(phrase=str(number)): [take(0)] for number in range(MOST_PHRASES)}
    assert file.add(too_many, replaces=True).reason == "voice-full"
    assert list(file.read()) == [YES]


@pytest.mark.parametrize("size", [0, 10, 900])
def test_a_damaged_file_is_set_aside_and_forgetting_removes_that_too(tmp_path, size):
    file = VoiceFile(tmp_path)
    file.path.write_bytes(VERSION_1.read_bytes()[:size])
    assert file.read() is file.own_voice("whisper-small", "ar") is None
    file.add({YES: [take(0)]}, replaces=True)
    assert len(list(tmp_path.iterdir())) == 2
    PlayerFiles(tmp_path).forget_voice()
    assert not list(tmp_path.iterdir())


def voicegame(home, *arguments):
    command = [sys.executable, "-m", "voicegame", *map(str, arguments), "--lang", "ar"]
    done = subprocess.run(
        command, capture_output=True, encoding="utf-8", env={**os.environ, "VOICEGAME_HOME": str(home)}
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done


@pytest.mark.slow
@pytest.mark.usefixtures("speech_model")
def test_any_sound_can_be_taught_for_a_command_and_understand_uses_it(tmp_path):
    def record(path, text, rate):
        path.parent.mkdir(parents=True, exist_ok=True)
        soundfile.write(path, np.pad(speech(text, "ar", rate), 3000), RATE)
        return path

    sounds = {"٢": "بُرْتُقَال", "3": "شَمْس", "تخطي": "زَرَافَة"}
    for phrase, sound in sounds.items():
        record(tmp_path / "takes" / phrase / "1.wav", sound, 150)
    (tmp_path / "takes/3/notes.txt").write_text("no recording")
    (tmp_path / "takes/3/Thumbs.db").touch()
    taught = voicegame(tmp_path, "teach", tmp_path / "takes")
    assert (taught.returncode, taught.stderr.count("\n"), "notes.txt" in taught.stderr) == (1, 1, True)
    files = [record(tmp_path / f"{at}.wav", text, 175) for at, text in enumerate([*sounds.values(), "مَكْتَبَة"])]
    heard = map(
        json.loads,
        voicegame(tmp_path, "understand", "--players", "Sara,Omar,Huda", *files).stdout.splitlines(),
    )
    accepted = [each["outcome"] == "accepted" and each["command"] for each in heard]
    assert accepted == ["vote 2", "vote 3", "skip", False]


@pytest.mark.parametrize("folder", ["missing", "."])
def test_a_folder_with_no_recordings_is_refused_before_any_model_is_loaded(tmp_path, folder):
    done = voicegame(tmp_path, "teach", tmp_path / folder)
    assert (done.returncode, str(tmp_path) in done.stderr) == (2, True)
