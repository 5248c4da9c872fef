"""The page in real Chromium: its screens, focus, secrets, and what it does where something is missing."""

import asyncio

import pytest
from playwright.async_api import expect

from support.browser import http, phone
from support.client import until
from support.online import NAMES, gather, people, reach
from voicegame.words.folding import unvowelled
from voicegame.words.phrasebook import Phrasebook

ROLES = ("killer", *["citizen"] * 4)
NOOR = "name_en = 'Noor'\nname_ar = 'نور'\n"
MARKUP = '<img src=x onerror="document.title=1">&amp;'
BLOCKED_UNTIL_TAPPED = """
let isTapped = false;
addEventListener("click", () => { isTapped = true; }, true);
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
speechSynthesis.getVoices = () => [{ lang: "en", localService: true, default: true }];
speechSynthesis.speak = (each) => setTimeout(() => {
    if (isTapped) spoken.push(each.text);
    isTapped ? each.onend?.() : each.onerror({ error: "not-allowed" });
});
"""


@pytest.fixture
async def crowd(node, deal):
    """Four people. The next to come is a citizen."""
    deal(*ROLES)
    async with people(node.url, *NAMES[:4]) as crowd:
        await gather(crowd, roles=ROLES, settings={"pace": "untimed"})
        crowd[0].link = f"{http(node.url)}/join/{crowd[0].room.code}"
        yield crowd


async def start(crowd, player, phase="night"):
    await until(lambda: len(crowd[0].room.members) == 5)
    await crowd[0].act("start")
    await until(lambda: crowd[0].view and crowd[0].view.phase)
    await reach(crowd, phase)
    await player.page.locator("#show-role").wait_for()


@pytest.mark.parametrize(
    ("language", "colours", "size"),
    [("en", "light", (320, 568)), ("ar", "dark", (320, 568)), ("ar", "contrast", (320, 256))],
)
async def test_axe_finds_nothing_and_nothing_scrolls_sideways(node, crowd, browser, language, colours, size):
    """The last size is that of a 1280 by 1024 window at 400% zoom."""

    async def check(*keys):
        for key in keys:
            await player.tap(unvowelled(Phrasebook(language)(key)))
        await asyncio.sleep(0.9)  # Colours fade.
        assert await player.violations() == [], keys

    screen = {"viewport": dict(zip(("width", "height"), size, strict=True))}
    async with phone(browser, http(node.url), language, f"colours = '{colours}'", **screen) as player:
        assert await player.page.get_attribute("html", "dir") == ("rtl" if language == "ar" else "ltr")
        await check()
        await player.page.goto(crowd[0].link)
        await check()
        await player.join("Abdurrahmanalhashimi")
        await check("page-speech-off")
        await start(crowd, player)
        await check("page-show-role")
        await reach(crowd, "vote")
        await crowd[1].act("vote", 5)
        await crowd[1].act("say", text="x" * 200)
        await check()
        await check("action-settings")


async def test_typing_keeps_its_focus_and_its_words_when_the_phase_changes(crowd, browser):
    async with phone(browser, crowd[0].link, settings=NOOR) as player:
        await start(crowd, player, "discussion")
        await player.sees("#heading", "Discussion")
        await player.page.keyboard.type("vote Om")
        await reach(crowd, "vote")
        await player.sees("#heading", "Vote")
        await expect(player.page.locator("#field")).to_be_focused()
        await player.page.keyboard.type("ar\n")
        await player.hears("A new phase began while you were typing")
        assert not crowd[0].view.ballots
        await player.page.keyboard.press("Enter")
        await player.hears("You vote for Omar.")
        await player.page.keyboard.press("F2")
        await player.hears("Five alive.")


async def test_a_finger_that_came_down_in_one_phase_does_nothing_in_the_next(crowd, browser):
    async with phone(browser, crowd[0].link, settings=NOOR + "speech = 'off'") as player:
        await start(crowd, player, "discussion")
        await player.button("Accuse").hover()
        await player.page.mouse.down()
        await reach(crowd, "vote")
        await player.sees("#heading", "Vote")
        await player.page.locator("#moves button").first.hover()
        await player.page.mouse.up()
        await player.tap("Omar")
        await player.hears("You vote for Omar.")
        assert sum("You vote" in line for line in await player.story()) == 1


