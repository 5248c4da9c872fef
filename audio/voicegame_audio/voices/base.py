"""What every voice can do."""

from typing import NamedTuple, Protocol

from voicegame_audio.mixer import Track


class Style(NamedTuple):
    rate: int = 190  # Words a minute.
    pitch: int = 50  # From 0 to 100.


class VoiceError(Exception):
    """A voice is missing, broke, hung or gave silence."""


class Voice(Protocol):
    """A voice for one language."""

    name: str

    async def speak(self, text: str, style: Style, track: Track) -> None:
        """Write all of the sound to the track. Raises `VoiceError`."""

    async def close(self) -> None: ...
