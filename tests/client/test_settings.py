import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from support.client import running_client
from voicegame.client.settings import keymap
from voicegame.client.settings.forgiving_toml import Document
from voicegame.client.settings.model import Settings
from voicegame.client.settings.store import SettingsStore

VERSION_1 = (Path(__file__).parent / "fixtures" / "settings-1.toml").read_text(encoding="utf-8")
EXPECTED = Settings(
    language="ar",
    name_en="Noor",
    name_ar="نُور",
    gender="female",
    speech="both",
    screen_reader="terminal",
    listen="key",
    speech_model="base",
    headphones=True,
    talk="open",
    captions=True,
    table_talk="captions",
    voice_en="en_US-ljspeech-medium",
    voice_ar="onecore:Microsoft Hoda",
    rate=420,
    pitch=60,
    speech_volume=90,
    sounds_volume=50,
    players_volume=70,
    verbosity="brief",
    spoken=("narrator", "private"),
    secrets="on-request",
    output_device="Headset (USB)",
    keys={"repeat": "f12"},
    single_keys=False,
    shape_arabic=True,
)


def store_of(folder, data=None):
    if data is not None:
        (folder / "settings.toml").write_bytes(data if isinstance(data, bytes) else data.encode())
    return SettingsStore(folder / "settings.toml", Settings())


@pytest.mark.parametrize(
    "data",
    [
        VERSION_1,
        VERSION_1.encode("utf-8-sig"),
        VERSION_1.replace("\n", "\r\n").encode("utf-16"),
        VERSION_1.encode("utf-16-le"),
        VERSION_1.encode("cp1256"),
        re.sub(r"(?m)^\[?\w+", lambda key: key[0].upper(), VERSION_1),
        VERSION_1.replace('"brief"', '"Brief"').replace("false", "False").replace("f12", "F12"),
        VERSION_1.replace("420", "٤٢٠").replace("= 60", '= "۶۰"'),
        VERSION_1.replace('"ar"', "“ar”").replace('"both"', "both").replace('", "', '"، "'),
        VERSION_1.replace('["narrator", ', '[\n  "narrator",\n  '),
    ],
    ids=[
        "as-written",
        "bom",
        "utf-16",
        "utf-16-no-bom",
        "ansi",
        "upper-keys",
        "upper-values",
        "digits",
        "quotes",
        "rows",
    ],
)
def test_the_file_reads_the_same_however_it_was_saved_and_survives_a_change(tmp_path, data):
    store = store_of(tmp_path, data)
    assert (store.current, store.problems) == (EXPECTED, [])
    assert store.change(rate=300, keys={"repeat": "f12", "help": "/"})
    again = store_of(tmp_path)
    assert (again.current, again.problems) == (store.current, [])
    assert "Never edit" in store.path.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("rate = 9000", "settings-bad-value"),
        ("rate = 'fast'", "settings-bad-value"),
        ("language = 'fr'", "settings-bad-value"),
        ("name_en = '\x1b[2J'", "settings-bad-line"),
        ("keys = {repeat = 'a'}", "settings-bad-value"),
        ("rate = [1,", "settings-bad-line"),
        ("pitch = 20", "settings-bad-line"),
        ("what is this", "settings-bad-line"),
        ("rtae = 200", "settings-unknown"),
        ("version = 2", "settings-version"),
    ],
)
def test_a_wrong_line_is_named_and_kept_and_the_rest_still_counts(tmp_path, line, message):
    store = store_of(tmp_path, f"pitch = 70\n{line}\nverbosity = 'brief'\n")
    assert store.current == Settings(pitch=70, verbosity="brief")
    assert [(problem.message, problem.values["line"]) for problem in store.problems] == [(message, 2)]
    assert store.change(gender="female")
    assert line in store.path.read_text(encoding="utf-8").splitlines()
    assert store_of(tmp_path).current == Settings(pitch=70, verbosity="brief", gender="female")


def test_a_windows_path_needs_no_escaping(tmp_path):
    assert (
        store_of(tmp_path, r'voice_en = "C:\Users\noor\voice.onnx"').current.voice_en
        == r"C:\Users\noor\voice.onnx"
    )
    assert store_of(tmp_path, r'voice_en = "D:\new\table.onnx"').current.voice_en == r"D:\new\table.onnx"


@pytest.mark.parametrize("data", [b"#" * 20000, b"\xff\xfe\x00"])
async def test_a_file_that_cannot_be_read_is_never_overwritten(tmp_path, data):
    assert store_of(tmp_path, data).problems[0].message == "settings-unreadable"
    async with running_client(tmp_path, language="en") as player:
        assert re.fullmatch("Settings cannot be saved.*Words a minute: 210.", await player.press("faster"))
    assert (tmp_path / "settings.toml").read_bytes() == data


@given(
    st.lists(
        st.sampled_from([*VERSION_1.splitlines(), '"""', "[", "=", "a.b = 1"]) | st.text(max_size=8),
        max_size=8,
    )
)
def test_any_text_can_be_read_and_changed(lines):
    assert Document(Document("\n".join(lines)).with_changes({"rate": 99})).values()["rate"] == 99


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
            lambda: changed.update(
                f for f in start.__struct_fields__ if getattr(store.current, f) != getattr(start, f)
            )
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
    assert changed | {"speech_model"} == set(Settings.__struct_fields__)  # That one is a download.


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


def test_changing_a_key_keeps_the_rest_of_its_table(tmp_path):
    text = "version = 1\n[keys]\n# Mine.\nhelp = 'a'\noops\nrepeat = 'f12'\n"
    assert store_of(tmp_path, text).change(keys={"repeat": "f2"})
    assert (tmp_path / "settings.toml").read_text() == text.replace("f12", "f2")
