"""People who play one simple trick, game after game. Whatever a trick leaves open is done at random."""

from collections import Counter

from voicegame.bots.strategy import DONE, Move, at_random
from voicegame.protocol import events as ev


class Follower:
    """Says nothing, and votes late, for whoever leads."""

    def __init__(self, view, rng, rules):
        self.view, self.rng, self.lines, self.has_waited = view, rng, None, False

    def hear(self, event):
        if isinstance(event, ev.PhaseEvent):
            self.has_waited = 0
            self.lines = None if event.dark else self.lines
        return False

    def hear_voice(self, seat):
        pass

    def script(self):
        """What it says each day."""
        return []

    def grudge(self):
        """Those whom it votes for before anybody else."""
        return []

    @property
    def strangers(self):
        return [seat for seat in self.view.living if seat != self.view.seat and seat not in self.view.team]

    def remark(self, choices, *, is_wanted):
        if all(choice.action != "accuse" for choice in choices):
            return None
        if self.lines is None:
            self.lines = list(self.script())
        self.lines = [line for line in self.lines if any(allows(choice, line) for choice in choices)]
        return self.lines[0] if self.lines else None

    def move(self, choices):
        due = [choice for choice in choices if choice.due]
        if not due:
            return None
        choice = due[0]
        if choice.action == "vote":
            return self.vote(choice.slots["target"])
        if choice.action in ("yes", "no"):
            return Move("yes" if self.view.phase.target in self.strangers and "yes" in choice.action else "no")
        return at_random(choice, self.rng) if choice.slots and choice.action != "shoot" else DONE

    def vote(self, names):
        names = [seat for seat in names if seat in self.strangers] or names
        if enemies := [seat for seat in self.grudge() if seat in names]:
            return Move("vote", (enemies[0],))
        tally = Counter(args[0] for _, args in self.view.ballots.values() if args and args[0] in names)
        self.has_waited += 1
        if len(self.view.ballots) < len(self.view.living) / 2 and self.has_waited < 12:
            return WAIT
        return Move("vote", (tally.most_common(1)[0][0] if tally else self.rng.choice(names),))

    def said(self, move):
        self.lines.remove(move)


WAIT = Move("wait")


def allows(choice, move):
    fits = all(arg in options for arg, options in zip(move.args, choice.slots.values(), strict=False))
    return choice.action == move.action and len(move.args) == len(choice.slots) and fits


class Silent(Follower):
    """Never speaks or votes."""

    def vote(self, names):
        return DONE


class Skipper(Follower):
    def script(self):
        yield Move("question", (self.strangers[0], "skipping"))

    def vote(self, names):
        return Move("skip") if self.view.phase.needed else super().vote(names)


class Doctor(Follower):
    role = "doctor"

    def script(self):
        yield Move("claim", (self.role,))

    def grudge(self):
        return [said.actor for said in self.view.statements if said.args[:1] == (self.role,)]


class Detective(Doctor):
    """Each day it has found somebody to be mafia."""

    role, finding = "detective", "mafia"

    def script(self):
        self.named = self.rng.choice(self.strangers)
        yield Move("claim", (self.role, self.named, self.finding))

    def grudge(self):
        return [getattr(self, "named", 0), *super().grudge()]


class KindDetective(Detective):
    finding = "not-mafia"
    grudge = Doctor.grudge


class AccusesEverybody(Follower):
    def script(self):
        return [Move("accuse", (seat,)) for seat in self.view.living if seat != self.view.seat]


class Nagger(Follower):
    """Accuses one player three times a day, and votes for them."""

    named = 0

    def script(self):
        if self.named not in self.view.living:
            self.named = self.rng.choice(self.strangers)
        return [Move("accuse", (self.named,))] * 3

    def grudge(self):
        return [self.named]


class Reasoner(Nagger):
    def script(self):
        super().script()
        return [Move("reason", (self.named, "has-voted" if self.view.phase.day > 1 else "is-silent"))]


class Innocent(Follower):
    def script(self):
        return [Move("defend", (self.view.seat,)), Move("claim", ("citizen",))]


SCRIPTS = (
    *(Doctor, Detective, Silent, Follower, AccusesEverybody),
    *(KindDetective, Nagger, Reasoner, Skipper, Innocent),
)


class ScriptedPerson:
    """It takes a bot's place at a `Table`, and acts about once a second."""

    def __init__(self, script):
        self.script, self.view, self.wakes_at = script, script.view, None

    def hear(self, event, now):
        self.script.hear(event)
        self.view.apply(event)
        if not self.view.is_alive or self.view.ending:
            self.wakes_at = None
        elif isinstance(event, ev.PhaseEvent):
            self.wakes_at = now + event.allowance + self.script.rng.uniform(0, 0.2)

    def act(self, choices, now):
        if remark := self.script.remark(choices, is_wanted=True):
            self.script.said(remark)
        move = remark or self.script.move(choices)
        self.wakes_at = move and now + 1.01
        if move == DONE and not self.view.phase.dark and not self.view.phase.target and not self.view.is_voting:
            if not self.script.has_waited:  # It hears the talk out.
                self.script.has_waited, self.wakes_at = 1, now + 55
                return None
        return None if move == WAIT else move
