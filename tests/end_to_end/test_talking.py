"""Voice chat between real clients on virtual sound cards."""

import time
from asyncio import to_thread
from contextlib import ExitStack, asynccontextmanager
from functools import partial

import numpy as np
import pytest

from support.online import gather, node_in, people, reach
from support.program import ESCAPE, F5, F9
from support.sound_card import wait_for
from support.synthetic_player import MOST_TRIES, RATES, SyntheticPlayer, player_speech
from support.synthetic_speech import RATE, loop_speaker_into_microphone, play, playing
from support.table_of_cards import Seat, TableOfCards
from support.talker import Talker
from voicegame.protocol import messages as wire


def test_a_recording_comes_out_of_exactly_those_who_may_hear_it_in_every_phase(tmp_path, card):
    word = np.pad(player_speech("Hello there, everybody."), (0, RATE // 3))

    def hearers(since):
        return {seat for seat in seats if seat.speaker.loud_moments(since)}

    def wait_for_quiet():
        since = time.monotonic()
        seats[0].speaker.record_for(0.3)
        for seat in hearers(since):
            seat.speaker.wait_for_quiet(0.3)

    def check(speaker, audience):
        """The speaker talks on until all who should have heard, and nobody else may hear any of it."""
        before, start = len(speaker.program.records()), time.monotonic()
        expected = set(audience) - {speaker}
        speaker.program.process.send(F9)
        is_open = "is open" in speaker.program.wait_for("microphone", before)["text"]
        with playing(speaker.card, np.tile(word, 60 if expected else 1 + is_open)) as talk:
            if expected:
                wait_for(lambda: hearers(start) - expected or hearers(start) == expected)
            else:
                talk.wait()
        if is_open:
            speaker.type("close my microphone", "is closed")
        wait_for_quiet()
        assert hearers(start) <= expected, "a voice has leaked"
        assert hearers(start) == expected

    def move_on_to(phase):
        seats[0].type("move on")
        for seat in seats:
            seat.program.wait_for_phase(phase)

    with TableOfCards() as table:
        plan = ("--roles", "killer,godfather,citizen,citizen,citizen", "--set", "pace=untimed")
        seats = table.seat(tmp_path, 5, *plan)
        for seat in seats:
            seat.record()
        check(seats[1], seats)
        seats[0].type("start", "Start anyway")
        seats[0].type("yes")
        town = [seat for seat in seats if "citizen" in seat.program.wait_for("Your role")["text"]]
        mafia = accused, other = [seat for seat in seats if seat not in town]
        check(accused, mafia)
        check(town[0], ())
        accused.type("open my microphone", "is open, to the mafia")
        start = time.monotonic()
        with playing(accused.card, np.tile(word, 60)):
            other.speaker.first_sound(start)
            move_on_to("discussion")
            other.speaker.record_for(1.5)  # The whisper goes on into the day.
        wait_for_quiet()
        assert hearers(start) == {other}, "a whisper has leaked"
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
        for seat in seats:
            seat.program.wait_for_phase("discussion")
        check(town[0], [accused])
        check(town[1], seats)


@asynccontextmanager
async def beside_sara(folder, card, phase, *options, settings=""):
    """A real client with its speaker in its microphone, and Sara, who keeps every frame that she is sent."""
    loop_speaker_into_microphone(card)
    async with node_in(folder) as node, people(node.url, "Sara") as (sara,):
        await gather([sara], roles=("killer", *["doctor"] * 4), settings={"pace": "untimed"})
        stack, options = ExitStack(), ("--join", sara.room.code, *options)
        try:
            omar = await to_thread(
                Seat, stack, folder / "omar", "Omar", node.url, *options, settings=settings, card=card
            )
            await to_thread(wait_for, lambda: len(sara.room.members) == 2)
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


def talk_until_heard(card, listener):
    before = len(listener.heard)
    with playing(card, np.tile(np.pad(player_speech("I am ready."), (0, RATE)), 60)):
        wait_for(lambda: len(listener.heard) > before + 25)


async def test_a_secret_read_from_the_loudspeaker_never_enters_the_uplink(tmp_path, card):
    def as_omar(omar, sara):
        words = player_speech("Good morning.")
        omar.program.process.send(ESCAPE)
        omar.type("open my microphone", "is open")
        omar.speaker.wait_for_quiet(1.5)
        sara.heard.clear()
        start = time.monotonic()
        assert "Your role is" in omar.program.press(F5)
        omar.speaker.first_sound(start)
        play(card, words)  # Sound that the canceller would let through.
        omar.speaker.wait_for_quiet(0.3)
        assert sara.heard == [], "a secret has leaked"
        talk_until_heard(card, sara)

    # The narrator is slow, so that the role takes far longer to read than the words do to say.
    async with beside_sara(tmp_path, card, "discussion", settings="rate = 120") as pair:
        await to_thread(as_omar, *pair)


@pytest.mark.usefixtures("speech_model")
async def test_talk_is_captioned_and_is_no_command_and_a_command_is_not_heard(tmp_path, card):
    def wake_up(omar):
        """The only reply is a beep."""
        for rate in RATES:
            start = time.monotonic()
            play(card, np.pad(player_speech("Narrator.", rate=rate), RATE // 3))
            omar.program.wait_while_recognising(until=partial(omar.speaker.loud_moments, start))
            if omar.speaker.loud_moments(start):
                return omar.speaker.wait_for_quiet(0.3)
        raise AssertionError(f"the wake word was not heard in {MOST_TRIES} tries")

    def as_omar(omar, sara):
        omar.program.wait_for("Listening.")
        omar.program.process.send(ESCAPE)
        SyntheticPlayer(omar.program, card, "en").say("Open my microphone.", "microphone is open")
        # His captions are read back, and the microphone opens again after each command.
        player = SyntheticPlayer(omar.program, card, "en", ignored="You say: |Your microphone is open")
        omar.speaker.wait_for_quiet(1)
        player.chatter("I am ready.")
        assert "ready" in wait_for(lambda: sara.person.sent(wire.Said))[0].text.lower()
        assert len(sara.heard) > 25
        wake_up(omar)
        sara.heard.clear()
        player.say("I am ready.", "You are ready.")
        assert sara.heard == [], "a command has leaked"
        talk_until_heard(card, sara)
        assert player.check_moves() == ["You are ready"]

    options = ("--listen", "hands-free")
    async with beside_sara(tmp_path, card, "lobby", *options, settings="captions = true") as pair:
        await to_thread(as_omar, *pair)
