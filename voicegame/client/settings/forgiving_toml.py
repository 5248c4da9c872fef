"""Reads and edits TOML that people have edited, keeping every line that it cannot understand."""

import codecs
import re
import tomllib
from typing import Any

_SET_ASIDE = "#\ue000"  # Turns a bad line into a comment until the text is written back.
_QUOTES = str.maketrans("“”«»‘’،\u00a0", '""""' + "'', ", "\u200e\u200f")


def decode(data: bytes) -> str:
    """Raises `UnicodeError`. Notepad writes UTF-16, byte order marks and CRLF."""
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return re.sub(r"\r\n?", "\n", data.decode("utf-16" if is_utf16 else "utf-8-sig"))


def key_name(key: str) -> str:
    return key.strip().lower().replace("-", "_")


class Document:
    def __init__(self, text: str) -> None:
        self.bad_lines: list[int] = []
        self._lines = text.split("\n")
        while (index := self._first_error()) is not None:
            line = self._lines[index]
            mended = _mend(line)
            if mended == line or not _is_toml(mended):
                self.bad_lines.append(index + 1)
                mended = _SET_ASIDE + line
            self._lines[index] = mended

    def values(self) -> dict[str, Any]:
        return {key_name(key): value for key, value in tomllib.loads(self._text).items()}

    def line_of(self, key: str) -> int:
        starts = (re.split(r"[=.\]]", line.lstrip("[ \t"))[0].strip("\"' \t") for line in self._lines)
        return next((number for number, start in enumerate(starts, 1) if key_name(start) == key), 1)

    def with_changes(self, changes: dict[str, Any]) -> str:
        import tomlkit  # Slow to import, and not needed before the first word.

        document = tomlkit.parse(self._text)
        as_written = {key_name(key): key for key in document}
        for key, value in changes.items():
            document[as_written.get(key, key)] = value
        return document.as_string().replace(_SET_ASIDE, "")

    @property
    def _text(self) -> str:
        # A control character is an error even in a comment.
        return "\n".join(re.sub(r"[\x00-\x08\x0b-\x1f\x7f]", "\ufffd", line) for line in self._lines)

    def _first_error(self) -> int | None:
        """The line on which the first statement that does not parse begins."""
        if _is_toml(self._text):
            return None
        lines = self._text.split("\n")
        return next(count for count in range(len(lines) - 1, -1, -1) if _is_toml("\n".join(lines[:count])))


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
