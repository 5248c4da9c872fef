"""Hosting for friends anywhere. A stand-in takes the place of cloudflared, in front of a real TLS proxy."""

import asyncio
import re
import subprocess
import sys

import psutil
import pytest

from support import stand_in_cloudflared
from support.client import local_host, running_client, until
from support.proxies import free_port, make_certificate
from support.sound_card import wait_for
from voicegame.cli import serving, tunnel
from voicegame.client.online.address import join_target
from voicegame.words.folding import unvowelled

SARA = {"language": "en", "name_en": "Sara", "name_ar": "سارة", "gender": "female"}
OMAR = {"language": "ar", "name_en": "Omar", "name_ar": "عمر"}
HANDS_FREE = {"device": {"ready_models": {"small"}}, "listen": "hands-free"}
TO_A_LINK = ("Play with friends", "Host on this computer", "Anywhere", "Yes")


@pytest.fixture
def folder(tmp_path, needs, monkeypatch):
    needs("caddy", "openssl")
    (folder := tmp_path / "tunnel").mkdir()
    monkeypatch.setenv("SSL_CERT_FILE", make_certificate(folder))
    stand_in_cloudflared.install(folder, monkeypatch)
    monkeypatch.setattr(tunnel, "LOOK_SECONDS", 0.05)
    monkeypatch.setattr(tunnel, "RESTART_SECONDS", 0.05)
    return folder


async def host_anywhere(sara):
    await sara.start()
    for label in TO_A_LINK:
        await sara.choose(label)


def link_of(player):
    return re.findall(r"https://\S+", " ".join(player.told))[-1]


async def follow(player, link):
    await player.visit((found := join_target(link)).urls, found.join)
    await until(lambda: player.room)


def has_ended(pid):
    return not psutil.pid_exists(pid) or psutil.Process(pid).status() == psutil.STATUS_ZOMBIE


async def test_a_friend_comes_through_the_tunnel_and_keeps_their_name_next_week(
    tmp_path, folder, monkeypatch
):
    nodes, real, port = [], serving.serving_page, free_port()
    monkeypatch.setattr(
        serving, "serving_page", lambda node, course: nodes.append(node) or real(node, course)
    )
    links = []
    for week in range(2):
        async with (
            local_host(port) as host,
            running_client(tmp_path / "sara", host=host, **SARA) as sara,
            running_client(tmp_path / "omar", **OMAR) as omar,
        ):
            await host_anywhere(sara)
            assert any("Cloudflare, which can see all of it" in each for each in sara.told)
            links.append(link_of(sara))
            await follow(omar, links[-1])
            await sara.hears("Omar has joined.")
            assert omar.room.state.members[1].player.names["ar"] == "عمر"
            assert nodes[-1].server.connections_by_address[f"{stand_in_cloudflared.VISITOR}/32"]
            listening = (each for each in psutil.Process().net_connections() if each.status == "LISTEN")
            assert {each.laddr.ip for each in listening if each.laddr.port == port} == {"127.0.0.1"}
            if not week:
                await omar.type("إنشاء حساب")
                await omar.choose("حِسَابٌ سَرِيع")
                await omar.hears("دخلت باسم عمر")
        await until(lambda: has_ended(int((folder / "pid").read_text())))
    assert join_target(links[0]).urls != join_target(links[1]).urls


async def test_a_dropped_tunnel_is_announced_and_a_new_one_gives_a_new_link(tmp_path, folder):
    async with local_host() as host, running_client(tmp_path, host=host, **SARA) as sara:
        await host_anywhere(sara)
        first = link_of(sara)
        (folder / "down").touch()
        await sara.hears("The tunnel is down")
        (folder / "down").unlink()
        await sara.hears("the link still works")
        psutil.Process(int((folder / "pid").read_text())).kill()
        await sara.hears("the old link no longer works")
        await sara.type("invite")
        assert link_of(sara) != first
        async with running_client(tmp_path / "omar", **OMAR) as omar:
            await follow(omar, link_of(sara))


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        (SARA, ["friends", "host", "anywhere", "yes", "spell the link"]),
        (OMAR, ["الأصدقاء", "استضافة", "في أي مكان", "موافق", "تهجئة الرابط"]),
    ],
)
async def test_from_launch_to_a_link_by_voice_alone(tmp_path, folder, settings, words):
    async with local_host() as host, running_client(tmp_path, host=host, **HANDS_FREE, **settings) as player:
        await player.start()
        for each in words:
            told = await player.say(each)
        assert f"/join/{player.room.state.code}#" in link_of(player)
        assert re.match("H. T. T. P. S", unvowelled(told))


async def test_a_missing_or_failing_program_is_explained_and_the_network_still_works(tmp_path, folder):
    async with local_host(free_port()) as host, running_client(tmp_path, host=host, **SARA) as sara:
        (folder / "broken").touch()
        await host_anywhere(sara)
        assert "The tunnel did not open." in sara.told[-1]
        (folder / "bin" / "cloudflared").unlink()
        await sara.choose("Anywhere")
        assert "cloudflared, which is not installed. Get it from" in await sara.choose("Yes")
        assert "Room code" in await sara.choose("On this network")


async def test_the_tunnel_ends_when_the_game_is_killed(folder):
    script = (
        "import asyncio; from voicegame.cli.tunnel import quick_tunnel\n"
        "async def main():\n"
        f"    async with quick_tunnel({free_port()}, print) as url:\n"
        "        print(url, flush=True); await asyncio.sleep(99)\n"
        "asyncio.run(main())"
    )
    game = await asyncio.create_subprocess_exec(sys.executable, "-c", script, stdout=subprocess.PIPE)
    assert (await game.stdout.readline()).startswith(b"wss://")
    game.kill()
    await game.wait()
    assert wait_for(lambda: has_ended(int((folder / "pid").read_text())))
