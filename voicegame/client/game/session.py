"""One game from the deal to the end: takes in the server's updates, and sends the player's moves."""

import asyncio
import time
from collections.abc import Callable
from math import inf

from voicegame.client.connection import Connection
from voicegame.client.dialogue import Dialogue
from voicegame.client.game.ballots import BallotReader
from voicegame.client.game.countdown import Countdown
from voicegame.client.game.narration import narrate
from voicegame.client.game.queries import QUERIES
from voicegame.client.game.summary import summarise
from voicegame.client.game.wording import WATCHING, Wording
from voicegame.client.intent import STATEMENTS, Intent
from voicegame.client.line import Line
from voicegame.protocol import messages as wire
from voicegame.protocol.view import TableView
from voicegame_audio.speech import Priority

GRACE_SECONDS = 2  # How long a closed phase's votes and talk may hold up its result.
HASTY_SECONDS = 2
MOST_MISSED_TOLD = 4  # Any more, and they are summed up.
PROMPT = "prompt"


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
        self.choices: tuple[wire.Choice, ...] = ()
        self._dialogue = dialogue
        self._announcer = dialogue.announcer
        self._connection = connection
        self._countdown = Countdown(seated.speed, self._warn_of_time)
        self.phase_id = ""
        self._ballot: BallotReader | None = None
        self._was_nudged = False
        self._missed_at = -inf
        dialogue.has_secrets = True

    def wording(self) -> Wording:
        return Wording(self._dialogue.words, self.view)

    def asked(self) -> wire.Choice | None:
        """The pick that the player is being asked for, if any."""
        return next((choice for choice in self.choices if choice.due and choice.slots), None)

    def has_just_missed_a_pick(self) -> bool:
        return time.monotonic() < self._missed_at + HASTY_SECONDS

    def send(self, intent: Intent) -> None:
        self._dialogue.menus.close_fleeting()
        self._connection.send(wire.Act(0, self.phase_id, *intent))

    def answer(self, query: str) -> None:
        parts = QUERIES[query](self.wording(), self._countdown)
        if query == "role" and self.view.phase.phase == "night" and (asked := self.asked()):
            parts.append(self._question(asked))
        self._dialogue.answer(" ".join(filter(None, parts)))

    def stand_still(self, is_stalled: bool) -> None:
        self._countdown.apply(wire.Event("paused" if is_stalled else "resumed"))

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
        self.choices = self.choices if update.choices is None else update.choices
        if update.missed and (is_new_phase or len(update.events) > MOST_MISSED_TOLD):
            lines = self._catch_up(update)
        else:
            lines = [line for event in update.events for line in self._take(event, update.past)]
        if update.missed:
            self._countdown.restart(update.left)
        if update.past:
            self._announcer.hush()
        if is_new_phase:
            lines += self._prompts(was_alive)
        elif (asked := self.asked()) != was_asked:
            self._announcer.drop(PROMPT)
            if asked and (not self.view.is_voting or any(each.kind == "recount" for each in update.events)):
                lines.append(Line(self._question(asked), topic=PROMPT, cover=""))
        self._announcer.tell(*lines, *self._nudge())
        if is_new_phase:
            self._dialogue.expect_menu()
            self._dialogue.ask_about_secrets()

    def _catch_up(self, update: wire.Update) -> list[Line]:
        for event in update.events:
            if ballot := self._note(event, is_past=True):
                self._announcer.history.add(ballot.quietly(event))
            else:
                for line in filter(lambda line: line.buffer, self._narrate(event)):
                    self._announcer.history.add(line)
        self._countdown.restart(update.left)
        return summarise(update.events, self.wording(), self._countdown)

    def _note(self, event: wire.Event, *, is_past: bool) -> BallotReader | None:
        """Take an event in. Returns the ballot's reader if it is a vote."""
        if event.kind in ("phase", "recount", "ended") and self._ballot:
            self._ballot.flush(aloud=not is_past)
        self.view.apply(event)
        self._countdown.apply(event)
        if event.kind in ("phase", "recount", "ended"):
            self._ballot = (
                BallotReader(self._announcer, self.wording, self.phase_id) if self.view.is_voting else None
            )
        return self._ballot if event.kind in ("picked", "retracted") and event.action != "done" else None

    def _narrate(self, event: wire.Event) -> list[Line]:
        is_ignored = event.kind == "said" and self._is_ignored(self.view.players[event.actor - 1])
        return [] if is_ignored else narrate(event, self.wording(), self.phase_id)

    def _take(self, event: wire.Event, is_past: bool) -> list[Line]:
        if ballot := self._note(event, is_past=is_past):
            ballot.add(event)
            return []
        lines = self._narrate(event)
        if event.kind == "role":
            lines += self._advice(f"about-{event.fact}", "private", cover="")
        if event.kind == "dawn" and self._dialogue.settings.secrets == "on-request":
            lines += self._advice("hint-covered-dawn", "")
        if is_past and event.kind != "ended":
            self._announcer.write(*lines, is_past=True)
            return []
        return lines

    def _close_phase(self) -> None:
        if self.asked():
            self._missed_at = time.monotonic()
        if self._ballot:
            self._ballot.flush()
        self._was_nudged = False
        self._dialogue.menus.close_fleeting()
        self._announcer.history.rewind()
        self._announcer.drop(PROMPT)
        if self.phase_id:
            asyncio.get_running_loop().call_later(GRACE_SECONDS, self._announcer.drop, self.phase_id)

    def _prompts(self, was_alive: bool) -> list[Line]:
        """What the new phase wants of the player."""
        view, wording = self.view, self.wording()
        phase = view.phase.phase
        if not view.is_alive and not view.ending:
            lounge = (
                "lounge"
                if any(choice.action == "fast-forward" for choice in self.choices)
                else "lounge-online"
            )
            return [Line(wording.words(lounge), "narrator", Priority.NEWS)] if was_alive else []
        is_due = any(choice.due for choice in self.choices)
        has_picks = any(choice.slots and choice.action not in STATEMENTS for choice in self.choices)
        if asked := self.asked():
            text = self._question(asked)
        elif key := wording.words.first(f"turn-{phase}" if is_due or has_picks else f"idle-{phase}"):
            text = wording.about(key, target=view.phase.target)
        else:
            text = ""
        # At night, having a prompt at all tells a role.
        is_secret = phase == "night"
        cover = wording.words("cover-night") if is_secret else None
        prompt = (
            [Line(text, "", Priority.NEWS, "turn" if is_due else "", PROMPT, cover=cover)] if text else []
        )
        return prompt + (
            self._advice(f"hint-{phase}", "", PROMPT, "" if is_secret else None) if is_due else []
        )

    def _question(self, choice: wire.Choice) -> str:
        return self._dialogue.words.term("ask", choice.action)

    def _advice(self, key: str, buffer: str, topic: str = "", cover: str | None = None) -> list[Line]:
        text = self._dialogue.hint(key)
        return [Line(text, buffer, Priority.NEWS, topic=topic, cover=cover)] if text else []

    def _nudge(self) -> list[Line]:
        """Once in a phase, say that everybody else has finished."""
        view, phase = self.view, self.view.phase
        if phase.target:
            others = {phase.target, *phase.voters} - view.done - (set(phase.voters) - set(view.ballots))
        else:
            others = set(view.living) - view.done - set(view.ballots if view.is_voting else ())
        if self._was_nudged or others != {view.seat} or view.ending or self._countdown.paused:
            return []
        self._was_nudged = True
        if self._ballot:
            self._ballot.flush()
        key = "waiting-for-vote" if self.asked() else "waiting-for-done"
        return [Line(self._dialogue.words(key), "", Priority.TALK, "turn", PROMPT)]

    def _warn_of_time(self) -> None:
        self._announcer.tell(
            Line(self._dialogue.words("ten-seconds"), "", Priority.NEWS, "ten-seconds", PROMPT)
        )
