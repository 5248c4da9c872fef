"""Practice games through the real server, by menu and by typing."""

from contextlib import asynccontextmanager
from random import Random

import pytest

from support.client import running_client
from voicegame.client import effects
from voicegame.client.input.pipeline import Pipeline
from voicegame.desktop.terminal.keys import Keyboard
from voicegame.words.folding import unvowelled


@asynccontextmanager
async def playing_as(role, folder, **settings):
    roles = ["framer", "killer", "doctor", "detective", "vigilante", *["citizen"] * 4]
    for seed in range(200):
        async with running_client(folder, {"roles": roles, "seed": seed, "speed": 0.1}, **settings) as player:
            if player.view.role == role:
                yield player
                return


def name(player, seat):
    return player.view.players[seat - 1].name("en")


async def test_the_doctor_picks_changes_and_takes_back(tmp_path):
    async with playing_as("doctor", tmp_path) as player:
        assert "Doctor, whom will you protect?" in player.told
        assert await player.choose(f"{name(player, 3)}, seat 3") == f"Protecting {name(player, 3)}."
        assert await player.type("save myself") == "Protecting yourself."
        assert await player.type("4") == f"Protecting {name(player, 4)}."
        assert await player.choose("Take back") == "Taken back. Doctor, whom will you protect?"


async def test_a_refusal_says_why(tmp_path):
    async with playing_as("detective", tmp_path) as player:
        assert await player.type("check 1") == "You cannot pick yourself for that. Pick another player."
        assert await player.type("check 12") == "There is no such seat. They go from 1 to 9."
        assert await player.type("kill 2") == "Your role cannot do that. Ask for help to hear what it can."
        assert await player.type("say hello") == "The town cannot hear you at night. Wait for dawn."
        assert "too long" in await player.type("x" * 1001)
        while len(player.view.living) == 9 or player.view.phase.phase != "vote":
            await player.type("move on")
        out = min(set(range(2, 10)) - set(player.view.living))
        assert await player.type(f"vote {out}") == f"{name(player, out)} is out. Ask who is alive."


async def test_a_line_that_is_not_understood_never_reaches_the_table(tmp_path):
    async with playing_as("killer", tmp_path) as player:
        await player.reach("discussion")
        await player.choose("Say something")
        assert await player.type("I killed him last night") == "Say that to the table? Yes or no."
        assert await player.type("'I slept well") == "You say: I slept well"
        await player.choose("Say something")
        assert await player.choose("Trust me") == (
            "You say: Trust me. Taken as defending yourself. If that is wrong, type undo."
        )


async def test_a_player_with_two_actions_is_asked_for_each(tmp_path):
    async with playing_as("framer", tmp_path) as player:
        seat = next(seat for seat in player.view.living if seat not in player.view.team)
        victim = name(player, seat)
        assert await player.type(str(seat)) == f"Which do you mean: Kill {victim} or Frame {victim}?"
        assert await player.type("kill") == f"You pick {victim} to kill. Whom will you frame?"
        assert await player.type(victim) == f"Framing {victim}."


async def test_the_one_bullet_is_confirmed_first(tmp_path):
    async with playing_as("vigilante", tmp_path) as player:
        question = f"Use your one bullet on {name(player, 2)}? Yes or no."
        assert await player.type("shoot 2") == question
        assert player.core.situation().choices[:2] == ("yes", "no")
        assert await player.type("cancel") == "Cancelled."
        assert await player.type("yes") == "There is no question to answer."
        assert await player.choose(name(player, 2)) == question
        assert await player.choose("Yes") == f"Shooting {name(player, 2)}."


async def test_a_question_does_not_outlive_its_phase(tmp_path):
    async with playing_as("vigilante", tmp_path) as player:
        await player.type("shoot 2")
        await player.reach("discussion")
        assert await player.type("yes") == "There is no question to answer."


async def test_a_claim_with_a_finding_by_menu(tmp_path):
    async with playing_as("citizen", tmp_path) as player:
        await player.reach("discussion")
        other = name(player, player.view.living[1])
        for label in ("Claim a role and a finding", "detective", other, "not mafia"):
            question = await player.choose(label)
        assert question.startswith("Tell everyone that you are a detective")
        claim = f"You claim to be the detective, and say that {other} is not mafia."
        assert await player.choose("Yes") == claim
        assert await player.type("claims") == claim


async def test_a_number_typed_in_the_settings_picks_an_item(tmp_path):
    async with playing_as("citizen", tmp_path) as player:
        await player.reach("vote")
        await player.type("settings")
        assert await player.type("1") == "Language: English. Choose with Down."
        assert 1 not in player.view.ballots


