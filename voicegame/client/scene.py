"""What can be typed or said at one moment. It is plain data, since it goes to the recogniser's process."""

from collections.abc import Sequence
from dataclasses import dataclass

from voicegame.client.intent import POLL_ANSWERS, ROOM_ACTIONS, Intent
from voicegame.client.menu import Dictation
from voicegame.protocol.actions import QUESTIONS
from voicegame.protocol.messages import Choice, Player
from voicegame.words.folding import unvowelled
from voicegame.words.grammar import Grammar, grammar

# These need no offer from the server, but are no less a move.
_FREE_MOVES = (
    *POLL_ANSWERS.values(),
    "kick",
    "mute",
    "block",
    "let-in",
    "turn-away",
    "hand-over",
    *ROOM_ACTIONS,
)


@dataclass(frozen=True)
class Context:
    """All that decides what a line means."""

    language: str
    players: Sequence[Player] = ()
    seat: int = 0
    choices: Sequence[Choice] = ()
    focus: Sequence[Intent] = ()  # What the open submenu or question offers.
    is_question: bool = False
    numbers: Sequence[int] = ()  # Those that the open menu has given to its items.
    free_actions: Sequence[str] = ()  # Those that need no choice from the server.
    rules: str = ""  # The game whose own words are understood too.

    @property
    def grammar(self) -> Grammar:
        return grammar(self.language, self.rules)

    @property
    def names(self) -> dict[int, str]:
        """Each player's name as it is said, by seat."""
        return {seat: unvowelled(each.name(self.language)) for seat, each in enumerate(self.players, 1)}

    @property
    def spellings(self) -> list[list[str]]:
        """Each player's names in every script."""
        return [list(player.names.values()) for player in self.players]

    @property
    def actions(self) -> list[str]:
        return [*(choice.action for choice in self.choices), *self.free_actions]

    @property
    def possible_actions(self) -> list[str]:
        """`actions`, with those of the open menu."""
        return [*self.actions, *(each.action for each in self.focus)]

    def may_be_asked(self, intent: Intent) -> bool:
        """Whether it still stands when put as a question, which a move, an accusation or a yes never does."""
        return bool(intent.text) or intent.action in QUESTIONS or self.is_harmless(intent)

    def is_harmless(self, intent: Intent) -> bool:
        """Whether it touches nobody else, so that a slip in it can be forgiven without a question."""
        return intent.action in self.free_actions and intent.action not in _FREE_MOVES

    def allows(self, intent: Intent) -> bool:
        return (
            intent in self.focus
            or intent.action in self.free_actions
            or any(map(intent.fulfils, self.choices))
        )


@dataclass(frozen=True)
class Scene:
    """A context, with what the recogniser needs beside it."""

    context: Context
    labels: tuple[tuple[str, Intent], ...] = ()  # The ways to say the open menu's items.
    numbers: tuple[int, ...] = ()  # Those that the open menu takes.
    dictation: Dictation = ""
    interruptions: Sequence[str] = ()  # The actions that are still commands during dictation.
    other_languages: tuple[str, ...] = ()  # Until the player has chosen one.
    is_invited: bool = False  # Whatever is said is meant for the game, since a key comes first.
    is_caption: bool = False  # Nothing is a command, and every word is wanted.
