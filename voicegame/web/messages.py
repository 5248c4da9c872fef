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
LineKind = Literal[
    "news", "answer", "error", "chat", "passing"
]  # One that is passing is on the screen already.

# Each is followed by one Opus packet.
SPOKEN = Layout("!I")  # From the page: the permit under which it was recorded.
HEARD = Layout("!I")  # To the page: the speaker's account.

MOVED = 4001  # A close code: another tab has taken the seat.


class Message(Struct, tag_field="type", tag=str.lower, rename="camel", frozen=True):
    pass


class Hello(Message, frozen=True):
    browser: Annotated[Key, Meta(min_length=32)]  # Random, and kept by the browser.
    visit: Key = ""  # From `Welcome`, to have the same seat again.
    lines: int = 0  # The number of the last line that the page has.
    link: Short = ""  # The page's own address.
    languages: Annotated[tuple[Short, ...], Meta(max_length=50)] = ()
    minutes_behind_utc: Annotated[int, Meta(ge=-1440, le=1440)] = 0
    settings: str = ""
    voice_chat: Literal["", "insecure", "unsupported"] = "unsupported"  # What is in its way.
    has_recogniser: bool = False
    can_share: bool = False


class Ping(Message, frozen=True):
    """Each side may send one. The seat answers."""


class Hidden(Message, frozen=True):
    """The player has gone to another app or tab."""


class Tap(Message, frozen=True):
    label: Short
    moment: Moment


class Reach(Message, frozen=True):
    label: Short


class Press(Message, frozen=True):
    action: Key


class Typed(Message, frozen=True):
    text: str
    moment: Moment


class Choose(Message, frozen=True):
    speech: Speech


class Said(Message, frozen=True):
    say: int


class Voiceless(Message, frozen=True):
    language: Short


class Done(Message, frozen=True):
    """The answer to `Load`, `Save`, `Copy` or `Share`."""

    job: int
    texts: tuple[str, ...] = ()
    failed: bool = False


class Uplink(Message, frozen=True):
    failed: bool = False


class Utterance(Message, frozen=True):
    """From the browser's recogniser."""

    stage: Literal["began", "heard", "dropped", "failed"]
    text: Short = ""
    confidence: float = 0


FromPage = (
    Hello
    | Ping
    | Hidden
    | Tap
    | Reach
    | Press
    | Typed
    | Choose
    | Said
    | Voiceless
    | Done
    | Uplink
    | Utterance
)
decode = msgspec.json.Decoder(FromPage).decode


class Welcome(Message, frozen=True):
    visit: str
    cues: dict[str, object]
    is_new: bool  # Its lines are then numbered from 1 again.


class Refused(Message, frozen=True):
    text: str


class Style(Message, frozen=True):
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


class Line(Message, frozen=True):
    number: int
    text: str
    quote: str  # A player's own words, which follow the text.
    kind: LineKind
    secret: Literal["", "told", "asked"]
    is_past: bool = False


class Button(Struct, frozen=True):
    label: str
    text: str
    weight: str
    keys: tuple[str, ...]


class Menu(Message, frozen=True):
    title: str
    is_secret: bool
    buttons: tuple[Button, ...]
    moment: Moment
    asks_for: str
    asks_speech: bool


class Person(Struct, rename="camel", frozen=True):
    name: str
    note: str
    is_me: bool
    is_out: bool
    has_floor: bool
    votes: str


class Table(Message, frozen=True):
    heading: str
    detail: str
    people: tuple[Person, ...]
    is_dark: bool
    has_role: bool


class Clock(Message, frozen=True):
    seconds: int | None
    speed: float  # 0 while it stands still.


class Status(Message, frozen=True):
    place: str  # The end of the address at which a reload comes back here.
    microphone: str
    listens: bool


class Run(Struct, frozen=True):
    text: str
    language: str


class Say(Message, frozen=True):
    """A cue, or else runs of speech. With a number, it is answered by `Said`."""

    say: int
    is_private: bool = False
    cue: str = ""
    runs: tuple[Run, ...] = ()
    rate: float = 1
    pitch: float = 1
    volume: float = 1


class Ambience(Message, frozen=True):
    """With no shape, it stops."""

    shape: object
    volume: float


class Hush(Message, frozen=True):
    pass


class Load(Message, frozen=True):
    job: int
    prefix: str  # Every file whose name starts so.


class Save(Message, frozen=True):
    job: int
    files: dict[str, str]


class Download(Message, frozen=True):
    name: str
    text: str


class Copy(Message, frozen=True):
    job: int
    text: str


class Share(Message, frozen=True):
    job: int
    link: str
    text: str


class Qr(Message, frozen=True):
    rows: tuple[str, ...]  # 1 is dark. With none, there is no code.


class Vibrate(Message, frozen=True):
    pass


class Voices(Message, frozen=True):
    playback: dict[int, tuple[float, float]]  # By account: the place from left to right, and the gain.


class Microphone(Message, frozen=True):
    opening: int
    permit: int
    waits_for_pause: bool
    may_send_secrets: bool
