"""Names and descriptions of the things at a table, in the listener's language."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from voicegame.client.intent import Intent
from voicegame.protocol.actions import Arg
from voicegame.protocol.events import StatedEvent
from voicegame.protocol.view import TableView
from voicegame.words.phrasebook import GamePhrasebook, Value

ANYBODY = -1  # In place of a seat, for a role that describes nobody in particular.
WATCHING = -2  # A spectator's own seat, since 0 in an event means nobody.


def first_seat(args: Iterable[Arg]) -> int:
    """The first player among a move's arguments, or 0."""
    return next((arg for arg in args if isinstance(arg, int)), 0)


@dataclass(frozen=True)
class Wording:
    """One listener's words for one table."""

    words: GamePhrasebook
    view: TableView

    def name(self, seat: int) -> str:
        players = self.view.players
        return players[seat - 1].name(self.words.language) if 0 < seat <= len(players) else str(seat)

    def names(self, seats: Iterable[int]) -> str:
        return self.words.listing(map(self.name, seats))

    def gender(self, seat: int) -> str:
        return self.view.players[seat - 1].gender if 0 < seat <= len(self.view.players) else "male"

    def seat(self, seat: int) -> str:
        """A seat's number and its player's name."""
        return self.about("seat", target=seat, seat=seat)

    def role(self, role: Arg, seat: int = 0) -> str:
        """A role, a finding or another option, in the form that suits the player whom it describes."""
        key = self.words.first(f"role-{role}", f"finding-{role}", f"choice-{role}")
        return self.words(key, gender=self.gender(seat or self.view.seat)) if key else str(role)

    def about(self, key: str, /, actor: int = 0, target: int = 0, **values: Value) -> str:
        """A message about one or two players. Where the listener is one, its `you` forms are used."""
        if "." not in key:
            key = f"{key}.{self._form(actor, target)}"
        return self.words(
            key,
            actor=self.name(actor),
            actorGender=self.gender(actor),
            target=self.name(target),
            targetGender=self.gender(target),
            **values,
        )

    def deed(self, prefix: str, intent: Intent, actor: int = 0) -> str | None:
        """A move in words, from the message `PREFIX-ACTION`, or None if there is none.

        Whatever a game calls its slots, and in whatever order they come, the first player is `$target` and
        the second is `$other`. The first option is `$option`, or `$role`, and the second is `$finding`.
        The id may go on with `-finding` for two options, `-pair` for two players, or the first option."""
        target, other, *_ = [*(arg for arg in intent.args if isinstance(arg, int)), 0, 0]
        option, finding, *_ = [*(arg for arg in intent.args if isinstance(arg, str)), "", ""]
        plain = f"{prefix}-{intent.action}"
        endings = ("finding" if finding else "", "pair" if other else "", option)
        if not (key := self.words.first(*(f"{plain}-{ending}" for ending in endings if ending), plain)):
            return None
        chosen = intent.text or self.role(option, actor)
        values = {"option": chosen, "role": chosen, "finding": self.role(finding, target)}
        return self.about(key, actor, target, other=self.name(other), **values)

    def statement(self, event: StatedEvent) -> str:
        """A public statement in the narrator's words. Empty if there is no message for it."""
        return self.deed("stated", Intent(event.action, event.args), event.actor) or ""

    def roles_of(self, roles: Mapping[int, str]) -> str:
        """A list of players, each with their role."""
        return self.words.listing(
            self.about("with-role.", target=s, role=self.role(r, s)) for s, r in roles.items()
        )

    def _form(self, actor: int, target: int) -> str:
        """The attribute of a message that suits the listener's part in it."""
        me = self.view.seat
        if actor == target:
            return "self" if actor == me else "own"
        if actor == me:
            return "you"
        return "at-you" if target == me else ""
