"""One language's Fluent messages. Each is parsed when it is first needed: all of them would take a second."""

import re
from typing import Any

from fluent.runtime import FluentBundle
from fluent.runtime.resolver import Message
from fluent.syntax import FluentParser
from fluent.syntax.ast import Resource

from voicegame.words import locales

# In valid Fluent, only a message or a term begins a line like this. The parser finds where it ends.
_ENTRY_START = re.compile(r"^(-?[a-zA-Z][\w-]*) *=", re.MULTILINE)
_PARSER = FluentParser(with_spans=False)


class LazyBundle(FluentBundle):
    def __init__(self, language: str, functions: dict[str, Any]) -> None:
        # A language that Babel does not know takes the default's plurals.
        # Isolation marks would change how voices pronounce a word.
        super().__init__([language, locales.DEFAULT_LANGUAGE], functions=functions, use_isolating=False)
        paths = sorted((locales.folder() / language).glob("*.ftl"))
        self._source = "\n".join(path.read_text(encoding="utf-8-sig") for path in paths)
        self._starts = {entry[1]: entry.start() for entry in _ENTRY_START.finditer(self._source)}
        self._parsed: set[str] = set()

    def has_message(self, message_id: str) -> bool:
        return message_id in self._starts

    def _lookup(self, entry_id: str, term: bool = False) -> Message:
        """Fluent fetches every message and term through this, those that a message quotes too."""
        name = f"-{entry_id}" if term else entry_id
        if name not in self._parsed:
            self.add_resource(Resource([_PARSER.parse_entry(self._source[self._starts[name] :])]))
            self._parsed.add(name)
        return super()._lookup(entry_id, term)
