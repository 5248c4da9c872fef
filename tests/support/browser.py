"""The page in real Chromium, on a made-up phone. It can reach nothing but this machine."""

import asyncio
import json
import os
import re
import shutil
from contextlib import asynccontextmanager
from pathlib import Path

import psutil
from playwright.async_api import async_playwright, expect

from voicegame.cli.serving import NodeOptions, running_server
from voicegame.words.folding import unvowelled

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
WINDOW = {"viewport": PHONE["viewport"]}  # Firefox cannot be made to act as a phone.
QUIET = [
    *(f"--disable-{each}" for each in ("quic", "gpu", "background-networking", "component-update", "sync")),
    "--host-resolver-rules=MAP game.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]
# The browser's own recogniser would send sound to its maker, so it is never there to be started.
STAND_IN_RECOGNISER = """
window.SpeechRecognition = window.webkitSpeechRecognition = class {
    start() { window.recogniser = this; }
    abort() { window.recogniser = null; setTimeout(() => this.onend()); }
};
"""
expect.set_options(timeout=60_000)


def server_in(folder, **options):
    return running_server(NodeOptions(**{"database": str(folder / "server.db"), "port": 0, **options}))


def http(url):
    return url.replace("ws", "http", 1)


@asynccontextmanager
async def chromium(*options, env=None, headless=True):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium"),
            args=[*QUIET, *options],
            ignore_default_args=["--mute-audio"] if env else [],
            env=env or dict(os.environ),
            headless=headless,
        )
        try:
            yield browser
        finally:
            await browser.close()


@asynccontextmanager
async def frozen(browser, process_type):
    """One of Chromium's processes hangs, as on a slow phone: "GPU" draws, and "browser" feeds readers."""
    session = await browser.new_browser_cdp_session()
    processes = (await session.send("SystemInfo.getProcessInfo"))["processInfo"]
    process = psutil.Process(next(each["id"] for each in processes if each["type"] == process_type))
    process.suspend()
    try:
        yield
    finally:
        process.resume()


@asynccontextmanager
async def firefox():
    """Debian's own, through WebDriver BiDi. Its proxy does not exist, and is not used for this machine."""
    offline = {"network.proxy.type": 1, "network.proxy.http_port": 9, "network.proxy.ssl_port": 9}
    offline |= {"network.proxy.http": "127.0.0.1", "network.proxy.ssl": "127.0.0.1"}
    async with async_playwright() as playwright:
        browser = await playwright.firefox.launch(
            channel="moz-firefox", executable_path=shutil.which("firefox-esr"), firefox_user_prefs=offline
        )
        try:
            yield browser
        finally:
            await browser.close()


@asynccontextmanager
async def phone(browser, url, language="en", settings="", device=PHONE, **options):
    context = await browser.new_context(**{**device, "locale": language, **options})
    await context.add_init_script(STAND_IN_RECOGNISER)
    if settings:
        script = f"if (location.host) localStorage['settings.toml'] ??= {json.dumps(settings)}"
        await context.add_init_script(script)
    player = Phone(await context.new_page())
    await player.page.goto(url)
    await expect(player.page.locator("#game")).to_be_visible()
    yield player
    assert player.faults == []
    await context.close()


class Phone:
    def __init__(self, page):
        self.page, self.faults = page, []
        page.set_default_timeout(60_000)
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda line: "Content Security" in line.text and self.faults.append(line.text))

    def button(self, text):
        return self.page.get_by_role("button", name=text).first

    async def tap(self, *texts):
        for text in texts:
            await self.button(text).tap()

    async def reach_and_press(self, text):
        """With Down and Enter. Returns whether the button was there."""
        for _ in range(await self.page.locator("#game button").count()):
            await self.page.keyboard.press("ArrowDown")
            if await self.page.evaluate("document.activeElement.innerText") == text:
                await self.page.keyboard.press("Enter")
                return True
        return False

    async def type(self, line):
        await self.page.locator("#field").fill(line)
        await self.page.keyboard.press("Enter")

    async def join(self, name):
        await expect(self.page.get_by_role("textbox").first).to_be_focused()
        await self.page.keyboard.type(name)
        await self.page.keyboard.press("Enter")
        await expect(self.page.locator("#people .you")).to_be_visible()

    async def pick_a_name(self):
        """From the list, with no keyboard."""
        for place in (0, 1):
            await self.page.locator("#moves button").nth(place).tap()
            await asyncio.sleep(0.3)
        await expect(self.page.locator("#people .you")).to_be_visible()

    async def story(self):
        lines = await self.page.locator("[role=log] .words").all_text_contents()
        return [unvowelled(line).strip() for line in lines]

    async def hears(self, part, after=0):
        """The first line, from that position on, that holds this text or pattern."""
        pattern = re.escape(part) if isinstance(part, str) else part
        for _ in range(1200):
            story = (await self.story())[after:]
            if found := [line for line in story if re.search(pattern, line)]:
                return found[0]
            await asyncio.sleep(0.05)
        raise AssertionError(f"{part!r} was never told: {story[-30:]}")

    async def sees(self, selector, text):
        await expect(self.page.locator(selector)).to_contain_text(text)

    async def text(self, selector):
        return await self.page.locator(selector).inner_text()

    async def violations(self):
        """What axe-core finds, and any sideways scrolling."""
        if not await self.page.evaluate("Boolean(window.axe)"):
            await self.page.evaluate(AXE.read_text(encoding="utf-8"))
        results = await self.page.evaluate("axe.run()")
        found = [(each["id"], [node["html"] for node in each["nodes"]]) for each in results["violations"]]
        is_too_wide = await self.page.evaluate(
            "document.documentElement.scrollWidth > visualViewport.width + 1"
        )
        return [*found, *(["sideways scrolling"] if is_too_wide else [])]