async def test_ten_commands_repeat_no_hint_and_echo_nothing(tmp_path):
    async with playing_as("doctor", tmp_path) as player:
        answers = [await player.type(f"heal {2 + index % 2}") for index in range(10)]
        assert set(answers) == {f"Protecting {name(player, seat)}." for seat in (2, 3)}


async def test_leaving_is_confirmed_and_returns_to_the_main_menu(tmp_path):
    async with playing_as("doctor", tmp_path) as player:
        assert await player.type("leave") == "Leave this game? Yes or no."
        assert "until you start another. Main menu." in await player.type("yes")
        assert (await player.type("done")).startswith("No game is running.")


async def test_a_player_who_is_out_can_fast_forward_and_then_play_again(tmp_path):
    async with playing_as("citizen", tmp_path) as player:
        while player.view.is_alive or player.view.ending:
            await player.type("start" if player.view.ending else "move on")
        assert await player.type("say anyone here?") == "You, in the lounge: anyone here?"
        await player.hear_out()
        player.heard.clear()
        await player.choose("Fast-forward")
        await player.hear_out()
        assert player.heard[0].endswith("wins.")
        assert player.core.situation().choices == ("start",)
        assert "A game of 9 players begins." in await player.choose("Play again")


@pytest.mark.parametrize("language", ["en", "ar"])
@pytest.mark.parametrize("verbosity", ["brief", "normal"])
async def test_every_listed_choice_can_be_typed(tmp_path, language, verbosity):
    rng, roles = (
        Random(1),
        ["framer", "consigliere", "silencer", "doctor", "detective", "bodyguard", "vigilante"],
    )
    order = {"roles": roles, "seed": len(verbosity), "speed": 0.1}
    async with running_client(tmp_path, order, language=language, verbosity=verbosity) as player:
        played = set()
        while played != set(roles):
            played.add(player.view.role)
            for query in ("help", "time", "alive", "votes", "role", "claims", "lineup"):
                assert await player.press(query)
            for _ in range(3):
                if choices := player.core.situation().choices:
                    line = rng.choice(choices)
                    assert await player.type(line), line
                    cues = [each.line.cue for each in player.every(effects.Show)]
                    player.effects.clear()
                    assert "error" not in cues, (line, player.told[-1])
            if player.view.is_alive and not player.view.ending:
                await player.press("move-on")


@pytest.mark.parametrize("language", ["en", "ar"])
async def test_every_menu_item_can_be_typed_as_it_is_heard(tmp_path, monkeypatch, language):
    async with playing_as("citizen", tmp_path, language=language) as player:
        while player.view.phase.phase != "vote":
            await player.press("move-on")
        performed = []
        monkeypatch.setattr(Pipeline, "_do", lambda _, intent, item: performed.append(intent))
        for item in player.menu.items:
            if item.intent and item.intent.action not in ("done", "move-on", "pause"):
                performed.clear()
                await player.type(item.label)
                assert performed == [item.intent], unvowelled(item.label)


async def test_tab_after_a_whole_command_offers_the_other_players_first(tmp_path):
    async with playing_as("citizen", tmp_path) as player:
        await player.reach("vote")
        first = name(player, player.view.living[1])
        assert player.core.completions("vote ")[0] == (f"vote {first}", first)
        assert [line for line, _ in player.core.completions("vot")] == ["vote", "votes"]


@pytest.mark.parametrize("opener", ["leave", "settings", "about the table"])
async def test_a_bare_seat_or_name_casts_no_vote_under_another_menu(tmp_path, opener):
    async with playing_as("citizen", tmp_path) as player:
        await player.reach("vote")
        seat = player.view.living[1]
        await player.type(opener)
        assert (await player.type(name(player, seat))).startswith("That was not understood")
        await player.type(str(seat))
        assert 1 not in player.view.ballots
        assert (await player.type(f"vote {seat}")).startswith("You vote for")


async def test_a_line_begun_at_night_is_not_sent_by_day(tmp_path):
    async with playing_as("killer", tmp_path) as player:
        keyboard = Keyboard(player.post, player.core, player.settings, lambda: None)
        keyboard.buffer.insert_text("say I picked")
        await player.reach("discussion")
        keyboard.buffer.insert_text(" Omar")
        keyboard._submit()
        assert player.told[-1].startswith("A new phase began while you were typing")
        keyboard._recall(1)
        keyboard._submit()
        await player.settled()
        assert player.told[-1] == "You say: I picked Omar"


async def test_a_word_for_two_powers_means_ones_own_under_any_menu(tmp_path):
    async with playing_as("vigilante", tmp_path) as player:
        await player.type("settings")
        assert (await player.type("kill 2")).startswith("Use your one bullet")
