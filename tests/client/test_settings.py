import re

import pytest

from support.client import running_client
from voicegame.client.settings import keymap
from voicegame.client.settings.model import Settings, file_keys
from voicegame.client.settings.store import SettingsStore


def store_of(folder, data=None):
    if data is not None:
        (folder / "settings.toml").write_bytes(data if isinstance(data, bytes) else data.encode())
    return SettingsStore(folder / "settings.toml", Settings())


@pytest.mark.parametrize("data", [b"#" * 20000, b"\xff\xfe\x00"])
async def test_a_file_that_cannot_be_read_is_never_overwritten(tmp_path, data):
    assert store_of(tmp_path, data).problems[0].message == "settings-unreadable"
    async with running_client(tmp_path, language="en") as player:
        assert re.fullmatch("Settings cannot be saved.*Words a minute: 210.", await player.press("faster"))
    assert (tmp_path / "settings.toml").read_bytes() == data


def test_an_option_is_not_saved_along_with_a_change(tmp_path):
    store = store_of(tmp_path)
    store.override(speech="off")
    store.change(rate=300)
    assert store_of(tmp_path).current == Settings(rate=300)


@pytest.mark.usefixtures("speech_model")  # Without it, listening cannot be turned on.
async def test_every_setting_can_be_changed_with_down_and_enter(tmp_path):
    async with running_client(tmp_path, name_en="Noor", name_ar="نور") as player:
        menus, store = player.app.dialogue.menus, player.app.dialogue.store
        start, changed = store.current, set()
        store.watchers.append(
            lambda: changed.update(key for key in file_keys() if store.current.value(key) != start.value(key))
        )
        player.app.dialogue.sound._keeper.output = type("Card", (), {"all_names": ["Headset"]})
        player.app.dialogue.sound.prepare = lambda *_, **__: None

        async def walk(path):
            """Try the first two items and the last of every menu."""
            menus.return_to(0)
            await player.press("settings")
            for position in path:
                for _ in range(position + 1):
                    await player.press("down")
                assert await player.press("pick")
            count = len(menus.current().items) - 1
            if (
                menus.depth == len(path) + 1
                and menus.current().title.startswith("Pick each") is False
                and store.current == start
            ):
                for position in (
                    range(count) if not path else {0, 1, *([count - 1] * (count > 9))} & set(range(count))
                ):
                    await walk([*path, position])
            store.current = start

        await walk([])
    assert changed | {"speech_model"} == set(file_keys())  # That one is a download.


async def test_a_key_that_is_taken_is_swapped_and_the_help_follows(tmp_path):
    async with running_client(tmp_path) as player:
        await player.type("settings")
        for label in ("Change the keys", "Repeat"):
            await player.choose(label)
        assert await player.choose("F2") == "Repeat: F2. Phase and time left: F6."
        assert "F2: Repeat." in await player.type("keys")
    keys = store_of(tmp_path).current.keys
    assert keys == {"repeat": "f2", "time": "f6"}
    assert "," in keymap.actions_by_key(keys, single_keys=True)
    assert all(len(key) > 1 for key in keymap.actions_by_key({"repeat": "/"}, single_keys=False))


async def test_a_number_can_be_typed_for_a_scale(tmp_path):
    async with running_client(tmp_path) as player:
        await player.type("settings")
        await player.choose("Words a minute")
        assert await player.type("٦٠٠") == "Words a minute: 600."
        assert await player.type("601") == "Pick More or Less, or give a number from 80 to 600."
        assert await player.choose("More") == "Words a minute: 600."
