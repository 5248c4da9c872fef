"""Polls, pairs, professions and winks, by menu, typing and speech."""

from contextlib import asynccontextmanager

import pytest

from support.client import running_client, until
from support.voice import Voice
from voicegame.client.game import session
from voicegame.client.listening.spoken import Sayable
from voicegame.protocol import events as ev
from voicegame.protocol import messages as wire
from voicegame.protocol.messages import Choice

NAMES = ("Noor", "Omar", "Layla", "Huda", "Sara")
PLAYERS = tuple(wire.Player({"en": name}, "male" if name == "Omar" else "female") for name in NAMES)
ANSWERS = (Choice("yes", due=True), Choice("no", due=True))
OTHERS = {"target": (2, 3, 4, 5)}
MAFIA_BY_DAY = (
    Choice("done", due=True),
    Choice("nominate", OTHERS, confirm=True),
    Choice("wink", OTHERS, confirm=True, secret=True),
    Choice("accuse", OTHERS),
)


@asynccontextmanager
async def seated(folder, rules, seat=1, **settings):
    """At a made-up table. What the player sends is kept in `sent`."""
    async with running_client(folder, **settings) as player:
        player.app.receive(wire.Seated("000000", rules, seat, PLAYERS, 1))
        player.phases, player.sent = 0, []
        player.app.connection.send = lambda act: player.sent.append((act.action, *act.args))
        yield player


@asynccontextmanager
async def playing_as(role, rules, folder, **settings):
    async with running_client(folder, {"rules": rules, "speed": 0.1}, **settings) as player:
        for seed in range(200):
            await player.after(
                player.app.connection.send,
                wire.Practice(0, PLAYERS[0], rules, seed=seed, speed=0.1, settings={}),
            )
            if player.view.role == role:
                yield player
                return


def poll(target, **more):
    return ev.PhaseEvent(phase="poll", day=1, target=target, needed=2, poll=True, aside=(target,), **more)


def cast(voter, answer):
    return ev.PickedEvent(actor=voter, action=answer)


async def test_a_round_of_polls_is_brisk(tmp_path):
    async with seated(tmp_path, "negotiator") as player:
        first = player.feed(poll(2, occurrence="first", seconds=8))
        assert first == "Who must defend themselves? Two votes are needed. First, Omar?"
        votes = (cast(3, "yes"), cast(4, "no"), cast(5, "yes"))
        told = player.feed(*votes, ev.CountedEvent(target=2, count=2), poll(3, seconds=8))
        assert told == "Layla and Sara vote against Omar. That is enough. Two against Omar. Next, Layla?"
        assert await player.press("votes") == (
            "No votes yet. Two votes are needed. Earlier in this round: Two against Omar."
        )
        assert [await player.press("earlier") for _ in range(4)][-1] == "Huda would keep Omar."


async def test_a_poll_is_answered_by_menu_or_typing_but_not_by_a_word_of_talk(tmp_path):
    async with seated(tmp_path, "negotiator") as player:
        player.feed(poll(2), choices=ANSWERS)
        assert player.app.situation().choices == ("yes", "no")
        await player.choose("Yes, against Omar")
        for line in ("لا", "ok", "I vote yes"):
            await player.type(line)
        assert player.sent == [("yes",), ("no",), ("yes",)]


async def test_a_spoken_yes_counts_only_once_the_name_has_been_heard(tmp_path, monkeypatch):
    monkeypatch.setattr(session, "HASTY_SECONDS", 0)
    async with seated(tmp_path, "negotiator", listen="hands-free") as player:
        voice = Voice(player)
        player.feed(poll(2), choices=ANSWERS)
        await player.speech.finished()
        late = voice.begin()
        player.ear.free.clear()
        player.feed(poll(3), choices=ANSWERS)
        assert (await voice.say("yes", occasion=late)).startswith("Too late")
        assert await voice.say("yes") == "Did you say: Yes, against Layla? Yes or no."
        player.feed(poll(4), choices=ANSWERS)
        assert await voice.say("yes") == "Did you say: Yes, against Huda? Yes or no."
        assert await voice.say("no") == "Cancelled."
        player.ear.free.set()
        await player.speech.finished()
        assert await voice.say("okay") == ""
        assert player.sent == []
        await voice.say("yes")
        assert player.sent == [("yes",)]


