"""A new language and a new game are played through the whole client, with no change to it."""

import pytest

from support import fourth_game
from support.client import running_client
from voicegame.rules.ruleset import RULE_SETS
from voicegame.words import locales

COMMANDS = """
games:
  manor:
    commands:
      choose: ["{weapon}"]
      strike: ["strike <target> with the {weapon}", "strike [<target>]", "use the {weapon} [on <target>]"]
    lists:
      weapon: {rope: [rope], dagger: [dagger, knife], candlestick: [candlestick]}
      role: {lodger: [lodger], phantom: [phantom]}
"""


async def play_to_the_end(player, move):
    while not player.view.ending:
        if not player.view.is_alive:
            await player.type("fast forward")
            continue
        await move()
        await player.type("move on")


@pytest.mark.parametrize("code", ["fr", "xx"])
@pytest.mark.parametrize("way", ["menu", "typing"])
async def test_a_copy_of_english_under_another_code_plays_a_whole_game(tmp_path, copy_language, code, way):
    copy_language(code)
    async with running_client(tmp_path) as player:
        await player.start()
        await player.type(str(locales.languages().index(code) + 1))
        for answer in ("text only", "keys only", "woman", "Noor", "no"):
            await player.type(answer)
        assert (player.settings.language, player.settings.names[code]) == (code, "Noor")

    async def move():
        if player.view.phase.phase != "vote":
            return
        if way == "menu":
            told = await player.choose("")
        else:
            told = await player.type(f"vote {player.view.players[player.view.living[-1] - 1].name(code)}")
        assert told.startswith("You vote for")

    async with running_client(tmp_path, {"players": 7, "seed": 8}) as player:
        assert (player.settings.language, player.told[0]) == (code, "A game of 7 players begins.")
        await play_to_the_end(player, move)
        assert any(text.startswith("You vote for") for text in player.told)


@pytest.fixture
async def manor(tmp_path, monkeypatch, copy_language):
    folder = copy_language("xx")
    (folder / "manor.ftl").write_text(fourth_game.WORDS, encoding="utf-8")
    (folder / "commands/manor.yaml").write_text(COMMANDS, encoding="utf-8")
    monkeypatch.setitem(RULE_SETS, fourth_game.NAME, fourth_game)
    async with running_client(tmp_path, language="xx", name_xx="Noor") as player:
        await player.start()
        for label in ("Game, table size", "Game", "The haunted manor", "Back"):
            await player.choose(label)
        assert "Seance 1 begins. How will you strike?" in await player.choose("Play")
        yield player


@pytest.mark.parametrize(
    "lines",
    [
        ["strike {name} with the knife"],
        ["use the dagger on seat 3"],
        ["use the dagger", "{name}"],
        ["strike {name}", "dagger"],
        ["strike", "dagger", "3"],
        ["dagger", "3"],
    ],
)
async def test_a_games_own_slots_are_typed_in_any_order(manor, lines):
    name = manor.view.players[2].name("xx")
    for line in lines:
        told = await manor.type(line.format(name=name))
    assert (manor.sent[-1].action, manor.sent[-1].args) == ("strike", ("dagger", 3))
    assert told.startswith(f"You raise the dagger against {name}.")


async def test_a_games_own_slots_are_spoken(manor):
    manor.change(listen="hands-free")
    name = manor.view.players[2].name("xx")
    question = await manor.say(f"strike {name} with the rope", sure=False)
    assert question == f"Did you say: Strike {name} with the rope? Yes or no."
    await manor.say("yes")
    assert manor.sent[-1].args == ("rope", 3)


async def test_a_fourth_game_is_played_to_its_end_by_menu(manor):
    async def move():
        await manor.choose("candlestick")
        assert (await manor.choose("")).startswith("You raise the candlestick against")

    assert (await manor.type("what is a phantom")) == "Phantom. Outlast the lodgers."
    await play_to_the_end(manor, move)
    assert any(text.endswith("is struck down.") for text in manor.told)
