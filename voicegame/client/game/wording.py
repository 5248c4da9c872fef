"""Names and descriptions of the things at a table, in the listener's language."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from voicegame.client.intent import Intent
from voicegame.protocol.messages import Arg
from voicegame.protocol.view import TableView
from voicegame.words.phrasebook import Value
from voicegame.words.voiced import Voiced

ANYBODY = -1  # In place of a seat, for a role that describes nobody in particular.
WATCHING = -2  # A spectator's own seat, since 0 in an event means nobody.


@dataclass(frozen=True)
class Wording:
    words: Voiced
    view: TableView

    def name(self, seat: int) -> str:
        players = self.view.players
        return players[seat - 1].name(self.words.language) if 0 < seat <= len(players) else str(seat)

    def names(self, seats: Iterable[int]) -> str:
        return self.words.listing(map(self.name, seats))

    def gender(self, seat: int) -> str:
        return self.view.players[seat - 1].gender if 0 < seat <= len(self.view.players) else "male"

    def seat(self, seat: int) -> str:
        return self.about("seat", target=seat, seat=seat)

    def role(self, role: Arg, seat: int = 0) -> str:
        """A role, a finding or another option, in the form that suits the player whom it describes."""
        key = self.words.first(f"role-{role}", f"finding-{role}", f"choice-{role}")
        return self.words(key, gender=self.gender(seat or self.view.seat)) if key else str(role)

    def about(self, key: str, /, actor: int = 0, target: int = 0, **values: Value) -> str:
        """A message about one or two players. Where the listener is one, its `you` forms are used."""
        me = self.view.seat
        if "." not in key:
            form = (
                "self"
                if actor == target == me
                else "you"
                if actor == me
                else "at-you"
                if target == me
                else ""
            )
            key = f"{key}.{'own' if actor == target != me else form}"
        return self.words(
            key,
            actor=self.name(actor),
            actorGender=self.gender(actor),
            target=self.name(target),
            targetGender=self.gender(target),
            **values,
        )

    def deed(self, prefix: str, intent: Intent, actor: int = 0) -> str | None:
        """An action with its arguments, from `PREFIX-ACTION`.

        After that may come `-finding` for a finding, `-second` for two players, or the role given."""
        target, second, *_ = [*(arg for arg in intent.args if isinstance(arg, int)), 0, 0]
        role, finding, *_ = [*(arg for arg in intent.args if isinstance(arg, str)), "", ""]
        plain = f"{prefix}-{intent.action}"
        key = self.words.first(f"{plain}-{'finding' if finding else 'second' if second else role}", plain)
        values = {"role": intent.text or self.role(role, actor), "finding": self.role(finding, target)}
        return key and self.about(key, actor, target, second=self.name(second), **values)

    def roles_of(self, roles: Mapping[int, str]) -> str:
        return self.words.listing(
            self.about("with-role.", target=s, role=self.role(r, s)) for s, r in roles.items()
        )
