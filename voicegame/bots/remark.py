"""One thing that was said or done in front of the table, as the bots keep it."""

from typing import NamedTuple

from voicegame.protocol.actions import Arg

NOMINATION = "nomination"  # The action of a `Remark` that started a poll, whatever its game calls that.
_LEANINGS = {"accuse": 1, "reason": 1, NOMINATION: 1, "defend": -1}


class Remark(NamedTuple):
    """A statement or a vote. Only a bot's statement has a `why`."""

    actor: int
    action: str
    args: tuple[Arg, ...]
    why: tuple[Arg, ...] = ()

    @property
    def seats(self) -> list[int]:
        return [arg for arg in self.args if isinstance(arg, int)]

    @property
    def target(self) -> int:
        return next((arg for arg in self.args if isinstance(arg, int)), 0)

    @property
    def option(self) -> str:
        """Its role, topic or reason."""
        return next((arg for arg in self.args if isinstance(arg, str)), "")

    @property
    def leaning(self) -> int:
        """1 if it is against its target, and -1 if it is for them."""
        if self.action == "claim" and self.target:
            return 1 if self.args[-1] == "mafia" else -1
        return _LEANINGS.get(self.action, 0)
