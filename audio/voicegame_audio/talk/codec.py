"""Opus and resampling, through PyAV."""

import av
import numpy as np

from voicegame_audio.listening.features import RATE
from voicegame_audio.mixer import Samples

FRAME_SECONDS = 0.02
FRAME = round(FRAME_SECONDS * RATE)
DECODED_RATE = 48000
BITS_PER_SECOND = 24000


class OpusEncoder:
    def __init__(self) -> None:
        self._opus = opus = av.CodecContext.create("libopus", "w")
        opus.sample_rate, opus.layout, opus.format, opus.bit_rate = RATE, "mono", "flt", BITS_PER_SECOND
        opus.options = {"application": "voip", "frame_duration": "20", "compression_level": "5"}

    def encode(self, samples: Samples) -> bytes:
        """One `FRAME` gives one packet."""
        return b"".join(map(bytes, self._opus.encode(_frame(samples, RATE))))


class OpusDecoder:
    def __init__(self) -> None:
        self._opus = opus = av.CodecContext.create("opus", "r")
        opus.layout = "mono"

    def decode(self, packet: bytes) -> Samples:
        """Samples at `DECODED_RATE`, and none for a packet that is not Opus."""
        try:
            frames = self._opus.decode(av.Packet(packet)) if packet else []  # An empty one would end it.
        except av.FFmpegError:
            frames = []
        return np.nan_to_num(_samples(frames)).clip(-1, 1)


class Resampler:
    def __init__(self, rate: int) -> None:
        self._rate = rate
        self._resampler = av.AudioResampler("flt", "mono", RATE)

    def resample(self, samples: Samples) -> Samples:
        return _samples(self._resampler.resample(_frame(samples, self._rate)))


def _frame(samples: Samples, rate: int) -> av.AudioFrame:
    frame = av.AudioFrame("flt", "mono", len(samples), align=1)
    frame.planes[0].update(samples.astype(np.float32).tobytes())
    frame.sample_rate = rate
    return frame


def _samples(frames: list[av.AudioFrame]) -> Samples:
    return np.frombuffer(
        b"".join(bytes(frame.planes[0])[: 4 * frame.samples] for frame in frames), np.float32
    )
