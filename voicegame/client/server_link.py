"""Sends requests to one server, and remembers what to do when each is answered."""

from collections.abc import Callable, Mapping

from msgspec.structs import replace

from voicegame.client.dialogue import Dialogue
from voicegame.client.effects import Destination, Send
from voicegame.client.intent import Intent
from voicegame.client.outbox import Outbox
from voicegame.protocol import messages as wire

OnAnswer = Callable[[], object] | None
Expected = Mapping[str, Callable[[], object]]  # By reason, for refusals that are dealt with and never told.


class ServerLink:
    def __init__(
        self, outbox: Outbox, dialogue: Dialogue, to: Destination, games: tuple[wire.Game, ...]
    ) -> None:
        self.games = games
        self.is_up = True
        self._outbox = outbox
        self._dialogue = dialogue
        self._to: Destination = to
        self._last_id = 0
        self._unanswered: dict[int, tuple[OnAnswer, OnAnswer, Expected]] = {}

    def send(
        self,
        request: wire.Request,
        on_accepted: OnAnswer = None,
        on_refused: OnAnswer = None,
        expected: Expected | None = None,
    ) -> None:
        """The request is given its id here. Only leaving may wait for the connection to come back."""
        if not (self.is_up or isinstance(request, wire.Leave)):
            self._dialogue.refuse("refused-not-connected")
            return
        self._last_id += 1
        self._unanswered[self._last_id] = on_accepted, on_refused, expected or {}
        self._outbox.put(Send(self._to, replace(request, id=self._last_id)))

    def act(self, phase_id: str, move: Intent, claim: tuple[wire.Arg, ...] = ()) -> None:
        if len(move.text) > wire.MAX_CHAT_LENGTH:
            self._dialogue.refuse("refused-chat-too-long", most=wire.MAX_CHAT_LENGTH)
        else:
            self._dialogue.close_fleeting()
            self.send(wire.Act(0, phase_id, *move, claim))

    def expects(self, refusal: wire.Refused) -> bool:
        return refusal.reason in self._unanswered.get(refusal.id or 0, (None, None, {}))[2]

    def settle(self, answer: wire.Answer) -> None:
        """An answer with no id is to the oldest request."""
        number = answer.id or min(self._unanswered, default=0)
        on_accepted, on_refused, expected = self._unanswered.pop(number, (None, None, {}))
        then = on_accepted if isinstance(answer, wire.Accepted) else expected.get(answer.reason, on_refused)
        if then:
            then()
