"""One thing that the player is told."""

from dataclasses import dataclass

from voicegame_audio.speech import Priority as Priority
from voicegame_audio.voices.base import Persona as Persona


@dataclass(frozen=True)
class Line:
    text: str
    buffer: str = ""  # The history that keeps it: narrator, votes, chat, private or none.
    priority: Priority = Priority.ANSWER
    cue: str = ""  # A short sound to play first.
    topic: str = ""  # Lets it be dropped unspoken once it is out of date.
    in_menu: bool = False  # A screen that draws the menu need not print it.
    cover: str | None = None  # Makes it a secret, and is what a shared room hears instead. It may be empty.
    quote: str = ""  # The end of the text, which is another player's own words.
    persona: Persona | None = None  # Whose voice reads those.
    is_caption: bool = False  # Those who can have heard it already.

    @property
    def is_private(self) -> bool:
        """An answer may be to any question, so it counts."""
        return self.cover is not None or self.buffer == "private" or self.priority == Priority.ANSWER