async def test_a_tap_that_misses_leaves_the_focus_where_it_was(crowd, browser):
    async with phone(browser, crowd[0].link, settings=NOOR + "speech = 'off'") as player:
        await start(crowd, player, "discussion")
        await player.button("Accuse").focus()
        for beside in ("#title", "#table-heading"):
            await player.page.locator(beside).tap()
            await expect(player.button("Accuse")).to_be_focused()


async def test_the_role_is_covered_until_asked_for_and_players_text_stays_text(crowd, browser):
    async with phone(browser, crowd[0].link, settings=NOOR) as player:
        await start(crowd, player, "discussion")
        await player.hears("Your role")
        told = player.page.locator("#story .words", has_text="Your role").first
        assert (await told.bounding_box())["width"] <= 1
        await player.tap("Show my role")
        await player.sees("#role", "citizen")
        await player.tap("Show my role")
        await expect(player.page.locator("#role")).to_be_hidden()
        await crowd[1].act("say", text=MARKUP)
        await player.hears(MARKUP)
        await expect(player.page.locator(".uncovered")).to_have_count(0)
        assert await player.page.locator("img").count() == 0


async def test_the_question_at_night_does_not_show_a_role(crowd, browser, deal):
    deal(*reversed(ROLES))
    async with phone(browser, crowd[0].link, settings=NOOR) as player:
        await start(crowd, player)
        await player.sees("#title", "kill")
        assert (await player.page.locator("#title").bounding_box())["width"] <= 1
        await player.page.locator("#cover").tap()
        assert (await player.page.locator("#title").bounding_box())["width"] > 100


async def test_an_answer_from_memory_is_covered_again_and_uncovers_nothing_else(crowd, browser):
    async def is_seen(text):
        return (await player.page.locator("#story .words", has_text=text).last.bounding_box())["width"] > 1

    async with phone(browser, crowd[0].link, settings=NOOR) as player:
        await player.page.clock.install()
        await start(crowd, player, "discussion")
        await player.sees("#heading", "Discussion")
        before = len(await player.story())
        await player.type("catch me up")
        answer = await player.hears("Five alive.", before)
        await expect(player.page.locator("#story .uncovered")).to_have_count(1)
        assert not await is_seen("Your role is citizen. You are in seat")
        await player.page.clock.fast_forward(21_000)
        assert not await is_seen(answer[:12])


async def test_a_held_finger_ends_no_phase_but_the_one_it_came_down_in(node, browser):
    async with phone(browser, http(node.url), settings=NOOR + "speech = 'off'\ngender = 'male'") as player:
        await player.tap("Play against bots")
        await player.button("End this phase now").hover()
        await player.page.mouse.down()
        await player.type("move on")
        await player.sees("#heading", "Discussion")
        await player.button("End this phase now").hover()
        await player.page.mouse.up()
        await player.type("time")
        await player.hears("Discussion, round 1.")


async def test_a_tap_with_no_connection_says_so(node, crowd, browser):
    async with phone(browser, crowd[0].link, settings=NOOR) as player:
        await player.button("Ready").wait_for()
        await player.page.evaluate("() => { WebSocket = class { static OPEN = 1; close() {} }; }")
        await node.server.site.close_seat(next(iter(node.server.site.seats)))
        await player.sees("#status", "The connection is lost.")
        await player.tap("Ready")
        await player.hears("Not connected, so nothing was sent.")


async def test_a_narrator_that_needs_a_tap_first_loses_no_line(crowd, browser):
    async with phone(browser, crowd[0].link, settings=NOOR + "speech = 'self'") as player:
        await player.page.add_init_script(BLOCKED_UNTIL_TAPPED)
        await player.page.evaluate("history.replaceState(null, '')")
        await player.page.reload()
        await player.hears("Room code")
        await player.sees("#status", "Turn the sound on")
        await player.tap("Turn the sound on")
        await player.page.wait_for_function("() => spoken.some((each) => each.startsWith('Room code'))")
        assert await player.page.evaluate("document.activeElement.id") == "choices"


async def test_on_plain_http_with_no_voice_the_page_says_so_and_text_works(crowd, browser):
    link = crowd[0].link.replace("127.0.0.1", "game.test")
    async with phone(browser, link, settings=NOOR + "speech = 'self'") as player:
        await player.hears("Voice chat needs an address that starts with https")
        await player.hears("No English voice works")
        await expect(player.page.locator("#story")).to_have_attribute("aria-live", "polite")
        await player.type("say hello")
        await player.hears("You say: hello")


