"""The real program, through pipes."""

import asyncio
import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from support.online import begin, people
from voicegame.words.folding import is_arabic

pytestmark = pytest.mark.slow
ROOT = Path(__file__).parent.parent


def voicegame(*arguments, typed=b"", program=(sys.executable, "-m", "voicegame"), cwd=None):
    no_card = Path(os.environ["VOICEGAME_HOME"], "alsa.conf")
    no_card.write_text("pcm.default { type hw card 31 }")
    env = {
        **os.environ,
        "ALSA_CONFIG_PATH": str(no_card),
        "PULSE_SERVER": "unix:/nonexistent",
        "PYTHONIOENCODING": "cp1252",
    }
    done = subprocess.run(
        [*program, *arguments], input=typed, capture_output=True, env=env, cwd=cwd, timeout=120
    )
    assert b"Traceback" not in done.stdout + done.stderr
    return done.returncode, (done.stdout + done.stderr).decode()


def test_a_pipe_plays_in_plain_lines_and_quits_at_its_end(tmp_path):
    transcript = tmp_path / "told.jsonl"
    typed = b"\xef\xbb\xbfmove on\r\n\xff\xfe\n\n" + b"x" * 200_000 + "\nقل مرحبا".encode()
    code, output = voicegame("play", "--seed", "1", "--transcript", str(transcript), typed=typed)
    records = [json.loads(line) for line in transcript.read_text(encoding="utf-8").splitlines()]
    assert code == 0
    assert "\x1b" not in output
    assert [record["text"] for record in records] == output.splitlines()
    assert [record["text"][:15] for record in records[-3:]] == [
        "That was not un",
        "That line is to",
        "You say: مرحبا",
    ]
    assert records[-1].keys() == {"text", "phase", "choices", "room", "winner"}
    assert (records[-1]["phase"], records[-1]["winner"], records[-1]["choices"][0]) == (
        "discussion",
        None,
        "done",
    )


@pytest.mark.skipif(sys.platform != "linux", reason="only here can the sound device be hidden")
def test_with_no_sound_device_the_game_says_why_and_goes_on():
    code, output = voicegame("play")
    assert code == 0
    assert output.startswith("There is no sound, because")
    assert "Night 1." in output


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play --players 4", "5 to 25"),
        ("play --roles killer,docter", "no role called docter"),
        ("play --roles killer,doctor", "5 to 25 players"),
        ("play --players many", "--players takes a number"),
        ("play --roles citizen,citizen,citizen,citizen,citizen", "at least one mafia"),
        ("play --rules chess", "no rules called chess"),
        ("play --set skips", "an equals sign"),
        ("play --speed nan", "--speed takes a number"),
        ("play --name 7", "at least one letter"),
        ("play --speech loud", "--speech must be one of"),
        ("play --transcript no/such/folder", "cannot be written"),
        ("play --loud", "no option --loud"),
        ("play --name", "--name is missing its value"),
        ("play now", "not an invitation"),
        ("play right now", "extra words"),
        ("play --create", "need --server"),
        ("play --server 127.0.0.1 --create --find", "only one of"),
        ("play --server 127.0.0.1 --join 12", "six digits"),
        ("play --server 127.0.0.1 --seed 1", "practice only"),
        ("play --server a:b", "not an address"),
        ("serve --database mysql://a", "not a database's address"),
        ("serve --port 0 --certificate nowhere.pem", "cannot be read"),
        ("ban Nobody", "database cannot be opened"),
        ("dance", "no command called dance"),
        ("simulate --set pace=fast", "cannot be fast"),
    ],
)
def test_a_bad_command_line_names_its_cause(arguments, cause):
    code, output = voicegame(*arguments.split())
    assert (code, cause.lower() in output.lower()) == (2, True), output


@pytest.mark.parametrize(
    "arguments",
    [
        "--help",
        "play --help",
        "serve --help",
        "ban --help",
        "simulate --help",
        "understand --help",
        "simulate --games 0",
    ],
)
def test_help_and_errors_are_plain_arabic(arguments):
    command, _, options = arguments.rpartition(" --")
    _, output = voicegame(*command.split(), "--lang", "ar", *f"--{options.lstrip('-')}".split())
    assert output
    assert all(map(is_arabic, output.splitlines()))


