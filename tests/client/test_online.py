"""Playing with friends, through the whole client and a real server."""

import json
import os
import subprocess
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path

import pytest

from support.client import local_host, running_client, until
from support.core import WITH_MODEL, CorePlayer
from support.online import Person, gather, node_in, people
from voicegame.client import effects, inputs
from voicegame.client.online.address import urls_for
from voicegame.desktop.terminal.keys import Keyboard
from voicegame.protocol import messages as wire
from voicegame.words.codes import digits_in
from voicegame.words.folding import unvowelled

SARA = {"language": "en", "name_en": "Sara", "name_ar": "سارة", "gender": "female"}
OMAR = {"language": "ar", "name_en": "Omar", "name_ar": "عمر"}
UNTIMED = wire.Create(0, wire.Plan(roles=("killer", *["citizen"] * 6), settings={"pace": "untimed"}))


@pytest.fixture
async def node(tmp_path):
    async with node_in(tmp_path) as node:
        yield node


@asynccontextmanager
async def online(folder, node, request, **settings):
    async with running_client(folder / settings["name_en"], **settings) as player:
        await player.enter_room(node.url, request)
        yield player


@pytest.fixture
async def pair(tmp_path, node):
    async with (
        online(tmp_path, node, UNTIMED, **SARA) as sara,
        online(tmp_path, node, wire.Join(0, sara.room.state.code), **OMAR) as omar,
    ):
        await sara.hears("Omar has joined.")
        yield sara, omar


async def reach_with_all_alive(sara, omar, phase):
    """Deals again until both live to see it."""
    while True:
        sara.told.clear()
        omar.told.clear()
        await sara.type("start")
        await sara.type("yes")
        await sara.reach(phase)
        await until(lambda: omar.game and omar.game.phase_id == sara.game.phase_id)
        if {1, 2} <= set(sara.view.living):
            return
        while not sara.view.ending:
            await sara.type("move on" if {1, 2} & set(sara.view.living) else "fast forward")


async def test_one_hosts_by_menu_and_another_joins_with_down_and_enter_alone(tmp_path):
    async with (
        local_host() as host,
        running_client(tmp_path / "a", host=host, **SARA) as sara,
        running_client(tmp_path / "b", **OMAR) as omar,
    ):
        for player in (sara, omar):
            await player.start()
        await sara.choose("Play with friends")
        await sara.choose("Host on this computer")
        told = await sara.choose("On this network")
        assert "That is: 1, 2, 7, dot, 0, dot, 0, dot, 1, colon," in told
        assert f"Room code: {', '.join(sara.room.state.code)}. Sara, the host. Four bots." in told
        hosted = sara.core._home.servers.hosting.hosted
        names = {
            ".": "نُقْطَة",
            ":": "نُقْطَتَانِ",
            **{str(n): omar.words("number", n=n) for n in range(10)},
        }
        for label in ("اللَّعِبُ مَعَ الْأَصْدِقَاء", "إِدْخَالُ", "تَهْجِئَةُ"):
            await omar.choose(label)
        for label in (*map(names.get, hosted.addresses[0]), "حِفْظ", "حِسَابٌ سَرِيع", "الِانْضِمَامُ"):
            await omar.choose(label)
        for digit in sara.room.state.code:
            await omar.choose(names[digit])
        await omar.choose("جَاهِز")
        await sara.hears("Everybody is ready.")
        assert "stops until you host again" in await sara.type("quit")
        await sara.type("no")
        assert "A game of 5 players begins." in await sara.choose("Start the game")
        await omar.hears("الليلة الأولى")


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        (SARA, ["friends", "address", "spell it", "finish", "quick account", "join", "I am ready"]),
        (OMAR, ["الأصدقاء", "عنوان", "تهجئة", "حفظ", "حساب سريع", "انضم", "أنا جاهز"]),
    ],
)
async def test_a_room_is_reached_by_voice_alone(tmp_path, node, settings, words):
    async with (
        people(node.url, "Huda") as (huda,),
        running_client(
            tmp_path, device={"ready_models": {"small"}}, listen="hands-free", **settings
        ) as player,
    ):
        await gather([huda])
        await player.start()
        book = player.words
        marks = (
            {".": "dot", ":": "colon", "0": "zero"} if book.language == "en" else {".": "نقطة", ":": "كولون"}
        )
        address, code = (
            [marks.get(char) or book("number", n=int(char)) for char in text]
            for text in (f"127.0.0.1:{node.port}", huda.room.code)
        )
        for each in (*words[:3], *address, *words[3:6], *code, words[6]):
            assert await player.say(each), each
        await until(lambda: huda.room.members[-1].ready)


