"""The server's choices in the form in which a player is asked about them."""

from collections.abc import Sequence

from msgspec.structs import replace

from voicegame.client.intent import Intent
from voicegame.protocol.messages import Arg, Choice

# A ballot has names of its own here, so that it is never mistaken for the answer to a question.
POLL_ANSWERS = {"yes": "aye", "no": "nay"}
_BALLOTS = {ours: theirs for theirs, ours in POLL_ANSWERS.items()}


class Offers:
    def __init__(self, sent: Sequence[Choice] = ()) -> None:
        self._given: tuple[Arg, ...] = ()
        self._rest: Choice | None = None
        self.choices = tuple(map(self._adapted, sent))

    @property
    def asked(self) -> Choice | None:
        """The pick that the player is being asked for, if any."""
        return next((choice for choice in self.choices if choice.due and choice.slots), None)

    def question(self, choice: Choice) -> str:
        """The id of what is being asked."""
        return f"{choice.action}-second" if choice is self._rest else choice.action

    def as_sent(self, intent: Intent) -> Intent:
        given = self._given if self._rest and intent.fulfils(self._rest) else ()
        return Intent(_BALLOTS.get(intent.action, intent.action), given + intent.args, intent.text)

    def _adapted(self, choice: Choice) -> Choice:
        """Of a pair whose first half is settled, only the second is asked for."""
        if choice.due and "second" in choice.slots and len(choice.slots["target"]) == 1:
            self._given = choice.slots["target"]
            self._rest = replace(choice, slots={"target": choice.slots["second"]})
            return self._rest
        return replace(choice, action=POLL_ANSWERS.get(choice.action, choice.action))
