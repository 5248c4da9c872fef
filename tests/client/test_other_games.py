"""Polls, pairs, professions and winks, by menu, typing and speech."""

from contextlib import asynccontextmanager

import pytest

from support.client import running_client, until
from support.core import CorePlayer
from voicegame.client import effects
from voicegame.client.game.late_answer_guard import GUARD_SECONDS
from voicegame.client.input.phrase_tree import PhraseTree
from voicegame.client.line import secret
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


def seated(rules, seat=1, **settings):
    """At a made-up table."""
    player = CorePlayer(**settings)
    player.receive(wire.Seated("000000", rules, seat, PLAYERS, 1))
    return player


def moves(player):
    return [(act.action, *act.args) for act in player.sent]


@asynccontextmanager
async def playing_as(role, rules, folder, **settings):
    for seed in range(200):
        async with running_client(folder, {"rules": rules, "seed": seed, "speed": 0.1}, **settings) as player:
            if player.view.role == role:
                yield player
                return


def poll(target, **more):
    return ev.PhaseEvent(phase="poll", day=1, target=target, needed=2, poll=True, aside=(target,), **more)


def cast(voter, answer):
    return ev.PickedEvent(actor=voter, action=answer)


def test_a_round_of_polls_is_brisk():
    player = seated("negotiator")
    first = player.feed(poll(2, occurrence="first", seconds=8))
    assert first.startswith("Who must defend themselves? Two votes are needed. First, Omar? To answer")
    votes = (cast(3, "yes"), cast(4, "no"), cast(5, "yes"))
    told = player.feed(*votes, ev.CountedEvent(target=2, count=2), poll(3, seconds=8))
    assert told == "Layla and Sara vote against Omar. That is enough. Two against Omar. Next, Layla?"
    assert player.press("votes") == (
        "No votes yet. Two votes are needed. Earlier in this round: Two against Omar."
    )
    assert [player.press("earlier") for _ in range(4)][-1] == "Huda would keep Omar."


def test_a_poll_is_answered_by_menu_or_typing_but_not_by_a_word_of_talk():
    player = seated("negotiator")
    player.feed(poll(2), choices=ANSWERS)
    assert player.core.situation().choices == ("yes", "no")
    player.choose("Yes, against Omar")
    for line in ("لا", "ok", "I vote yes"):
        player.type(line)
    assert moves(player) == [("yes",), ("no",), ("yes",)]


def test_a_spoken_yes_counts_only_once_the_name_has_been_heard():
    player = seated("negotiator", listen="hands-free")
    player.feed(poll(2), choices=ANSWERS)
    player.hear_out()
    late = player.begin_speaking()
    player.feed(poll(3), choices=ANSWERS)
    assert (player.say("yes", begun=late)).startswith("Too late")
    assert player.say("yes") == "Did you say: Yes, against Layla? Yes or no."
    player.feed(poll(4), choices=ANSWERS)
    assert player.say("yes") == "Did you say: Yes, against Huda? Yes or no."
    assert player.say("no") == "Cancelled."
    player.hear_out()
    player.wait(GUARD_SECONDS)
    assert player.say("okay") == ""
    assert moves(player) == []
    player.say("yes")
    assert moves(player) == [("yes",)]


def test_a_yes_for_a_question_that_a_poll_has_closed_is_not_a_vote():
    player = seated("wink")
    player.feed(ev.PhaseEvent(phase="discussion"), choices=MAFIA_BY_DAY)
    assert player.type("wink at Omar") == "Wink at Omar? Yes or no."
    player.feed(poll(3), choices=ANSWERS)
    assert player.type("yes") == "Yes, against Layla? Yes or no."
    assert moves(player) == []


def test_a_yes_that_is_not_on_offer_is_sent_so_that_the_server_says_why():
    player = seated("wink")
    player.feed(poll(2), choices=ANSWERS[1:])
    player.type("yes")
    assert moves(player) == [("yes",)]


def test_a_shared_room_hears_nothing_of_a_wink():
    player = seated("wink", secrets="on-request", listen="hands-free")
    player.feed(ev.PhaseEvent(phase="discussion", day=1), choices=MAFIA_BY_DAY)
    player.hear_out()
    player.heard.clear()
    player.cues.clear()
    player.effects.clear()
    player.say("wink at Omar", sure=False)
    player.say("yes")
    player.say("yes")
    assert moves(player) == [("wink", 2)]
    player.feed(
        ev.ActedEvent(actor=1, action="wink", args=(2,), private=True),
        ev.MarkedEvent(target=1, mark="winked", private=True),
        ev.FoundEvent(target=3, finding="mafia", action="watch", private=True),
        choices=MAFIA_BY_DAY,
    )
    player.receive(wire.Refused(1, "winks-spent"))
    player.hear_out()
    assert (player.heard, player.cues) == ([], [])
    assert [each.line.privacy for each in player.every(effects.Show)] == [secret()] * 6
    player.choose("Wink")
    player.hear_out()
    assert "Wink" not in " ".join(player.started)
    assert "You winked at Omar." in player.press("role")


def test_a_name_alone_never_winks_or_nominates():
    player = seated("wink", listen="hands-free")
    player.feed(ev.PhaseEvent(phase="discussion"), choices=MAFIA_BY_DAY)
    assert player.say("Omar") == ""
    player.type("Omar")
    assert moves(player) == [("accuse", 2)]


def test_another_games_words_are_not_listened_for():
    for rules, is_known in (("classic", False), ("wink", True)):
        player = seated(rules, listen="hands-free")
        fillers = PhraseTree(player.core.scene()).fillers
        assert ("angel" in {each.value for each in fillers["role"]}) == is_known


