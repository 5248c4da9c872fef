"""What a game adds when all of its players are in one room: words for closing and opening their eyes, and
a vibration when a device wants to be looked at."""

from dataclasses import dataclass

from voicegame.client.game.seat import Seat
from voicegame.client.line import Line, Priority
from voicegame.client.output.announcer import Announcer
from voicegame.protocol import events as ev
from voicegame.protocol.messages import Update


@dataclass
class OneRoom:
    _announcer: Announcer
    _seat: Seat

    def before(self, update: Update) -> None:
        ends_phase = any(isinstance(each, ev.PhaseEvent | ev.EndedEvent) for each in update.events)
        if self._seat.view.phase.dark and ends_phase and not update.missed:
            self._tell(self._seat.wording.words("one-room-wake"))

    def after(self, update: Update, *, was_dark: bool) -> None:
        view, words, kinds = self._seat.view, self._seat.wording.words, set(map(type, update.events))
        if update.missed or view.ending:
            return
        if ev.GameEvent in kinds:
            self._tell(words("one-room-roles"))
        if ev.PhaseEvent in kinds and self._seat.is_called_night:
            self._tell(words("one-room-sleep"))
        elif ev.PhaseEvent in kinds and not (view.phase.dark or view.is_voting or view.phase.seconds):
            self._tell(self._announcer.hint("one-room-talk"))
        # At dawn every device vibrates, since a few doing so would show who has learned something.
        is_wanted = was_dark or view.is_voting if ev.PhaseEvent in kinds else self._has_secret_by_day(update)
        if view.is_alive and (is_wanted or ev.GameEvent in kinds):
            self._announcer.vibrate()

    def _has_secret_by_day(self, update: Update) -> bool:
        view = self._seat.view
        secrets = (each for each in update.events if isinstance(each, ev.KnownEvent) and each.private)
        return not view.phase.dark and any(ev.actor_of(each) != view.seat for each in secrets)

    def _tell(self, text: str) -> None:
        if text:
            self._announcer.tell(Line(text, "narrator", Priority.NEWS))
