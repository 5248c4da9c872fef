"""Takes what the mixer played out of what the microphone heard."""

from collections import deque

import numpy as np

from voicegame_audio.listening.echo_subtraction import LONGEST_DELAY, similarity, without_echo
from voicegame_audio.listening.features import LONGEST_SECONDS, RATE
from voicegame_audio.mixer import SILENCE, Samples

FRAME = RATE // 100
SURPLUS_FRAMES = 200  # How often the backlog of played sound is looked at.
MOST_WAIT = 8 * FRAME
LEARNING = 3 * RATE
# A sound that ends this soon after the microphone opens may echo what was played before, which was not kept.
OPENING = 2 * LONGEST_DELAY
LEAST_LEFT, LEAST_VOICE = 0.02, 0.1  # Of the energy heard. Less is only the remains of an echo.
CLEAR_VOICE, FAINT_ECHO = 0.7, 0.001
MOST_ALIKE = 0.82


class EchoCanceller:
    def __init__(self) -> None:
        try:
            import pywebrtc_audio
        except ImportError:  # It has no wheel for Windows on ARM. There, only `voice_in` guards.
            self._canceller = None
        else:
            self._canceller = pywebrtc_audio.EchoCanceller(RATE)
        self._played = self._heard = np.zeros(0, np.float32)
        self.was_overlapped = False  # Much of what `voice_in` last looked at was echo.
        self._backlogs: list[int] = []
        self._recent: deque[tuple[Samples, Samples, Samples]] = deque(maxlen=100 * (LONGEST_SECONDS + 3))

    def add_played(self, played: Samples) -> None:
        self._played = np.concatenate([self._played, played])

    def cancel(self, heard: Samples) -> Samples:
        self._heard, cleaned = np.concatenate([self._heard, heard]), [heard[:0]]
        # Waiting for played sound that is only late keeps the two in step.
        while len(self._heard) >= (FRAME if len(self._played) >= FRAME else MOST_WAIT):
            near, self._heard = self._heard[:FRAME], self._heard[FRAME:]
            far = self._next_played()
            cleaned.append(self._canceller.process(near, far) if self._canceller else near)
            self._recent.append((near, far, cleaned[-1]))
        return np.concatenate(cleaned)

    def _next_played(self) -> Samples:
        """The next frame that was played.

        A backlog that never drains is dropped, since an echo that precedes its cause cannot be cancelled.
        """
        if len(self._played) < FRAME:
            far = np.zeros(FRAME, np.float32)
        else:
            far, self._played = self._played[:FRAME], self._played[FRAME:]
        self._backlogs.append(len(self._played))
        if len(self._backlogs) == SURPLUS_FRAMES:
            if (surplus := min(self._backlogs)) > 2 * FRAME:
                self._played = self._played[surplus:]
            self._backlogs.clear()
        return far

    def voice_in(self, length: int) -> Samples | None:
        """The latest samples as clean as they can be made, or None if they hold only our own sound."""
        length -= length % FRAME
        near, far, cleaned = (
            np.concatenate(each)[-length - LEARNING :] for each in zip(*self._recent, strict=True)
        )
        heard, left = near[-length:], cleaned[-length:]
        self.was_overlapped = False
        if len(near) < OPENING:
            return None
        # Subtraction holds up the answer by a tenth of a second, so it is left out where it has no work.
        faint = FAINT_ECHO * np.sum(heard**2)
        if np.sum(_within_echo(heard, far) ** 2) <= faint:
            return heard
        # The canceller lets our own sound through whenever it has to learn the room anew.
        shares = np.minimum(_energies(left) / (_energies(heard) + 1e-9), 1).repeat(FRAME)
        if np.sum(left**2) < LEAST_LEFT * np.sum(heard**2) or similarity(heard, far, shares) > MOST_ALIKE:
            return None
        if _most_echo(near, far, length) <= faint:  # As with headphones.
            return heard
        voice = without_echo(near, far, cleaned)[-length:]
        share = float(np.sum(voice**2) / (np.sum(heard**2) + 1e-12))
        self.was_overlapped = share < CLEAR_VOICE
        return voice if share > LEAST_VOICE else None


def _within_echo(heard: Samples, played: Samples) -> Samples:
    """The start of `heard`, until the last echo of `played` must be over. Both end at the same moment."""
    loud = np.flatnonzero(np.abs(played) >= SILENCE)
    return heard[: max(len(heard) - len(played) + loud[-1] + LONGEST_DELAY, 0) if len(loud) else 0]


def _most_echo(heard: Samples, played: Samples, length: int) -> float:
    """The most energy that an echo can have in the last `length` samples, if the room is as it was before."""
    before = length + LONGEST_DELAY
    gain = (np.sum(heard[:-length] ** 2) + 1e-9) / (np.sum(played[:-before] ** 2) + 1e-12)
    return float(gain * np.sum(played[-before:] ** 2))


def _energies(samples: Samples) -> np.ndarray:
    return np.asarray(np.sum(samples.reshape(-1, FRAME) ** 2, axis=1))