async def test_a_yes_for_a_question_that_a_poll_has_closed_is_not_a_vote(tmp_path, monkeypatch):
    monkeypatch.setattr(session, "HASTY_SECONDS", 60)
    async with seated(tmp_path, "wink") as player:
        player.feed(ev.PhaseEvent(phase="discussion"), choices=MAFIA_BY_DAY)
        assert await player.type("wink at Omar") == "Wink at Omar? Yes or no."
        player.feed(poll(3), choices=ANSWERS)
        assert await player.type("yes") == "Yes, against Layla? Yes or no."
        assert player.sent == []


async def test_a_yes_that_is_not_on_offer_is_sent_so_that_the_server_says_why(tmp_path):
    async with seated(tmp_path, "wink") as player:
        player.feed(poll(2), choices=ANSWERS[1:])
        await player.type("yes")
        assert player.sent == [("yes",)]


async def test_a_shared_room_hears_nothing_of_a_wink(tmp_path):
    async with seated(tmp_path, "wink", secrets="on-request", listen="hands-free") as player:
        player.feed(ev.PhaseEvent(phase="discussion", day=1), choices=MAFIA_BY_DAY)
        await player.speech.finished()
        player.ear.heard.clear()
        player.ear.tunes.clear()
        lines, voice = [], Voice(player)
        player.app.dialogue.announcer.recorders.append(lines.append)
        await voice.say("wink at Omar", sure=False)
        await voice.say("yes")
        await voice.say("yes")
        assert player.sent == [("wink", 2)]
        player.feed(
            ev.ActedEvent(actor=1, action="wink", args=(2,), private=True),
            ev.MarkedEvent(target=1, mark="winked", private=True),
            ev.FoundEvent(target=3, finding="mafia", action="watch", private=True),
            choices=MAFIA_BY_DAY,
        )
        player.app.receive(wire.Refused(1, "winks-spent"))
        await player.speech.finished()
        assert (player.ear.heard, player.ear.tunes) == ([], [])
        assert [line.cover for line in lines] == [""] * 6
        await player.choose("Wink")
        await player.speech.finished()
        assert "Wink" not in " ".join(player.ear.started)
        assert "You winked at Omar." in await player.press("role")


async def test_a_name_alone_never_winks_or_nominates(tmp_path):
    async with seated(tmp_path, "wink", listen="hands-free") as player:
        player.feed(ev.PhaseEvent(phase="discussion"), choices=MAFIA_BY_DAY)
        assert await Voice(player).say("Omar") == ""
        await player.type("Omar")
        assert player.sent == [("accuse", 2)]


async def test_another_games_words_are_not_listened_for(tmp_path):
    for rules, is_known in (("classic", False), ("wink", True)):
        async with seated(tmp_path, rules, listen="hands-free") as player:
            fillers = Sayable(Voice(player).begin().scene).fillers
            assert ("angel" in {each.value for each in fillers["role"]}) == is_known


async def test_the_wink_narrator_calls_every_role_and_shows_each_card(tmp_path):
    async with seated(tmp_path, "wink") as player:
        night = ev.PhaseEvent(phase="night", day=1, dark=True, roles=("mafia", "angel", "inspector"))
        assert player.feed(
            ev.LeftEvent(target=2, cause="vote"), ev.ShownEvent(target=2, role="inspector"), night
        ) == (
            "Omar is voted out. Omar's card: inspector. The town falls asleep. "
            "The mafia wake. The angel wakes. The inspector wakes. You sleep until dawn."
        )
        assert (await player.press("alive")).endswith("Out: Omar the inspector.")


