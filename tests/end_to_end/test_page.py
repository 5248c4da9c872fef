"""A saved game in a real browser, checked by axe-core."""

import html
import json
import os
import re
import shutil
import subprocess
import tarfile
from asyncio import to_thread

import pytest

from support.client import running_client
from support.past import MARKUP, NAME, play_through, saved_as

AXE = "axe-core@4.14.1"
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


@pytest.fixture(scope="module")
def axe(tmp_path_factory):
    if not (shutil.which("chromium") and shutil.which("npm")):
        pytest.skip("it needs chromium and npm")
    folder = tmp_path_factory.mktemp("axe")
    subprocess.run(["npm", "pack", "--silent", AXE], cwd=folder, check=True)
    with tarfile.open(next(folder.glob("*.tgz"))) as package:
        return package.extractfile("package/axe.min.js").read().decode()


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


@pytest.mark.parametrize(("language", "direction"), [("en", "ltr"), ("ar", "rtl")])
async def test_the_page_is_accessible_and_markup_in_it_stays_text(tmp_path, axe, language, direction):
    async with running_client(tmp_path, {"seed": 8}, language=language, name_en=NAME, name_ar=NAME) as player:
        await play_through(player, f"{MARKUP} مرحبا")
        page = await saved_as(player, 6, tmp_path)
    (tmp_path / "axe.js").write_text(axe + CHECK, encoding="utf-8")
    found = await to_thread(
        in_browser, page.replace("</body>", '<script src="axe.js"></script></body>'), tmp_path
    )
    assert (found["violations"], found["direction"]) == ([], direction)
    assert found["passes"] > 10
    assert found["elements"] == ["a", "bdi", "h1", "h2", "li", "nav", "ol", "p", "section"]
    assert MARKUP in found["text"]
    assert NAME in found["text"]
