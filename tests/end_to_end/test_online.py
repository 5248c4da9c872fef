"""Real client processes and a real server process."""

from support.online import ServerProcess
from support.program import Program, silent
from support.sound_card import wait_for
from voicegame.words.folding import is_arabic

PASSWORD = "correct horse"


def next_line(record):
    """The first choice, or done if the player has moved and is still waited for. None if they are not."""
    choices = record["choices"]
    if not choices or record["winner"] or record["phase"] == "lobby":
        return None
    if not {"undo", "تراجع"} & set(choices):
        return choices[0]
    return "done" if {"done", "انتهيت"} & set(choices) else None


def play_first_choices(*programs):
    """Each types one line whenever their phase or choices have changed, until the game is over."""
    answered = {}

    def answer_all():
        for program in programs:
            now = program.records()[-1]
            if (line := next_line(now)) and answered.get(program) != (now["phase"], now["choices"]):
                answered[program] = now["phase"], now["choices"]
                program.process.send(line + "\r")
        return all(program.records()[-1]["winner"] for program in programs)

    wait_for(answer_all, seconds=240, interval=0.03)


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
