"""Jumping in a menu, claiming a finding, and typing a question to a player."""

import pytest

from support.client import running_client
from support.core import CorePlayer
from support.made_up_room import TALK, OnlinePlayer
from voicegame.client.inputs import LineEdited
from voicegame.protocol import events as ev
from voicegame.protocol.messages import Choice
from voicegame.words.folding import unvowelled

CLAIMS = (
    Choice("claim", {"role": ("citizen", "doctor")}, confirm=True),
    Choice("claim", {"role": ("citizen", "doctor"), "target": (1, 3), "finding": ("mafia",)}, confirm=True),
)


def begin_line(player, text):
    return unvowelled(player.post(LineEdited("begun", text)))


@pytest.mark.parametrize(
    ("language", "typed", "label"),
    [
        ("en", "d", "Detail"),
        ("en", "D", "Detail"),
        ("en", "ي", "Detail"),  # The same key, under the Arabic layout.
        ("en", "1", "Language"),
        ("ar", "ل", "اللغة"),
        ("ar", "١", "اللغة"),
    ],
)
def test_a_letter_or_a_number_reads_its_item_and_enter_picks_it(language, typed, label):
    player = CorePlayer(language=language)
    player.type("settings")
    assert begin_line(player, typed).startswith(label)
    assert unvowelled(player.type(typed)).startswith(label)
    assert player.core._dialogue.depth == 2


def test_the_same_letter_goes_on_and_any_other_is_typing():
    player = CorePlayer(language="en")
    player.type("settings")
    first, second = begin_line(player, "v"), begin_line(player, "vv")
    assert first != second
    assert first[0] == second[0] == "V"
    assert begin_line(player, "vo") == ""


def test_at_the_table_a_letter_is_typing_and_in_its_lists_a_number_is_a_seat():
    player = OnlinePlayer()
    assert begin_line(player, "a") == ""
    player.type("accuse")
    assert begin_line(player, "3") == begin_line(player, "h") == "Huda, seat 3"
    assert begin_line(player, "2") == ""
    player.type("h")
    assert (player.sent[-1].action, player.sent[-1].args) == ("accuse", (3,))


@pytest.mark.parametrize("secrets", ["aloud", "on-request"])
def test_a_true_finding_is_first_among_the_claims_unless_the_room_is_shared(secrets):
    player = OnlinePlayer(secrets=secrets)
    player.feed(ev.FoundEvent(3, finding="mafia", private=True), choices=(*TALK, *CLAIMS))
    player.type("claim")
    assert (player.press("down") == "Your finding: Huda is mafia") == (secrets == "aloud")
    player.press("pick")
    player.type("yes")
    assert player.sent[-1].args == (("doctor", 3, "mafia") if secrets == "aloud" else ("citizen",))


@pytest.mark.parametrize("line", ["Huda, what's ur role then?", "let's skip", "Huda, do you trust Sara?"])
def test_a_typed_question_to_a_player_is_offered_to_the_table(line):
    player = OnlinePlayer()
    assert player.type(line) == "Say that to the table? Yes or no."
    player.type("yes")
    assert player.sent[-1].text == line


def test_at_night_it_is_offered_only_to_the_mafia():
    player = OnlinePlayer()
    player.begin("night", TALK[:1], dark=True)
    assert player.type("Huda, who should we kill?") == "Say that to the mafia? Yes or no."
    player.begin("night", (), dark=True)
    assert "Say that" not in player.type("Huda, who should we kill?")


async def test_the_menus_game_opens_quietly_and_a_house_rule_is_picked_by_ear(tmp_path):
    async with running_client(tmp_path, language="en", name_en="Noor") as player:
        await player.choose("Game, table size")
        assert "First night: Quiet, with no attacks" in [item.label for item in player.menu.items]
        await player.choose("Roles are shown")
        await player.choose("When a player leaves")
        await player.type("play")
        await player.hears("Nobody can be attacked tonight.")
        assert player.game.seat.game_settings["reveal"] == "leaving"
    async with running_client(tmp_path / "other", {}) as player:
        assert player.game.seat.game_settings["first_night"] == "usual"
