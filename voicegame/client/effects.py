"""Everything that the core can ask of a front end, which does it in order."""

from typing import Any, Literal, NamedTuple

from msgspec import Struct

from voicegame.client.jobs import Job
from voicegame.client.line import Line, Persona
from voicegame.client.scene import Scene
from voicegame.client.settings.model import Settings
from voicegame.protocol import messages as wire

Destination = Literal["practice", "online"]


class Effect(Struct, frozen=True):
    pass


class Quit(Effect, frozen=True):
    exit_code: int


class SetTimer(Effect, frozen=True):
    """Send `TimerRang` at this time. It replaces the timer that was set before."""

    at: float


class UseSettings(Effect, frozen=True):
    settings: Settings


class StartJob(Effect, frozen=True):
    """Send `JobFinished` with its result."""

    number: int
    job: Job[Any]


class CancelJob(Effect, frozen=True):
    number: int


class Show(Effect, frozen=True):
    line: Line


class ShowQrCode(Effect, frozen=True):
    text: str


class Vibrate(Effect, frozen=True):
    pass


class Situation(NamedTuple):
    """The transcript's fields beside the text."""

    phase: str = "lobby"
    choices: tuple[str, ...] = ()
    room: str | None = None
    winner: str | None = None


class Transcribe(Effect, frozen=True):
    text: str
    situation: Situation


class SoundEffect(Effect, frozen=True):
    """For the speaker, the voices or a screen reader."""


class Narration(Struct, frozen=True):
    """One sentence, for the narrator's voice or a player's."""

    text: str
    language: str
    persona: Persona | None = None


class Passage(Struct, frozen=True):
    """Text for a screen reader, kept whole because each one replaces the last on a braille display."""

    text: str


class SoundCue(Struct, frozen=True):
    """A short sound."""

    name: str


Part = Narration | Passage | SoundCue


class Say(SoundEffect, frozen=True):
    """Play it, then send `SayEnded`. Only one plays at a time."""

    number: int
    part: Part
    is_private: bool  # No microphone may pass it on.


class StopSaying(SoundEffect, frozen=True):
    is_silent_already: bool = False  # A key has stopped the screen reader, which is now echoing that key.


class StopScreenReader(SoundEffect, frozen=True):
    pass


class Chime(SoundEffect, frozen=True):
    """Play it at once, over whatever is being said."""

    cue: SoundCue


class UseAmbience(SoundEffect, frozen=True):
    """Choose the background sound, which plays only while nothing else does."""

    name: Literal["", "night", "day"]


class Prepare(SoundEffect, frozen=True):
    """These will be said soon, or perhaps, so a slow voice can render them ahead."""

    sentences: tuple[Narration, ...]
    soon: bool


class ReloadVoice(SoundEffect, frozen=True):
    language: str


class Recognise(Effect, frozen=True):
    """The answer to `UtteranceBegan`, if that utterance counts."""

    utterance: int
    scene: Scene
    is_talk: bool  # The table hears it, so it matters only if it is short enough to be the wake word.
    ducks: bool  # The narrator is turned down meanwhile.


class ServerEffect(Effect, frozen=True):
    """For the connection to a server."""


class Connect(ServerEffect, frozen=True):
    """Send `Connected` or `ConnectFailed`, and later `ConnectionLost`."""

    urls: tuple[str, ...]
    other_nodes: tuple[str, ...] = ()
    token: str = ""


class Resumption(NamedTuple):
    """How much of a game the client has already."""

    game: str = ""
    seen: int = 0
    checksum: str = ""


class Reconnect(ServerEffect, frozen=True):
    """As `Connect`, to the same server. Requests that it has not answered are sent again."""

    token: str
    resumption: Resumption


class Disconnect(ServerEffect, frozen=True):
    pass


class Send(ServerEffect, frozen=True):
    to: Destination
    request: wire.Request


class Playback(NamedTuple):
    place: float  # From -1 on the left to 1 on the right.
    gain: float


class UseVoiceChat(Effect, frozen=True):
    """Choose whose voices are played. With no ticket, voice chat is off."""

    ticket: str = ""
    voices: dict[int, Playback] = {}  # By account. Nobody else is played.
    plays_secrets: bool = False


class UseMicrophone(Effect, frozen=True):
    """What the table may hear of the player."""

    opening: int = 0  # 0 while it is closed. A new number opens it afresh.
    permit: int = 0  # 0 while nothing may be sent. Speech that began under another permit is dropped.
    turn: int = 0
    waits_for_pause: bool = False
    is_captioned: bool = False
    may_send_secrets: bool = False  # Otherwise it is held while the narrator tells one.
