"""Real client processes and a real server process."""

from support.first_choices import play_first_choices
from support.online import ServerProcess
from support.program import Program, silent
from support.sound_card import wait_for
from voicegame.words.folding import is_arabic

PASSWORD = "correct horse"


def test_an_arabic_and_an_english_player_finish_one_game_through_a_restart_of_each_end(tmp_path):
    one, other = tmp_path / "sara", tmp_path / "omar"
    with ServerProcess(tmp_path / "server.db", "--speed", "15") as server:
        online = ("play", "--server", server.url, "--register")
        with Program(
            one, silent(one), *online, "--create", "--name", "Sara", "--set", "pace=untimed"
        ) as sara:
            sara.wait_for("Type a new password")
            sara.process.send(PASSWORD + "\r")
            sara.wait_for("the same password again")
            sara.process.send(PASSWORD + "\r")
            code = sara.wait_for("Room code")["room"]
            joining = (other, {**silent(other), "VOICEGAME_PASSWORD": PASSWORD}, *online, "--join", code)
            with Program(*joining, "--name", "عمر", "--lang", "ar") as omar:
                assert sara.wait_for("Omar has joined.")["choices"] == ["start", "ready"]
                sara.process.send("start\r")
                sara.wait_for("Not ready: Omar. Start anyway?")
                sara.process.send("yes\r")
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
