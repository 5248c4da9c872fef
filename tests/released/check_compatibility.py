"""A released client and today's share a table, on the released server and on today's.

`scripts/check-releases` runs this. Its name keeps it out of `scripts/test`, since it installs each release.
"""

import subprocess
import sys
import time
from contextlib import ExitStack, contextmanager
from itertools import permutations
from pathlib import Path

import pytest

from released.processes import WAIT_SECONDS, Client, Server

HERE = Path(__file__).parent
TODAY = Path(sys.executable).with_name("voicegame")
SPEED = 20
NAMES = {"en": "Rania", "ar": "نبيل"}
TYPED = {
    "en": {
        "say": "say",
        "start": "start",
        "ready": "ready",
        "done": "done",
        "undo": "undo",
        "open": "open my microphone",
        "talking": "who is talking",
        "time": "time",
    },
    "ar": {
        "say": "قل",
        "start": "ابدأ",
        "ready": "جاهز",
        "done": "انتهيت",
        "undo": "تراجع",
        "open": "افتح الميكروفون",
        "talking": "من يتكلم",
        "time": "الوقت",
    },
}
TOLD = {
    "en": {
        "ready": "Everybody is ready.",
        "paused": "Paused.",
        "ended": "The game was ended early",
        "lost": "The connection is lost.",
        "back": "Reconnected.",
        "voice": "opens and closes your microphone",
        "idle": "The table has waited long",
        "talking": ("Talking:", "Just now:"),
    },
    "ar": {
        "ready": "الْجَمِيعُ جَاهِزُون",
        "paused": "مُتَوَقِّفَةٌ مُؤَقَّتًا",
        "ended": "أَنْهَيْنَا اللُّعْبَةَ مُبَكِّرًا",
        "lost": "اِنْقَطَعَ الِاتِّصَال",
        "back": "عَادَ الِاتِّصَال",
        "voice": "يَفْتَحُ الْمِيكْرُوفُونَ وَيُغْلِقُه",
        "idle": "طَالَ الِانْتِظَار",
        "talking": ("الصَّوْتُ الْآنَ مِنْ", "كَانَ الصَّوْتُ مِنْ"),
    },
}


@pytest.fixture(scope="session", params=(HERE / "commits.txt").read_text().split())
def released(request):
    """The `voicegame` program of a release."""
    folder = subprocess.check_output([HERE.parents[1] / "scripts/install-release", request.param], text=True)
    return Path(folder.strip(), ".venv/bin/voicegame")


@pytest.fixture(params=["released-server", "todays-server"])
def versions(request, released):
    """The server's program, and then the other one."""
    return (released, TODAY) if request.param == "released-server" else (TODAY, released)


@contextmanager
def table(versions, folder, *plan, stranger_language="en", stranger_hosts=True, card=None):
    """Yields the server, the host and the guest. The stranger's version is not the server's."""
    own, other = versions
    seats = [(other, stranger_language), (own, "ar" if stranger_language == "en" else "en")]
    host_seat, guest_seat = seats if stranger_hosts else reversed(seats)
    with Server(own, folder, SPEED) as server, ExitStack() as clients:

        def register(program, language, *arguments):
            online = ["--server", server.url, "--register", "--name", NAMES[language], *arguments]
            return clients.enter_context(Client(program, folder / language, language, online, card))

        host = register(*host_seat, "--create", "--set", "pace=untimed", *plan)
        code = host.wait_for(lambda record: record["room"])["room"]
        guest = register(*guest_seat, "--join", code)
        guest.wait_for(lambda record: record["room"] == code)
        yield server, host, guest


def chat_both_ways(clients, number):
    for speaker, listener in permutations(clients):
        text = f"{'Good evening' if speaker.language == 'en' else 'مساء الخير'} {number}"
        speaker.type(f"{TYPED[speaker.language]['say']} {text}")
        listener.hears(text)


def start(host, guest):
    before = len(host.records())
    guest.type(TYPED[guest.language]["ready"])
    host.wait_for(lambda record: TOLD[host.language]["ready"] in record["text"], before)
    host.type(TYPED[host.language]["start"])
    for client in (host, guest):
        client.wait_for(lambda record: record["phase"] != "lobby")