async def test_the_recogniser_starts_only_after_consent_and_its_words_are_commands(crowd, browser):
    async with phone(browser, crowd[0].link, settings=NOOR + "speech = 'off'") as player:
        await start(crowd, player, "vote")
        await player.tap("Settings", "Listening", "Hands-free")
        await player.sees("#title", "the browser's maker may receive the sound")
        assert await player.page.evaluate("window.recogniser") is None
        await player.tap("Yes", "Back")
        await player.page.wait_for_function("() => window.recogniser")
        heard = "Object.assign([{transcript: 'vote for Omar', confidence: 0.95}], {isFinal: true})"
        await player.page.evaluate(f"recogniser.onresult({{results: [{heard}]}})")
        await until(lambda: crowd[0].view.ballots == {5: ("vote", (2,))})


async def test_a_letter_jumps_in_a_submenu_and_the_ambience_is_made(crowd, browser):
    async with phone(browser, crowd[0].link, settings=f"{NOOR}speech = 'off'") as player:
        await player.page.evaluate(
            """() => {
                const start = AudioBufferSourceNode.prototype.start;
                window.peaks = [];
                AudioBufferSourceNode.prototype.start = function () {
                    window.peaks.push(this.buffer.getChannelData(0).reduce((a, b) => Math.max(a, b)));
                    start.call(this);
                };
            }"""
        )
        await start(crowd, player, "discussion")
        await player.tap("Accuse")
        await player.sees("#title", "Whom do you accuse?")
        await player.page.keyboard.press("b")
        await expect(player.button("Back")).to_be_focused()
        peaks = await player.page.evaluate("window.peaks")
        assert len(set(peaks)) >= 2
        assert all(0.02 < peak < 0.1 for peak in peaks)


async def test_the_browsers_back_closes_a_menu_and_asks_before_leaving_a_table(browser, crowd):
    async with phone(browser, crowd[0].link, settings=NOOR) as player:
        await start(crowd, player, "discussion")
        await player.tap("About the table")
        await player.sees("#moves", "Who is alive")
        await player.page.evaluate("history.back()")
        await player.sees("#moves", "Accuse")
        await player.page.evaluate("history.back()")
        await player.sees("#title", "Leave")
        await player.page.evaluate("history.back()")
        await player.sees("#moves", "Accuse")
        assert player.page.url.startswith(crowd[0].link)
        assert len(crowd[0].room.members) == 5


async def test_back_leaves_the_page_from_the_main_menu(browser, node):
    settings = NOOR + "language = 'en'\ngender = 'female'\nspeech = 'off'\n"
    async with phone(browser, http(node.url) + "/", settings=settings) as player:
        await player.type("settings")
        await player.sees("#title", "Settings")
        await player.page.evaluate("history.back()")
        await expect(player.page.locator("#title")).not_to_contain_text("Settings")
        await player.page.evaluate("setTimeout(() => history.back(), 100)")
        await player.page.wait_for_url("about:blank")


async def test_an_answer_is_read_before_news_that_is_still_waiting(browser, crowd):
    async with phone(browser, crowd[0].link, settings=NOOR) as player:
        await start(crowd, player, "discussion")
        await player.hears("Discussion")
        await player.page.evaluate(
            "Object.defineProperty(document, 'hidden', {value: true, configurable: true})"
        )
        await crowd[1].act("say", text="this has to wait")
        await player.type("who is alive")
        await player.type("done")
        await player.page.locator("#moves button", has_text="Done").wait_for(state="detached")
        await player.page.evaluate(
            "delete document.hidden; document.dispatchEvent(new Event('visibilitychange'))"
        )
        story = await player.hears("this has to wait") and await player.story()
        assert story.index("You are done.") < story.index("Omar says: this has to wait")


async def test_the_address_leads_to_the_room_all_the_while_that_a_new_seat_finds_it(browser, node, crowd):
    async with phone(browser, crowd[0].link, settings=NOOR) as player:
        await start(crowd, player)
        await player.page.evaluate("window.places = []")
        await player.page.evaluate(
            "navigation.addEventListener('currententrychange', () => places.push(location.pathname))"
        )
        await node.server.site.close_seat(*node.server.site.seats)
        await player.hears("Reconnected")
        await player.page.wait_for_function("() => places.length > 1")
        assert set(await player.page.evaluate("places")) == {f"/join/{crowd[0].room.code}"}
