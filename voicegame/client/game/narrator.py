"""Takes the server's updates into the seat, and tells the player of them."""

from dataclasses import replace
from functools import partial
from math import inf

from msgspec import structs

from voicegame.client.clock import Clock, Timer
from voicegame.client.game.ballots import BallotReader
from voicegame.client.game.offers import Offers
from voicegame.client.game.prompts import PROMPT, Prompts
from voicegame.client.game.room_context import RoomContext
from voicegame.client.game.seat import Seat
from voicegame.client.line import Line, Priority, secret
from voicegame.client.narration import colour
from voicegame.client.narration.events import narrate
from voicegame.client.narration.summary import summarise
from voicegame.client.output.announcer import Announcer
from voicegame.client.settings_store import SettingsStore
from voicegame.protocol import events as ev
from voicegame.protocol.actions import BALLOTS, OPINIONS
from voicegame.protocol.messages import Update

GRACE_SECONDS = 2  # How long a closed phase's votes and talk may hold up its result.
WARNING_SECONDS = 10
MOST_MISSED_TOLD = 4  # Any more, and they are summed up.


class GameNarrator:
    def __init__(
        self,
        announcer: Announcer,
        settings: SettingsStore,
        clock: Clock,
        seat: Seat,
        room_context: RoomContext,
    ) -> None:
        self._announcer = announcer
        self._settings = settings
        self._clock = clock
        self._seat = seat
        self._view = seat.view
        self._room_context = room_context
        self._prompts = Prompts(announcer, seat)
        self._ballot: BallotReader | None = None
        self._warning: Timer | None = None
        self._has_reminded = False

    def tell(self, update: Update) -> None:
        seat, announcer = self._seat, self._announcer
        was_asked, was_alive = seat.offers.asked, self._view.is_alive
        if is_new_phase := update.phase_id != seat.phase_id:
            self._close_phase()
        seat.phase_id = update.phase_id
        if update.choices is not None:
            seat.offers = Offers(update.choices)
        if update.missed and (is_new_phase or len(update.events) > MOST_MISSED_TOLD):
            lines = self._sum_up(update)
        else:
            lines = self._lines_of(update, is_new_phase=is_new_phase)
        if update.missed:
            seat.countdown.restart(update.left, is_paused=self._view.is_paused)
        if update.past:
            announcer.hush()
        if is_new_phase:
            lines += self._prompts.for_phase(was_alive=was_alive)
        elif (asked := seat.offers.asked) != was_asked:
            announcer.drop(PROMPT)
            kinds = set(map(type, update.events))
            if asked and (not self._view.is_voting or ev.RecountEvent in kinds):
                lines.append(Line(seat.question(asked), topic=PROMPT, privacy=secret()))
            elif was_asked and ev.ActedEvent in kinds:
                lines += self._prompts.hint(f"after-{was_asked.action}", "", PROMPT)
        announcer.tell(*lines)
        self.set_time_warning()

    def remind_if_awaited(self) -> None:
        """Once in a phase, say that everybody else has finished."""
        if self._has_reminded or self._seat.countdown.is_paused or not self._prompts.is_only_one_awaited():
            return
        self._has_reminded = True
        self._flush_votes()
        for line in self._prompts.reminder():
            self._announcer.tell_aside(line)

    def set_time_warning(self) -> None:
        """Call this whenever the countdown may have changed."""
        self._clock.cancel(self._warning)
        countdown, phase = self._seat.countdown, self._view.phase
        left, is_paused = countdown.time_left()
        # Nothing is at stake before the first day.
        is_worth_it = (
            phase.day and (phase.seconds or inf) > WARNING_SECONDS and not self._seat.is_called_night
        )
        if is_worth_it and left and left > WARNING_SECONDS and not is_paused:
            self._warning = self._clock.after((left - WARNING_SECONDS) / countdown.speed, self._warn_of_time)

    def close(self) -> None:
        self._clock.cancel(self._warning)
        self._flush_votes(aloud=False)
        self._announcer.hush()

    def _close_phase(self) -> None:
        self._flush_votes()
        self._has_reminded = False
        self._announcer.drop(PROMPT)
        if phase_id := self._seat.phase_id:
            self._clock.after(GRACE_SECONDS, partial(self._announcer.drop, phase_id))

    def _sum_up(self, update: Update) -> list[Line]:
        for event in update.events:
            self._apply(event, is_past=True)
            if self._ballot and (vote := _as_vote(event)):
                self._announcer.remember(self._ballot.for_history(vote))
            else:
                self._announcer.remember(*self._narrate(event))
        self._seat.countdown.restart(update.left, is_paused=self._view.is_paused)
        return summarise(update.events, self._seat.wording, self._seat.countdown.time_left())

    def _lines_of(self, update: Update, *, is_new_phase: bool) -> list[Line]:
        """Votes are told by their reader, so an update that spans phases must be told as it goes."""
        lines: list[Line] = []
        for event in update.events:
            has_votes_to_tell = is_new_phase and self._ballot and self._ballot.has_news
            if has_votes_to_tell and not isinstance(event, ev.PickedEvent):
                self._announcer.tell(*lines)
                self._flush_votes(aloud=not update.past)
                lines = []
            if isinstance(event, ev.PhaseEvent) and not update.past:
                lines += colour.after_dawn(self._seat.wording)
            self._apply(event, is_past=update.past)
            if self._seat.poll_list is not None and not update.past:
                lines += self._in_listed_round(event)
            elif self._ballot and (vote := _as_vote(event)):
                self._ballot.add(vote)
            elif update.past and not isinstance(event, ev.EndedEvent):
                self._announcer.write(*self._narrate(event), *self._hints(event), is_past=True)
            else:
                lines += [*self._narrate(event), *self._hints(event)]
        return lines

    def _in_listed_round(self, event: ev.Event) -> list[Line]:
        """The player has answered the whole round, so each poll is told only by its result."""
        wording = self._seat.wording
        if self._ballot and (vote := _as_vote(event)):
            self._announcer.remember(self._ballot.for_history(vote))
        elif isinstance(event, ev.PhaseEvent):
            self._announcer.remember(*self._narrate(event))
        elif isinstance(event, ev.CountedEvent) and event.count:
            names = wording.names(self._view.voters(("yes", (event.target,))))
            return [
                replace(
                    line, text=wording.words("counted-with-voters", result=line.text.rstrip("."), names=names)
                )
                for line in self._narrate(event)
            ]
        else:
            return self._narrate(event)
        return []

    def _apply(self, event: ev.Event, *, is_past: bool) -> None:
        if closes_ballot := isinstance(event, ev.PhaseEvent | ev.RecountEvent | ev.EndedEvent):
            self._flush_votes(aloud=not is_past)
        self._view.apply(event)
        self._seat.countdown.apply(event)
        if not self._view.is_in_round:
            self._seat.poll_list = None
        if closes_ballot:
            is_voting = self._view.is_voting
            self._ballot = BallotReader(self._announcer, self._clock, self._seat) if is_voting else None

    def _narrate(self, event: ev.Event) -> list[Line]:
        """What a person's moves add to the talk counts against their share, and stops if they are muted."""
        if isinstance(event, ev.PhaseEvent) and self._seat.is_in_one_room:
            event = structs.replace(event, roles=())  # Each is called in its own time.
        lines = narrate(event, self._seat.wording, self._seat.phase_id)
        if not (
            isinstance(event, ev.SaidEvent | ev.MoveEvent)
            and (person := self._room_context.person_at(event.actor))
        ):
            return lines
        if self._room_context.is_ignored(person.account) and not isinstance(
            event, ev.PickedEvent | ev.RetractedEvent
        ):
            return [line for line in lines if line.priority != Priority.TALK]
        return [replace(line, account=person.account) for line in lines]

    def _hints(self, event: ev.Event) -> list[Line]:
        if isinstance(event, ev.RoleEvent | ev.TurnedEvent):
            return self._prompts.hint(f"about-{event.role}", "private", privacy=secret())
        if isinstance(event, ev.MeantEvent) and event.actor == self._view.seat and _is_open_opinion(event):
            return self._prompts.hint("hint-unsay", "")
        if isinstance(event, ev.DawnEvent) and self._settings.current.secrets == "on-request":
            return self._prompts.hint("hint-covered-dawn", "")
        return []

    def _flush_votes(self, *, aloud: bool = True) -> None:
        if self._ballot:
            self._ballot.flush(aloud=aloud)

    def _warn_of_time(self) -> None:
        warning = Line(self._announcer.words("ten-seconds"), "", Priority.NEWS, "ten-seconds", PROMPT)
        self._announcer.tell(warning, *self._prompts.last_call())


def _is_open_opinion(meant: ev.MeantEvent) -> bool:
    return meant.action in OPINIONS and not meant.private


def _as_vote(event: ev.Event) -> ev.MoveEvent | None:
    if isinstance(event, ev.PickedEvent | ev.RetractedEvent) and event.action in BALLOTS:
        return event
    return None
