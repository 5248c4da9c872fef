"""Opus, through libopus."""

import numpy as np
import opuslib_next as opus

from voicegame_audio.listening.features import RATE
from voicegame_audio.mixer import Samples

FRAME_SECONDS = 0.02
FRAME = round(FRAME_SECONDS * RATE)
DECODED_RATE = 48000
BITS_PER_SECOND = 32000
COMPLEXITY = 5
LONGEST_PACKET = round(0.12 * DECODED_RATE)  # In samples.


class OpusEncoder:
    def __init__(self) -> None:
        # It looks 2.5 ms ahead, where the mode for telephony looks 6.5 and needs a quarter fewer bits.
        self._opus = opus.Encoder(RATE, 1, opus.APPLICATION_RESTRICTED_LOWDELAY)
        self._opus.bitrate, self._opus.complexity = BITS_PER_SECOND, COMPLEXITY

    def encode(self, samples: Samples) -> bytes:
        """One `FRAME` gives one packet."""
        return bytes(self._opus.encode_float(samples.astype(np.float32).tobytes(), len(samples)))


class OpusDecoder:
    def __init__(self) -> None:
        self._opus = opus.Decoder(DECODED_RATE, 1)

    def decode(self, packet: bytes) -> Samples:
        """Samples at `DECODED_RATE`, and none for a packet that is not Opus."""
        try:  # An empty one would be taken for a loss, and filled in.
            data = self._opus.decode_float(packet, LONGEST_PACKET) if packet else b""
        except opus.OpusError:
            data = b""
        return np.nan_to_num(np.frombuffer(data, np.float32)).clip(-1, 1)
