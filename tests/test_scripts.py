"""The set-up scripts' messages, which bash prints before Python is installed."""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from voicegame.words import locales

ROOT = Path(__file__).parents[1]
in_bash = pytest.mark.skipif(os.name == "nt", reason="the scripts are not for Windows")


def messages(language):
    text = (ROOT / "locales" / language / "scripts.txt").read_text(encoding="utf-8")
    return dict(line.split(" = ", 1) for line in text.splitlines() if line and not line.startswith("#"))


def bash(*arguments, **variables):
    env = {"PATH": os.environ["PATH"], **variables}
    return subprocess.run(["bash", *arguments], cwd=ROOT, env=env, capture_output=True, encoding="utf-8")


def said(command, *arguments, **variables):
    script = f'set -euo pipefail; source scripts/prepare.sh; choose_languages "$@"; {command}'
    result = bash("-c", script, "test", *arguments, **variables)
    assert (result.returncode, result.stdout) == (0, "")
    # Bash itself warns of a locale that is not installed.
    return [line for line in result.stderr.splitlines() if "setlocale" not in line]


@pytest.mark.parametrize("language", locales.languages())
def test_a_language_has_just_the_messages_that_the_scripts_say(language):
    scripts = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "scripts").iterdir())
    used = re.findall(r"\bsay ([^\s;']+)", re.sub(r"(?m)(^| )# .*", "", scripts))
    assert set(messages(language)) == set(used)


@in_bash
@pytest.mark.parametrize("language", locales.languages())
def test_every_message_is_said_whole(language):
    texts = messages(language)
    command = "; ".join(f"say {key} 'a & b'" for key in texts)
    assert said(command, "--lang", language) == [f"{text} a & b" for text in texts.values()]


@in_bash
@pytest.mark.parametrize(
    ("arguments", "variables", "languages"),
    [
        ("play --lang ar", {"LANGUAGE": "en", "LANG": "en_US.UTF-8"}, ["ar"]),
        ("--lang ar --lang=EN", {"LANG": "ar_EG.UTF-8"}, ["en"]),
        ("--lang zz --name en --lang", {"LANG": "ar_EG.UTF-8"}, ["ar"]),
        ("", {"LANGUAGE": "zz:ar_SA:en", "LC_ALL": "en_US.UTF-8"}, ["ar"]),
        ("", {"LC_ALL": "en_GB", "LC_MESSAGES": "ar_EG"}, ["en"]),
        ("", {"LC_ALL": "", "LC_MESSAGES": "ar@modifier", "LANG": "en_US.UTF-8"}, ["ar"]),
        ("", {"LC_ALL": "C.UTF-8", "LANG": "en_US.UTF-8"}, locales.languages()),
        ("", {"LANG": "POSIX"}, locales.languages()),
        ("", {"LANG": "zz_ZZ.UTF-8"}, locales.languages()),
        ("", {}, locales.languages()),
    ],
)
def test_the_language_is_the_one_asked_for_or_the_systems_or_else_all(arguments, variables, languages):
    expected = [messages(language)["no-sound"] for language in languages]
    assert said("say no-sound", *arguments.split(), **variables) == expected


@in_bash
def test_a_new_language_needs_only_its_file_and_english_fills_its_gaps(copy_language):
    folder = copy_language("xx-yy")
    (folder / "scripts.txt").write_text("no-sound = Hush.", encoding="utf-8")
    lines = said("say no-sound; say password", LANG="xx_YY.UTF-8", VOICEGAME_LOCALES=str(folder.parent))
    assert lines == ["Hush.", messages("en")["password"]]


@in_bash
@pytest.mark.parametrize(("status", "keys"), [(0, []), (1, ["unfinished"])])
def test_play_speaks_the_language_of_its_option_and_says_if_setting_up_failed(tmp_path, status, keys):
    shutil.copytree(ROOT / "scripts", tmp_path / "scripts")
    for name in ("pyproject.toml", "constraints.txt"):
        (tmp_path / name).touch()
    tools = tmp_path / ".venv/bin"
    tools.mkdir(parents=True)
    stand_ins = {"dpkg-query": "echo ok installed", "uv": f"exit {status}", "voicegame": 'echo "$@"'}
    for name, body in stand_ins.items():
        (tools / name).write_text(f"#!/bin/sh\n{body}\n", encoding="utf-8")
        (tools / name).chmod(0o755)
    variables = {"PATH": f"{tools}:{os.environ['PATH']}", "VOICEGAME_LOCALES": str(ROOT / "locales")}
    result = bash(tmp_path / "scripts/play", "--lang", "ar", **variables)
    assert result.stderr.splitlines() == [messages("ar")[key] for key in ["installing-python", *keys]]
    assert (result.returncode, result.stdout) == (status, "" if status else "--lang ar\n")
