"""What a page and its seat say to each other. It is private to them, and `page/messages.d.ts` mirrors it.

The page sends one message in each frame, and the seat a list. Binary frames are voice.
"""

from struct import Struct as Layout
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from voicegame.client.inputs import Moment
from voicegame.client.settings.model import Speech
from voicegame.protocol.messages import Key

Short = Annotated[str, Meta(max_length=2000)]
# A line that is passing is on the screen already.
LineKind = Literal["news", "answer", "error", "chat", "passing"]


# The headers of voice frames. Each is followed by one Opus packet.
SPOKEN = Layout("!I")  # From the page: the permit under which it was recorded.
HEARD = Layout("!I")  # To the page: the speaker's account.

MOVED = 4001  # A close code: another tab has taken the seat.


def _type_name(class_name: str) -> str:
    return class_name.removesuffix("Message").lower()


class PageMessage(Struct, tag_field="type", tag=_type_name, rename="camel", frozen=True):
    """From a page or to one. The `type` of `HelloMessage` is "hello", and so on."""


class HelloMessage(PageMessage, frozen=True):
    browser: Annotated[Key, Meta(min_length=32)]  # Random, and kept by the browser.
    visit: Key = ""  # From `WelcomeMessage`, to have the same seat again.
    lines: int = 0  # The number of the last line that the page has.
    link: Short = ""  # The page's own address.
    languages: Annotated[tuple[Short, ...], Meta(max_length=50)] = ()
    minutes_behind_utc: Annotated[int, Meta(ge=-1440, le=1440)] = 0
    settings: str = ""
    voice_chat: Literal["", "insecure", "unsupported"] = "unsupported"  # What is in its way.
    has_recogniser: bool = False
    can_share: bool = False


class PingMessage(PageMessage, frozen=True):
    """The page sends one to test the socket, and the seat sends it back."""


class HiddenMessage(PageMessage, frozen=True):
    """The player has gone to another app or tab."""


class TapMessage(PageMessage, frozen=True):
    label: Short
    moment: Moment


class ReachMessage(PageMessage, frozen=True):
    label: Short


class PressMessage(PageMessage, frozen=True):
    action: Key


class TypedMessage(PageMessage, frozen=True):
    text: str
    moment: Moment


class ChooseMessage(PageMessage, frozen=True):
    speech: Speech


class SaidMessage(PageMessage, frozen=True):
    say: int


class VoicelessMessage(PageMessage, frozen=True):
    language: Short


class DoneMessage(PageMessage, frozen=True):
    """The answer to `LoadMessage`, `SaveMessage`, `CopyMessage` or `ShareMessage`."""

    job: int
    texts: tuple[str, ...] = ()
    failed: bool = False


class UplinkMessage(PageMessage, frozen=True):
    failed: bool = False


class UtteranceMessage(PageMessage, frozen=True):
    """From the browser's recogniser."""

    stage: Literal["began", "heard", "dropped", "failed"]
    text: Short = ""
    confidence: float = 0


FromPage = (
    HelloMessage
    | PingMessage
    | HiddenMessage
    | TapMessage
    | ReachMessage
    | PressMessage
    | TypedMessage
    | ChooseMessage
    | SaidMessage
    | VoicelessMessage
    | DoneMessage
    | UplinkMessage
    | UtteranceMessage
)
decode = msgspec.json.Decoder(FromPage).decode


class WelcomeMessage(PageMessage, frozen=True):
    visit: str
    cues: dict[str, object]
    is_new: bool  # Its lines are then numbered from 1 again.


class RefusedMessage(PageMessage, frozen=True):
    text: str


class StyleMessage(PageMessage, frozen=True):
    """All that follows from the settings."""

    language: str
    direction: str
    words: dict[str, str]
    keys: dict[str, str]  # Actions, by the browser's name for the key.
    colours: str
    speech: Speech
    sounds_volume: float
    players_volume: float
    has_listen_button: bool


class LineMessage(PageMessage, frozen=True):
    number: int
    text: str
    quote: str  # A player's own words, which follow the text.
    kind: LineKind
    secret: Literal["", "told", "asked"]
    is_past: bool = False


class MenuButton(Struct, frozen=True):
    label: str
    text: str
    weight: str
    keys: tuple[str, ...]


class MenuMessage(PageMessage, frozen=True):
    title: str
    is_secret: bool
    buttons: tuple[MenuButton, ...]
    moment: Moment
    asks_for: str
    asks_speech: bool
    is_submenu: bool


class PersonCard(Struct, rename="camel", frozen=True):
    name: str
    note: str
    is_me: bool
    is_out: bool
    has_floor: bool
    votes: str


class TableMessage(PageMessage, frozen=True):
    heading: str
    detail: str
    people: tuple[PersonCard, ...]
    is_dark: bool
    has_role: bool


class ClockMessage(PageMessage, frozen=True):
    seconds: int | None
    speed: float  # 0 while it stands still.


class StatusMessage(PageMessage, frozen=True):
    place: str  # The end of the address at which a reload comes back here.
    microphone: str
    listens: bool


class Run(Struct, frozen=True):
    text: str
    language: str


class SayMessage(PageMessage, frozen=True):
    """A cue, or else runs of speech. With a number, it is answered by `SaidMessage`."""

    say: int
    is_private: bool = False
    cue: str = ""
    runs: tuple[Run, ...] = ()
    rate: float = 1
    pitch: float = 1
    volume: float = 1


class AmbienceMessage(PageMessage, frozen=True):
    """The background sound to play. With no shape, it stops."""

    shape: object
    volume: float


class HushMessage(PageMessage, frozen=True):
    pass


class LoadMessage(PageMessage, frozen=True):
    job: int
    prefix: str  # Every file whose name starts so.


class SaveMessage(PageMessage, frozen=True):
    job: int
    files: dict[str, str]


class DownloadMessage(PageMessage, frozen=True):
    name: str
    text: str


class CopyMessage(PageMessage, frozen=True):
    job: int
    text: str


class ShareMessage(PageMessage, frozen=True):
    job: int
    link: str
    text: str


class QrMessage(PageMessage, frozen=True):
    rows: tuple[str, ...]  # 1 is dark. With none, there is no code.


class VibrateMessage(PageMessage, frozen=True):
    pass


class VoicesMessage(PageMessage, frozen=True):
    playback: dict[int, tuple[float, float]]  # By account: the place from left to right, and the gain.


class MicrophoneMessage(PageMessage, frozen=True):
    opening: int
    permit: int
    waits_for_pause: bool
    may_send_secrets: bool
