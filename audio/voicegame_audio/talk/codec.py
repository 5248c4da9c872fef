"""Opus, through PyAV."""

import av
import numpy as np

from voicegame_audio.listening.features import RATE
from voicegame_audio.mixer import Samples

FRAME_SECONDS = 0.02
FRAME = round(FRAME_SECONDS * RATE)
DECODED_RATE = 48000
BITS_PER_SECOND = 24000


class Encoder:
    def __init__(self) -> None:
        self._opus = opus = av.CodecContext.create("libopus", "w")
        opus.sample_rate, opus.layout, opus.format, opus.bit_rate = RATE, "mono", "flt", BITS_PER_SECOND
        opus.options = {"application": "voip", "frame_duration": "20", "compression_level": "5"}

    def encode(self, samples: Samples) -> bytes:
        """One `FRAME` gives one packet."""
        frame = av.AudioFrame.from_ndarray(samples[None], "flt", "mono")
        frame.sample_rate = RATE
        return b"".join(map(bytes, self._opus.encode(frame)))


class Decoder:
    def __init__(self) -> None:
        self._opus = opus = av.CodecContext.create("opus", "r")
        opus.layout = "mono"

    def decode(self, packet: bytes) -> Samples:
        """At `DECODED_RATE`. What is not Opus gives nothing."""
        try:
            frames = self._opus.decode(av.Packet(packet)) if packet else []  # An empty one would end it.
        except av.FFmpegError:
            frames = []
        samples = np.concatenate(
            [np.zeros(0), *(frame.to_ndarray()[0] for frame in frames)], dtype=np.float32
        )
        return np.nan_to_num(samples).clip(-1, 1)
