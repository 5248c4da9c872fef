"""Players who always take the first choice, in a terminal or on the page."""

import asyncio
from contextlib import suppress
from functools import partial

from playwright.async_api import Error as PageError

from support.sound_card import wait_for

DONE, UNDO, YES = {"done", "انتهيت"}, {"undo", "take back", "تراجع"}, {"yes", "نعم"}
SCREEN = """[
    document.querySelector("header div").innerText,
    document.querySelector("#title").innerText,
    [...document.querySelectorAll("#moves button")].map((each) => [each.innerText, each.className]),
]"""


def next_line(record):
    """The first choice, or done if the player has moved and is still waited for. None if they are not."""
    choices = record["choices"]
    if not choices or record["winner"] or record["phase"] == "lobby":
        return None
    if record["phase"] == "professions" and DONE & set(choices):  # One may be changed for ever.
        return "done"
    if not UNDO & set(choices):
        return choices[0]
    return "done" if DONE & set(choices) else None


def answer_changes(programs, answered):
    """Each types one line if their phase or choices have changed. Returns whether the game is over."""
    for program in programs:
        now = program.records()[-1]
        if (line := next_line(now)) and answered.get(program) != (now["phase"], now["choices"]):
            answered[program] = now["phase"], now["choices"]
            program.process.send(line + "\r")
    return all(program.records()[-1]["winner"] for program in programs)


def play_first_choices(*programs):
    wait_for(partial(answer_changes, programs, {}), seconds=240, interval=0.03)


async def type_first_choices(*programs):
    answered = {}
    async with asyncio.timeout(240):
        while not answer_changes(programs, answered):  # noqa: ASYNC110
            await asyncio.sleep(0.03)


def next_button(buttons):
    texts = [text for text, _ in buttons]
    if texts and texts[0].lower() in YES:  # A shot is asked about, and so is a Done that lands in a vote.
        return texts[0]
    done = next((text for text in texts if text.lower() in DONE), None)
    if any(text.lower().startswith(tuple(UNDO)) for text in texts):
        return done
    return next((text for text, weight in buttons if weight == "due"), done)


async def press_first_choices(player, way, on_screen=None):
    """By "taps" or by "keys", until cancelled."""
    while True:
        await asyncio.sleep(0.1)
        *_, buttons = screen = await player.page.evaluate(SCREEN)
        if on_screen:
            await on_screen(screen)
        if not (text := next_button(buttons)):
            continue
        with suppress(PageError):  # The button may go before it is pressed.
            if way == "keys":
                await player.reach_and_press(text)
            else:
                await player.page.locator("#moves").get_by_text(text, exact=True).tap(timeout=2000)
        await asyncio.sleep(0.2)