async def test_every_change_is_read_to_the_room_in_each_language(pair):
    sara, omar = pair
    assert await sara.type("add a bot") == "Table size: 8 players. Line-up: The standard roles."
    await sara.type("room settings")
    await sara.choose("Pace")
    assert await sara.choose("Slow,") == "Pace: Slow, four times the time."
    for label in ("Line-up", "Jester"):
        await sara.choose(label)
    assert "jester 1" in await sara.type("1")
    await omar.hears("مهرج 1")
    assert "سرعة اللعب: بطيئة" in unvowelled(await omar.type("إعدادات الغرفة"))
    assert unvowelled(await omar.type("ابدأ")) == "هذا للمضيف وحده."
    await omar.type("قل مرحبا")
    await sara.hears("Omar says: مرحبا")
    await sara.type("leave")
    assert (await sara.type("yes")).startswith("On the server.")
    await omar.hears("أنت المضيف الآن.")


async def test_mute_block_and_remove(pair):
    sara, omar = pair
    for silence, undo in (("mute omar", "unmute omar"), ("block 2", "unblock omar")):
        assert (await sara.type(silence)).startswith("Omar is")
        await omar.type("قل هذا لن يسمع")
        assert (await sara.type("ready")) == "You are ready."
        await sara.type("not ready")
        assert "no longer" in await sara.type(undo)
    assert not [text for text in sara.told if "يسمع" in text]
    assert await sara.type("kick omar") == "Remove Omar from the room? Yes or no."
    assert await sara.type("yes") == "Omar has left the room."
    await omar.hears("أخرجوك من الغرفة")


async def test_a_new_name_waits_for_the_end_of_the_game(pair):
    sara, omar = pair
    await reach_with_all_alive(sara, omar, "vote")
    await omar.after(omar.change, name_en="Zebedee")
    assert "You vote for Omar" in await sara.type("vote omar")
    await sara.type("end the game")
    await sara.type("yes")
    await sara.hears("Omar is now called Zebedee.")


async def test_a_newcomer_with_a_link_knocks_is_let_in_and_makes_an_account_in_the_seat(tmp_path, node):
    async with (
        online(tmp_path, node, UNTIMED, listen="hands-free", device=WITH_MODEL, **OMAR) as omar,
        running_client(tmp_path / "b", **SARA) as sara,
    ):
        for line in ("اقفل الغرفة", "موافق", "الدخول بإذن", "موافق"):
            await omar.say(line)
        link = (await omar.say("رابط الدعوة")).split()[-1]
        await sara.start()
        await sara.choose("Play with friends")
        await sara.type(link)
        await sara.hears("Waiting for an answer.")
        await omar.hears("سارة تستأذن في الدخول")
        await omar.say("اقبل سارة")
        await sara.hears("Room code")
        assert "Sara, a guest" in await sara.type("who is in the room")
        await sara.type("make an account")
        assert "Signed in as Sara." in await sara.choose("Quick account")
        assert "No game has been finished this evening." in await sara.type("score")
        assert "ما زلنا ننتظر سارة" in unvowelled(await omar.say("ابدأ"))


