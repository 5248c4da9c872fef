"""The worker for the system's own voices, through pyttsx3: `python -m ... LANGUAGE`.

pyttsx3 cannot be interrupted while it plays, so it renders to a file and our mixer plays that.
"""

import sys
import tempfile
import threading
from functools import partial
from pathlib import Path
from typing import Any

import pyttsx3
import soundfile

from voicegame_audio.voices.base import Style, VoiceError
from voicegame_audio.voices.worker import Audio, serve


def speaks(voice: Any, language: str) -> bool:
    tags = (str(tag).lower().replace("_", "-") for tag in voice.languages or ())
    return any(tag.partition("-")[0] == language for tag in tags)


class SystemRenderer:
    def __init__(self, language: str, file: Path) -> None:
        self._file = file
        self._engine = engine = pyttsx3.init()
        self._finished = threading.Event()
        voices = [voice for voice in engine.getProperty("voices") if speaks(voice, language)]
        if not voices:
            raise VoiceError(language)
        # The one that the player chose for the whole system comes first.
        current = engine.getProperty("voice")
        engine.setProperty("voice", next((voice for voice in voices if voice.id == current), voices[0]).id)
        engine.connect("finished-utterance", lambda **_: self._finished.set())

    def __call__(self, text: str, style: Style) -> Audio:
        self._finished.clear()
        # Left idle by its last run, pyttsx3 would end the next loop before starting it, and hang.
        self._engine.proxy.setBusy(True)
        self._engine.setProperty("rate", style.rate)
        self._engine.save_to_file(text, str(self._file))
        self._engine.runAndWait()
        # SAPI writes the file before returning and sends no event. The other drivers return early.
        if sys.platform != "win32":
            self._finished.wait()
        samples, rate = soundfile.read(self._file, dtype="float32", always_2d=True)
        self._file.unlink()
        return samples.mean(axis=1), rate


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        serve(
            partial(
                SystemRenderer,
                sys.argv[1],
                Path(folder, "speech.aiff" if sys.platform == "darwin" else "speech.wav"),
            )
        )
