"""What every voice can do."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol

from voicegame_audio.mixer import Samples, Track

USUAL_PITCH = 50
_PITCH_STEPS = (22, 32, 14, 42, 27, 18, 37)

Audio = tuple[Samples, int]  # With the sample rate.
RenderRequest = tuple[str, int, int]  # Text, rate and pitch.


class Character(NamedTuple):
    """A speaker other than the narrator, who gets a pitch and variant of their own."""

    is_female: bool
    number: int  # Counted from 0 among those of one gender.

    @property
    def pitch_offset(self) -> int:
        return _PITCH_STEPS[self.number % len(_PITCH_STEPS)] * (1 if self.is_female else -1)


class Style(NamedTuple):
    rate: int = 190  # Words a minute.
    pitch: int = USUAL_PITCH  # From 0 to 100.
    persona: Character | None = None

    @property
    def own_pitch(self) -> int:
        return self.pitch + (self.persona.pitch_offset if self.persona else 0)


class VoiceError(Exception):
    """A voice broke, hung or gave silence. Its argument is the voice's name."""


class VoiceMissingError(VoiceError):
    """The system has no such voice, or it has never worked here."""


class Voice(Protocol):
    """A voice for one language."""

    name: str

    async def is_ready(self, text: str, style: Style) -> bool:
        """Whether it can say this now. It is started, and given a moment if it is likely to work.

        Raises `VoiceError` once it has failed.
        """

    async def speak(self, text: str, style: Style, track: Track) -> None:
        """Write all of the sound to the track. Raises `VoiceError`."""

    def prepare(self, texts: Iterable[tuple[str, Style]], *, soon: bool) -> None:
        """Lets a slow voice render texts ahead. With `soon` they are queued, and otherwise only likely."""

    async def close(self) -> None: ...
