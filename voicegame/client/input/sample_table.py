"""A made-up table in one phase, at which `voicegame understand` tries lines and recordings."""

from collections.abc import Sequence
from dataclasses import replace

from voicegame.client.actions import free_actions
from voicegame.client.input.parser import MAX_LINE_LENGTH, understand
from voicegame.client.intent import Intent, Understood
from voicegame.client.scene import Context, Scene
from voicegame.protocol.messages import Arg, Choice, Player
from voicegame.words.given_names import suggest
from voicegame.words.grammar import grammar

Verdict = tuple[str, str | None]  # Accepted, confirm or rejected, and the command in ids.


class SampleTable:
    def __init__(self, language: str, names: Sequence[str], phase: str) -> None:
        players = [Player(given.names, given.gender) for given in map(suggest, names)]
        words = grammar(language)
        seats: dict[str, tuple[Arg, ...]] = {"target": tuple(range(1, len(players) + 1))}
        roles = {"role": words.values("role")}
        choices = [
            Choice("vote", seats, due=True),
            Choice("skip", due=True),
            *map(Choice, ("done", "retract", "say", "more-time", "pause")),
            *map(Choice, ("ask", "why")),
            *(Choice(action, seats) for action in ("accuse", "defend", "ask", "why")),
            Choice("claim", roles),
            Choice("claim", {**roles, **seats, "finding": words.values("finding")}),
        ]
        answers = [Intent("yes"), Intent("no"), Intent("back")] if phase == "confirm" else []
        # The vote's commands can still be heard during a question, but they do not answer it.
        self.scene = Scene(
            Context(
                language,
                players,
                choices=choices,
                focus=answers,
                is_question=bool(answers),
                free_actions=free_actions(in_room=False),
            )
        )
        self.context = replace(self.scene.context, choices=() if answers else choices)

    def judge(self, line: str) -> Verdict:
        return self.verdict(
            understand(line, self.context) if len(line) <= MAX_LINE_LENGTH else Understood([])
        )

    def verdict(self, understood: Understood) -> Verdict:
        live = list(filter(self.context.allows, understood.intents))
        if not live:
            return "rejected", None
        return "accepted" if understood.sure and len(understood.intents) == 1 else "confirm", str(live[0])
