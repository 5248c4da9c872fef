"""Tells the player what the game wants of them."""

from voicegame.client.dialogue import Dialogue
from voicegame.client.game.offers import Offers
from voicegame.client.line import Line
from voicegame.client.narration.wording import Wording
from voicegame.protocol.actions import STATEMENTS
from voicegame.protocol.messages import Choice
from voicegame_audio.speech import Priority

PROMPT = "prompt"  # The topic of every line here.


class Prompts:
    def __init__(self, dialogue: Dialogue, wording: Wording, offers: Offers) -> None:
        self._dialogue = dialogue
        self._wording = wording
        self._words, self._view = wording.words, wording.view
        self._offers = offers

    def for_phase(self, *, was_alive: bool) -> list[Line]:
        view, phase, choices = self._view, self._view.phase.phase, self._offers.choices
        if not view.is_alive and not view.ending:
            is_alone = any(choice.action == "fast-forward" for choice in choices)
            lounge = self._words("lounge" if is_alone else "lounge-online")
            return [Line(lounge, "narrator", Priority.NEWS)] if was_alive else []
        is_due = any(choice.due for choice in choices)
        if asked := self._offers.asked:
            text = self.question(asked)
        elif key := self._words.first(*(f"{kind}-{phase}" for kind in self._standing())):
            text = self._wording.about(key, target=view.phase.target)
        else:
            text = ""
        # In the dark, having a prompt at all tells a role.
        cover = self._words("cover-night") if view.phase.dark else None
        prompt = (
            [Line(text, "", Priority.NEWS, "turn" if is_due else "", PROMPT, cover=cover)] if text else []
        )
        return prompt + (self.advice(f"hint-{phase}", "", PROMPT, cover and "") if is_due else [])

    def question(self, choice: Choice) -> str:
        question = self._offers.question(choice)
        key = self._words.first(f"ask-{question}-{self._view.role}", f"ask-{question}")
        return self._words(key) if key else choice.action

    def advice(self, key: str, buffer: str, topic: str = "", cover: str | None = None) -> list[Line]:
        text = self._dialogue.hint(self._words.key(key))
        return [Line(text, buffer, Priority.NEWS, topic=topic, cover=cover)] if text else []

    def is_only_one_awaited(self) -> bool:
        view, phase = self._view, self._view.phase
        if phase.target and not phase.poll:
            retracted = set(phase.voters) - set(view.ballots)
            awaited = {phase.target, *phase.voters} - retracted if phase.voters else set()
        else:
            awaited = set(view.living).difference(phase.aside, view.ballots if view.is_voting else ())
        return awaited - view.done == {view.seat} and not view.ending

    def nudge(self) -> list[Line]:
        if self._view.phase.poll:  # They come many in a row, so it is said only once.
            return self.advice("waiting-for-answer", "", PROMPT)
        key = "waiting-for-vote" if self._offers.asked else "waiting-for-done"
        return [Line(self._words(key), "", Priority.TALK, "turn", PROMPT)]

    def _standing(self) -> tuple[str, ...]:
        """The kinds of prompt that suit a player who is asked nothing, the best first."""
        choices = [choice for choice in self._offers.choices if not choice.secret]
        if any(choice.due or (choice.slots and choice.action not in STATEMENTS) for choice in choices):
            return ("turn",)
        return ("confer", "idle") if any(choice.action == "say" for choice in choices) else ("idle",)
