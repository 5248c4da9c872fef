"""When something stored is lost, the cause is named, and nothing is claimed to be kept that is not."""

import errno
import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from support.client import running_client, until
from support.online import node_in
from voicegame.protocol import messages as wire

SARA = {"language": "en", "name_en": "Sara", "name_ar": "سارة"}
UNTIMED = wire.Create(0, wire.Plan(roles=("killer", *["citizen"] * 6), settings={"pace": "untimed"}))
RESTORED = "The server has gone back to a backup."


def back_up(folder):
    with (
        closing(sqlite3.connect(folder / "server.db")) as live,
        closing(sqlite3.connect(folder / "backup.db")) as copy,
    ):
        live.backup(copy)


def restored(folder, port):
    (folder / "restored").mkdir()
    shutil.copy(folder / "backup.db", folder / "restored/server.db")
    return node_in(folder / "restored", port=port)


def has_dawned(player):
    """Whatever the deal: a killer who only moves on hears that nobody died."""
    return any(text.startswith("Dawn.") for text in player.history)


async def test_a_restored_backup_takes_back_what_came_after_it(tmp_path):
    async with running_client(tmp_path / "sara", **SARA) as sara:
        async with node_in(tmp_path) as node:
            await sara.visit([node.url], UNTIMED, register=True, password="")
            await sara.type("start")
            await sara.type("note that this stays")
            back_up(tmp_path)
            while not sara.view.ending:
                await sara.type("move on" if sara.view.is_alive else "fast forward")
            assert has_dawned(sara)
        async with restored(tmp_path, node.port):
            await sara.hears(RESTORED)
            await until(lambda: sara.view.phase.phase == "night")
            assert (len(sara.view.living), sara.view.ending, has_dawned(sara)) == (7, None, False)
            assert "this stays" in await sara.type("my notes")
            assert await sara.type("past games") == sara.words("past-none")
            assert "Dawn." in await sara.type("move on")


async def test_a_backup_from_before_the_game_leads_back_to_the_lobby(tmp_path):
    async with running_client(tmp_path / "sara", **SARA) as sara:
        async with node_in(tmp_path) as node:
            await sara.visit([node.url], UNTIMED, register=True, password="")
            back_up(tmp_path)
            await sara.type("start")
        async with restored(tmp_path, node.port):
            await sara.hears(RESTORED)
            assert (sara.game, sara.core.view().title, "Night 1." in sara.history) == (None, "Lobby.", False)
            assert "Night 1." in await sara.type("start")


async def test_a_practice_save_that_has_lost_a_line_goes_on_and_says_so(tmp_path):
    async with running_client(tmp_path, {"players": 7, "seed": 8}, **SARA) as sara:
        await sara.reach("vote")
        await sara.type("leave")
        assert (await sara.type("yes")).startswith("The game is kept")
    lines = (tmp_path / "practice.jsonl").read_bytes().splitlines(keepends=True)
    del lines[len(lines) // 2]
    (tmp_path / "practice.jsonl").write_bytes(b"".join(lines))
    async with running_client(tmp_path, **SARA) as sara:
        assert (await sara.type("resume")).startswith("The saved game was damaged.")
        await sara.reach("vote")
        assert sara.view.role == "doctor"


@pytest.mark.parametrize("command", ["leave", "quit"])
async def test_a_full_disk_is_named_on_leaving_and_the_game_is_not_said_to_be_kept(
    tmp_path, monkeypatch, command
):
    def open_unless_writing(path, mode="r", *more, **named):
        if path.parent == tmp_path and mode not in ("r", "rb"):
            raise OSError(errno.ENOSPC, "No space left on device")
        return real_open(path, mode, *more, **named)

    real_open = Path.open
    monkeypatch.setattr(Path, "open", open_unless_writing)
    async with running_client(tmp_path, {"players": 7, "seed": 8}, **SARA) as sara:
        await sara.reach("discussion")
        await sara.type(command)
        told = await sara.type("yes")
        assert (told.startswith("The game could not be saved. The disk is full."), "kept" in told) == (
            True,
            False,
        )
        if command == "quit":
            assert (await sara.exit_code, "The disk is full." in sara.heard) == (0, True)
        else:
            assert sara.words("home-resume") not in sara.core.view().labels


@pytest.mark.parametrize("tail", [b"", ', {"urls": ["ws://a"], "name": "س'.encode()[:-1]])
async def test_a_list_of_servers_that_is_cut_short_keeps_its_whole_keys(tmp_path, tail):
    file = tmp_path / "sara/servers.json"
    async with node_in(tmp_path) as node:
        async with running_client(file.parent, **SARA) as sara:
            await sara.visit([node.url], register=True, password="")
        damaged = file.read_bytes().rpartition(b"]")[0] + tail
        file.write_bytes(damaged)
        async with running_client(file.parent, **SARA) as sara:
            told = await sara.visit([node.url])
    assert (told.count("is cut short or damaged"), "Signed in as Sara." in told) == (1, True)
    assert [each.read_bytes() for each in file.parent.glob("*.damaged")] == [damaged]
    assert [each["name"] for each in json.loads(file.read_bytes())["servers"]] == ["Sara"]
