"""Tells the player what the game wants of them."""

from dataclasses import dataclass

from voicegame.client.game.seat import Seat
from voicegame.client.line import PUBLIC, Line, Priority, Privacy, secret
from voicegame.client.output.announcer import Announcer
from voicegame.protocol.actions import STATEMENTS

PROMPT = "prompt"  # The topic of lines that ask for a move.


@dataclass
class Prompts:
    _announcer: Announcer
    _seat: Seat

    def for_phase(self, *, was_alive: bool) -> list[Line]:
        seat, wording = self._seat, self._seat.wording
        view, words, phase = seat.view, wording.words, seat.view.phase
        if not view.is_alive and not view.ending:
            is_alone = any(choice.action == "fast-forward" for choice in seat.choices)
            lounge = words("lounge" if is_alone else "lounge-online")
            return [Line(lounge, "narrator", Priority.NEWS)] if was_alive else []
        if seat.is_called_night:
            return []
        text, is_due = "", any(choice.due for choice in seat.choices)
        if asked := seat.offers.asked:
            text = seat.question(asked)
        elif key := words.first(*(f"{kind}-{phase.phase}" for kind in self._kinds_of_prompt())):
            text = wording.about(key, target=phase.target)
        lines = []
        if text:
            privacy = seat.privacy_of(cover="cover-night")
            lines.append(Line(text, "", Priority.NEWS, "turn" if is_due else "", PROMPT, privacy=privacy))
        if is_due:
            lines += self.hint(f"hint-{phase.phase}", "", PROMPT, secret() if phase.dark else PUBLIC)
        if view.is_in_round and seat.poll_list is None:
            lines += self.hint("hint-poll-list", "", PROMPT)
        return lines

    def hint(self, key: str, buffer: str, topic: str = "", privacy: Privacy = PUBLIC) -> list[Line]:
        text = self._announcer.hint(self._seat.wording.words.key(key))
        return [Line(text, buffer, Priority.NEWS, topic=topic, privacy=privacy)] if text else []

    def is_only_one_awaited(self) -> bool:
        view, phase = self._seat.view, self._seat.view.phase
        if phase.target and not phase.poll:
            retracted = set(phase.voters) - set(view.ballots)
            awaited = {phase.target, *phase.voters} - retracted if phase.voters else set()
        else:
            awaited = set(view.living).difference(phase.aside, view.ballots if view.is_voting else ())
        return awaited - view.done == {view.seat} and not view.ending

    def reminder(self) -> list[Line]:
        """The lines that say that everybody else is waiting for the player."""
        if self._seat.view.phase.poll:  # They come many in a row, so it is said only once.
            return self.hint("waiting-for-answer", "", PROMPT)
        key = "waiting-for-vote" if self._seat.offers.asked else "waiting-for-done"
        return [Line(self._seat.wording.words(key), "", Priority.TALK, "turn", PROMPT)]

    def last_call(self) -> list[Line]:
        """For a player who has not yet picked, and may be deep in some other menu."""
        seat, words = self._seat, self._seat.wording.words
        if not ((asked := seat.offers.asked) and (key := words.first("not-chosen-yet"))):
            return []
        privacy = secret() if asked.secret or seat.view.phase.dark else PUBLIC
        return [Line(words(key), "", Priority.NEWS, topic=PROMPT, privacy=privacy)]

    def _kinds_of_prompt(self) -> tuple[str, ...]:
        """The prefixes of the prompts that suit a player who is asked for no pick, the best first."""
        choices = [choice for choice in self._seat.offers.choices if not choice.secret]
        if any(choice.due or (choice.slots and choice.action not in STATEMENTS) for choice in choices):
            return ("turn",)
        return ("confer", "idle") if any(choice.action == "say" for choice in choices) else ("idle",)
