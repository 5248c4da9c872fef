"""The codec, the jitter buffer and the mix, with time counted in samples."""

from itertools import chain

import numpy as np
import pytest
import soxr

from support.synthetic_speech import RATE, speech
from voicegame_audio.mixer import UNDER_NARRATOR, Mixer
from voicegame_audio.talk.codec import FRAME, FRAME_SECONDS, OpusDecoder, OpusEncoder
from voicegame_audio.talk.jitter_buffer import JitterBuffer
from voicegame_audio.talk.noise_gate import NoiseGate
from voicegame_audio.talk.uplink import Uplink

BLOCK_SECONDS = 0.015


def frames(samples):
    return np.asarray(samples[: len(samples) // FRAME * FRAME], np.float32).reshape(-1, FRAME)


def tone(seconds, level=0.2):
    return level * np.sin(2 * np.pi * 440 * np.arange(round(seconds * RATE)) / RATE)


def played(samples, arrival=lambda sent: sent, rate=48000, place=0.0, mixer=None):
    """What comes out of each side, when each packet arrives at `arrival(the time that it was sent)`."""
    mixer, encoder = mixer or Mixer(rate), OpusEncoder()
    mixer.live = (buffer := JitterBuffer(mixer),)
    buffer.place = place
    packets = [
        (arrival((n + 1) * FRAME_SECONDS), encoder.encode(each)) for n, each in enumerate(frames(samples))
    ]
    blocks = np.zeros(
        (round((len(samples) / RATE + 0.6) / BLOCK_SECONDS), round(BLOCK_SECONDS * rate), 2), "f"
    )
    for index, block in enumerate(blocks):
        while packets and packets[0][0] <= index * BLOCK_SECONDS:
            buffer.write(packets.pop(0)[1])
        mixer.fill(block)
    return blocks.reshape(-1, 2)


def end_of(sound, rate=48000):
    return np.flatnonzero(np.abs(sound[:, 0]) > 0.05)[-1] / rate


@pytest.mark.parametrize("rate", [48000, 44100])
def test_speech_comes_through_whole_at_any_device_rate(rate):
    said = speech("I think that Omar is lying to us.")
    heard = soxr.resample(played(said, rate=rate)[:, 0], rate, RATE)
    envelopes = [frames(each).std(axis=1) for each in (said, heard)]
    likeness = np.correlate(envelopes[1], envelopes[0]).max() / np.prod(
        [np.linalg.norm(e) for e in envelopes]
    )
    assert likeness > 0.95


def test_after_a_stall_the_stale_sound_is_dropped_and_the_delay_comes_back():
    stalled = played(tone(4), lambda sent: 2 if 1 <= sent < 2 else sent)
    assert end_of(stalled) == pytest.approx(end_of(played(tone(4))), abs=0.03)


def test_an_uneven_line_stops_causing_gaps_and_a_hiccup_leaves_no_lasting_delay():
    bunched = played(tone(4), lambda sent: np.ceil(sent / 0.1) * 0.1)
    assert bunched[48000 : 4 * 48000, 0].reshape(-1, 240).std(axis=1).min() > 0.03
    hiccup = played(tone(4), lambda sent: 1.2 if 1 <= sent < 1.2 else sent)
    assert end_of(hiccup) == pytest.approx(end_of(played(tone(4))), abs=0.03)


def test_each_voice_has_its_side_and_goes_down_under_the_narrator():
    left, right = played(tone(1), place=-0.7).std(axis=0)
    assert left > 4 * right > 0
    mixer = Mixer()
    mixer.new_track("speech", lambda: None)
    assert played(tone(1), mixer=mixer).std() == pytest.approx(
        UNDER_NARRATOR * played(tone(1)).std(), rel=0.05
    )


def test_what_is_not_opus_does_no_harm():
    decoder, rng = OpusDecoder(), np.random.default_rng(1)
    for size in (0, *rng.integers(1, 400, 300)):
        assert np.abs(decoder.decode(rng.bytes(size))).max(initial=0) <= 1
    assert len(decoder.decode(OpusEncoder().encode(frames(tone(1))[0]))) == 960


def test_steady_noise_is_not_sent_and_a_quiet_voice_is_made_louder():
    gate, said = NoiseGate(), np.tile(speech("I think that Omar is lying to us."), 3) * 0.1
    noise = np.random.default_rng(1).normal(0, 0.01, 6 * RATE)
    assert all(frame is None for frame in list(map(gate.process, frames(noise)))[-100:])
    sent = [frame for frame in map(NoiseGate().process, frames(said)) if frame is not None]
    assert len(sent) > 0.9 * len(frames(said))
    assert np.std(sent[-100:]) > 2 * np.std(said)


def test_an_utterance_never_outlives_the_permit_under_which_it_began():
    uplink = Uplink(Mixer(), lambda: False, print)

    def under(permit, *sounds):
        uplink.permit = permit
        yield from sounds

    uplink.permit = "mafia"
    sounds = chain(under("mafia", 1), under("table", 2, 3, None, 4), under(None, None, 5), under("again", 6))
    assert list(uplink._permitted(sounds)) == [("mafia", 1), ("table", 4)]


@pytest.mark.parametrize("rate", [48000, 44100])
def test_a_minute_of_talk_on_a_jittery_line_plays_to_its_end(rate):
    rng = np.random.default_rng(1)
    heard = played(tone(60), lambda sent: sent + rng.exponential(0.004), rate)
    assert end_of(heard, rate) == pytest.approx(60, abs=0.15)
