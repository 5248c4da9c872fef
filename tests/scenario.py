"""Plays rule scenarios through the engine: `uv run python tests/scenario.py FILE...`

`docs/rules.md` lists the statements.
"""

import sys
from pathlib import Path
from random import Random
from typing import NamedTuple

from voicegame.protocol import events as ev
from voicegame.rules.commands import REFEREE, Command, RefusedError
from voicegame.rules.ruleset import rule_set
from voicegame.rules.setup import prepare
from voicegame.server.rooms.table import Table


class Scenario(NamedTuple):
    title: str
    statements: list  # Of line numbers and words.


class FailedError(Exception):
    pass


def require(condition, complaint):
    if not condition:
        raise FailedError(complaint)


def read(path):
    scenarios = []
    for number, line in enumerate(Path(path).read_text(encoding="utf-8-sig").splitlines(), 1):
        match line.partition("#")[0].split():
            case []:
                pass
            case ["scenario", *title]:
                scenarios.append(Scenario(" ".join(title), []))
            case words:
                scenarios = scenarios or [Scenario("(untitled)", [])]
                scenarios[-1].statements.append((number, words))
    return scenarios


def failure(scenario):
    """The line at which it fails and why, or None."""
    play = Play()
    for number, words in scenario.statements:
        try:
            play.run(*words)
        except RefusedError as refusal:
            return f"line {number}: {' '.join(words)}: refused, {refusal.reason}"
        except (FailedError, ValueError, TypeError, KeyError) as error:
            return f"line {number}: {' '.join(words)}: {error}"
    return None if play.table else "no deal"


def command(seat, action, *args):
    seat = REFEREE if seat == "referee" else seat
    if action == "say":
        return Command(int(seat), action, text=" ".join(args))
    return Command(int(seat), action, tuple(int(arg) if arg.isdigit() else arg for arg in args))


class Play:
    spec = table = None

    def run(self, first, *rest):
        require(self.table or first in ("rules", "deal"), "there has been no deal")
        if first[0].isdigit() or first == "referee":
            for seat in first.split(","):
                self.table.submit(command(seat, *rest))
        else:
            require(hasattr(self, f"do_{first}"), "unknown statement")
            getattr(self, f"do_{first}")(*rest)

    @property
    def state(self):
        return self.table.state

    def do_rules(self, name, *settings):
        self.spec, self.settings = rule_set(name).SPEC, dict(setting.split("=") for setting in settings)

    def do_deal(self, *groups):
        require(self.spec, "no rules were named")
        roles = [
            role
            for role, _, count in (group.partition("*") for group in groups)
            for _ in range(int(count or 1))
        ]
        self.table = Table(
            prepare(self.spec, roles=roles, settings=self.settings), {}, Random(0), roles=roles
        )

    def do_refused(self, *words):
        before = len(self.table.events)
        try:
            self.table.submit(command(*words))
        except RefusedError:
            require(len(self.table.events) == before, "the refusal changed something")
        else:
            raise FailedError("it was accepted")

    def do_until(self, *phase):
        nights = 0
        while True:
            self.close_phase()
            if self.is_in(*phase):
                return
            nights += self.state.is_night
            require(nights < 2, "a second night began first")

    def do_next(self, *phase):
        self.close_phase()
        self.do_phase(*phase)

    def do_quit(self, seat):
        self.table.forfeit(int(seat))

    def do_wait(self, seconds):
        self.table.run_until(self.table.now + float(seconds))

    def do_phase(self, *phase):
        require(self.is_in(*phase), f"the phase is {self.state.phase.name} {self.state.phase.holder or ''}")

    def do_out(self, *seats):
        out = sorted(set(self.state.seats) - set(self.state.living))
        require(out == sorted(map(int, seats)), f"out are {out}")

    def do_knows(self, seat, target, fact):
        facts = self.facts(seat, target)
        require(
            fact in facts or (fact == "mafia" and facts & self.spec.mafia_roles), f"known: {sorted(facts)}"
        )

    def do_unaware(self, seat, target):
        require(not self.facts(seat, target), f"known: {sorted(self.facts(seat, target))}")

    def do_winner(self, winner):
        require(self.state.winner == winner, f"the winner is {self.state.winner}")

    def do_heard(self, seat, word):
        require(self.has_heard(seat, word), "it was not heard")

    def do_unheard(self, seat, word):
        require(not self.has_heard(seat, word), "it was heard")

    def has_heard(self, seat, word):
        """A word of chat, or the id of a report or a private cue."""
        for event in self.table.told[int(seat)]:
            match event:
                case (
                    ev.ReportEvent(report=text)
                    | ev.MarkedEvent(mark=text)
                    | ev.SaidEvent(text=text)
                    | ev.ActedEvent(text=text)
                ) if word in text.split():
                    return True
        return False

    def close_phase(self):
        require(not self.state.winner, "the game has ended")
        require(self.table.next_moment() is not None, "an untimed phase is still waiting")
        self.table.finish_phase()

    def is_in(self, name, holder=None):
        return self.state.phase.name == name and (holder is None or self.state.phase.holder == int(holder))

    def facts(self, seat, target):
        facts, target = set(), int(target)
        for event in self.table.told[int(seat)]:
            match event:
                case ev.RoleEvent() | ev.ShownEvent() | ev.TurnedEvent() if event.target == target:
                    facts.add(event.role)
                case ev.FoundEvent() if event.target == target:
                    facts.add(event.finding)
                case ev.TeamEvent() if target in event.seats:
                    facts.add(event.roles[event.seats.index(target)])
                case ev.EndedEvent():
                    facts.add(event.roles[target - 1])
        return facts


def main(paths):
    passed = failed = 0
    for path in paths:
        try:
            results = [(scenario.title, failure(scenario)) for scenario in read(path)]
        except (OSError, UnicodeError) as error:
            results = [("cannot be read", error)]
        for title, why in results:
            if why:
                print(f"{path}: {title}: {why}")
            passed, failed = passed + (not why), failed + bool(why)
    print(f"{passed} passed, {failed} failed")
    return int(failed > 0)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
