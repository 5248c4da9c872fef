"""One thing that the player is told."""

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple


class Priority(IntEnum):
    ANSWER = 0
    NEWS = 1
    TALK = 2


class Persona(NamedTuple):
    """Whose voice reads a player's words."""

    is_female: bool
    number: int  # Counted from 0 among those of one gender.


@dataclass(frozen=True)
class Privacy:
    is_secret: bool
    cover: str = ""  # What a shared room hears instead of the secret.


PUBLIC = Privacy(is_secret=False)


def secret(cover: str = "") -> Privacy:
    return Privacy(is_secret=True, cover=cover)


@dataclass(frozen=True)
class Line:
    text: str
    buffer: str = ""  # The history that keeps it: narrator, votes, chat, private or none.
    priority: Priority = Priority.ANSWER
    cue: str = ""  # A short sound to play first.
    topic: str = ""  # Lets it be dropped unspoken once it is out of date.
    in_menu: bool = False  # A screen that draws the menu need not print it.
    privacy: Privacy = PUBLIC
    quote: str = ""  # The end of the text, which is another player's own words.
    persona: Persona | None = None
    speaker: str = ""  # The name of the person who chose those words, unless that is the listener.
    account: int = 0  # Whose share of the listener's time it takes.
    is_caption: bool = False  # Those who hear voice chat have heard it already.
    may_hold_secret: bool = False  # For some roles. A screen covers it for all, or the cover would tell.

    @property
    def is_kept_from_microphone(self) -> bool:
        """Secrets are kept from voice chat, and so is every answer, since its question may be about one."""
        return self.privacy.is_secret or self.buffer == "private" or self.priority == Priority.ANSWER
