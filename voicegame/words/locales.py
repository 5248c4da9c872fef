"""Where the words are."""

from functools import cache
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
