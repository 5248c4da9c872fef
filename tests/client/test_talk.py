"""Voice chat as the player meets it, apart from the sound card."""

import numpy as np
import pytest

from support.client import running_client, until
from support.online import gather, node_in, people
from support.talker import Talker, settle
from voicegame.client import effects, inputs
from voicegame.protocol import messages as wire
from voicegame.words.folding import unvowelled
from voicegame_audio.talk.codec import FRAME, OpusEncoder
from voicegame_audio.talk.uplink import Uplink


@pytest.fixture
async def room(tmp_path, monkeypatch):
    """Omar's whole client, and Sara, the host. Only opening the device is left out."""

    async def run(uplink, wanted, on_open):
        on_open()

    monkeypatch.setattr(Uplink, "run", run)
    async with node_in(tmp_path) as node, people(node.url, "Sara") as (sara,):
        await gather([sara], settings={"pace": "untimed"})
        async with running_client(tmp_path, name_en="Omar", name_ar="عمر") as omar, Talker(sara) as talker:
            await omar.enter_room(node.url, wire.Join(0, sara.room.code))
            await omar.hears("F9 opens and closes your microphone.")
            yield omar, talker


def is_heard(player):
    is_permitted = bool((player.latest(effects.UseMicrophone) or effects.UseMicrophone()).permit)
    assert (player.voice_chat._session._uplink.permit is not None) == is_permitted
    return is_permitted


async def test_the_microphone_works_by_key_menu_typing_and_speech_in_both_languages(room):
    omar, _ = room
    omar.change(listen="hands-free")
    for does, expected in [
        (lambda: omar.press("microphone"), True),
        (lambda: omar.choose("Close my microphone"), False),
        (lambda: omar.type("افتح المايك"), True),
        (lambda: omar.type("mute my mic"), False),
        (lambda: omar.say("open my microphone"), True),
        (lambda: omar.type("stop listening"), False),
    ]:
        before = len(omar.told)
        await does()
        state = f"Your microphone is {'open' if expected else 'closed'}."
        await until(lambda: state in omar.told[before:])  # noqa: B023
        assert is_heard(omar) == expected


@pytest.mark.parametrize(
    ("language", "wake", "ready"), [("en", "narrator", "I am ready"), ("ar", "يا راوي", "جاهز")]
)
async def test_while_the_table_hears_only_the_wake_word_makes_way_for_a_command(room, language, wake, ready):
    omar, sara = room
    omar.change(language=language, listen="hands-free")
    await omar.press("microphone")
    await omar.say(ready)
    await omar.say(wake, sure=False)
    assert is_heard(omar)
    await omar.say(wake)
    for words in ("mumble", ready):  # A second try is kept from the table too.
        assert not is_heard(omar)
        assert not sara.person.room.members[1].ready
        await omar.say(words)
    await until(lambda: sara.person.room.members[1].ready)
    assert is_heard(omar)


async def test_an_open_microphone_follows_the_floor_until_the_player_closes_it(room):
    omar, sara = room
    omar.change(talk="open")
    assert is_heard(omar)
    for talk, expected in (("text", False), ("voice", True), ("captions", False), ("voice", True)):
        await sara.person.ask(wire.Arrange, wire.Plan(talk=talk))
        await until(lambda: omar.room.state.plan.talk == talk and is_heard(omar) == expected)  # noqa: B023
    await omar.press("microphone")
    await sara.person.ask(wire.Arrange, wire.Plan(players=8))
    await omar.hears("8 players")
    assert not is_heard(omar)


async def test_each_obstacle_is_named(room):
    omar, sara = room
    omar.change(speech="screen-reader")
    assert "Are you wearing headphones?" in await omar.press("microphone")
    assert "stays closed" in await omar.type("no")
    omar.change(speech="self", talk="off")
    assert "turned off in the settings" in await omar.press("microphone")
    omar.change(talk="key")
    for talk, news, why in (
        ("captions", "must have captions", "needs captions"),
        ("text", "text only", "word say"),
    ):
        await sara.person.ask(wire.Arrange, wire.Plan(talk=talk))
        await omar.hears(news)
        assert why in await omar.press("microphone")
    assert not is_heard(omar)
    await omar.type("leave")
    await omar.type("yes")
    await omar.choose(omar.words("online-exit"))
    assert await omar.press("microphone") == "That is for rooms with other people."


async def test_in_a_queue_the_microphone_opens_only_when_its_turn_comes(room):
    omar, sara = room
    await sara.person.ask(wire.Arrange, wire.Plan(queue=True))
    await sara.person.ask(wire.Hand, True)
    await until(lambda: omar.room.voice_chat.microphone.floor.queue)
    assert await omar.press("microphone") == "You are in the queue. People before you: 1."
    assert await omar.type("who is talking") == "Nobody is talking. The queue: Sara and Omar."
    assert not is_heard(omar)
    await sara.person.ask(wire.Hand)
    await until(lambda: is_heard(omar))
    omar.change(talk="off")
    await until(lambda: sara.floor.queue == ())


async def test_talk_is_no_command_while_asleep_in_a_menu_or_after_two_misses(room):
    omar, sara = room
    omar.change(listen="hands-free")
    await omar.type("stop listening")
    await omar.press("microphone")
    await omar.type("settings")
    for lines in (["hello"], ["narrator", "who is talking"], ["narrator", "mumble", "mumble"]):
        for words in (*lines, "I am ready"):
            await omar.say(words)
        assert is_heard(omar)
    assert not sara.person.room.members[1].ready


async def test_unplugging_headphones_closes_a_screen_reader_users_microphone(room):
    omar, _ = room
    omar.change(speech="screen-reader", headphones=True)
    await omar.press("microphone")
    omar.post(inputs.SoundMoved())
    assert not is_heard(omar)
    await omar.press("microphone")
    await omar.type("yes")
    assert is_heard(omar)


async def test_a_voice_can_be_named_turned_down_and_muted(room):
    omar, sara = room
    mixer, packet = omar.sound.mixer, OpusEncoder().encode(np.zeros(FRAME, np.float32))
    assert await omar.type("turn sara down") == "Sara, volume 70."
    await sara.speak(packet)
    await until(lambda: mixer.live)
    assert (mixer.live[0].gain, await omar.type("who is talking")) == (0.7, "Talking: Sara.")
    await omar.type("mute sara")
    assert not mixer.live
    omar.voice_chat._session._play(sara.person.id, False, packet)  # One that was already on its way.
    assert not mixer.live
    omar.change(language="ar")
    assert unvowelled(await omar.type("مين بيحكي")).endswith("Sara.")


@pytest.mark.parametrize(("need", "is_spoken"), [("voice", False), ("captions", True)])
async def test_a_caption_is_always_written_and_spoken_only_to_those_who_need_it(room, need, is_spoken):
    omar, sara = room
    omar.change(table_talk=need)
    await sara.speak(is_captioned=True)
    await settle([sara])
    await sara.person.ask(wire.Caption, sara.floor.turn, "Hello all")
    await omar.hears("Sara says: Hello all")
    await omar.hear_out()
    assert ("Hello all" in omar.heard, "Sara says: Hello all" in omar.shown) == (is_spoken, True)
