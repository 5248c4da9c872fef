"""Reads a recording as people have it: any rate, mono or stereo, WAV, AIFF or FLAC."""

from pathlib import Path

import numpy as np
import soundfile
import soxr
from speech_recognition import AudioData

from voicegame_audio.listening.features import RATE
from voicegame_audio.mixer import Samples

LONGEST_SECONDS = 30
RATES = range(4000, 400_000)
MOST_CHANNELS = 8


class RecordingError(Exception):
    """`reason` is missing, unreadable, empty or too-long."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason


def read(path: Path) -> AudioData:
    if not path.is_file():
        raise RecordingError("missing")
    try:
        with path.open("rb") as stream, soundfile.SoundFile(stream) as file:
            if file.samplerate not in RATES or file.channels > MOST_CHANNELS:
                raise RecordingError("unreadable")
            limit = LONGEST_SECONDS * file.samplerate
            channels, rate = file.read(limit + 1, "float32", always_2d=True), file.samplerate
    except (OSError, soundfile.SoundFileError) as error:
        raise RecordingError("unreadable" if path.stat().st_size else "empty") from error
    if not 0 < len(channels) <= limit:
        raise RecordingError("too-long" if len(channels) else "empty")
    return as_audio_data(soxr.resample(np.nan_to_num(channels, posinf=0, neginf=0).mean(axis=1), rate, RATE))


def as_audio_data(samples: Samples) -> AudioData:
    """Converts at full scale, so that a quiet recording loses nothing in 16 bits."""
    peak = max(float(np.abs(samples).max(initial=0)), 0.01)
    return AudioData(np.rint(samples / peak * 32000).astype("<i2").tobytes(), RATE, 2)
