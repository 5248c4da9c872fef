"""The story of a game, past games, wins, and a practice game that is left and resumed."""

import hashlib
import shutil
from pathlib import Path

import pytest

from support.client import running_client
from support.past import MARKUP, play_through, run_out, saved_as
from voicegame.rules.ruleset import RULE_SETS
from voicegame.words.folding import is_arabic

FIXTURES = Path(__file__).parent / "fixtures"
DOCTOR = {"players": 7, "seed": 8, "role": "doctor"}


async def test_the_end_tells_what_really_happened_and_nothing_before_it_does(tmp_path):
    async with running_client(tmp_path, DOCTOR, name_en="Noor", gender="female") as player:
        await player.type("protect 2")
        await player.type("protect me")
        await play_through(player)
        assert not any(hasattr(event, "deeds") for event in player.view.events[:-1])
        first_night = player.told[player.told.index("Here is what really happened.") + 1]
        assert first_night.startswith("Night 1.")
        assert first_night.count("protected") == first_night.count("Noor protected herself.") == 1
        assert all(deed in first_night for deed in ("went for", "investigated"))
        assert (await player.type("what really happened")).startswith(first_night)


@pytest.mark.parametrize("rules", RULE_SETS)
async def test_every_secret_deed_of_every_game_has_words_and_its_record_reads_through(tmp_path, rules):
    order = {"rules": rules, "players": 8, "seed": 2, "role": "citizen", "speed": 1000}
    async with running_client(tmp_path, order, language="ar", name_ar="نور") as player:
        await run_out(player)
        actions = {deed.action for deed in player.view.ending.deeds} - {""}
        assert "kill" in actions
        assert all(player.words.has(f"story-{action}") for action in actions)
        assert all(map(is_arabic, filter(None, (await saved_as(player, 5, tmp_path)).splitlines())))


async def test_a_past_game_is_listed_stepped_through_and_saved_and_its_win_is_counted(tmp_path):
    async with running_client(tmp_path, DOCTOR, name_en="Noor") as player:
        await play_through(player)
        won = int(1 in player.view.ending.seats)
    (tmp_path / "games" / "damaged.json").write_bytes(b"{\xff")
    async with running_client(tmp_path) as player:
        assert await player.choose("My wins") == f"You have won {won} of 1. As doctor, {won} of 1."
        await player.choose("Past games")
        await player.choose("1, ")
        assert await player.choose("Next line") == "The deal. A game of 7 players begins."
        assert await player.press("pick") == "Your role is doctor. You are in seat 1."
        assert await player.choose("Next night or day") == "Night 1."
        assert (await player.press("pick")).startswith("Day 1.")
        assert f"You say: {MARKUP}" in await player.choose("Read on")
        assert await player.choose("Previous night or day") == "Night 1."
        assert f"\nYou say: {MARKUP}\n" in await saved_as(player, 5, tmp_path)
        assert "<img" not in await saved_as(player, 6, tmp_path)


async def test_a_practice_game_is_resumed_after_leaving_and_after_a_crash_with_its_notes(tmp_path):
    async with running_client(tmp_path, DOCTOR) as player:
        await player.reach("discussion")
        await player.type("note that it rains")
        await player.type("leave")
        assert "The game is kept" in await player.type("yes")
        assert "Discussion, round 1." in await player.choose("Go on with the last game")
        await player.reach("vote")
        seen = list(player.view.events)
    with (tmp_path / "practice.jsonl").open("ab") as file:
        file.write(b'[{"at":1')
    for _ in range(2):
        async with running_client(tmp_path) as player:
            assert "Your role is doctor." in await player.choose("Go on with the last game")
            assert player.view.events[: len(seen)] == seen
            assert await player.type("my notes") == "Your note: it rains."
            await player.type("skip")
            seen = list(player.view.events)
    async with running_client(tmp_path) as player:
        await player.type("resume")
        await run_out(player)
        await player.type("leave")
        assert "no unfinished game" in await player.type("resume")


async def test_the_files_of_format_version_1_open_whole(tmp_path):
    shutil.copy(FIXTURES / "practice-1.jsonl", tmp_path / "practice.jsonl")
    (tmp_path / "games").mkdir()
    shutil.copy(
        FIXTURES / "game-1.json", tmp_path / "games" / f"{hashlib.sha256(b'first').hexdigest()[:16]}.json"
    )
    async with running_client(tmp_path) as player:
        text = await saved_as(player, 5, tmp_path)
        assert all(
            part in text for part in ("Your role is doctor.", "Your note: it rains.", "really happened")
        )
        for _ in range(2):
            await player.press("back")
        assert "Discussion, round 1." in await player.type("resume")
        await player.reach("vote")


async def test_a_practice_game_of_format_version_2_opens_whole(tmp_path):
    told = []
    for version in (1, 2):
        (folder := tmp_path / str(version)).mkdir()
        shutil.copy(FIXTURES / f"practice-{version}.jsonl", folder / "practice.jsonl")
        async with running_client(folder, speed=0.1) as player:
            assert "Discussion, round 1." in await player.type("resume")
            told.append(player.view.events[: player.view.events.index(player.view.phase) + 1])
            await player.reach("vote")
    assert told[0] == told[1]
