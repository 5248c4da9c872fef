"""Everything that a front end can tell the core."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from msgspec import Struct

from voicegame.client.effects import Destination
from voicegame.client.intent import Understood
from voicegame.client.settings.model import Speech
from voicegame.protocol import messages as wire
from voicegame.words.phrasebook import Value

HOPELESS = ("banned", "version", "redirect-unsafe")  # After these refusals, nobody tries to connect again.


class Moment(NamedTuple):
    """What the player is answering. Words that were begun at another moment may be late."""

    phase_id: str
    menu: int  # Each opening of a menu has its own number.


class Input(Struct, frozen=True):
    pass


Post = Callable[[Input], None]  # How a front end's parts send one.


class ArrivalPlan(NamedTuple):
    """What to do on reaching a server."""

    request: wire.Entrance | None = None
    name: str = ""
    sign_in: bool = False
    register: bool = False
    password: str | None = None  # None asks for one.
    quits_on_failure: bool = False
    invites: bool = False  # The room's invitation is given at once.


class Visit(NamedTuple):
    urls: tuple[str, ...]
    plan: ArrivalPlan = ArrivalPlan()


StartAt = Literal["menu", "practice", "saved-game"] | Visit


class Started(Input, frozen=True):
    at: StartAt = "menu"
    may_download: bool = False  # The speech model may be fetched without asking.


class Stopped(Input, frozen=True):
    """The program must end, without asking."""

    exit_code: int = 0
    is_urgent: bool = False  # Not even last words are waited for.


class PlayerLeft(Input, frozen=True):
    """Their phone has locked, or the like."""


class TimerRang(Input, frozen=True):
    pass


class JobProgressed(Input, frozen=True):
    job: int
    percent: int


class JobFinished(Input, frozen=True):
    job: int
    result: object


class Trouble(Input, frozen=True):
    """Something that the player should be warned of, by its message's id."""

    message: str
    values: dict[str, Value] = {}


class KeyboardInput(Input, frozen=True):
    """From the keys or the buttons, or the line that is typed."""


class KeyPressed(KeyboardInput, frozen=True):
    action: str


class KeyTouched(KeyboardInput, frozen=True):
    """Any key at all, before whatever it does. A screen reader falls silent at each one."""


class ItemTapped(KeyboardInput, frozen=True):
    """A button was pressed, which had been drawn at that moment."""

    label: str
    drawn: Moment


class ButtonReached(KeyboardInput, frozen=True):
    """The keyboard's focus has come to it."""

    label: str


class ScreenRedrawn(KeyboardInput, frozen=True):
    """The player has lost their place, as when a page is loaded again."""


class SpeechChosen(KeyboardInput, frozen=True):
    """The answer to `Overview.asks_speech`."""

    way: Speech


class LineTyped(KeyboardInput, frozen=True):
    text: str
    begun: Moment | None = None  # When its first character was typed.


class LineEdited(KeyboardInput, frozen=True):
    """What the line editor has done, for those who cannot see it. The text is a character or the line."""

    edit: Literal[
        "begun",  # The line has grown, and is still short enough to be a jump in a menu.
        "character",
        "password-character",
        "recalled",
        "completed",
        "cleared",
        "too-long",
        "password-dropped",
    ]
    text: str = ""


class SoundInput(Input, frozen=True):
    """From the speaker, the voices or a screen reader."""


class SayEnded(SoundInput, frozen=True):
    say: int
    doubt_seconds: float = 0  # A screen reader may really be speaking for this much longer.


class PassageNotRead(SoundInput, frozen=True):
    """In place of `SayEnded`: the screen reader is away, or left before the end."""

    say: int
    text: str


class SoundChanged(SoundInput, frozen=True):
    can_narrate: bool
    has_screen_reader: bool
    speakers: tuple[str, ...] = ()
    microphones: tuple[str, ...] = ()


class SoundMoved(SoundInput, frozen=True):
    """It may be coming out somewhere else, as when headphones are unplugged."""


class ListeningInput(Input, frozen=True):
    """From the microphone or the recogniser."""


class RecogniserChanged(ListeningInput, frozen=True):
    state: Literal["ready", "stopped", "failed"]


class MicrophoneChanged(ListeningInput, frozen=True):
    trouble: str = ""  # The reason that it cannot be opened, if so.


class UtteranceBegan(ListeningInput, frozen=True):
    utterance: int


class UtterancePaused(ListeningInput, frozen=True):
    """What it means if nothing more follows, which is not known yet."""

    utterance: int
    understood: Understood


class UtteranceEnded(ListeningInput, frozen=True):
    """Only one that was `spoken` is followed by `UtteranceHeard`."""

    utterance: int
    how: Literal["spoken", "echo", "too-long", "dropped"] = "spoken"
    longest_seconds: int = 0


class UtteranceHeard(ListeningInput, frozen=True):
    utterance: int
    understood: Understood
    seconds: float
    is_overlapped: bool = False  # The narrator's echo may have hidden its start.


class ConnectionInput(Input, frozen=True):
    """From the connection to a server other than the one for practice."""


class Route(NamedTuple):
    """The ways to one server."""

    urls: tuple[str, ...]
    url: str = ""  # The one of those that answered.
    other_nodes: tuple[str, ...] = ()


class Connected(ConnectionInput, frozen=True):
    welcome: wire.Welcome
    route: Route


class RouteChanged(ConnectionInput, frozen=True):
    route: Route


class ConnectFailed(ConnectionInput, frozen=True):
    reason: str  # The id of a refusal.
    details: dict[str, wire.Arg] = {}


class ConnectionLost(ConnectionInput, frozen=True):
    is_expected: bool = False  # As after a redirect. It is then no news.


class TunnelChanged(ConnectionInput, frozen=True):
    url: str  # Empty while it is down.


class Received(Input, frozen=True):
    source: Destination
    message: wire.ServerMessage


class VoiceChatInput(Input, frozen=True):
    """From the voice socket, or the uplink that sends the microphone to it."""


class VoiceSocketLost(VoiceChatInput, frozen=True):
    pass


class UplinkOpened(VoiceChatInput, frozen=True):
    pass


class UplinkFailed(VoiceChatInput, frozen=True):
    reason: str


class VoiceHeard(VoiceChatInput, frozen=True):
    """Sent a few times a second while somebody talks."""

    account: int


class Captioned(VoiceChatInput, frozen=True):
    turn: int
    text: str
