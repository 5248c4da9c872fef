"""A stand-in for a game in one phase, to try the game's own understanding on."""

from collections.abc import Sequence

from voicegame.client.controls import MAX_LINE_LENGTH
from voicegame.client.intent import ANY_TIME, Intent
from voicegame.client.understanding import Context, Understood, understand
from voicegame.protocol.messages import Arg, Choice, Player
from voicegame.words.given_names import suggest
from voicegame.words.grammar import grammar


class Rehearsal:
    def __init__(self, language: str, names: Sequence[str], phase: str) -> None:
        players = [Player(given.names, given.gender) for given in map(suggest, names)]
        words = grammar(language)
        seats: dict[str, tuple[Arg, ...]] = {"target": tuple(range(1, len(players) + 1))}
        if phase == "confirm":
            self.context = Context(
                language, players, focus=[Intent("yes"), Intent("no"), Intent("back")], is_question=True
            )
            return
        roles = {"role": words.values("role")}
        choices = [
            Choice("vote", seats, due=True),
            Choice("skip", due=True),
            *map(Choice, ("done", "retract", "say", "more-time", "pause")),
            Choice("accuse", seats),
            Choice("defend", seats),
            Choice("claim", roles),
            Choice("claim", {**roles, **seats, "finding": words.values("finding")}),
        ]
        self.context = Context(language, players, choices=choices)

    def judge(self, line: str) -> tuple[str, str | None]:
        """Accepted, confirm or rejected, and the command in ids."""
        understood = understand(line, self.context) if len(line) <= MAX_LINE_LENGTH else Understood([])
        live = list(filter(self._is_live, understood.intents))
        if not live:
            return "rejected", None
        return "accepted" if understood.sure and len(understood.intents) == 1 else "confirm", str(live[0])

    def _is_live(self, intent: Intent) -> bool:
        context = self.context
        return (
            intent in context.focus or intent.action in ANY_TIME or any(map(intent.fulfils, context.choices))
        )
