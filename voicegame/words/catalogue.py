"""One language's Fluent messages. Each is parsed when it is first needed: all of them would take a second."""

import re
from typing import Any

from fluent.runtime import FluentBundle, FluentResource
from fluent.runtime.resolver import Message

from voicegame.words import locales

_ENTRY = re.compile(r"^([a-zA-Z][\w-]*) *=.*(?:\n+[ }].*)*", re.MULTILINE)
_REFERENCE = re.compile(r"\{\s*([a-z][\w-]*)")


class Catalogue(FluentBundle):
    def __init__(self, language: str, functions: dict[str, Any]) -> None:
        # Isolation marks change how voices pronounce a word.
        super().__init__([language], functions=functions, use_isolating=False)
        texts = (
            path.read_text(encoding="utf-8") for path in sorted((locales.folder() / language).glob("*.ftl"))
        )
        self._unparsed = {entry[1]: entry[0] for text in texts for entry in _ENTRY.finditer(text)}

    def has_message(self, message_id: str) -> bool:
        return message_id in self._unparsed or super().has_message(message_id)

    def get_message(self, message_id: str) -> Message:
        self._parse(message_id)
        return super().get_message(message_id)

    def _parse(self, message_id: str) -> None:
        if source := self._unparsed.pop(message_id, None):
            self.add_resource(FluentResource(source))
            for reference in _REFERENCE.findall(source):
                self._parse(reference)
