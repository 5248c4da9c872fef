import subprocess
import sys
import time

import pytest

from support import program as keys
from support.program import Program
from support.sound_card import Recorder
from support.synthetic_speech import pactl

DOCTOR = ("play", "--name", "Noor", "--players", "7", "--seed", "8")


def test_unplugging_the_headset_moves_the_sound_and_holds_the_secrets(tmp_path, card):
    headset = pactl(card, "load-module", "module-null-sink", "sink_name=headset", "norewinds=1")
    pactl(card, "set-default-sink", "headset")
    pactl(card, "unload-module", "module-remap-source")
    pactl(card, "unload-module", "1")  # The microphone's own sink, so that the speaker is all that is left.
    with Recorder(card) as speaker, Program(tmp_path, card, *DOCTOR) as program:
        program.wait_for("Up and Down")
        with Recorder(card, "headset.monitor") as in_headset:
            in_headset.first_sound(0)
            program.process.send(keys.ESCAPE)
            in_headset.wait_for_quiet()
        assert not speaker.loud_moments()
        pactl(card, "unload-module", headset)
        question = program.wait_for("The sound device has changed")
        assert question["choices"][:2] == ["yes", "no"]
        speaker.first_sound(0)
        assert program.press("yes\r") == "Secrets are spoken again."


def test_a_device_that_stalls_is_opened_again(tmp_path, card):
    with Recorder(card) as speaker, Program(tmp_path, card, *DOCTOR) as program:
        speaker.first_sound(0)
        pactl(card, "suspend-sink", "speaker", "1")
        program.wait_for("The sound device has changed")
        pactl(card, "suspend-sink", "speaker", "0")
        speaker.wait_for_quiet(2)
        began = time.monotonic()
        program.press(keys.F3)
        assert speaker.first_sound(began)


def test_a_device_that_appears_after_the_start_is_used(tmp_path, card):
    config = tmp_path / "alsa.conf"
    config.write_text("pcm.default { type hw card 31 }")
    with (
        Recorder(card) as speaker,
        Program(tmp_path, {**card, "ALSA_CONFIG_PATH": str(config)}, *DOCTOR) as program,
    ):
        program.wait_for("There is no sound")
        config.unlink()
        config.symlink_to(card["ALSA_CONFIG_PATH"])
        program.wait_for("The sound is back.")
        assert speaker.first_sound(0)


@pytest.mark.parametrize(
    ("settings", "code", "finding"),
    [
        ("speech = 'off'", 0, "Everything that the game needs is working."),
        ("speech = 'off'\nvoice_ar = 'ar_JO-nobody-low'", 1, "The Arabic voice that you chose does not work"),
        ("speech = 'off'\noutput_device = 'Headset'", 1, "Your chosen sound device is not there"),
        ("speech = 'screen-reader'\nrate = 5", 1, "Line 2 of the settings file has a wrong value for rate."),
    ],
)
def test_check_says_what_works_and_how_to_mend_the_rest(tmp_path, card, settings, code, finding):
    (tmp_path / "settings.toml").write_text(settings)
    done = subprocess.run(
        [sys.executable, "-m", "voicegame", "check"], env=card, capture_output=True, text=True
    )
    assert (done.returncode, finding in done.stdout, done.stderr) == (code, True, ""), done.stdout
    assert "The microphone opens" in done.stdout
