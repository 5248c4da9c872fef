"""Finds the languages, each a folder of `locales/`, and reads their data files."""

import os
from functools import cache, reduce
from pathlib import Path
from typing import Any, Literal

import msgspec
import yaml

DEFAULT_LANGUAGE = "en"
FOLDER_VARIABLE = "VOICEGAME_LOCALES"
_PACKAGE = Path(__file__).resolve().parent.parent
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


class LocaleError(Exception):
    """A language's data file is missing or wrong. The message names the file and the cause."""


class Folding(msgspec.Struct, frozen=True, rename="kebab", forbid_unknown_fields=True):
    """The differences of spelling that do not count when words are compared."""

    same_letters: dict[str, str] = {}
    ignored: str = ""


class LanguageSpec(msgspec.Struct, frozen=True, rename="kebab", forbid_unknown_fields=True):
    """A folder's `language.yaml`."""

    script: str  # As Unicode calls it in the names of its letters. Several have spaces between them.
    direction: Literal["ltr", "rtl"]
    espeak: str
    whisper: str
    other_scripts: dict[str, str] = {}  # The language whose voice reads each.
    folding: Folding = Folding()
    keyboard: str = ""  # What its layout has on each key of `layouts.QWERTY`, with spaces between.
    natural_voices: dict[str, int] = {}  # Piper's names, with megabytes. The first is offered to newcomers.


@cache
def folder() -> Path:
    """The locales: where the variable says, or else beside the package, or inside it once installed."""
    if chosen := os.environ.get(FOLDER_VARIABLE):
        return Path(chosen)
    installed = _PACKAGE / "locales"
    return installed if installed.is_dir() else _PACKAGE.parent / "locales"


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(path.parent.name for path in folder().glob("*/language.yaml")))


def default_first() -> list[str]:
    """The languages in the order that settles a tie between them."""
    return sorted(languages(), key=lambda code: code != DEFAULT_LANGUAGE)


@cache
def language(code: str) -> LanguageSpec:
    try:
        return msgspec.convert(
            {"espeak": code, "whisper": code, **read_yaml(code, "language.yaml")}, LanguageSpec
        )
    except (TypeError, msgspec.ValidationError) as error:
        raise LocaleError(f"{folder() / code / 'language.yaml'}: {error}") from error


def read_yaml(*path: str) -> Any:
    file = folder().joinpath(*path)
    try:
        return yaml.load(file.read_bytes(), _LOADER)
    except (OSError, yaml.YAMLError) as error:
        raise LocaleError(f"{file}: {error}") from error


def commands(code: str) -> dict[str, Any]:
    """All the files of a language's `commands` folder, as one."""
    names = sorted(path.name for path in (folder() / code / "commands").glob("*.yaml"))
    merged: dict[str, Any] = reduce(_merged, (read_yaml(code, "commands", name) for name in names))
    return merged


def cues(code: str, purpose: str) -> dict[str, Any]:
    """The shared cues of a language, with those for chat or for commands."""
    merged: dict[str, Any] = _merged(
        *(read_yaml(code, "cues", f"{name}.yaml") for name in ("shared", purpose))
    )
    return merged


def _merged(one: Any, other: Any) -> Any:
    if isinstance(one, str):
        return f"{one.strip()}, {other}"
    if isinstance(one, list):
        return one + other
    return one | {key: _merged(one[key], value) if key in one else value for key, value in other.items()}
