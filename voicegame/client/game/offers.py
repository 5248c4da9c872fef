"""The server's choices in the form in which a player is asked about them."""

from collections.abc import Sequence

from msgspec.structs import replace

from voicegame.client.intent import POLL_ANSWERS, Intent, is_on_two_players
from voicegame.protocol.messages import Arg, Choice

_BALLOTS = {ours: theirs for theirs, ours in POLL_ANSWERS.items()}


class Offers:
    def __init__(self, sent: Sequence[Choice] = ()) -> None:
        self._settled: tuple[Arg, ...] = ()
        self._rest_of_pair: Choice | None = None
        self.choices = tuple(map(self._adapted, sent))

    @property
    def asked(self) -> Choice | None:
        """The pick that the player is being asked for, if any."""
        return next((choice for choice in self.choices if choice.due and choice.slots), None)

    def question(self, choice: Choice) -> str:
        """The id of what is being asked."""
        return "-".join([choice.action, *choice.slots]) if choice is self._rest_of_pair else choice.action

    def as_sent(self, intent: Intent) -> Intent:
        settled = self._settled if self._rest_of_pair and intent.fulfils(self._rest_of_pair) else ()
        return Intent(_BALLOTS.get(intent.action, intent.action), settled + intent.args, intent.text)

    def _adapted(self, choice: Choice) -> Choice:
        """Of a pair whose first half is settled, only the other is asked for."""
        if choice.due and is_on_two_players(choice):
            (_, first), (slot, others) = choice.slots.items()
            if len(first) == 1:
                self._settled, self._rest_of_pair = first, replace(choice, slots={slot: others})
                return self._rest_of_pair
        return replace(choice, action=POLL_ANSWERS.get(choice.action, choice.action))
