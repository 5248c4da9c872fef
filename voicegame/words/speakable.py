"""Makes a person's own words fit to be spoken: emoji get names, and the time to say them is bounded."""

import unicodedata
from itertools import accumulate, takewhile

from voicegame.words.phrasebook import Phrasebook

# In seconds at `USUAL_RATE`, and on the slow side. A digit stands for a word or two, and so does a sign.
USUAL_RATE = 190
_LATIN, _OTHER_LETTER, _DIGIT, _SIGN, _PAUSE = 0.065, 0.1, 0.7, 0.6, 0.25
_PAUSES = {*".,!?:;'’\"()-", "\u060c", "\u061b", "\u061f"}


def with_emoji_named(text: str, words: Phrasebook) -> str:
    """Each emoji is announced as one, since its name alone could be taken for an answer."""
    if text.isascii() or all(unicodedata.category(char) != "So" for char in text):
        return text
    import emoji  # Its tables take a while to load, and most evenings never need them.

    language = words.language if words.language in emoji.LANGUAGES else "en"
    emoji.config.load_language(language)

    def name(_: str, data: dict[str, str]) -> str:
        code = data.get(language, data.get("en", ""))
        return f" {words('emoji', name=code.strip(':').replace('_', ' '))} "

    return " ".join(emoji.replace_emoji(text, name).split())


def seconds_to_say(text: str, rate: int) -> float:
    return sum(map(_seconds, text)) * USUAL_RATE / rate


def clipped(text: str, seconds: float, rate: int) -> str:
    """As much as can be said in that time, in whole words if there is more than one."""
    most = seconds * rate / USUAL_RATE
    length = len(list(takewhile(lambda total: total <= most, accumulate(map(_seconds, text)))))
    return text if length == len(text) else text[: length + 1].rpartition(" ")[0] or text[:length]


def _seconds(char: str) -> float:
    if char.isdecimal():
        return _DIGIT
    if char.isalpha() or char == " ":
        return _LATIN if char.isascii() else _OTHER_LETTER
    if unicodedata.combining(char):
        return 0
    return _PAUSE if char in _PAUSES else _SIGN
