"""`voicegame understand` on recordings: the real model, listening to synthetic speech."""

import json
import subprocess
import sys

import numpy as np
import pytest
import soundfile
import soxr

from support.synthetic_speech import RATE, speech

pytestmark = pytest.mark.slow
TABLE = "Sara,Omar,Layla,Khaled,Huda"


def record(path, text, language="en", rate=44100, channels=1):
    samples = soxr.resample(np.pad(speech(text, language), 3000), RATE, rate)
    soundfile.write(path, np.tile(samples[:, None], channels), rate)
    return path


def understand(*arguments, files):
    command = [
        sys.executable,
        "-m",
        "voicegame",
        "understand",
        "--players",
        TABLE,
        *arguments,
        *map(str, files),
    ]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert "Traceback" not in done.stderr, done.stderr
    verdicts = [json.loads(line) for line in done.stdout.splitlines()]
    return [(each["outcome"], each["command"]) for each in verdicts], done.stderr, done.returncode


@pytest.mark.parametrize(
    ("language", "phase", "commands"),
    [
        (
            "en",
            "vote",
            {"Vote for Omar.": "vote 2", "I vote for seat three.": "vote 3", "Who is alive?": "alive"},
        ),
        ("en", "confirm", {"Yes.": "yes", "Cancel.": "no"}),
        ("ar", "vote", {"خَلَاص.": "done", "خَمْسَة.": "vote 5"}),
    ],
)
def test_a_spoken_command_is_understood(tmp_path, language, phase, commands):
    files = [record(tmp_path / f"{index}.wav", text, language) for index, text in enumerate(commands)]
    verdicts, _, _ = understand("--lang", language, "--phase", phase, "--download", files=files)
    assert [command for _, command in verdicts] == list(commands.values())
    assert language == "ar" or {outcome for outcome, _ in verdicts} == {"accepted"}


def test_an_order_in_ones_own_words_is_asked_about(tmp_path):
    files = [record(tmp_path / "own.wav", "I think we should get rid of Omar.")]
    assert understand("--lang", "en", files=files)[0] == [("confirm", "vote 2")]


def test_talk_negation_and_noise_cast_no_vote(tmp_path):
    talk = [
        "Don't vote for Omar.",
        "Vote for Sara, no wait.",
        "Omar.",
        "I would like a coffee with milk.",
        "Yes.",
    ]
    files = [record(tmp_path / f"{index}.wav", text) for index, text in enumerate(talk)]
    for name, samples in (
        ("silence", np.zeros(16000)),
        ("noise", np.random.default_rng(1).normal(0, 0.1, 480000)),
    ):
        files.append(tmp_path / f"{name}.wav")
        soundfile.write(files[-1], samples, 16000)
    verdicts, _, code = understand("--download", files=files)
    assert (len(verdicts), code) == (len(files), 0)
    assert "accepted" not in {outcome for outcome, _ in verdicts}


def test_any_usual_recording_is_read_and_a_bad_one_is_explained(tmp_path):
    forms = [("a.flac", 48000, 2), ("b.aiff", 22050, 1), ("صوت.wav", 8000, 1)]
    files = [
        record(tmp_path / name, "Vote for Omar.", rate=rate, channels=channels)
        for name, rate, channels in forms
    ]
    (tmp_path / "empty.wav").touch()
    (tmp_path / "broken.wav").write_bytes(b"RIFF, but nothing more")
    soundfile.write(tmp_path / "long.wav", np.zeros(31 * 8000), 8000)
    bad = [tmp_path / f"{name}.wav" for name in ("empty", "broken", "long", "missing")]
    verdicts, complaints, code = understand("--download", files=[*bad, *files])
    assert (verdicts, code) == ([("rejected", None)] * 4 + [("accepted", "vote 2")] * 3, 1)
    for cause, complaint in zip(
        ("is empty", "damaged", "30 seconds", "no file"), complaints.splitlines()[-4:], strict=True
    ):
        assert cause in complaint


@pytest.mark.skipif(sys.platform != "linux", reason="it moves the cache with an XDG variable")
@pytest.mark.parametrize(
    ("model", "cause"),
    [("small", "970 megabytes. Add --download"), ("huge", "no speech model"), (".", "could not be prepared")],
)
def test_a_model_that_is_not_ready_is_explained_and_nothing_is_fetched(tmp_path, monkeypatch, model, cause):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    verdicts, complaint, code = understand("--model", model, files=["any.wav"])
    assert (verdicts, cause in complaint, code) == ([], True, 2)
    assert not [path for path in tmp_path.glob("cache/**/*") if path.is_file()]
