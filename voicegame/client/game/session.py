"""One game from the deal to the end: takes in the server's updates, and sends the player's moves."""

import asyncio
from collections.abc import Callable
from math import inf

from voicegame.client.connection import Connection
from voicegame.client.dialogue import Dialogue
from voicegame.client.game.ballots import BallotReader
from voicegame.client.game.countdown import WARNING_SECONDS, Countdown
from voicegame.client.game.haste import Haste
from voicegame.client.game.offers import POLL_ANSWERS, Offers
from voicegame.client.game.prompts import PROMPT, Prompts
from voicegame.client.intent import Intent
from voicegame.client.line import Line
from voicegame.client.narration.events import narrate
from voicegame.client.narration.queries import QUERIES, TimeLeft
from voicegame.client.narration.summary import summarise
from voicegame.client.narration.wording import WATCHING, Wording
from voicegame.protocol import events as ev
from voicegame.protocol import messages as wire
from voicegame.protocol.actions import BALLOTS
from voicegame.protocol.view import TableView
from voicegame.words.phrasebook import GamePhrasebook
from voicegame_audio.speech import Priority

GRACE_SECONDS = 2  # How long a closed phase's votes and talk may hold up its result.
HASTY_SECONDS = 2
MOST_MISSED_TOLD = 4  # Any more, and they are summed up.


