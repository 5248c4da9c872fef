"""What is heard, as opposed to what is told."""

import pytest

from support.client import running_client
from voicegame.protocol import events as ev
from voicegame_audio.voices.base import Persona

ROLES = ["framer", "doctor", "detective", "citizen", "citizen"]
TABLE = [("Noor", "نور", "female"), ("Omar", "عمر", "male"), ("Layla", "ليلى", "female")]


async def test_a_shared_room_hears_the_same_night_whatever_the_role(tmp_path):
    nights = {}
    for seed in range(20):
        async with running_client(
            tmp_path, {"roles": ROLES, "seed": seed, "speed": 0.1}, secrets="on-request"
        ) as player:
            for key in ("pick", "settings", "back"):
                await player.speech.finished()
                await player.press(key)
            await player.speech.finished()
            await player.type(
                "done" if player.view.role == "citizen" else "kill 3" if player.view.team else "3"
            )
            await player.speech.finished()
            nights[player.view.role] = (tuple(player.ear.heard), tuple(player.ear.tunes))
            await player.press("move-on")
            await player.speech.finished()
            await player.press("repeat")
            await player.speech.finished()
            assert "finding" not in " ".join(player.ear.heard)
            await player.press("role")
            await player.speech.finished()
            assert f"Your role is {player.view.role}." in player.ear.heard
            assert ("finding" in player.ear.heard[-1]) == (player.view.role == "detective")
    assert nights.keys() == set(ROLES)
    assert len(set(nights.values())) == 1


@pytest.mark.parametrize(("answer", "is_spoken"), [("yes", True), ("no", False), ("time", False)])
async def test_after_the_sound_moves_secrets_wait_for_a_yes(tmp_path, answer, is_spoken):
    async with running_client(tmp_path) as player:
        player.ear.free.clear()
        player.seat(*TABLE, role="detective")
        player.app.dialogue.sound_has_moved()
        player.ear.free.set()
        await player.type(answer)
        player.feed(ev.FoundEvent(target=2, finding="mafia", private=True))
        await player.speech.finished()
        assert "Your role is detective." not in player.ear.heard
        assert ("Your finding: Omar is mafia." in player.ear.heard) == is_spoken


@pytest.mark.parametrize("speech", ["self", "screen-reader"])
async def test_a_muted_kind_of_message_is_only_in_the_history(tmp_path, speech):
    async with running_client(tmp_path, speech=speech, spoken=("narrator", "votes", "private")) as player:
        player.seat(*TABLE)
        player.feed(ev.SaidEvent(actor=2, channel="table", text="hello"), ev.DawnEvent())
        await player.speech.finished()
        heard = " ".join(player.ear.heard if speech == "self" else player.shown)
        assert ("hello" in heard, "Dawn." in heard) == (False, True)
        assert "Omar says: hello" in player.app.dialogue.announcer.history.texts()


async def test_chat_is_read_in_each_players_own_voice(tmp_path):
    async with running_client(tmp_path) as player:
        player.seat(*TABLE)
        player.feed(*(ev.SaidEvent(actor=seat, channel="table", text="Hello.") for seat in (2, 3)))
        await player.speech.finished()
        assert player.ear.heard[-4:] == ["Omar says:", "Hello.", "Layla says:", "Hello."]
        assert player.ear.personas[-4:] == [None, Persona(False, 0), None, Persona(True, 1)]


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
        player.app.dialogue.sound_has_moved()
        assert "The sound device has changed" in await player.type("play")
        await player.speech.finished()
        assert not any(sentence.startswith("Your role") for sentence in player.ear.heard)
        await player.press("move-on")
        await player.press("down")
        await player.press("pick")
        assert player.app.dialogue.settings.secrets == "on-request"


async def test_a_secret_that_was_asked_for_stops_when_the_sound_moves(tmp_path):
    async with running_client(tmp_path, secrets="on-request") as player:
        player.seat(*TABLE, role="killer")
        player.ear.free.clear()
        await player.press("role")
        player.app.dialogue.sound_has_moved()
        player.ear.free.set()
        await player.speech.finished()
        assert "killer" not in " ".join(player.ear.heard)


async def test_being_silenced_is_recalled_for_that_day_only(tmp_path):
    async with running_client(tmp_path) as player:
        player.seat(*TABLE)
        player.feed(
            ev.MarkedEvent(target=1, mark="silenced", private=True), ev.PhaseEvent(phase="discussion")
        )
        assert "silenced" in await player.press("role")
        player.feed(ev.PhaseEvent(phase="night", day=2, dark=True))
        assert "silenced" not in await player.press("role")
