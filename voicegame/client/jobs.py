"""Work that a front end does for the core, and then answers: files, downloads and hosting.

Files are named from the player's own folder, such as `games/1234.json`.
"""

from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

from voicegame.protocol.messages import Arg

Result = TypeVar("Result")


class Job(Generic[Result]):
    pass


@dataclass(frozen=True)
class Failure:
    reason: str
    details: dict[str, Arg]


class StoredFile(NamedTuple):
    place: str  # As the player would look for it.
    data: bytes | None  # None if there is no such file. One that cannot be read is empty.


class Hosted(NamedTuple):
    url: str
    addresses: tuple[str, ...]  # As others would type them.


@dataclass(frozen=True)
class LoadFile(Job[StoredFile]):
    name: str


@dataclass(frozen=True)
class LoadFolder(Job[list[bytes]]):
    name: str


@dataclass(frozen=True)
class SaveFile(Job[Failure | None]):
    """A failure's details have the `file` and its `folder`."""

    name: str
    text: str
    is_private: bool = False
    keeps_old: bool = False  # The file that is there is first given another name.


@dataclass(frozen=True)
class ExportFile(Job[Failure | str]):
    """Saves it among the player's documents, and tells where."""

    name: str
    text: str


@dataclass(frozen=True)
class SaveSettings(Job[Failure | None]):
    changes: dict[str, Any]


@dataclass(frozen=True)
class ListVoices(Job[list[str]]):
    """The player's own voice files, and the system's voices."""

    language: str


@dataclass(frozen=True)
class DownloadVoice(Job[Failure | None]):
    name: str


@dataclass(frozen=True)
class DownloadModel(Job[Failure | None]):
    name: str


@dataclass(frozen=True)
class ConvertModel(Job[Failure | None]):
    name: str


@dataclass(frozen=True)
class HostServer(Job[Failure | Hosted]):
    pass
