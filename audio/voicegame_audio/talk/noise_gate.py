"""Prepares a microphone for voice chat: less noise, an even level, and nothing between utterances."""

from collections import deque
from collections.abc import Callable

import numpy as np

from voicegame_audio.listening.features import RATE
from voicegame_audio.mixer import Samples
from voicegame_audio.talk.codec import FRAME_SECONDS

QUIETEST_SPEECH = 0.003
ABOVE_NOISE = 3
NOISE_FRAMES = round(2 / FRAME_SECONDS)
PAUSE_FRAMES = round(0.5 / FRAME_SECONDS)
MOST_GAIN_DB = 18


class NoiseGate:
    def __init__(self, *, is_mid_speech: bool = False) -> None:
        self._levels: deque[float] = deque([0.0], NOISE_FRAMES)
        self._quiet_frames = 0 if is_mid_speech else PAUSE_FRAMES
        self._suppress: Callable[[Samples], Samples] = np.asarray
        self._level: Callable[[Samples], Samples] = np.asarray
        try:
            import pywebrtc_audio as webrtc
        except ImportError:  # It has no wheel for Windows on ARM.
            return
        self._suppress = webrtc.NoiseSuppressor(RATE, level=1).process
        self._level = webrtc.GainController(RATE, max_gain_db=MOST_GAIN_DB).process

    def process(self, frame: Samples) -> Samples | None:
        """The frame with less noise and an even level, or None while nobody is speaking."""
        frame = self._suppress(frame)
        self._levels.append(level := float(frame.std()))
        is_loud = level > max(QUIETEST_SPEECH, ABOVE_NOISE * min(self._levels))
        self._quiet_frames = 0 if is_loud else self._quiet_frames + 1
        return self._level(frame) if self._quiet_frames < PAUSE_FRAMES else None