def test_the_wink_narrator_calls_every_role_and_shows_each_card():
    player = seated("wink")
    night = ev.PhaseEvent(phase="night", day=1, dark=True, roles=("mafia", "angel", "inspector"))
    assert player.feed(
        ev.LeftEvent(target=2, cause="vote"), ev.ShownEvent(target=2, role="inspector"), night
    ) == (
        "Omar is voted out. Omar's card: inspector. The town falls asleep. "
        "The mafia wake. The angel wakes. The inspector wakes. You sleep until dawn."
    )
    assert (player.press("alive")).endswith("Out: Omar the inspector.")


def test_a_referee_rules_by_menu_or_speech_and_hears_the_result():
    player = seated("negotiator", seat=0, listen="hands-free")
    rulings = [Choice(action, OTHERS, confirm=True) for action in ("warn", "expel")]
    player.feed(ev.PhaseEvent(phase="turns", day=1, target=2), choices=rulings)
    for label in ("Warn for an oath", "Layla", "Yes"):
        player.choose(label)
    assert player.say("Omar") == ""
    assert player.say("expel Omar") == "Expel Omar? Yes or no."
    player.say("yes")
    assert moves(player) == [("warn", 3), ("expel", 2)]
    ruling = (ev.SaidEvent(channel="table", text="Enough."), ev.ActedEvent(action="expel", args=(2,)))
    assert player.feed(*ruling) == "The referee says: Enough. The referee rules that Omar claimed a role."


def test_a_role_whose_only_holder_was_recruited_is_left_out_at_the_end():
    player = seated("negotiator")
    player.feed(ev.GameEvent(roles=("citizen", "doctor", "godfather")))
    roles = ("doctor", "doctor", "doctor", "recruit", "godfather")
    assert "Godfather: Sara. Doctors: Noor, Omar and Layla. Recruit: Huda." in player.feed(
        ev.EndedEvent(winner="mafia", roles=roles)
    )


def test_a_command_that_is_whole_with_no_name_is_sent_and_its_menu_item_asks_whom():
    player = seated("wink")
    player.feed(ev.PhaseEvent(phase="discussion"), choices=[Choice("ask"), Choice("ask", OTHERS)])
    player.type("whom do you suspect?")
    player.choose("Ask")
    player.choose("Omar")
    assert moves(player) == [("ask",), ("ask", 2)]


async def test_the_doctor_names_two_one_after_the_other_or_at_once(tmp_path):
    async with playing_as("doctor", "negotiator", tmp_path) as player:
        await player.reach("night")
        a, b = (player.name(seat) for seat in player.view.living[1:3])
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
        for label in ("Game, table size", "Game", "Negotiator"):
            await player.choose(label)
        assert "two players on each of the first two nights" in await player.type("explain doctor")
        assert "one bullet" in await player.type("what is a sniper")
        assert "is a foul" in await player.type("rules")
        await player.type("start")
        await until(lambda: player.game and player.view.lineup)
        assert "negotiator" in player.view.lineup


def round_of_polls(player):
    """Returns all that is told of the polls after the first."""
    told = []
    for seat in (3, 4, 5):
        answer = ev.PickedEvent(1, player.sent[-1].action)
        told.append(
            player.feed(answer, cast(5, "yes"), ev.CountedEvent(seat - 1, 1), poll(seat), choices=ANSWERS)
        )
    return told


@pytest.mark.parametrize(
    ("language", "way", "lines"),
    [
        ("en", "type", ["only Layla and seat 5"]),
        ("ar", "type", ["فقط Layla و ٥"]),
        ("en", "choose", ["Answer the whole round", "Layla", "Omar", "Sara", "Omar", "That is all"]),
        ("en", "say", ["the whole round", "three", "Sara", "yes", "that is all"]),
        ("ar", "say", ["الجولة كلها", "ثلاثة", "خمسة", "هذا يكفي"]),
    ],
)
def test_one_list_answers_a_whole_round_of_polls(language, way, lines):
    player = seated("negotiator", language=language, listen="hands-free" if way == "say" else "off")
    player.feed(poll(2, occurrence="first"), choices=ANSWERS)
    player.wait(10)
    for line in lines:
        getattr(player, way)(line)
    told = round_of_polls(player)
    assert moves(player) == [("no",), ("yes",), ("no",), ("yes",)]
    if language == "en":
        assert told[0] == "One against Omar: Sara."


def test_a_list_is_never_guessed_at_and_ends_with_its_round():
    player = seated("negotiator")
    player.feed(poll(3, occurrence="first"), choices=ANSWERS)
    for line in ("Huda", "only Hdua and Sara", "only not Huda and Sara", "only Omar and Sara"):
        player.type(line)
    assert moves(player) == []
    assert player.type("only nobody") == "You keep all the rest."
    assert player.type("yes") == "Yes, against Layla? Yes or no."
    verdict = ev.PhaseEvent(phase="verdict", target=4, seats=(4,), needed=2, poll=True, occurrence="first")
    assert "Huda?" in player.feed(verdict, choices=ANSWERS)
    assert moves(player) == [("no",)]


def test_the_announced_armoured_is_not_warned_of_a_foul():
    player, claim = seated("negotiator"), Choice("claim", {"role": ("armoured",)}, confirm=True)
    player.feed(ev.PhaseEvent(phase="turns", target=1), choices=[claim])
    assert "foul" in player.type("I am the armoured")
    player.type("no")
    player.feed(ev.ShownEvent(1, "armoured"), choices=[claim])
    assert player.type("I am the armoured") == "Remind everyone that you are the armoured? Yes or no."
