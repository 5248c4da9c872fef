"""Work that a front end does for the core, and then answers: files, downloads and hosting.

Files are named from the player's own folder, such as `games/1234.json`.
"""

from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import Struct

from voicegame.protocol.messages import Arg

Result = TypeVar("Result")
OWN_VOICE_FILE = "own-voice.npz"


class Job(Struct, Generic[Result], frozen=True):
    pass


class Failure(Struct, frozen=True):
    reason: str
    details: dict[str, Arg]


class StoredFile(NamedTuple):
    place: str  # As the player would look for it.
    data: bytes | None  # None if there is no such file. One that cannot be read is empty.


class Hosted(NamedTuple):
    url: str
    addresses: tuple[str, ...]  # As others would type them.
    tunnel: str = ""  # The URL at which anybody reaches it, if there is one.


class LoadFile(Job[StoredFile], frozen=True):
    name: str


class LoadFolder(Job[list[bytes]], frozen=True):
    name: str


class SaveFile(Job[Failure | None], frozen=True):
    """A failure's details have the `file` and its `folder`."""

    name: str
    text: str
    is_private: bool = False
    keeps_old: bool = False  # The file that is there is first given another name.


class ExportFile(Job[Failure | str], frozen=True):
    """Saves it among the player's documents, and tells where."""

    name: str
    text: str


class SaveSettings(Job[Failure | None], frozen=True):
    changes: dict[str, Any]


class ListVoices(Job[list[str]], frozen=True):
    """The player's own voice files, and the system's voices."""

    language: str


class DownloadVoice(Job[Failure | None], frozen=True):
    name: str


class DownloadModel(Job[Failure | None], frozen=True):
    name: str


class ConvertModel(Job[Failure | None], frozen=True):
    name: str


class LearnUtterance(Job[Failure | None], frozen=True):
    """Keeps the sound of a recent utterance as a take of this phrase."""

    utterance: int
    language: str
    phrase: str  # As it would be typed.
    replaces: bool = False  # The phrase's earlier takes.


class ForgetVoice(Job[Failure | None], frozen=True):
    pass


class HostServer(Job[Failure | Hosted], frozen=True):
    """It takes the place of any that is running. With a tunnel, `TunnelChanged` may follow."""

    anywhere: bool = False


class CopyText(Job[Failure | None], frozen=True):
    text: str


class ShareLink(Job[Failure | None], frozen=True):
    link: str
    text: str
