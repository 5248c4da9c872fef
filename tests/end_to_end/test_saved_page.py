"""A saved game in a real browser, checked by axe-core."""

import html
import json
import os
import re
import subprocess

import pytest

from support.browser import AXE
from support.program import ENTER, UP, Program, silent

MARKUP = '<img src=x onerror="document.title=1">&amp;'
NAME = "<b>Noor</b>"
CHECK = """
const found = {
    elements: [...new Set([...document.querySelectorAll("main *")].map(each => each.localName))].sort(),
    text: document.body.innerText,
    direction: getComputedStyle(document.body).direction,
};
axe.run().then(results => {
    found.violations = results.violations.map(each => each.id);
    found.passes = results.passes.length;
    document.body.replaceChildren("RESULT " + JSON.stringify(found));
});
"""


def in_browser(page, folder):
    """The page's own policy forbids scripts, so it is taken out: escaping alone must be enough."""
    (file := folder / "checked.html").write_text(
        re.sub("<meta http-equiv.*", "", page, count=1), encoding="utf-8"
    )
    quiet = ("quic", "gpu", "background-networking", "component-update", "sync")
    options = ["--headless", "--no-first-run", *(f"--disable-{each}" for each in quiet)]
    options += ["--no-sandbox"] * (os.geteuid() == 0)
    options += [f"--user-data-dir={folder / 'browser'}", "--virtual-time-budget=20000", "--dump-dom"]
    shown = subprocess.run(
        ["chromium", *options, file.as_uri()], capture_output=True, check=True
    ).stdout.decode()
    return json.loads(html.unescape(re.search("<body>RESULT (.*)</body>", shown)[1]))


def saved_page(folder, language):
    """Plays a whole game in which the player's name and chat are markup, and saves it as a web page."""
    (folder / "settings.toml").write_text(f"name_en = '{NAME}'\nname_ar = '{NAME}'")
    options = ("--lang", language, "--seed", "8", "--speed", "500")
    with Program(folder, silent(folder), "play", *options) as program:
        program.wait_for_phase("night")
        program.process.send("move on\r")
        program.wait_for_phase("discussion")
        program.process.send(f"say {MARKUP} مرحبا\r")
        program.wait_for(MARKUP)
        while not (now := program.records()[-1])["winner"]:
            is_out = {"fast forward", "تقديم"} & set(now["choices"])
            program.send_and_wait_for_change("fast forward\r" if is_out else "move on\r")
        program.process.send(f"past games\r1\r{UP * 3}{ENTER}")
        program.wait_for(".html")
    return next(folder.glob("mafia-*.html")).read_text(encoding="utf-8")


@pytest.mark.parametrize(("language", "direction"), [("en", "ltr"), ("ar", "rtl")])
def test_the_page_is_accessible_and_markup_in_it_stays_text(tmp_path, needs, language, direction):
    needs("chromium")
    page = saved_page(tmp_path, language)
    (tmp_path / "axe.js").write_text(AXE.read_text(encoding="utf-8") + CHECK, encoding="utf-8")
    found = in_browser(page.replace("</body>", '<script src="axe.js"></script></body>'), tmp_path)
    assert (found["violations"], found["direction"]) == ([], direction)
    assert found["passes"] > 10
    assert found["elements"] == ["a", "bdi", "h1", "h2", "li", "nav", "ol", "p", "section"]
    assert MARKUP in found["text"]
    assert NAME in found["text"]
