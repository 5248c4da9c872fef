"""One game from the deal to the end: takes in the server's updates, and sends the player's moves."""

import asyncio
import time
from math import inf

from voicegame.client.connection import Connection
from voicegame.client.dialogue import Dialogue
from voicegame.client.game.ballots import BallotReader
from voicegame.client.game.countdown import Countdown
from voicegame.client.game.narration import narrate
from voicegame.client.game.queries import QUERIES
from voicegame.client.game.wording import Wording
from voicegame.client.intent import STATEMENTS, Intent
from voicegame.client.line import Line
from voicegame.protocol import messages as wire
from voicegame.protocol.view import TableView
from voicegame_audio.speech import Priority

GRACE_SECONDS = 2  # How long a closed phase's votes and talk may hold up its result.
HASTY_SECONDS = 2
PROMPT = "prompt"


class Session:
    def __init__(self, dialogue: Dialogue, connection: Connection, seated: wire.Seated) -> None:
        self.room = seated.room
        self.view = TableView(seated.seat, seated.players)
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
        self.phase_id, self.choices = update.phase_id, update.choices
        lines = [line for event in update.events for line in self._take(event, update.past)]
        if update.past:
            self._announcer.hush()
        if is_new_phase:
            lines += self._prompts(was_alive)
        elif (asked := self.asked()) != was_asked:
            self._announcer.drop(PROMPT)
            if asked and not self.view.is_voting:
                lines.append(Line(self._question(asked), topic=PROMPT, cover=""))
        self._announcer.tell(*lines, *self._nudge())
        if is_new_phase:
            self._dialogue.expect_menu()
            self._dialogue.ask_about_secrets()

    def _take(self, event: wire.Event, is_past: bool) -> list[Line]:
        self.view.apply(event)
        self._countdown.apply(event)
        if event.kind in ("phase", "ended"):
            if self._ballot:
                self._ballot.flush(aloud=not is_past)
            self._ballot = (
                BallotReader(self._announcer, self.wording, self.phase_id) if self.view.is_voting else None
            )
        if self._ballot and event.kind in ("picked", "retracted") and event.action != "done":
            self._ballot.add(event)
            return []
        lines = narrate(event, self.wording(), self.phase_id)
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
            return [Line(wording.words("lounge"), "narrator", Priority.NEWS)] if was_alive else []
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