async def test_a_host_pauses_ends_keeps_and_hands_over_by_menu(pair):
    sara, omar = pair
    await sara.choose("Start the game")
    await sara.type("yes")
    assert "Paused." in await sara.choose("Pause")
    await omar.hears("متوقفة مؤقتا")
    await sara.choose("End the game")
    assert "The game was ended early, with no winner." in await sara.type("yes")
    for label in ("This room", "Running the room", "Keep this room", "Hand the room over", "Omar"):
        await sara.choose(label)
    assert "Omar is now the host." in await sara.type("yes")
    await sara.type("leave")
    await sara.type("yes")
    await sara.choose("My room")
    await sara.hears("This room is kept")


async def test_a_room_is_kept_in_arabic_as_people_say_it(pair):
    sara, omar = pair
    await sara.type("hand over to Omar")
    await sara.type("yes")
    await sara.hears("Omar is now the host.")
    await omar.settled()
    await omar.type("احتفظ بالغرفة")
    await sara.hears("This room is kept")


async def test_a_dropped_client_says_so_and_hears_what_it_missed(pair, node):
    sara, omar = pair
    await reach_with_all_alive(sara, omar, "discussion")
    connection, before = omar.network.online, len(omar.told)
    urls, connection.urls = connection.urls, []
    connection._socket.transport.abort()
    await omar.hears("انقطع الاتصال")
    assert "لم أرسل شيئا" in unvowelled(await omar.type("انتهيت"))
    await sara.type("say anybody there")
    await sara.reach("vote")
    await sara.type("vote omar")
    connection.urls = urls
    await omar.hears("ضد من تصوت")
    told = unvowelled(" ".join(omar.told[before:]))
    for part in ("عاد الاتصال", "ما فاتك من الكلام", "التصويت، الجولة", "ضدك صوت واحد: سارة"):
        assert part in told
    assert any("anybody there" in text for text in omar.history)


async def test_a_restarted_client_is_put_back_in_its_game(tmp_path, node):
    async with online(tmp_path, node, UNTIMED, **SARA) as sara:
        await sara.type("start")
        role = sara.view.role
    async with running_client(tmp_path / "Sara", **SARA) as again:
        await again.start()
        await again.type("play with friends")
        await again.choose("Server 127.0.0.1")
        await again.hears("Night, round 1.")
        assert f"Your role is {role}. You are in seat 1." in again.told
    assert os.name == "nt" or (tmp_path / "Sara/servers.json").stat().st_mode & 0o077 == 0


async def test_a_password_is_never_told_or_recalled_and_is_warned_about_when_exposed(
    tmp_path, node, monkeypatch
):
    monkeypatch.setattr("voicegame.client.modes.server.is_exposed", lambda url: True)
    async with running_client(tmp_path, **SARA) as sara:
        keyboard = Keyboard(sara.post, sara.core, sara.settings, lambda: None)
        await sara.visit([node.url])
        await sara.choose("Account with a password")
        await sara.type("quit, hunter2!")
        keyboard.buffer.insert_text("quit, hunter2!")
        keyboard._move_cursor(-1)
        assert "not encrypted" in await sara.after(keyboard._submit)
        assert (await sara.type("yes")).startswith("Signed in as Sara.")
        keyboard._recall(1)
        for label in ("My account", "Change my password"):
            await sara.choose(label)
        await sara.type("quit, hunter2!")
        await sara.type("hunter2 again")
        assert (await sara.type("hunter2 agian")).startswith("The two were not the same. Type a new password")
        await sara.type("hunter2 again")
        assert (await sara.type("hunter2 again")).startswith("The password is set")
        assert (await sara.choose("Sign out")).startswith("You are signed out.")
        await sara.choose("Sign in")
        keyboard.buffer.insert_text("hunter2 again")
        await sara.press("back")
        assert "dropped" in await sara.after(keyboard._submit)
        await sara.hear_out()
        assert "hunter2" not in str([sara.told, sara.shown, sara.heard, keyboard.buffer.text])
        assert "!" not in sara.started
    async with Person(node.url, "Sara") as elsewhere:
        assert await elsewhere.sign_in("hunter2 again") == "accepted"


