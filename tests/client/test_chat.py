"""Chat is understood once, by the real server, and the memory answers from that."""

import pytest

from support.client import running_client
from support.made_up_room import TALK, OnlinePlayer
from support.past import play_through
from voicegame.protocol import events as ev
from voicegame.protocol import messages as wire
from voicegame.words.folding import unvowelled

DOCTOR = {"players": 7, "seed": 8}


@pytest.fixture
async def player(tmp_path):
    async with running_client(tmp_path, DOCTOR, language="en", name_en="Noor") as player:
        await player.reach("discussion")
        yield player


def other(player):
    return player.name(player.view.living[1])


async def test_a_line_is_read_back_as_it_was_taken_and_can_be_taken_back(player):
    name = other(player)
    assert f"Taken as accusing {name}." in await player.type(f"say I no longer trust {name}")
    assert f"Has accused {name}." in await player.type("tell me about Noor")
    assert await player.type("undo") == f"Not accusing {name}, then."
    assert "accused" not in await player.type("tell me about Noor")
    assert await player.type("undo") == "There is nothing to take back."


async def test_a_claim_in_chat_is_confirmed_first_and_recalled_once(player):
    name = other(player)
    line, claim = f"say I'm the detective, {name} is mafia", f"{name} is mafia"
    assert (await player.type(line)).startswith("That is a claim.")
    await player.type("no")
    assert not any(isinstance(event, ev.SaidEvent) for event in player.view.events)
    await player.type(line)
    await player.type("yes")
    await player.type(line)
    for question in ("claims", "tell me about Noor", "who claimed detective", "catch me up"):
        assert (await player.type(question)).count(claim) == 1, question
    assert await player.type("who claimed doctor") == "Nobody has claimed to be a doctor."


async def test_asking_for_the_detectives_result_is_no_claim(player):
    assert (await player.type("say tell me the detective result")).endswith("result Taken as a question.")
    assert [each.action for each in player.view.statements if each.actor == player.view.seat] == ["question"]


async def test_in_negotiator_a_claim_in_chat_is_judged(tmp_path):
    order = {"rules": "negotiator", "players": 10, "seed": 1}
    async with running_client(tmp_path, order, language="ar", name_ar="نور") as player:
        while player.view.phase.day < 1 or not any(each.action == "claim" for each in player.game.choices):
            await player.type("إنهاء المرحلة")
        await player.type("قل والله انا الدكتور")
        assert "مخالفة" in unvowelled(await player.type("نعم"))


def test_a_claim_in_voice_chat_is_asked_about_afterwards():
    player, choices = OnlinePlayer(), (*TALK, wire.Choice("claim", {"role": ("doctor",)}, confirm=True))
    told = player.feed(ev.SaidEvent(2, "caption", "table", "I am the doctor"), choices=choices)
    assert told.endswith("Tell everyone that you are a doctor? Yes or no.")
    player.type("yes")
    assert (player.sent[-1].action, player.sent[-1].args) == ("claim", ("doctor",))


def test_the_mafias_whisper_is_not_recalled_aloud_in_a_shared_room():
    player = OnlinePlayer(secrets="on-request")
    player.begin("night", TALK, dark=True)
    whisper = ev.SaidEvent(1, channel="mafia", text="kill Huda", private=True)
    player.feed(whisper, ev.MeantEvent(1, "accuse", (3,), private=True))
    for question in ("tell me about Sara", "what did Sara say", "search kill", "catch me up"):
        assert "Huda" not in player.type(question)


async def test_the_memory_answers_in_a_running_game(player):
    dead = next(player.name(seat) for seat in range(1, 8) if seat not in player.view.living)
    await player.type("say lovely weather")
    assert (await player.type("who is dead")).startswith(f"Night 1. {dead} was killed.")
    assert await player.type("what did Noor say") == "Day 1. You say: lovely weather."
    assert await player.type("search for weather") == "Day 1. You say: lovely weather."
    assert (
        await player.type("how many mafia are left")
        == "Mafia left: at most 2 of 2. Not every role was shown."
    )
    assert await player.type("how many skips") == "Skips left: 2. Spent: 0."
    assert await player.type("who won") == "Nobody has won yet."
    assert dead in await player.type("what happened on night 1")
    assert await player.type("day 4") == "The game has not come that far."
    assert (await player.type("am I muted")).startswith("There is no voice chat")


@pytest.mark.parametrize(
    ("language", "menu", "questions"),
    [
        ("en", "past games", ["who won", "who did {} vote for", "who is dead", "what did {} say", "claims"]),
        ("ar", "الألعاب السابقة", ["من فاز", "لمين صوت {}", "مين مات", "ماذا قال {}", "كم بقي من المافيا"]),
    ],
)
async def test_a_past_game_gives_the_same_answers(tmp_path, language, menu, questions):
    async with running_client(tmp_path, DOCTOR, language=language, name_en="Noor") as player:
        await play_through(player)
        lines = [each.format(unvowelled(player.name(3))) for each in questions]
        answers = [await player.type(line) for line in lines]
    async with running_client(tmp_path, language=language, name_en="Noor") as player:
        await player.type(menu)
        await player.type("1")
        assert [await player.type(line) for line in lines] == answers
        assert len(set(answers)) == len(answers)
