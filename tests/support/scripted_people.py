"""People who play one simple trick in `classic`, game after game. At night they pick at random."""

from collections import Counter

from voicegame.bots.strategy import DONE, Move, at_random
from voicegame.protocol import events as ev

LISTENING_SECONDS = 55
PATIENCE = 12  # Seconds for which it waits to see who leads.


class Follower:
    """Says nothing, and votes late, for whoever leads. It takes a bot's place at a `Table`."""

    def __init__(self, view, rng):
        self.view, self.rng, self.wakes_at = view, rng, None
        self.named = 0
        self._lines, self._began = None, 0

    def script(self):
        """What it says each day."""
        return []

    def enemies(self):
        """Those whom it votes for, whoever leads."""
        return [self.named]

    def vote(self, names, waited):
        names = [seat for seat in names if seat in self.strangers] or names
        if enemies := [seat for seat in self.enemies() if seat in names]:
            return Move("vote", (enemies[0],))
        if len(self.view.ballots) < len(self.view.living) / 2 and waited < PATIENCE:
            return None
        tally = Counter(args[0] for _, args in self.view.ballots.values() if args and args[0] in names)
        return Move("vote", (tally.most_common(1)[0][0] if tally else self.rng.choice(names),))

    @property
    def strangers(self):
        return [seat for seat in self.view.living if seat != self.view.seat and seat not in self.view.team]

    def hear(self, event, now):
        self.view.apply(event)
        if not self.view.is_alive or self.view.ending:
            self.wakes_at = None
        elif isinstance(event, ev.PhaseEvent):
            self.wakes_at = self._began = now + event.allowance + self.rng.uniform(0, 0.2)
            self._lines = None if event.dark else self._lines

    def act(self, choices, now):
        self.wakes_at = now + 1.01
        if any(choice.action == "accuse" for choice in choices):
            self._lines = list(self.script()) if self._lines is None else self._lines
            if self._lines:
                return self._lines.pop(0)
        if not (choice := next((each for each in choices if each.due), None)):
            self.wakes_at = None
            return None
        if choice.action == "vote":
            return self.vote(choice.slots["target"], now - self._began)
        if self.view.phase.phase == "discussion" and now < self._began + LISTENING_SECONDS:
            self.wakes_at = self._began + LISTENING_SECONDS
            return None
        return at_random(choice, self.rng) if choice.slots and choice.action != "shoot" else DONE


class Silent(Follower):
    """Never speaks or votes."""

    def vote(self, names, waited):
        return DONE


class Skipper(Follower):
    def script(self):
        yield Move("question", (self.strangers[0], "skipping"))

    def vote(self, names, waited):
        return Move("skip") if self.view.phase.needed else super().vote(names, waited)


class Doctor(Follower):
    role = "doctor"

    def script(self):
        yield Move("claim", (self.role,))

    def enemies(self):
        return [self.named, *(said.actor for said in self.view.statements if said.args[:1] == (self.role,))]


class Detective(Doctor):
    """Each day it has found somebody to be mafia."""

    role = "detective"

    def script(self):
        self.named = self.rng.choice(self.strangers)
        yield Move("claim", (self.role, self.named, "mafia"))


class KindDetective(Detective):
    def script(self):
        yield Move("claim", (self.role, self.rng.choice(self.strangers), "not-mafia"))


class AccusesEverybody(Follower):
    def script(self):
        return [Move("accuse", (seat,)) for seat in self.view.living if seat != self.view.seat]


class Nagger(Follower):
    """Accuses one player three times a day, and votes for them."""

    def script(self):
        if self.named not in self.view.living:
            self.named = self.rng.choice(self.strangers)
        return [Move("accuse", (self.named,))] * 3


class Reasoner(Nagger):
    """Always has a reason, whether or not it is true."""

    def script(self):
        super().script()
        yield Move("reason", (self.named, "has-voted" if self.view.phase.day > 1 else "is-silent"))


class Innocent(Follower):
    def script(self):
        return [Move("defend", (self.view.seat,)), Move("claim", ("citizen",))]


SCRIPTS = (Doctor, Detective, Silent, Follower, AccusesEverybody)
SCRIPTS += (KindDetective, Nagger, Reasoner, Skipper, Innocent)
