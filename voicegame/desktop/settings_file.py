"""`settings.toml`, which keeps the settings from one run to the next."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import platformdirs

from voicegame.client.files import write_atomically
from voicegame.client.settings.model import Settings
from voicegame.client.settings.parsing import LoadedSettings, Problem, edited, read_settings
from voicegame.words.decoding import decode

MAX_FILE_BYTES = 16384
MAX_FILE_LINES = 300


def home() -> Path:
    """The folder of everything that is kept for the player."""
    return Path(
        os.environ.get("VOICEGAME_HOME") or platformdirs.user_config_dir("voicegame", appauthor=False)
    )


def is_accessible_requested() -> bool:
    """Whether `ACCESSIBLE` is set, which asks terminal programs to suit a screen reader."""
    return os.environ.get("ACCESSIBLE", "").lower() not in ("", "0", "false")


class SettingsFile:
    def __init__(self, path: Path) -> None:
        self.path = path

    def load(self, defaults: Settings) -> LoadedSettings:
        try:
            return read_settings(self._text(), defaults)
        except (OSError, ValueError):
            return LoadedSettings(
                defaults, frozenset(), (Problem("settings-unreadable", {"file": str(self.path)}),)
            )

    def save(self, changes: Mapping[str, Any]) -> None:
        """Rewrites only these keys. Raises `OSError`, or `ValueError` if the file cannot be read."""
        write_atomically(self.path, edited(self._text(), changes))

    def _text(self) -> str:
        if not self.path.exists():
            return ""
        with self.path.open("rb") as file:
            data = file.read(MAX_FILE_BYTES + 1)
        if len(data) > MAX_FILE_BYTES or (text := decode(data)).count("\n") > MAX_FILE_LINES:
            raise ValueError(self.path)
        return text