async def test_a_referee_rules_by_menu_or_speech_and_hears_the_result(tmp_path):
    async with seated(tmp_path, "negotiator", seat=0, listen="hands-free") as player:
        rulings = [Choice(action, OTHERS, confirm=True) for action in ("warn", "expel")]
        player.feed(ev.PhaseEvent(phase="turns", day=1, target=2), choices=rulings)
        for label in ("Warn for an oath", "Layla", "Yes"):
            await player.choose(label)
        voice = Voice(player)
        assert await voice.say("Omar") == ""
        assert await voice.say("expel Omar") == "Expel Omar? Yes or no."
        await voice.say("yes")
        assert player.sent == [("warn", 3), ("expel", 2)]
        ruling = (ev.SaidEvent(channel="table", text="Enough."), ev.ActedEvent(action="expel", args=(2,)))
        assert player.feed(*ruling) == "The referee says: Enough. The referee rules that Omar claimed a role."


async def test_a_role_whose_only_holder_was_recruited_is_left_out_at_the_end(tmp_path):
    async with seated(tmp_path, "negotiator") as player:
        player.feed(ev.GameEvent(roles=("citizen", "doctor", "godfather")))
        roles = ("doctor", "doctor", "doctor", "recruit", "godfather")
        assert "Godfather: Sara. Doctor: Noor, Omar and Layla. Recruit: Huda." in player.feed(
            ev.EndedEvent(winner="mafia", roles=roles)
        )


async def test_a_command_that_is_whole_with_no_name_is_sent_and_its_menu_item_asks_whom(tmp_path):
    async with seated(tmp_path, "wink") as player:
        player.feed(ev.PhaseEvent(phase="discussion"), choices=[Choice("ask"), Choice("ask", OTHERS)])
        await player.type("whom do you suspect?")
        await player.choose("Ask")
        await player.choose("Omar")
        assert player.sent == [("ask",), ("ask", 2)]


async def test_the_doctor_names_two_one_after_the_other_or_at_once(tmp_path):
    async with playing_as("doctor", "negotiator", tmp_path) as player:
        await player.reach("night")
        a, b = (player.app.session.wording().name(seat) for seat in player.view.living[1:3])
        assert await player.choose(a) == f"Protecting {a}. And who else? Choose Done to protect only one."
        assert await player.type(f"protect {b}") == f"Protecting {a} and {b}."
        assert await player.type(f"save me and {b}") == f"Protecting yourself and {b}."
        assert (await player.type(f"protect {a} and {a}")).startswith("That is the same player twice.")


async def test_a_claim_is_warned_of_and_then_is_a_foul(tmp_path):
    async with playing_as("detective", "negotiator", tmp_path) as player:
        await player.reach("turns")
        assert (await player.type("I am a citizen")).startswith("Tell everyone")
        assert (await player.type("I am the detective")).startswith("This is a foul")
        assert "A foul! You are expelled. Everyone knows your role: detective." in await player.type("yes")


@pytest.mark.parametrize(
    ("language", "line", "told"),
    [("en", "I work as an { $astronaut }", "{ $astronaut }"), ("ar", "مهنتي رائدة فضاء", "رائدة فضاء")],
)
async def test_a_profession_is_a_suggestion_or_ones_own_words_and_is_recalled(tmp_path, language, line, told):
    async with playing_as("citizen", "wink", tmp_path, language=language) as player:
        await player.reach("professions")
        suggestion = await player.press("down")
        assert suggestion in await player.press("pick")
        assert told in await player.type(line)
        await player.reach("discussion")
        recalled = await player.type("professions")
        assert told in recalled
        assert all(each.name(language) in recalled for each in player.view.players[1:])


async def test_a_game_is_chosen_from_the_menu_and_explains_its_own_roles(tmp_path):
    async with running_client(tmp_path) as player:
        player.app.go_home()
        for label in ("Game, table size", "Game", "Negotiator"):
            await player.choose(label)
        assert "two players on each of the first two nights" in await player.type("explain doctor")
        assert "one bullet" in await player.type("what is a sniper")
        assert "is a foul" in await player.type("rules")
        await player.type("start")
        await until(lambda: player.app.session and player.view.lineup)
        assert "negotiator" in player.view.lineup
