"""Modes form a stack, in which each one owns the next. All of a mode's state ends with it."""

from collections.abc import Iterator
from typing import TypeVar

from voicegame.client.intent import Intent
from voicegame.client.menu import Menu
from voicegame.protocol.messages import Choice, Player

M = TypeVar("M", bound="Mode")


class Mode:
    child: "Mode | None" = None

    def stack(self) -> list["Mode"]:
        """This mode and those inside it, the innermost last."""
        return [self, *self.child.stack()] if self.child else [self]

    def find(self, kind: type[M]) -> M | None:
        """The innermost mode of that kind."""
        inner = self.child.find(kind) if self.child else None
        return inner or (self if isinstance(self, kind) else None)

    def enter(self, child: M) -> M:
        self.close_child()
        self.child = child
        return child

    def close_child(self) -> None:
        if child := self.child:
            child.close_child()
            child.close()
        self.child = None

    def menu(self) -> Menu:
        """Its own items. `root_menu.py` adds those of the action table."""
        return Menu("", [])

    def move(self, intent: Intent) -> None:
        """Carry out an action that a server would offer."""

    def question_before(self, intent: Intent) -> str:
        """What the player must agree to before that move is made, if anything."""
        return ""

    def note_action(self, action: str) -> None:
        """The player has just done this."""

    def refresh(self) -> None:
        """Called after every input, to follow the settings and the like."""

    def close(self) -> None:
        """Stop its timers, and let go of what it holds in the front end."""


class TableMode(Mode):
    """A lobby or a game: there are players, and the server offers choices."""

    @property
    def players(self) -> tuple[Player, ...]:
        """Whom a name or a number in a command means."""
        raise NotImplementedError

    @property
    def choices(self) -> tuple[Choice, ...]:
        raise NotImplementedError

    @property
    def step_id(self) -> str:
        """It changes whenever a name that was on its way would come to mean something else."""
        return self.phase_id

    @property
    def phase_id(self) -> str:
        raise NotImplementedError

    @property
    def can_talk_to_table(self) -> bool:
        return any(choice.action == "say" for choice in self.choices)

    def simple_moves(self) -> Iterator[Intent]:
        """The whole moves that are on offer, as far as they can be listed."""
        raise NotImplementedError

    def line(self, intent: Intent) -> str:
        """How to type a move."""
        raise NotImplementedError

    def say_who_is_there(self) -> None:
        raise NotImplementedError
