"""Where the words are."""

from functools import cache, reduce
from pathlib import Path
from typing import Any

import yaml

_PACKAGE = Path(__file__).resolve().parent.parent
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


@cache
def folder() -> Path:
    """Beside the package in a checkout, and inside it once installed."""
    installed = _PACKAGE / "locales"
    return installed if installed.is_dir() else _PACKAGE.parent / "locales"


@cache
def languages() -> tuple[str, ...]:
    return tuple(sorted(path.name for path in folder().iterdir() if path.is_dir()))


def read_yaml(*path: str) -> Any:
    return yaml.load(folder().joinpath(*path).read_text(encoding="utf-8"), _LOADER)


def commands(language: str) -> dict[str, Any]:
    """All the files of a language's `commands` folder, as one."""
    names = sorted(path.name for path in (folder() / language / "commands").glob("*.yaml"))
    merged: dict[str, Any] = reduce(_merged, (read_yaml(language, "commands", name) for name in names))
    return merged


def _merged(one: Any, other: Any) -> Any:
    if isinstance(one, list):
        return one + other
    return one | {key: _merged(one[key], value) if key in one else value for key, value in other.items()}
