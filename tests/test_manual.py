"""The manual's links work, and all that can be looked up has a heading or a table row of its own."""

import re
from pathlib import Path
from urllib.parse import unquote

import pytest

from voicegame.cli import accounts, backups, check, play, serve, simulate, teach, understand
from voicegame.client.settings import keymap
from voicegame.client.settings.model import file_keys
from voicegame.protocol import messages as wire
from voicegame.protocol.events import EVENT_CLASSES
from voicegame.rules.ruleset import RULE_SETS
from voicegame.rules.setup import OPTIONAL_SETTINGS, SHARED_SETTINGS

ROOT = Path(__file__).parents[1]
PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/**/*.md")])
COMMANDS = [
    *(play.play, check.check, understand.understand, teach.teach, simulate.simulate, serve.serve),
    *(accounts.accounts, accounts.ban, accounts.reset_password, backups.backup, backups.restore),
]
# The server raises these as it starts or is backed up, so no client gets them.
OPERATORS_REASONS = re.compile("address|origin|certificate|port-in-use|cannot-listen|backup-.*|database-.*")


def prose(page):
    return re.sub(r"(?ms)^```.*?^```", "", page.read_text(encoding="utf-8"))


def anchors(page):
    """As GitHub makes them: a repeated heading gets a number."""
    found = set()
    for heading in re.findall(r"(?m)^#+ (.*)", prose(page)):
        words = re.sub(r"\]\(.*?\)", "", heading).strip().lower()
        slug = re.sub(r"[^\w\u064b-\u0652 -]", "", words).replace(" ", "-")
        found.add(next(each for n in range(99) if (each := f"{slug}-{n}" if n else slug) not in found))
    return found


def entries(name, cell=0):
    """What is in code type in a page's headings, and in one cell of each table row."""
    lines = prose(ROOT / "docs" / name).splitlines()
    cells = [line.strip("|").split("|")[cell] for line in lines if line.startswith("|")]
    headings = [line for line in lines if line.startswith("#")]
    terms = re.findall(r"`(?:voicegame )?([^` ]+)[^`]*`", "\n".join(cells + headings))
    return set(terms)


def found_in(pattern, *globs):
    files = (file for glob in globs for file in ROOT.glob(glob))
    found = {each for file in files for each in re.findall(pattern, file.read_text(encoding="utf-8"))}
    assert found
    return found


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_every_link_leads_somewhere(page):
    broken = []
    for link in re.findall(r"\]\((?!\w+:)([^)\s]+)\)", prose(page)):
        path, _, anchor = unquote(link).partition("#")
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(link)
    assert broken == []


def test_every_setting_has_a_row():
    assert set(file_keys()) - entries("settings.md") == set()


def test_every_key_has_a_row():
    assert set(keymap.DEFAULTS) - entries("playing.md", cell=-1) == set()


def test_every_setting_of_a_game_has_a_row():
    assert {"pace", *SHARED_SETTINGS, *OPTIONAL_SETTINGS} - entries("rules.md") == set()
    for name, rules in RULE_SETS.items():
        assert set(rules.SPEC.settings) - entries(f"rules-{name}.md") == set()


def test_every_command_and_option_has_a_row():
    params = [param for command in (play.home, *COMMANDS) for param in command.params]
    options = {name for param in params for name in param.opts if name.startswith("--")}
    assert {*options, *(command.name for command in COMMANDS)} - entries("command-line.md") == set()


def test_every_environment_variable_has_a_row():
    assert found_in(r'"(VOICEGAME_\w+)"', "voicegame/**/*.py") - entries("command-line.md") == set()


def test_every_metric_has_a_row():
    rows = {name.removesuffix("_total") for name in entries("hosting.md")}
    assert found_in(r'"voicegame_(\w+)"', "voicegame/server/metrics.py") - rows == set()


def test_every_message_has_a_row():
    kinds = (*wire.ClientMessage.__args__, *wire.ServerMessage.__args__)
    assert {kind.__struct_config__.tag for kind in kinds} - entries("protocol.md") == set()


def test_every_event_has_a_row():
    assert set(EVENT_CLASSES) - entries("events.md") == set()


def test_every_reason_that_the_server_names_has_a_row():
    worded = found_in(r"(?m)^refused-([a-z-]+)", "locales/en/*.ftl")
    named = found_in(r'"([a-z-]+)"', "voicegame/server/**/*.py", "voicegame/rules/**/*.py")
    reasons = {reason for reason in worded & named if not OPERATORS_REASONS.fullmatch(reason)}
    assert reasons - entries("protocol.md") == set()
