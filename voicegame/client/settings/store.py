"""The settings in force, and `settings.toml`, which keeps them from one run to the next."""

import os
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import platformdirs

from voicegame.client.files import write_atomically
from voicegame.client.settings.forgiving_toml import Document, decode, key_name
from voicegame.client.settings.model import Settings
from voicegame.words.folding import ascii_digits, plain

FORMAT_VERSION = 1
MAX_FILE_BYTES = 16384
MAX_FILE_LINES = 300
_AS_TYPED = ("name_", "output_")
_OUR_NAMES = ("auto", "espeak", "system", "onecore", "small", "base")


class Problem(NamedTuple):
    """Something to tell the player: a message's id, and its values."""

    message: str
    values: dict[str, str | int]


def home() -> Path:
    return Path(
        os.environ.get("VOICEGAME_HOME") or platformdirs.user_config_dir("voicegame", appauthor=False)
    )


def is_accessible_requested() -> bool:
    """Other terminal programs read this variable too."""
    return os.environ.get("ACCESSIBLE", "").lower() not in ("", "0", "false")


class SettingsStore:
    def __init__(self, path: Path, defaults: Settings) -> None:
        self.path = path
        self.current = defaults
        self.answered: set[str] = set()  # What the file or an option has settled.
        self.problems: list[Problem] = []
        self.watchers: list[Callable[[], None]] = []
        try:
            self._take(self._read())
        except (OSError, ValueError):
            self.problems.append(Problem("settings-unreadable", {"file": str(path)}))

    def override(self, **changes: Any) -> None:
        """For this run only."""
        self.current = msgspec.structs.replace(self.current, **changes)
        self.answered.update(changes)
        for watcher in self.watchers:
            watcher()

    def change(self, **changes: Any) -> bool:
        """Only these keys are rewritten. Returns whether they could be saved."""
        self.override(**changes)
        try:
            document = self._read()
            version = {} if "version" in document.values() else {"version": FORMAT_VERSION}
            write_atomically(self.path, document.with_changes({**version, **changes}))
        except (OSError, ValueError):
            return False
        return True

    def _read(self) -> Document:
        if not self.path.exists():
            return Document("")
        with self.path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
        if len(data) > MAX_FILE_BYTES or (text := decode(data)).count("\n") > MAX_FILE_LINES:
            raise ValueError(self.path)
        return Document(text)

    def _take(self, document: Document) -> None:
        self.problems += [Problem("settings-bad-line", {"line": line}) for line in document.bad_lines]
        for key, value in document.values().items():
            where: dict[str, str | int] = {"line": document.line_of(key), "setting": key}
            if key == "version":
                if _tidy(value) not in (FORMAT_VERSION, str(FORMAT_VERSION)):
                    self.problems.append(Problem("settings-version", where))
            elif key not in Settings.__struct_fields__:
                self.problems.append(Problem("settings-unknown", where))
            elif key == "keys" and isinstance(value, dict):
                for action, pressed in _tidy(value).items():
                    self._adopt(key, {**self.current.keys, action: pressed}, document.line_of(action, key))
            else:
                # A voice or a model may be a path or a system's own name, where the letter case matters.
                is_free_text = key.startswith(_AS_TYPED) or (
                    key.startswith(("voice_", "speech_model")) and _tidy(value) not in _OUR_NAMES
                )
                self._adopt(
                    key,
                    plain(value) if is_free_text and isinstance(value, str) else _tidy(value),
                    document.line_of(key),
                )

    def _adopt(self, key: str, value: Any, line: int) -> None:
        try:
            self.current = msgspec.convert(
                {**msgspec.structs.asdict(self.current), key: value}, Settings, strict=False
            )
            self.answered.add(key)
        except msgspec.ValidationError:
            self.problems.append(Problem("settings-bad-value", {"line": line, "setting": key}))


def _tidy(value: Any) -> Any:
    match value:
        case str():
            return ascii_digits(unicodedata.normalize("NFKC", plain(value)).lower())
        case list():
            return list(map(_tidy, value))
        case dict():
            return {key_name(key): _tidy(each) for key, each in value.items()}
    return value
