"""A night in one room: the roles are called one by one, and at each call every living player picks a name.

The server offers all of a player's moves at nightfall, and says at which call each belongs. Here they are
held back until then. Whoever has no move at a call gets a decoy, which is never sent.
"""

from collections.abc import Sequence
from math import floor

from msgspec.structs import replace

from voicegame.client.clock import Clock, Timer
from voicegame.client.dialogue import Dialogue
from voicegame.client.game.offers import Offers
from voicegame.client.game.prompts import PROMPT
from voicegame.client.game.seat import Seat
from voicegame.client.intent import Intent
from voicegame.client.line import Line, Priority, secret
from voicegame.client.output.announcer import Announcer
from voicegame.protocol import events as ev
from voicegame.protocol.messages import Choice, Update

DECOY = "decoy"
BEFORE_THE_FIRST = -1
SLACK_SECONDS = 0.001  # So that a timer for the next call does not ring a hair before it.


class NightCalls:
    def __init__(self, announcer: Announcer, dialogue: Dialogue, clock: Clock, seat: Seat) -> None:
        self.step = ""  # Tells apart the questions of one night.
        self._announcer = announcer
        self._dialogue = dialogue
        self._clock = clock
        self._seat = seat
        self._sent: Sequence[Choice] = ()
        self._roles: tuple[str, ...] = ()  # Those that are called in this phase.
        self._call = self._passed = BEFORE_THE_FIRST  # Now, and the last that the player has finished with.
        self._timer: Timer | None = None

    @property
    def is_overdue(self) -> bool:
        """The player is still being asked for the move of an earlier call."""
        asked = self._seat.offers.asked
        return bool(asked and asked.call and self._roles and asked.call != self._roles[self._call])

    def hold_back(self, update: Update) -> Update:
        """The update, without the moves that have not been called for yet."""
        if update.phase_id != self._seat.phase_id:
            self._call = self._passed = BEFORE_THE_FIRST
            self.step = ""
            for event in update.events:
                if isinstance(event, ev.PhaseEvent | ev.EndedEvent):
                    self._roles = event.roles if isinstance(event, ev.PhaseEvent) else ()
        elif update.choices is None:
            return update
        self._sent = self._sent if update.choices is None else update.choices
        return replace(update, choices=self._choices())

    def keep_time(self) -> None:
        """Call this whenever the countdown may have changed."""
        self.stop()
        seat, phase = self._seat, self._seat.view.phase
        left, is_paused = seat.countdown.time_left()
        if not (seat.is_called_night and phase.seconds and left) or is_paused:
            return
        each, elapsed = phase.seconds / len(phase.roles), phase.seconds - left + SLACK_SECONDS
        call = min(max(floor(elapsed / each), BEFORE_THE_FIRST), len(phase.roles) - 1)
        if call + 1 < len(phase.roles):
            wait = (call + 1) * each - elapsed + SLACK_SECONDS
            self._timer = self._clock.after(wait / seat.countdown.speed, self.keep_time)
        if call > self._call:
            self._begin(call)

    def take(self, intent: Intent) -> bool:
        """Returns whether it was a move that only ends the player's part in this call."""
        if not (self._seat.is_called_night and intent.action in (DECOY, "done")):
            return False
        words, self._passed = self._seat.wording.words, self._call
        self._seat.offers = Offers(self._choices())
        self._announcer.drop(PROMPT)
        text = self._seat.wording.deed("picked", intent, self._seat.view.seat) or words("you-are-done")
        self._announcer.tell(Line(text, privacy=secret(words("cover-picked"))))
        return True

    def stop(self) -> None:
        self._clock.cancel(self._timer)

    def _begin(self, call: int) -> None:
        seat, announcer, words = self._seat, self._announcer, self._seat.wording.words
        was_asked, self._call = seat.offers.asked, call
        seat.offers = Offers(self._choices())
        announcer.drop(PROMPT)
        text = words("one-room-call", call=words.term("call", seat.view.phase.roles[call]))
        announcer.tell(Line(text, "narrator", Priority.NEWS, "" if seat.view.is_alive else "turn"))
        if not (asked := seat.offers.asked):
            return
        # A pick that was on its way to the last question must not answer this one.
        if not was_asked or was_asked.action != asked.action:
            self.step = f"/{call}"
            self._dialogue.reset()
        announcer.vibrate()
        announcer.speak_cue("turn")
        privacy = seat.privacy_of(cover="cover-night")
        announcer.tell(Line(seat.question(asked), "", Priority.NEWS, topic=PROMPT, privacy=privacy))

    def _choices(self) -> tuple[Choice, ...]:
        """A move that the player has not made stays due through the later calls."""
        if not self._roles:
            return tuple(self._sent)
        view, called, passed = self._seat.view, self._roles[: self._call + 1], self._roles[: self._passed + 1]
        moves = [
            replace(each, due=each.due and each.call not in passed)
            for each in self._sent
            if each.call in called
        ]
        is_due = any(each.due for each in moves)
        others = [each for each in self._sent if not each.call and (is_due or each.action != "done")]
        is_own_call = called and any(each.call == called[-1] for each in moves)
        can_move = any(each.action in ("done", "retract") for each in self._sent)  # Not out, nor paused.
        if called and can_move and not (is_due or is_own_call):
            names = tuple(seat for seat in view.living if seat != view.seat)
            is_due = self._passed < self._call
            moves.append(Choice(DECOY, {"target": names}, due=is_due, secret=True))
            others += [Choice("done")] if is_due else []
        return (*moves, *others)