async def test_a_name_that_is_taken_is_asked_for_again(tmp_path, node):
    async with people(node.url, "sara"), running_client(tmp_path, **SARA) as sara:
        await sara.visit([node.url])
        assert "Which other name?" in await sara.type("quick")
        await sara.type("Salma")
        assert (await sara.type("quick")).startswith("Signed in as Salma.")
        assert (await sara.type("join 12345x")).startswith("A code is six digits")
        assert (await sara.type("join ١٢٣ ٤٥٦")).startswith("No room has that code.")


async def test_tls_is_found_by_itself_and_an_untrusted_certificate_stops_everything(
    tmp_path, needs, monkeypatch
):
    needs("openssl")
    files = {name: str(tmp_path / name) for name in ("certificate", "key")}
    make = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    command = [*make.split(), "-out", files["certificate"], "-keyout", files["key"]]
    subprocess.run(command, check=True, capture_output=True)  # noqa: ASYNC221
    async with node_in(tmp_path, **files) as node, running_client(tmp_path, **SARA) as sara:
        connect = partial(sara.visit, urls_for(f"127.0.0.1:{node.port}"))
        assert "cannot be trusted" in await connect()
        monkeypatch.setenv("SSL_CERT_FILE", files["certificate"])
        assert "quick account" in await connect()
        assert sara.network.online.urls == [node.url]


async def test_another_protocol_version_is_explained(tmp_path, node, monkeypatch):
    hello = wire.Hello
    async with running_client(tmp_path, **SARA) as sara:
        monkeypatch.setattr(
            "voicegame.runner.connection.wire", type("W", (), {**vars(wire), "VERSION": 2, "Hello": hello})
        )
        assert "speaks version 1 of the protocol" in await sara.visit([node.url])


async def test_the_servers_file_of_format_1_opens_and_a_damaged_one_is_kept(tmp_path, node):
    text = (Path(__file__).with_name("fixtures") / "servers-1.json").read_text(encoding="utf-8")
    player = CorePlayer(files={"servers.json": text.encode()})
    player.post(inputs.Started(inputs.Visit(("wss://mafia.example.org",), inputs.ArrivalPlan(name="ساره"))))
    assert player.latest(effects.Connect).token == "k" * 43
    (tmp_path / "servers.json").write_text(text[:-4], encoding="utf-8")
    async with running_client(tmp_path, **SARA) as sara:
        await sara.visit([node.url])
    assert json.loads((tmp_path / "servers.json").read_bytes())["servers"][0]["urls"] == [node.url]
    assert "k" * 43 in next(tmp_path.glob("*.damaged")).read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("typed", "last"),
    [
        ("192.168.1.5", "ws://192.168.1.5:8765"),
        ("١٩٢ز١٦٨٫١.٥:٩٠", "ws://192.168.1.5:90"),
        (" HTTPS://Mafia.Example.org/play/ ", "wss://mafia.example.org/play"),
        ("[::1]:80", "ws://[::1]:80"),
        *((bad, None) for bad in ("", "two words", "ftp://a", "a:0", "a:99999", "me:secret@a", "نادي")),
    ],
)
def test_addresses(typed, last):
    assert [None, *urls_for(typed)][-1] == last


@pytest.mark.parametrize(
    "typed",
    [
        "472381",
        "4, 7, 2, 3, 8, 1.",
        "٤٧٢-۳۸۱",
        "four seven 2 three eight one",
        "أربعة سبعة اتنين ثلاثة ثمانية واحد",
    ],
)
def test_a_code_in_any_form(typed):
    assert digits_in(typed) == "472381"
