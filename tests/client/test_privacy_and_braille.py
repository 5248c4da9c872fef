"""What is heard, as opposed to what is told."""

import pytest

from support.client import running_client
from support.core import CorePlayer
from voicegame.client import inputs
from voicegame.client.line import Persona
from voicegame.protocol import events as ev

ROLES = ["framer", "doctor", "detective", "citizen", "citizen"]
TABLE = [("Noor", "نور", "female"), ("Omar", "عمر", "male"), ("Layla", "ليلى", "female")]


async def test_a_shared_room_hears_the_same_night_whatever_the_role(tmp_path):
    nights = {}
    for seed in range(20):
        async with running_client(
            tmp_path, {"roles": ROLES, "seed": seed, "speed": 0.1}, secrets="on-request"
        ) as player:
            for key in ("pick", "settings", "back"):
                await player.hear_out()
                await player.press(key)
            await player.hear_out()
            await player.type(
                "done" if player.view.role == "citizen" else "kill 3" if player.view.team else "3"
            )
            await player.hear_out()
            nights[player.view.role] = (tuple(player.heard), tuple(player.cues))
            await player.press("move-on")
            await player.hear_out()
            await player.press("repeat")
            await player.hear_out()
            assert "finding" not in " ".join(player.heard)
            await player.press("role")
            await player.hear_out()
            assert f"Your role is {player.view.role}." in player.heard
            assert ("finding" in player.heard[-1]) == (player.view.role == "detective")
    assert nights.keys() == set(ROLES)
    assert len(set(nights.values())) == 1


@pytest.mark.parametrize(("answer", "is_spoken"), [("yes", True), ("no", False), ("time", False)])
def test_after_the_sound_moves_secrets_wait_for_a_yes(answer, is_spoken):
    player = CorePlayer()
    player.seat(*TABLE, role="detective")
    player.post(inputs.SoundMoved())
    player.type(answer)
    player.feed(ev.FoundEvent(target=2, finding="mafia", private=True))
    player.hear_out()
    assert "Your role is detective." not in player.heard
    assert ("Your finding: Omar is mafia." in player.heard) == is_spoken


@pytest.mark.parametrize("speech", ["self", "screen-reader"])
def test_a_muted_kind_of_message_is_only_in_the_history(speech):
    player = CorePlayer(speech=speech, spoken=("narrator", "votes", "private"))
    player.seat(*TABLE)
    player.feed(ev.SaidEvent(actor=2, channel="table", text="hello"), ev.DawnEvent())
    player.hear_out()
    heard = " ".join(player.heard if speech == "self" else player.shown)
    assert ("hello" in heard, "Dawn." in heard) == (False, True)
    assert "Omar says: hello" in player.history


def test_chat_is_read_in_each_players_own_voice():
    player = CorePlayer()
    player.seat(*TABLE)
    player.feed(*(ev.SaidEvent(actor=seat, channel="table", text="Hello.") for seat in (2, 3)))
    player.hear_out()
    assert player.heard[-4:] == ["Omar says:", "Hello.", "Layla says:", "Hello."]
    assert player.personas[-4:] == [None, Persona(False, 0), None, Persona(True, 1)]


@pytest.mark.parametrize("language", ["en", "ar"])
async def test_brief_lines_fit_a_braille_display(tmp_path, language):
    rows = []
    for seed in range(6):
        order = {"seed": seed, "speed": 0.1}
        async with running_client(
            tmp_path, order, language=language, speech="screen-reader", verbosity="brief"
        ) as player:
            while not player.view.ending:
                await player.press("move-on" if player.view.is_alive else "fast-forward")
            rows += player.shown
    too_long = [row for row in rows if len(row) > 40]
    assert len(rows) > 200
    assert len(too_long) < len(rows) / 10, too_long
    assert language == "en" or any(row.startswith("قُتِلَ") for row in rows)


async def test_sound_that_moved_at_the_main_menu_is_asked_about_at_the_deal(tmp_path):
    async with running_client(tmp_path) as player:
        player.post(inputs.SoundMoved())
        assert "The sound device has changed" in await player.type("play")
        await player.hear_out()
        assert not any(sentence.startswith("Your role") for sentence in player.heard)
        await player.press("move-on")
        await player.press("down")
        await player.press("pick")
        assert player.settings.secrets == "on-request"


def test_a_secret_that_was_asked_for_stops_when_the_sound_moves():
    player = CorePlayer(secrets="on-request")
    player.seat(*TABLE, role="killer")
    player.press("role")
    player.post(inputs.SoundMoved())
    player.hear_out()
    assert "killer" not in " ".join(player.heard)


def test_being_silenced_is_recalled_for_that_day_only():
    player = CorePlayer()
    player.seat(*TABLE)
    player.feed(ev.MarkedEvent(target=1, mark="silenced", private=True), ev.PhaseEvent(phase="discussion"))
    assert "silenced" in player.press("role")
    player.feed(ev.PhaseEvent(phase="night", day=2, dark=True))
    assert "silenced" not in player.press("role")
