"""Notices, in a form that each client can tell."""

from voicegame.protocol import messages as wire
from voicegame.words import locales
from voicegame.words.phrasebook import Phrasebook


def as_chat(notice: wire.Notice, first_language: str) -> wire.Said | None:
    """A client of revision 0 knows no notices, and does not tell us its language. So it gets those that it
    cannot do without as a line from the narrator, in every language."""
    books = [
        Phrasebook(code) for code in sorted(locales.languages(), key=lambda code: code != first_language)
    ]
    key = "-".join(filter(None, ["spelled-out", notice.reason, str(notice.details.get("action", ""))]))
    if not books[0].has(key):
        return None
    narrator = wire.Player({words.language: words("narrator-name") for words in books}, "male", bot=True)
    return wire.Said(narrator, " ".join(words(key, **notice.details) for words in books))
