import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from voicegame.client.settings.forgiving_toml import Document
from voicegame.client.settings.model import Settings, file_keys
from voicegame.client.settings.parsing import edited, read_settings
from voicegame.desktop.files import PlayerFiles

VERSION_1 = (Path(__file__).parent / "fixtures" / "settings-1.toml").read_text(encoding="utf-8")
ADDED_KEYS = {"input_device", "offers_lesson", "keeps_learning", "colours", "ambience_volume"}
KEYS_OF_VERSION_1 = set(file_keys()) - ADDED_KEYS
EXPECTED = Settings(
    language="ar",
    names={"en": "Noor", "ar": "نُور"},
    gender="female",
    speech="both",
    screen_reader="terminal",
    listen="key",
    speech_model="base",
    headphones=True,
    talk="open",
    captions=True,
    table_talk="captions",
    voices={"en": "en_US-ljspeech-medium", "ar": "onecore:Microsoft Hoda"},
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


def files_with(folder, data):
    (folder / "settings.toml").write_bytes(data if isinstance(data, bytes) else data.encode())
    return PlayerFiles(folder)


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
    files = files_with(tmp_path, data)
    assert files.load_settings(Settings()) == (EXPECTED, KEYS_OF_VERSION_1, ())
    changes = {"rate": 300, "name_ar": "هُدَى", "keys": {"repeat": "f12", "help": "/"}}
    assert files.save_settings(changes) is None
    assert files.load_settings(Settings()) == (EXPECTED.changed(**changes), KEYS_OF_VERSION_1, ())
    assert "Never edit" in (tmp_path / "settings.toml").read_text(encoding="utf-8")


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
        ("name_en = 5", "settings-bad-value"),
        ("voice_ar = ''", "settings-bad-value"),
        ("name_fr = 'Zoé'", "settings-unknown"),
        ("names = {en = 'Noor'}", "settings-unknown"),
        ("rtae = 200", "settings-unknown"),
        ("version = 2", "settings-version"),
    ],
)
def test_a_wrong_line_is_named_and_kept_and_the_rest_still_counts(tmp_path, line, message):
    text = f"pitch = 70\n{line}\nverbosity = 'brief'\n"
    loaded = files_with(tmp_path, text).load_settings(Settings())
    assert loaded.settings == Settings(pitch=70, verbosity="brief")
    assert [(problem.message, problem.values["line"]) for problem in loaded.problems] == [(message, 2)]
    text = edited(text, {"gender": "female"})
    assert line in text.splitlines()
    assert read_settings(text, Settings()).settings == Settings(pitch=70, verbosity="brief", gender="female")


@pytest.mark.parametrize("path", [r"C:\Users\noor\voice.onnx", r"D:\new\table.onnx"])
def test_a_windows_path_needs_no_escaping(path):
    assert read_settings(f'voice_en = "{path}"', Settings()).settings.voice("en") == path


def test_a_listener_whose_language_has_no_name_hears_the_default_languages():
    assert read_settings("name_ar = 'نور'\nname_en = 'Noor'", Settings()).settings.player.name("fr") == "Noor"


def test_a_name_or_a_voice_can_be_put_back_to_its_default():
    settings = EXPECTED.changed(name_en="", voice_ar="auto")
    assert (settings.value("name_en"), settings.names) == ("", {"ar": "نُور"})
    assert (settings.value("voice_ar"), list(settings.voices)) == ("auto", ["en"])


@given(
    st.lists(
        st.sampled_from([*VERSION_1.splitlines(), '"""', "[", "=", "a.b = 1"]) | st.text(max_size=8),
        max_size=8,
    )
)
def test_any_text_can_be_read_and_changed(lines):
    assert Document(Document("\n".join(lines)).with_changes({"rate": 99})).values()["rate"] == 99


def test_changing_a_key_keeps_the_rest_of_its_table():
    text = "version = 1\n[keys]\n# Mine.\nhelp = 'a'\noops\nrepeat = 'f12'\n"
    assert edited(text, {"keys": {"repeat": "f2"}}) == text.replace("f12", "f2")
