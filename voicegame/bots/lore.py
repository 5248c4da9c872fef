"""What a bot must know of one rule set."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple

from voicegame.bots.belief import Likelihood
from voicegame.bots.mind import Move
from voicegame.protocol.messages import Choice

if TYPE_CHECKING:
    from voicegame.bots.outlook import Outlook

Tactic = Callable[["Outlook", Choice], Move | None]


class Lore(NamedTuple):
    mafia: frozenset[str]  # Roles.
    tactics: Mapping[str, Tactic]  # By action. Each gives the move to make now, if any.
    worth: Mapping[str, float]  # The town's roles that matter, from 0 to 1.
    finder: str  # The role that learns who is mafia.
    unseen: frozenset[str] = frozenset()  # Mafia whom the finder takes for town.
    framers: frozenset[str] = frozenset()  # Roles that make the finder take town for mafia.
    gunmen: frozenset[str] = frozenset()  # Roles that can take one of the mafia unannounced in the night.
    martyrs: frozenset[str] = frozenset()  # Roles that win by being voted out.
    bystanders: frozenset[str] = frozenset()  # Roles that do not count against the mafia.
    deeds: Mapping[str, Likelihood] = {}  # Those that mean more or less in this game than in others.
    loyalty: float = 0.15  # What the mafia take off a teammate's suspicion while they keep up appearances.
    may_claim: bool = True
    insistence: str = ""  # The ground that it gives when it knows, and has no claim to say so with.
    survivor_of_a_shot: str = ""  # What a shooter learns of a target who lives.
