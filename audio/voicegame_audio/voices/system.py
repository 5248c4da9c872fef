"""The worker for the system's own voices, through pyttsx3: `python -m ... LANGUAGE [NAME | --list]`.

pyttsx3 cannot be interrupted while it plays, so it renders to a file and our mixer plays that.
"""

import locale
import math
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

import pyttsx3
import pyttsx3.voice
import soundfile

from voicegame_audio.voices.base import Audio
from voicegame_audio.voices.engine import find_voice, serve_engine
from voicegame_audio.worker import ParentPipe

SLOWEST_RATE, FASTEST_RATE = 100, 400  # SAPI's scale ends a little above this.
SAPI_USUAL_RATE, SAPI_STEP = 156.63, 1.11  # As pyttsx3 has them. Each of SAPI's rates is a step faster.
# macOS's ids, best first. Its other voices are mostly jokes, such as Albert, who comes first by name.
_BEST_VOICES = (
    "com.apple.voice.premium",
    "com.apple.voice.enhanced",
    "voice.Alex",
    "com.apple.voice",
    "eloquence",
)


def installed(language: str) -> dict[str, str]:
    """Ids by name. The voice that the player chose for the whole system comes first."""
    engine = pyttsx3.init()
    current = engine.getProperty("voice")
    return {
        voice.name: voice.id for voice in best_first(_all_voices(engine), current) if _speaks(voice, language)
    }


def best_first(voices: list[Any], current: str | None) -> list[Any]:
    return sorted(
        voices, key=lambda voice: (voice.id != current, *(part not in voice.id for part in _BEST_VOICES))
    )


def sapi_step(rate: float) -> int:
    return round(math.log(rate / SAPI_USUAL_RATE, SAPI_STEP))


def _all_voices(engine: Any) -> list[Any]:
    try:
        return list(engine.getProperty("voices"))
    except Exception:
        if sys.platform != "win32":
            raise
    # pyttsx3 gives up on all of SAPI's voices if one lacks an attribute or names two languages.
    voices = []
    for token in engine.proxy._driver._tts.GetVoices():
        with suppress(Exception):
            tag = locale.windows_locale[int(token.GetAttribute("Language").partition(";")[0], 16)]
            voices.append(pyttsx3.voice.Voice(token.Id, token.GetDescription(), [tag]))
    return voices


def _speaks(voice: Any, language: str) -> bool:
    tags = (str(tag).lower().replace("_", "-") for tag in voice.languages or ())
    return any(tag.partition("-")[0] == language for tag in tags)


class SystemEngine:
    def __init__(self, language: str, name: str, folder: str) -> None:
        self._file = Path(folder, "speech.aiff" if sys.platform == "darwin" else "speech.wav")
        self._engine = pyttsx3.init()
        self._finished = threading.Event()
        self._engine.setProperty("voice", find_voice(installed(language), name))
        self._engine.connect("finished-utterance", lambda **_: self._finished.set())
        if self._engine.driver_name == "espeak":
            # Each run would cancel what eSpeak has yet to read, and at times that is the new rate.
            self._engine.proxy._driver.stop = lambda: None

    def nearest_rate(self, rate: float) -> float:
        rate = min(max(rate, SLOWEST_RATE), FASTEST_RATE)
        return SAPI_USUAL_RATE * SAPI_STEP ** sapi_step(rate) if self._engine.driver_name == "sapi5" else rate

    def render(self, text: str, rate: float) -> Audio:
        self._finished.clear()
        # Left idle by its last run, pyttsx3 would end the next loop before starting it, and hang.
        self._engine.proxy.setBusy(True)
        if self._engine.driver_name == "sapi5":  # pyttsx3 would cut the step off, and not round it.
            self._engine.proxy._driver._tts.Rate = sapi_step(rate)
        else:
            self._engine.setProperty("rate", round(rate))
        self._engine.save_to_file(text, str(self._file))
        self._engine.runAndWait()
        # SAPI writes the file before returning and sends no event. The other drivers return early.
        if sys.platform != "win32":
            self._finished.wait()
        samples, sample_rate = soundfile.read(self._file, dtype="float32", always_2d=True)
        self._file.unlink()
        return samples.mean(axis=1), sample_rate


def main(parent: ParentPipe, language: str, name: str = "") -> None:
    if name == "--list":
        parent.send(list(installed(language)))
        return
    with tempfile.TemporaryDirectory() as folder:
        serve_engine(parent, SystemEngine(language, name, folder))


if __name__ == "__main__":
    main(ParentPipe(), *sys.argv[1:])
