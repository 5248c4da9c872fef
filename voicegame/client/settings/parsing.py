"""Reads settings from the text of `settings.toml`, and writes changes into that text."""

import unicodedata
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

import msgspec

from voicegame.client.settings.forgiving_toml import Document, normalised_key
from voicegame.client.settings.model import Settings, file_keys
from voicegame.words.folding import ascii_digits, plain

MAX_SETTINGS_BYTES = 16384
MAX_SETTINGS_LINES = 300
FORMAT_VERSION = 1
_KEPT_AS_TYPED = ("name_", "output_")
_BUILT_IN_NAMES = ("auto", "espeak", "system", "onecore", "small", "base")


class Problem(NamedTuple):
    """Something to tell the player: a message's id, and its values."""

    message: str
    values: dict[str, str | int]


class LoadedSettings(NamedTuple):
    settings: Settings
    answered: frozenset[str]  # The keys that the text gave a good value.
    problems: tuple[Problem, ...]


def read_settings(text: str, defaults: Settings) -> LoadedSettings:
    """A wrong line becomes a problem, and the other lines still count."""
    document, settings, answered = Document(text), defaults, set()
    problems = [Problem("settings-bad-line", {"line": line}) for line in document.bad_lines]
    known = {normalised_key(key): key for key in file_keys()}
    for key, written in document.values().items():
        where: dict[str, str | int] = {"line": document.line_of(key), "setting": key}
        if key == "version":
            if _normalised(written) not in (FORMAT_VERSION, str(FORMAT_VERSION)):
                problems.append(Problem("settings-version", where))
        elif key not in known:
            problems.append(Problem("settings-unknown", where))
        else:
            for line, value in _entries(document, key, written):
                whole = settings.keys | value if key == "keys" and isinstance(value, dict) else value
                try:
                    settings = settings.converted(known[key], whole)
                    answered.add(known[key])
                except msgspec.ValidationError:
                    problems.append(Problem("settings-bad-value", {**where, "line": line}))
    return LoadedSettings(settings, frozenset(answered), tuple(problems))


def edited(text: str, changes: Mapping[str, Any]) -> str:
    """The text with only these keys rewritten. Comments and wrong lines stay."""
    document = Document(text)
    version = {} if "version" in document.values() else {"version": FORMAT_VERSION}
    return document.with_changes({**version, **changes})


def _entries(document: Document, key: str, written: Any) -> Iterator[tuple[int, Any]]:
    """A setting's line and value. The table of keys gives one for each action, to be judged alone."""
    if key == "keys" and isinstance(written, dict):
        for action, pressed in _normalised(written).items():
            yield document.line_of(action, key), {action: pressed}
        return
    # A voice or a model may be a path or a system's own name, where the letter case matters.
    is_free_text = key.startswith(_KEPT_AS_TYPED) or (
        key.startswith(("voice_", "speech_model")) and _normalised(written) not in _BUILT_IN_NAMES
    )
    yield (
        document.line_of(key),
        plain(written) if is_free_text and isinstance(written, str) else _normalised(written),
    )


def _normalised(value: Any) -> Any:
    """A value in lower case, with ASCII digits."""
    match value:
        case str():
            return ascii_digits(unicodedata.normalize("NFKC", plain(value)).lower())
        case list():
            return list(map(_normalised, value))
        case dict():
            return {normalised_key(key): _normalised(each) for key, each in value.items()}
    return value
