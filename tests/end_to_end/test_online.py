"""Real client processes and a real server process."""

import os
import time

from support.online import ServerProcess
from support.program import Program
from support.sound_card import wait_for
from voicegame.words.folding import is_arabic

PASSWORD = "correct horse"


def silent(folder):
    folder.mkdir(exist_ok=True)
    (folder / "alsa.conf").write_text("pcm.default { type hw card 31 }")
    return {**os.environ, "ALSA_CONFIG_PATH": str(folder / "alsa.conf"), "PULSE_SERVER": "unix:/nonexistent"}


def play_first_choices(*programs, until=lambda record: record["winner"]):
    """Each types its first choice once in each phase."""
    acted = {}
    deadline = time.monotonic() + 200
    while not all(until(program.records()[-1]) for program in programs):
        assert time.monotonic() < deadline, [program.texts()[-9:] for program in programs]
        for program in programs:
            now = program.records()[-1]
            is_open = now["choices"] and not now["winner"] and now["phase"] != "lobby"
            if is_open and acted.get(program) != (now["phase"], now["choices"]):
                acted[program] = now["phase"], now["choices"]
                if not {"undo", "تراجع"} & set(now["choices"]) or {"done", "انتهيت"} & set(now["choices"]):
                    has_moved = {"undo", "تراجع"} & set(now["choices"])
                    program.process.send(("done" if has_moved else now["choices"][0]) + "\r")
        time.sleep(0.03)


def test_an_arabic_and_an_english_player_finish_one_game_through_a_restart_of_each_end(tmp_path):
    one, other = tmp_path / "sara", tmp_path / "omar"
    with ServerProcess(tmp_path / "server.db", "--speed", "15") as server:
        online = ("play", "--server", server.url, "--register")
        with Program(
            one, silent(one), *online, "--create", "--name", "Sara", "--set", "pace=untimed"
        ) as sara:
            sara.wait_for("Type a new password")
            sara.process.send(PASSWORD + "\r")
            code = sara.wait_for("Room code")["room"]
            joining = (other, {**silent(other), "VOICEGAME_PASSWORD": PASSWORD}, *online, "--join", code)
            with Program(*joining, "--name", "عمر", "--lang", "ar") as omar:
                assert sara.wait_for("Omar has joined.")["choices"] == ["start", "ready"]
                sara.process.send("start\r")
                role = omar.wait_for("مَقْعَدُكَ")["text"]
            server.kill()
            sara.wait_for("The connection is lost.")
            server.start()
            sara.wait_for("Reconnected.")
            with Program(*joining, "--name", "عمر", "--lang", "ar") as omar:
                wait_for(lambda: role in omar.texts())
                play_first_choices(sara, omar)
    assert sara.records()[-1]["winner"] == omar.records()[-1]["winner"]
    assert all(map(is_arabic, omar.texts()))
    assert not any(map(is_arabic, sara.texts()))
    assert PASSWORD not in sara.screen + sara.path.read_text() + server.log
