"""Reads and edits TOML that people have edited, keeping every line that it cannot understand."""

import re
import tomllib
from collections.abc import MutableMapping
from typing import Any

_SET_ASIDE = "#\ue000"  # A comment that stands in for a bad line until the text is written back.
# In double quotes, its single backslashes would be escapes.
_WINDOWS_PATH = re.compile(r'"([A-Za-z]:\\(?!\\)[^"\']*)"')
_QUOTES = str.maketrans("“”«»‘’،\u00a0", '""""' + "'', ", "\u200e\u200f")


def normalised_key(key: str) -> str:
    return key.strip().lower().replace("-", "_")


class Document:
    def __init__(self, text: str) -> None:
        self.bad_lines: dict[int, str] = {}  # By number.
        self._lines = [_WINDOWS_PATH.sub(r"'\1'", line) for line in text.split("\n")]
        while (index := self._first_error()) is not None:
            line = self._lines[index]
            mended = _mend(line)
            if mended == line or not _is_toml(mended):
                self.bad_lines[index + 1] = line
                mended = f"{_SET_ASIDE}{index + 1}"
            self._lines[index] = mended

    def values(self) -> dict[str, Any]:
        return {normalised_key(key): value for key, value in tomllib.loads(self._text).items()}

    def line_of(self, *keys: str) -> int:
        """The line of the first of these keys that begins one."""
        starts = [
            normalised_key(re.split(r"[=.\]]", line.lstrip("[ \t"))[0].strip("\"' \t"))
            for line in self._lines
        ]
        return next((starts.index(key) + 1 for key in keys if key in starts), 1)

    def with_changes(self, changes: dict[str, Any]) -> str:
        import tomlkit  # Slow to import, and not needed before the first word.

        document = tomlkit.parse(self._text)
        _merge(document, changes)
        return re.sub(
            f"{_SET_ASIDE}([0-9]+)", lambda mark: self.bad_lines.get(int(mark[1]), ""), document.as_string()
        )

    @property
    def _text(self) -> str:
        return "\n".join(self._lines)

    def _first_error(self) -> int | None:
        """The line on which the first statement that does not parse begins."""
        if _is_toml(self._text):
            return None
        lines = self._text.split("\n")
        return next(count for count in range(len(lines) - 1, -1, -1) if _is_toml("\n".join(lines[:count])))


def _merge(table: MutableMapping[str, Any], changes: dict[str, Any]) -> None:
    """Key by key, so that a table keeps its comments and its other lines."""
    as_written = {normalised_key(key): key for key in table}
    for name, value in changes.items():
        key = as_written.get(normalised_key(name), name)
        if isinstance(value, dict) and isinstance(table.get(key), MutableMapping):
            _merge(table[key], value)
        else:
            table[key] = value


def _is_toml(text: str) -> bool:
    try:
        tomllib.loads(text)
    except (ValueError, RecursionError):
        return False
    return True


def _mend(line: str) -> str:
    """Straighten quotes, and quote a bare value such as `True` or `٢٠٠`."""
    line = line.translate(_QUOTES)
    bare = re.fullmatch(r"""([^=]+=\s*)([^"'\[{#]*[^"'\[{#\s])(\s*(?:#.*)?)""", line)
    return f"{bare[1]}'{bare[2]}'{bare[3]}" if bare and not _is_toml(line) else line
