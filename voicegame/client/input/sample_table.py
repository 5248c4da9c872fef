"""A made-up table in one phase, at which `voicegame understand` tries lines and recordings."""

from collections.abc import Sequence
from dataclasses import replace

from voicegame.client.actions import free_actions
from voicegame.client.input.parser import MAX_LINE_LENGTH, understand
from voicegame.client.intent import Intent, Understood
from voicegame.client.scene import Context, Scene
from voicegame.protocol.actions import QUESTIONS
from voicegame.protocol.messages import Arg, Choice, Player
from voicegame.words.chat_meaning import meanings
from voicegame.words.given_names import suggest
from voicegame.words.grammar import grammar

Verdict = tuple[str, str | None]  # Accepted, confirm or rejected, and the command in ids.


class SampleTable:
    """The phase is vote, confirm, day, night or talk. Only at night has the player a seat, the first."""

    def __init__(
        self, language: str, names: Sequence[str], phase: str, night_actions: Sequence[str] = ()
    ) -> None:
        players = [Player(given.names, given.gender) for given in map(suggest, names)]
        choices = _choices(language, len(players), phase, night_actions)
        answers = [Intent("yes"), Intent("no"), Intent("back")] if phase == "confirm" else []
        # The vote's commands can still be heard during a question, but they do not answer it.
        self.scene = Scene(
            Context(
                language,
                players,
                seat=int(phase == "night" and bool(players)),
                choices=choices,
                focus=answers,
                is_question=bool(answers),
                free_actions=free_actions(in_room=False),
            ),
            is_caption=phase == "talk",
        )
        self.context = replace(self.scene.context, choices=() if answers else choices)
        self._phase = phase

    def judge(self, line: str) -> Verdict:
        if len(line) > MAX_LINE_LENGTH:
            return "rejected", None
        return self._chat(line) if self._phase == "talk" else self.verdict(understand(line, self.context))

    def verdict(self, understood: Understood) -> Verdict:
        if self._phase == "talk":
            return self._chat(" ".join(each.text for each in understood.intents))
        live = list(filter(self.context.allows, understood.intents))
        if not live:
            return "rejected", None
        gives_up_vote = self._phase == "vote" and live == [Intent("done")]
        is_done = understood.sure and len(understood.intents) == 1 and not gives_up_vote
        return "accepted" if is_done else "confirm", str(live[0])

    def _chat(self, line: str) -> Verdict:
        for meaning in meanings(line, 0, self.context.spellings):
            if meaning.action not in QUESTIONS:
                return "confirm" if meaning.action == "claim" else "accepted", str(meaning)
        return "rejected", None


def _choices(language: str, size: int, phase: str, night_actions: Sequence[str]) -> list[Choice]:
    words = grammar(language)
    seats: dict[str, tuple[Arg, ...]] = {"target": tuple(range(1, size + 1))}
    roles = {"role": words.values("role")}
    always = list(map(Choice, ("done", "retract", "say", "more-time", "pause")))
    if phase == "night":
        return [*(Choice(action, seats, due=True) for action in night_actions), *always]
    ballots = [] if phase == "day" else [Choice("vote", seats, due=True), Choice("skip", due=True)]
    return [
        *ballots,
        *always,
        *map(Choice, ("ask", "why")),
        *(Choice(action, seats) for action in ("accuse", "defend", "ask", "why", "ask-about")),
        Choice("question", {**seats, "topic": words.values("topic")}),
        Choice("reason", {**seats, "reason": words.values("reason")}),
        Choice("claim", roles),
        Choice("claim", {**roles, **seats, "finding": words.values("finding")}),
    ]
