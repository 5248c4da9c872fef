"""The page on the virtual sound card: Orca, the page's own narrator, and voice chat with a terminal."""

import asyncio
import time
import wave
from asyncio import to_thread
from contextlib import ExitStack

import numpy as np
import pytest

from support.browser import chromium, frozen, http, phone
from support.client import until
from support.desktop import Desktop
from support.online import NAMES, gather, people, reach
from support.sound_card import Recorder, sound_card, wait_for
from support.synthetic_player import player_speech
from support.synthetic_speech import RATE, playing
from support.table_of_cards import Seat
from support.whisper import stock_whisper
from voicegame.words.folding import unvowelled

pytestmark = pytest.mark.long

ROLES = ("killer", "citizen", "citizen", "citizen", "doctor")
UNTIMED = {"pace": "untimed"}


@pytest.fixture
def desktop(card, needs):
    needs("chromium", "orca", "speech-dispatcher", "Xvfb", "openbox")
    with Desktop(card) as desktop:
        yield desktop


async def test_orca_reads_a_night_a_dawn_and_a_vote_once_and_in_order(node, deal, desktop):
    async def hear(part):
        line = await player.hears(part)
        await to_thread(wait_for, lambda: line in desktop.spoken())

    async def pick(name):
        await player.button(name).focus()
        await player.page.keyboard.press("Enter")

    await to_thread(desktop.start_orca)
    deal(*ROLES)
    env = {**desktop.env, "ACCESSIBILITY_ENABLED": "1"}
    settings = "name_en = 'Noor'\nspeech = 'screen-reader'"
    async with (
        people(node.url, *NAMES[:4]) as crowd,
        chromium("--force-renderer-accessibility", env=env, headless=False) as browser,
    ):
        await gather(crowd, roles=ROLES, settings=UNTIMED)
        async with phone(
            browser, f"{http(node.url)}/join/{crowd[0].room.code}", "en", settings, {}
        ) as player:
            await to_thread(wait_for, lambda: any("Mafia" in each for each in desktop.spoken()))
            await asyncio.sleep(3)  # Orca first reads a page that has just loaded.
            await crowd[1].act("say", text="Good evening")
            await hear("Good evening")
            first_line, first_spoken = len(await player.story()), len(desktop.spoken())
            async with frozen(browser, "GPU"):
                await crowd[0].act("start")
                await asyncio.sleep(2)
            await hear("Each name is a button.")
            await pick("Layla")
            await hear("Protecting Layla.")
            async with frozen(browser, "browser"):
                await crowd[0].act("kill", 2)
                await reach(crowd, "discussion")
                await asyncio.sleep(2)
            await hear("When you are ready to vote")
            await reach(crowd, "vote")
            await hear("You can change your vote")
            for person in crowd[2:]:
                await person.act("vote", 1)
            await hear("Sara has two")
            await pick("Sara")
            await hear("You vote")
            told = (await player.story())[first_line:]
            await hear(told[-1])
    assert len(told) > 12
    assert any("Omar was killed." in line for line in told)
    assert [each for each in desktop.spoken()[first_spoken:] if each in told][: len(told)] == told


@pytest.mark.parametrize(
    ("language", "word"), [("en", "name"), ("ar", None)]
)  # No recogniser here understands eSpeak's Arabic.
async def test_the_pages_own_narrator_comes_out_of_the_speaker(node, desktop, language, word):
    desktop.start_speech_dispatcher()
    options = ("--enable-speech-dispatcher", "--autoplay-policy=no-user-gesture-required")
    with Recorder(desktop.env) as speaker:
        async with (
            chromium(*options, env=desktop.env) as browser,
            phone(browser, f"{http(node.url)}/join/123456", language, "speech = 'self'") as player,
        ):
            await to_thread(speaker.first_sound, 0)
            await to_thread(speaker.wait_for_quiet, 1.5)
            sound, spoken = speaker.samples(), unvowelled(" ".join(desktop.dispatched()))
            assert speaker.loud_seconds() > 1.5
            assert (story := await player.story())
            assert all(word in spoken for line in story for word in line.split())
    if word:
        segments, _ = stock_whisper("small").transcribe(sound, language=language)
        assert word in " ".join(each.text for each in segments)


async def test_voice_goes_both_ways_with_a_terminal_and_not_to_a_citizen_at_night(tmp_path, node, deal, card):
    speech = np.pad(player_speech("Hello there, everybody."), (0, RATE))
    with wave.open(str(recording := tmp_path / "speech.wav"), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes((speech * 32767).astype(np.int16).tobytes())
    fake = ("--use-fake-ui-for-media-stream", "--use-fake-device-for-media-stream")
    fake += (f"--use-file-for-fake-audio-capture={recording}",)

    def terminal_talks(*hearers):
        """Returns whether the citizen heard."""
        start = time.monotonic()
        omar.type("open my microphone", "is open")
        with playing(omar.card, np.tile(speech, 60)):
            wait_for(lambda: all(each.loud_seconds(start) > 1 for each in hearers))
        omar.type("close my microphone", "is closed")
        for each in hearers:
            each.wait_for_quiet(0.5)
        return bool(citizen.loud_moments(start))

    deal(*(roles := ("citizen", "godfather", "citizen", "killer", "citizen")))
    quiet = "speech = 'off'\nsounds_volume = 0\nambience_volume = 0\n"
    async with people(node.url, "Sara") as (sara,):
        await gather([sara], roles=roles, settings=UNTIMED)
        link = f"{http(node.url)}/join/{sara.room.code}"
        with ExitStack() as stack:
            options = ("--join", sara.room.code, "--speech", "off")
            omar = await to_thread(Seat, stack, tmp_path / "omar", "Omar", node.url, *options)
            await until(lambda: len(sara.room.members) == 2)
            cards = card, stack.enter_context(sound_card())
            citizen, partner = (stack.enter_context(Recorder(each)) for each in cards)
            omar.record()
            async with (
                chromium(*fake, env=cards[0]) as one,
                phone(one, link, settings=f"{quiet}name_en = 'Noor'") as noor,
                chromium(*fake, env=cards[1]) as other,
                phone(other, link, settings=f"{quiet}name_en = 'Huda'") as huda,
            ):
                await huda.tap("Repeat")  # A page makes no sound before a tap.
                await noor.tap("Microphone")
                await to_thread(
                    wait_for, lambda: min(omar.speaker.loud_seconds(), partner.loud_seconds()) > 1
                )
                assert not citizen.loud_moments(), "a player heard herself"
                await noor.tap("Microphone")
                await noor.hears("is closed")
                assert await to_thread(terminal_talks, citizen, partner)
                await sara.act("start")
                await to_thread(omar.program.wait_for_phase, "night")
                assert not await to_thread(terminal_talks, partner), "a voice has leaked"