def test_simulate_is_repeatable():
    arguments = ["simulate", "--players", "٦", "--games", "20", "--seed", "3", "--town", "random", "--json"]
    _, output = voicegame(*arguments)
    result = json.loads(output)
    assert list(result["wins"]) == ["town", "mafia", "jester", "draw"]
    assert result["games"] == sum(result["wins"].values()) == 20
    assert voicegame(*arguments) == (0, output)


@pytest.mark.parametrize(
    ("phase", "expected"),
    [("vote", ["vote 2", "skip", None, None, None]), ("confirm", [None, None, None, "yes", "no"])],
)
def test_understand_answers_each_line_in_order(phase, expected):
    typed = "صوت لعمر\nتخطي\n\nموافق\nلا\n".encode()
    _, output = voicegame(
        "understand", "--lang", "ar", "--players", "Sara,Omar", "--phase", phase, typed=typed
    )
    verdicts = [json.loads(line) for line in output.splitlines()]
    assert [verdict["command"] for verdict in verdicts] == expected
    assert [verdict["outcome"] for verdict in verdicts] == [
        "accepted" if each else "rejected" for each in expected
    ]


def test_understand_tells_what_the_table_takes_each_line_of_chat_for():
    typed = "I doubt Omar is mafia\nانا الشرطي وعمر مافيا\nI'm innocent\nwhy, Omar?\n".encode()
    _, output = voicegame("understand", "--players", "Sara,Omar", "--phase", "talk", typed=typed)
    commands = [json.loads(line)["command"] for line in output.splitlines()]
    assert commands == ["defend 2", "claim detective 2 mafia", None, None]


def test_the_wheel_plays_outside_the_checkout(tmp_path, needs):
    needs("uv")

    def uv(*arguments):
        subprocess.run(["uv", "--quiet", *map(str, arguments)], cwd=ROOT, check=True)

    uv("build", "--out-dir", tmp_path)
    uv("venv", "--python", sys.executable, tmp_path / "env")
    uv("pip", "install", "--python", tmp_path / "env", "-c", "constraints.txt", *tmp_path.glob("*.whl"))
    program = next(tmp_path.glob("env/[bS]*/voicegame*"))
    code, output = voicegame("play", "--lang", "ar", program=[program], cwd=tmp_path)
    assert (code, "اللَّيْلَةُ الْأُولَى." in output) == (0, True)
    with closing(sqlite3.connect(tmp_path / "server.db")) as db:
        db.executescript((Path(__file__).parent / "server/fixtures/server-1.sql").read_text(encoding="utf-8"))
    assert "No account" in voicegame("ban", "Nobody", program=[program], cwd=tmp_path)[1]  # It can migrate.
    page = {path.name for path in tmp_path.glob("env/**/voicegame/web/page/*")}
    assert page == {path.name for path in (ROOT / "voicegame/web/page").iterdir()}
    assert not [*tmp_path.glob("env/**/site-packages/audio"), *tmp_path.glob("env/**/site-packages/locales")]


def test_the_server_alone_is_small_and_serves_a_room(tmp_path, needs):
    needs("uv")
    environment = tmp_path / "env"
    for command in (
        ["venv", "--python", sys.executable, environment],
        ["pip", "install", "--python", environment, "-c", "constraints.txt", "--group", "server"],
        ["pip", "install", "--python", environment, "--no-deps", "."],
    ):
        subprocess.run(["uv", "--quiet", *map(str, command)], cwd=ROOT, check=True)
    assert not [*environment.glob("**/site-packages/numpy")]
    program = next(environment.glob("[bS]*/voicegame*"))
    code, output = voicegame("play", program=[program], cwd=tmp_path)
    assert (code, "An install of the server alone cannot play." in output) == (2, True)
    with subprocess.Popen([program, "serve", "--port", "0"], stdout=subprocess.PIPE, cwd=tmp_path) as server:
        try:
            asyncio.run(start_a_game(next(line for line in server.stdout if b"ws:" in line).split()[-1]))
        finally:
            server.terminate()


async def start_a_game(url):
    async with people(url.decode(), "Sara") as players:
        await begin(players)
        assert players[0].view.role
