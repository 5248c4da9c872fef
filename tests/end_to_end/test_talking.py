"""Voice chat between real clients on virtual sound cards."""

import asyncio
import threading
import time
from asyncio import to_thread
from contextlib import ExitStack, asynccontextmanager

import numpy as np
import pytest

from support import synthetic_speech
from support.client import until
from support.online import gather, node_in, people, reach
from support.program import F5, F9
from support.sound_card import wait_for
from support.table_of_cards import Seat, TableOfCards
from support.talker import Talker
from voicegame.client.sound import LINGERING_SECONDS
from voicegame.protocol import messages as wire


def test_a_recording_comes_out_of_exactly_those_who_may_hear_it_in_every_phase(tmp_path, card):
    word = synthetic_speech.speech("Hello there.")

    def hearers(speaker):
        before = len(speaker.program.records())
        speaker.program.process.send(F9)
        is_open = "is open" in speaker.program.wait_for("microphone", before)["text"]
        time.sleep(LINGERING_SECONDS)
        start = time.monotonic()
        synthetic_speech.play(speaker.card, np.pad(word, (0, synthetic_speech.RATE // 3)))
        if is_open:
            speaker.type("close my microphone", "is closed")
        return {seat for seat in seats if seat.speaker.loud_moments(start)}

    def check(speaker, audience):
        heard_by = hearers(speaker)
        assert heard_by <= set(audience), "a wrong move: a voice has leaked"
        assert heard_by == set(audience) - {speaker}

    def move_on_to(phase):
        seats[0].type("move on")
        wait_for(lambda: all(seat.program.records()[-1]["phase"] == phase for seat in seats))

    with TableOfCards() as table:
        plan = ("--roles", "killer,godfather,citizen,citizen,citizen", "--set", "pace=untimed")
        seats = table.seat(tmp_path, 5, *plan)
        for seat in seats:
            seat.record()
        check(seats[1], seats)
        seats[0].type("start")
        town = [seat for seat in seats if "citizen" in seat.program.wait_for("Your role")["text"]]
        mafia = accused, other = [seat for seat in seats if seat not in town]
        check(accused, mafia)
        check(town[0], ())
        accused.type("open my microphone", "is open, to the mafia")
        whispering = threading.Thread(target=synthetic_speech.play, args=(accused.card, np.tile(word, 3)))
        whispering.start()
        other.speaker.first_sound(start := time.monotonic())
        move_on_to("discussion")
        whispering.join()
        assert not any(seat.speaker.loud_moments(start) for seat in town), (
            "a wrong move: a whisper has leaked"
        )
        assert "is closed" in [text for text in accused.program.texts() if "Your microphone" in text][-1]
        check(town[0], seats)
        move_on_to("vote")
        check(other, seats)
        for seat in town:
            seat.type(f"vote {accused.name}", "You vote")
        move_on_to("defence")
        check(accused, seats)
        check(town[1], ())
        move_on_to("night")
        check(other, ())
        other.type(f"kill {town[0].name}", "You pick")
        seats[0].type("move on", "was killed" if seats[0] is not town[0] else "were killed")
        wait_for(lambda: all(seat.program.records()[-1]["phase"] == "discussion" for seat in seats))
        check(town[0], [accused])
        check(town[1], seats)


@asynccontextmanager
async def beside_sara(folder, card, phase, *options, settings=""):
    """A real client with its speaker in its microphone, and Sara, who keeps every frame that she is sent."""
    synthetic_speech.loop_speaker_into_microphone(card)
    async with node_in(folder) as node, people(node.url, "Sara") as (sara,):
        await gather([sara], roles=("killer", *["doctor"] * 4), settings={"pace": "untimed"})
        stack, options = ExitStack(), ("--join", sara.room.code, *options)
        try:
            omar = await to_thread(
                Seat, stack, folder / "omar", "Omar", node.url, *options, settings=settings, card=card
            )
            await until(lambda: len(sara.room.members) == 2)
            async with Talker(sara) as talker:
                while phase != "lobby" and not (sara.view and 2 in sara.view.living and not sara.view.ending):
                    while sara.view and not sara.view.ending:  # Omar was killed, so they play again.
                        await sara.act("move-on" if set(sara.view.living) & {1, 2} else "fast-forward")
                    await sara.act("start")
                    await reach([sara], phase)
                await to_thread(omar.program.wait_for, "Rising notes")
                await to_thread(omar.record)
                yield omar, talker
        finally:
            await to_thread(stack.close)


async def test_a_secret_read_from_the_loudspeaker_never_enters_the_uplink(tmp_path, card):
    words = await to_thread(synthetic_speech.speech, "Good morning, everybody.")
    async with beside_sara(tmp_path, card, "discussion") as (omar, sara):

        def open_microphone():
            omar.program.process.send("\x1b")
            omar.type("open my microphone", "is open")
            omar.speaker.wait_for_quiet(1.5)

        def hear_role():
            start = time.monotonic()
            assert "Your role is" in omar.program.press(F5)
            omar.speaker.first_sound(start)
            synthetic_speech.play(card, words)  # Sound that the canceller would let through.
            omar.speaker.wait_for_quiet(0.3)

        await to_thread(open_microphone)
        sara.heard.clear()
        await to_thread(hear_role)
        assert sara.heard == [], "a wrong move: a secret has leaked"
        await asyncio.sleep(2 * LINGERING_SECONDS)
        await to_thread(synthetic_speech.play, card, words)
        assert len(sara.heard) > 25


@pytest.mark.usefixtures("speech_model")
async def test_talk_is_captioned_and_is_no_command_and_a_command_is_not_heard(tmp_path, card):
    options = ("--listen", "hands-free")
    async with beside_sara(tmp_path, card, "lobby", *options, settings="captions = true") as (omar, sara):

        def say(text, rate=150):
            synthetic_speech.play(
                card,
                np.pad(
                    synthetic_speech.speech(text, "en", rate),
                    (synthetic_speech.RATE // 3, synthetic_speech.RATE),
                ),
            )

        def told():
            return " ".join(omar.program.texts())

        def go_on_air():
            omar.program.wait_for("Listening.")
            omar.program.process.send("\x1b")
            synthetic_speech.Speaker(omar.program, card, "en").say(
                "Open my microphone.", "microphone is open", "icrophone"
            )
            omar.speaker.wait_for_quiet(1)
            say("I am ready.")

        def wake_up():
            for rate in synthetic_speech.RATES:
                start = time.monotonic()
                say("Narrator.", rate)
                time.sleep(0.5)
                for _ in range(40):
                    if omar.speaker.loud_moments(start):
                        return time.sleep(0.5)
                    time.sleep(0.1)
            raise AssertionError(told())

        await to_thread(go_on_air)
        await until(lambda: sara.person.sent(wire.Said))
        assert "ready" in sara.person.sent(wire.Said)[0].text.lower()
        assert len(sara.heard) > 25
        assert "You are ready." not in told(), "a wrong move"
        await to_thread(wake_up)
        sara.heard.clear()
        await to_thread(say, "I am ready.")
        await to_thread(omar.program.wait_for, "You are ready.")
        assert sara.heard == [], "a wrong move: a command has leaked"
        await to_thread(omar.speaker.wait_for_quiet, 1.5)
        await to_thread(say, "I am ready.")
        assert len(sara.heard) > 25
