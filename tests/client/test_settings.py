import re

import pytest

from support.client import running_client
from support.core import WITH_MODEL, CorePlayer
from voicegame.client.settings import keymap
from voicegame.client.settings.model import Settings, file_keys
from voicegame.desktop.files import PlayerFiles


def loaded(folder, data=None):
    if data is not None:
        (folder / "settings.toml").write_bytes(data if isinstance(data, bytes) else data.encode())
    return PlayerFiles(folder).load_settings(Settings())


@pytest.mark.parametrize("data", [b"#" * 20000, b"\xff\xfe\x00"])
async def test_a_file_that_cannot_be_read_is_never_overwritten(tmp_path, data):
    assert loaded(tmp_path, data).problems[0].message == "settings-unreadable"
    async with running_client(tmp_path, language="en") as player:
        assert re.fullmatch("Words a minute: 210. Settings cannot be saved.*", await player.press("faster"))
    assert (tmp_path / "settings.toml").read_bytes() == data


async def test_an_option_is_not_saved_along_with_a_change(tmp_path):
    async with running_client(tmp_path, speech="off") as player:
        player.change(rate=300)
    assert loaded(tmp_path).settings == Settings(rate=300)


def test_every_setting_can_be_changed_with_down_and_enter():
    changed = set()

    def walk(path):
        """Try the first two items and the last of every menu."""
        devices = {**WITH_MODEL, "speakers": ("Headset",), "microphones": ("Webcam",)}
        player = CorePlayer(device=devices, name_en="Noor", name_ar="نور")
        start = player.settings
        player.press("settings")
        for position in path:
            for _ in range(position + 1):
                player.press("down")
            assert player.press("pick")
        changed.update(key for key in file_keys() if player.settings.value(key) != start.value(key))
        count, has_gone_deeper = len(player.menu.items) - 1, player.core._dialogue.depth == len(path) + 1
        if has_gone_deeper and not player.menu.title.startswith("Pick each") and player.settings == start:
            for position in range(count):
                if not path or position < 2 or position == count - 1 >= 9:
                    walk([*path, position])

    walk([])
    # The first is a download, the second is only on the page, and `test_voice_lesson.py` has the others.
    assert changed | {"speech_model", "colours", "offers_lesson", "keeps_learning"} == set(file_keys())


async def test_a_key_that_is_taken_is_swapped_and_the_help_follows(tmp_path):
    async with running_client(tmp_path) as player:
        await player.type("settings")
        for label in ("Change the keys", "Repeat"):
            await player.choose(label)
        assert await player.choose("F2") == "Repeat: F2. Phase and time left: F6."
        assert "F2: Repeat." in await player.type("keys")
    keys = loaded(tmp_path).settings.keys
    assert keys == {"repeat": "f2", "time": "f6"}
    assert "," in keymap.actions_by_key(keys, single_keys=True)
    assert all(len(key) > 1 for key in keymap.actions_by_key({"repeat": "/"}, single_keys=False))


def test_a_number_can_be_typed_for_a_scale():
    player = CorePlayer()
    player.type("settings")
    player.choose("Words a minute")
    assert player.type("٦٠٠") == "Words a minute: 600."
    assert player.type("601") == "Pick More or Less, or give a number from 80 to 600."
    assert player.choose("More") == "Words a minute: 600."
