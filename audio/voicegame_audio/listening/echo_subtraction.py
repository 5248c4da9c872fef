"""Removes an echo from a finished utterance, by fitting the room to the last few seconds.

WebRTC's canceller is good at telling whether anybody is speaking. But while the narrator speaks too, it
cuts pieces out of the player's voice, and "eight" may become "two". Subtraction leaves the voice whole.
"""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from voicegame_audio.listening.features import RATE
from voicegame_audio.mixer import Samples

LONGEST_DELAY = RATE // 2
SIZE, HOP = 1024, 256
SPEECH_BAND = slice(8, 256)  # From 125 to 4,000 hertz.
TAPS = 14  # Frames of the room's reverberation.
BINS_AT_ONCE = 16  # So few stay in the processor's cache.
DISTORTION = 0.1  # The share of an echo's power that no linear fit is expected to explain.
_WINDOW = np.sqrt(np.hanning(SIZE + 1)[:-1]).astype(np.float32)


def similarity(heard: Samples, played: Samples, weights: np.ndarray) -> float:
    """How like the played sound the heard one is, from 0 to 1. Both end at the same moment.

    It compares spectrograms, which reverberation changes little.
    """
    played = played[-len(heard) - LONGEST_DELAY :]
    heard, stressed = (np.pad(each, (len(played) - len(heard), 0)) for each in (heard, heard * weights))
    ours, theirs, counted = (np.abs(_spectra(each)[SPEECH_BAND]) for each in (played, heard, stressed))
    share = counted.sum(axis=0) / (theirs.sum(axis=0) + 1e-9)
    ours = np.hypot(ours, 0.5 * np.roll(ours, 3, axis=1))  # A room draws every sound out.

    def at_delay(frames: int) -> float:
        source = np.roll(ours, frames, axis=1)
        scale = np.sqrt(np.sum(source**2 * share) * np.sum(theirs**2 * share) + 1e-12)
        return float(np.sum(source * theirs * share) / scale)

    return max(map(at_delay, range(LONGEST_DELAY // HOP)))


def without_echo(heard: Samples, played: Samples, voice: Samples) -> Samples:
    """`heard` less the echo of `played`. The fit trusts moments when `voice`, a rough result, is quiet."""
    target, source = _spectra(heard), _spectra(_delayed(played, heard))
    taps = sliding_window_view(np.pad(source, ((0, 0), (TAPS - 2, 1))), TAPS, axis=1)
    rough, usual_power = _spectra(voice), _power(target).mean(axis=1, keepdims=True) + 1e-9
    bands = (slice(low, low + BINS_AT_ONCE) for low in range(0, len(target), BINS_AT_ONCE))
    echo = np.concatenate(
        [_fitted_echo(taps[band].copy(), target[band], rough[band], usual_power[band]) for band in bands]
    )
    rest = target - echo
    power, unexplained = _power(rest), DISTORTION * _power(echo)
    has_voice = power.sum(axis=0) > unexplained.sum(axis=0)
    return _samples(rest * has_voice * power / (power + unexplained + 1e-12))[: len(heard)]


def _fitted_echo(taps: np.ndarray, target: np.ndarray, rest: np.ndarray, usual: np.ndarray) -> np.ndarray:
    """Least squares for each frequency, weighted by what the last try left over."""
    conjugates = taps.conj().transpose(0, 2, 1)
    for least_noise in (1e-2, 1e-3):
        weighted = conjugates * (1 / (_power(rest) + least_noise * usual))[:, None]
        gram = weighted @ taps
        gram += np.eye(TAPS) * (1e-6 * np.trace(gram, axis1=1, axis2=2).real + 1e-9)[:, None, None]
        echo: np.ndarray = (taps @ np.linalg.solve(gram, weighted @ target[..., None]))[..., 0]
        rest = target - echo
    return echo


def _delayed(played: Samples, heard: Samples) -> Samples:
    """`played`, delayed to line up with `heard`. Whitening finds the direct path, and not the loudest."""
    size = 1 << (len(played) + LONGEST_DELAY).bit_length()
    spectrum = np.fft.rfft(heard, size) * np.fft.rfft(played, size).conj()
    fits = np.fft.irfft(spectrum / (np.abs(spectrum) + 1e-9))[:LONGEST_DELAY]
    return np.pad(played, (int(np.abs(fits).argmax()), 0))[: len(played)]


def _power(spectra: np.ndarray) -> np.ndarray:
    return np.asarray(np.abs(spectra) ** 2)


def _spectra(samples: Samples) -> np.ndarray:
    """Frequencies by frames."""
    return np.fft.rfft(sliding_window_view(np.pad(samples, SIZE), SIZE)[::HOP] * _WINDOW).T


def _samples(spectra: np.ndarray) -> Samples:
    samples = np.zeros(spectra.shape[1] * HOP + SIZE, np.float32)
    for index, frame in enumerate(np.fft.irfft(spectra.T) * _WINDOW * (2 * HOP / SIZE)):
        samples[index * HOP : index * HOP + SIZE] += frame
    return samples[SIZE:]
