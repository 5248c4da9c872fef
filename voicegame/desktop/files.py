"""The player's own folder: settings, known servers and past games. A file is written whole or not at all."""

import os
import time
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import platformdirs

from voicegame.client.jobs import OWN_VOICE_FILE, Failure, SaveFile, StoredFile
from voicegame.client.settings.model import Settings
from voicegame.client.settings.parsing import (
    MAX_SETTINGS_BYTES,
    MAX_SETTINGS_LINES,
    LoadedSettings,
    Problem,
    edited,
    read_settings,
)
from voicegame.words.decoding import decode


def home() -> Path:
    return Path(
        os.environ.get("VOICEGAME_HOME") or platformdirs.user_config_dir("voicegame", appauthor=False)
    )


class PlayerFiles:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._settings = folder / "settings.toml"

    def load_settings(self, defaults: Settings) -> LoadedSettings:
        try:
            return read_settings(self._settings_text(), defaults)
        except (OSError, ValueError):
            problem = Problem("settings-unreadable", {"file": str(self._settings)})
            return LoadedSettings(defaults, frozenset(), (problem,))

    def save_settings(self, changes: Mapping[str, Any]) -> Failure | None:
        """Only these keys are rewritten."""
        try:
            text = edited(self._settings_text(), changes)
        except (OSError, ValueError):
            return _failure(self._settings)
        return write_whole(self._settings, text)

    def load(self, name: str) -> StoredFile:
        path = self.folder / name
        try:
            return StoredFile(str(path), path.read_bytes())
        except FileNotFoundError:
            return StoredFile(str(path), None)
        except OSError:
            return StoredFile(str(path), b"")

    def load_folder(self, name: str) -> list[bytes]:
        return [self.load(f"{name}/{path.name}").data or b"" for path in (self.folder / name).glob("*.json")]

    def save(self, job: SaveFile) -> Failure | None:
        return write_whole(
            self.folder / job.name, job.text, 0o600 if job.is_private else 0o666, keeps_old=job.keeps_old
        )

    def export(self, name: str, text: str) -> Failure | str:
        path = Path(os.environ.get("VOICEGAME_HOME") or platformdirs.user_documents_dir(), name)
        return write_whole(path, text) or str(path)

    def forget_voice(self) -> Failure | None:
        """Also removes any damaged copy that was set aside."""
        path = self.folder / OWN_VOICE_FILE
        try:
            for each in self.folder.glob(f"{path.stem}.*"):
                each.unlink()
        except OSError:
            return _failure(path)
        return None

    def voices(self, language: str) -> list[str]:
        return [str(path) for path in sorted((self.folder / "voices").glob(f"{language}*.onnx"))]

    def _settings_text(self) -> str:
        if not self._settings.exists():
            return ""
        with self._settings.open("rb") as file:
            data = file.read(MAX_SETTINGS_BYTES + 1)
        if len(data) > MAX_SETTINGS_BYTES or (text := decode(data)).count("\n") > MAX_SETTINGS_LINES:
            raise ValueError(self._settings)
        return text


def write_whole(
    path: Path, content: str | bytes, mode: int = 0o666, *, keeps_old: bool = False
) -> Failure | None:
    target = path.resolve()  # A link to the file stays a link.
    draft = target.with_suffix(f".{os.getpid()}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        draft.touch(mode)
        with draft.open("wb") if isinstance(content, bytes) else draft.open("w", encoding="utf-8") as file:
            file.write(content)  # type: ignore[arg-type]
            file.flush()
            os.fsync(file.fileno())
        if keeps_old and target.exists():
            target.replace(target.with_suffix(f".{time.time_ns()}.damaged"))
        draft.replace(target)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        return _failure(path)
    return None


def _failure(path: Path) -> Failure:
    return Failure("unsaved", {"file": str(path), "folder": str(path.parent)})