class Session:
    def __init__(
        self,
        dialogue: Dialogue,
        connection: Connection,
        seated: wire.Seated,
        is_ignored: Callable[[wire.Player], bool],
    ) -> None:
        self.room, self.game, self.rules = seated.room, seated.game, seated.rules
        self.view = TableView(seated.seat or WATCHING, seated.players)
        self.seen = 0  # Events.
        self._is_ignored = is_ignored
        self._offers = Offers()
        self._dialogue = dialogue
        self._announcer = dialogue.announcer
        self._connection = connection
        self._countdown = Countdown(seated.speed, self._warn_of_time)
        self.phase_id = ""
        self._ballot: BallotReader | None = None
        self._was_nudged = False
        self._haste = Haste()
        dialogue.has_secrets = True

    @property
    def choices(self) -> tuple[wire.Choice, ...]:
        return self._offers.choices

    def wording(self) -> Wording:
        return Wording(GamePhrasebook.of(self._dialogue.words, self.rules), self.view)

    def asked(self) -> wire.Choice | None:
        return self._offers.asked

    def question(self, choice: wire.Choice) -> str:
        return self._prompts().question(choice)

    def has_just_missed_a_pick(self) -> bool:
        return bool(self._haste)

    def may_answer_lost_question(self, intent: Intent) -> bool:
        """A poll has just closed a question, so a typed "yes" may be meant for that."""
        return intent.action in POLL_ANSWERS.values() and bool(self._haste) and self._haste.has_lost_question

    def send(self, intent: Intent) -> None:
        self._dialogue.menus.close_fleeting()
        self._connection.send(wire.Act(0, self.phase_id, *self._offers.as_sent(intent)))

    def answer_to(self, query: str) -> str:
        parts = QUERIES[query](self.wording(), self._time_left())
        if query == "role" and self.view.phase.dark and (asked := self.asked()):
            parts.append(self.question(asked))
        return " ".join(filter(None, parts))

    def stand_still(self, is_stalled: bool) -> None:
        self._countdown.apply(ev.PausedEvent() if is_stalled else ev.ResumedEvent())

    def close(self) -> None:
        self._dialogue.has_secrets = False
        self._countdown.stop()
        if self._ballot:
            self._ballot.flush(aloud=False)

    def update(self, update: wire.Update) -> None:
        was_asked, was_alive = self.asked(), self.view.is_alive
        is_new_phase = update.phase_id != self.phase_id
        if is_new_phase:
            self._close_phase()
        self.phase_id, self.seen = update.phase_id, update.first + len(update.events)
        self._offers = self._offers if update.choices is None else Offers(update.choices)
        if update.missed and (is_new_phase or len(update.events) > MOST_MISSED_TOLD):
            lines = self._catch_up(update)
        else:
            lines = self._take_all(update, is_new_phase=is_new_phase)
        if update.missed:
            self._countdown.restart(update.left)
        if update.past:
            self._announcer.hush()
        if is_new_phase:
            lines += self._prompts().for_phase(was_alive=was_alive)
        elif (asked := self.asked()) != was_asked:
            self._announcer.drop(PROMPT)
            if asked and (
                not self.view.is_voting or any(isinstance(each, ev.RecountEvent) for each in update.events)
            ):
                lines.append(Line(self.question(asked), topic=PROMPT, cover=""))
            elif was_asked and any(isinstance(each, ev.ActedEvent) for each in update.events):
                lines += self._prompts().advice(f"after-{was_asked.action}", "", PROMPT)
        self._announcer.tell(*lines)
        if is_new_phase and self.view.phase.poll:  # Until its name is heard, a yes is for the player before.
            self._haste.last_until_told(self._announcer, HASTY_SECONDS)
        self._nudge()
        if is_new_phase:
            self._dialogue.expect_menu()
            self._dialogue.ask_about_secrets()

    def _catch_up(self, update: wire.Update) -> list[Line]:
        for event in update.events:
            if (ballot := self._note(event, is_past=True)) and isinstance(event, ev.MoveEvent):
                self._announcer.history.add(ballot.quietly(event))
            else:
                for line in filter(lambda line: line.buffer, self._narrate(event)):
                    self._announcer.history.add(line)
        self._countdown.restart(update.left)
        return summarise(update.events, self.wording(), self._time_left())

    def _note(self, event: ev.Event, *, is_past: bool) -> BallotReader | None:
        """Take an event in. Returns the ballot's reader if it is a vote."""
        if isinstance(event, ev.PhaseEvent | ev.RecountEvent | ev.EndedEvent) and self._ballot:
            self._ballot.flush(aloud=not is_past)
        self.view.apply(event)
        self._countdown.apply(event)
        if isinstance(event, ev.PhaseEvent | ev.RecountEvent | ev.EndedEvent):
            self._ballot = (
                BallotReader(self._announcer, self.wording, self.phase_id) if self.view.is_voting else None
            )
        return (
            self._ballot
            if isinstance(event, ev.PickedEvent | ev.RetractedEvent) and event.action in BALLOTS
            else None
        )

    def _narrate(self, event: ev.Event) -> list[Line]:
        is_ignored = (
            isinstance(event, ev.SaidEvent)
            and event.actor
            and self._is_ignored(self.view.players[event.actor - 1])
        )
        return [] if is_ignored else narrate(event, self.wording(), self.phase_id)

    def _take_all(self, update: wire.Update, *, is_new_phase: bool) -> list[Line]:
        """Votes are told by their reader, so an update that spans phases must be told as it goes."""
        lines: list[Line] = []
        for event in update.events:
            if (
                is_new_phase
                and self._ballot
                and self._ballot.has_news
                and not isinstance(event, ev.PickedEvent)
            ):
                self._announcer.tell(*lines)
                self._ballot.flush(aloud=not update.past)
                lines = []
            lines += self._take(event, update.past)
        return lines

    def _take(self, event: ev.Event, is_past: bool) -> list[Line]:
        if (ballot := self._note(event, is_past=is_past)) and isinstance(event, ev.MoveEvent):
            ballot.add(event)
            return []
        lines = self._narrate(event)
        if isinstance(event, ev.RoleEvent | ev.TurnedEvent):
            lines += self._prompts().advice(f"about-{event.role}", "private", cover="")
        if isinstance(event, ev.DawnEvent) and self._dialogue.settings.secrets == "on-request":
            lines += self._prompts().advice("hint-covered-dawn", "")
        if is_past and not isinstance(event, ev.EndedEvent):
            self._announcer.write(*lines, is_past=True)
            return []
        return lines

    def _close_phase(self) -> None:
        is_asking = self._dialogue.menus.is_asking
        self._haste = Haste(HASTY_SECONDS if self.asked() else 0, has_lost_question=is_asking)
        if self._ballot:
            self._ballot.flush()
        self._was_nudged = False
        self._dialogue.menus.close_fleeting()
        self._announcer.history.rewind()
        self._announcer.drop(PROMPT)
        if self.phase_id:
            asyncio.get_running_loop().call_later(GRACE_SECONDS, self._announcer.drop, self.phase_id)

    def _nudge(self) -> None:
        """Once in a phase, say that everybody else has finished."""
        if self._was_nudged or self._countdown.paused or not self._prompts().is_only_one_awaited():
            return
        self._was_nudged = True
        if self._ballot:
            self._ballot.flush()
        for line in self._prompts().nudge():
            self._announcer.aside(line)

    def _time_left(self) -> TimeLeft:
        return TimeLeft(self._countdown.left(), self._countdown.paused)

    def _prompts(self) -> Prompts:
        return Prompts(self._dialogue, self.wording(), self._offers)

    def _warn_of_time(self) -> None:
        phase = self.view.phase
        if (
            phase.day and (phase.seconds or inf) > WARNING_SECONDS
        ):  # Nothing is at stake before the first day.
            warning = self._dialogue.words("ten-seconds")
            self._announcer.tell(Line(warning, "", Priority.NEWS, "ten-seconds", PROMPT))