def play_to_the_end(*clients):
    """Each makes the first move that is offered, and then says that it is done."""
    phases = {}
    while playing := [client for client in clients if not client.records()[-1]["winner"]]:
        for client in playing:
            typed, before = TYPED[client.language], len(client.records())
            client.type(typed["time"])  # So that the transcript has the present choices.
            client.wait_for(bool, before)
            now = client.records()[-1]
            moves = [choice for choice in now["choices"] if choice != typed["undo"]]
            if moves and not now["winner"]:
                has_moved = phases.get(client) == now["phase"]
                client.type(typed["done"] if has_moved and typed["done"] in moves else moves[0])
            phases[client] = now["phase"]
        time.sleep(0.2)
    assert len({client.records()[-1]["winner"] for client in clients}) == 1


@pytest.mark.parametrize(
    ("rules", "players", "stranger_language", "stranger_hosts"),
    [("classic", 5, "en", True), ("negotiator", 8, "ar", False), ("wink", 6, "ar", True)],
)
def test_they_chat_and_play_a_whole_game(
    versions, tmp_path, rules, players, stranger_language, stranger_hosts
):
    plan = ("--rules", rules, "--players", str(players))
    with table(
        versions, tmp_path, *plan, stranger_language=stranger_language, stranger_hosts=stranger_hosts
    ) as (_, *clients):
        chat_both_ways(clients, 1)
        start(*clients)
        play_to_the_end(*clients)
        chat_both_ways(clients, 2)
        for client in clients:
            idle = TOLD[client.language]["idle"]
            assert not any(idle in each["text"] for each in client.records()), "a bot had to move for it"


def test_they_finish_a_game_after_the_server_is_killed(versions, tmp_path):
    with table(versions, tmp_path, "--players", "5", stranger_hosts=False) as (server, *clients):
        start(*clients)
        server.kill()
        for client in clients:
            client.hears(TOLD[client.language]["lost"])
        server.start()
        for client in clients:
            client.hears(TOLD[client.language]["back"])
        play_to_the_end(*clients)
        chat_both_ways(clients, 1)


def test_the_released_client_hears_of_a_pause_and_an_early_end_and_plays_on(released, tmp_path):
    plan = ("--players", "7", "--set", "talk_time=long")
    with table((TODAY, released), tmp_path, *plan, stranger_hosts=False) as (_, host, guest):
        start(host, guest)
        host.type("إيقاف مؤقت")
        guest.hears(TOLD["en"]["paused"])
        host.type("إنهاء اللعبة")
        host.type("نعم")
        for client in (host, guest):
            client.hears(TOLD[client.language]["ended"])
        chat_both_ways((host, guest), 1)
        assert not any("talk_time" in each["text"] or "abandoned" in each["text"] for each in guest.records())


def test_the_released_client_plays_a_night_in_one_room(released, tmp_path):
    with table((TODAY, released), tmp_path, "--set", "one_room=yes", stranger_hosts=False) as (
        _,
        host,
        guest,
    ):
        host.type(TYPED["ar"]["start"])
        host.type("نعم")
        host.hears("تَسْتَيْقِظُ الْمَافْيَا")
        guest.hears("Dawn.")
        assert not any("one_room" in str(each) or "loudspeaker" in str(each) for each in guest.records())


def test_a_voice_goes_both_ways(versions, tmp_path, card):
    """They share one microphone, but a client names as talking only those who reach it through the server."""
    words = tmp_path / "words.wav"
    subprocess.run(["espeak-ng", "-w", words, "Hello there, good evening to you all."], check=True)
    with table(versions, tmp_path, card=card) as (_, *clients):
        for client in clients:
            client.hears(TOLD[client.language]["voice"])
            client.type(TYPED[client.language]["open"])
        deadline = time.monotonic() + WAIT_SECONDS
        while unreached := [each for each in clients if not has_heard_a_voice(each)]:
            assert time.monotonic() < deadline, [each.records()[-5:] for each in unreached]
            subprocess.run(["paplay", "--device=mouth", words], env=card, check=True)
            for client in unreached:
                before = len(client.records())
                client.type(TYPED[client.language]["talking"])
                client.wait_for(bool, before)


def has_heard_a_voice(client):
    return any(each["text"].startswith(TOLD[client.language]["talking"]) for each in client.records())


def test_the_released_client_plays_under_house_rules_and_is_offered_nothing_new(released, tmp_path):
    rules = ("first_night=quiet", "reveal=leaving", "lounge=informed")
    plan = ("--players", "5", *(word for each in rules for word in ("--set", each)))
    with table((TODAY, released), tmp_path, *plan, stranger_hosts=False) as (_, host, guest):
        start(host, guest)
        play_to_the_end(host, guest)
        unknown = (
            "first_night",
            "uninformed",
            "quiet-night",
            "last-chance",
            "ask-about",
            "your-role",
            "reply",
        )
        assert not any(word in str(each) for each in guest.records() for word in unknown)
