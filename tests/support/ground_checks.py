"""Checks what bots say against the events, by other means than the record that they keep."""

import re
from collections import Counter

from support.tables import heard, told
from voicegame.bots.games import PROFILES
from voicegame.protocol import events as ev

EMPTY = {"hunch", "no-proof"}
BLUFFS = {"sure", "saw-wink"}
# These say where two players stand with each other, so they cannot be turned on the speaker.
MUTUAL = {"slandered", "rival-me", "checked", "sure", "saw-wink", "swayed"}
ACCUSING = ("accuse", "reason")


class Past:
    """The public events up to a remark."""

    def __init__(self, events):
        self.events = events
        self.today = events[
            max(index for index, event in enumerate(events) if getattr(event, "dark", False)) :
        ]
        self.ballots = []  # Each closed phase, with every voter's last word in it.
        phase, cast = None, {}
        for event in events:
            if isinstance(event, ev.PhaseEvent):
                self.ballots.append((phase, cast))
                phase, cast = event, dict.fromkeys(event.voters, event.target)
            elif isinstance(event, ev.PickedEvent):
                cast[event.actor] = phase.target if event.action == "yes" else (*event.args, event.action)[0]
            elif isinstance(event, ev.RetractedEvent) and event.action != "done":
                cast[event.actor] = "no" if phase.phase == "defence" else None

    def votes(self, voter, name):
        return sum(cast.get(voter) == name and phase.phase != "defence" for phase, cast in self.ballots)

    def saves(self, voter, name):
        return sum(cast.get(voter) == "no" and phase.target == name for phase, cast in self.ballots)

    def stood_apart(self, voter, name):
        return any(cast.get(voter, name) != name and name in cast.values() for _, cast in self.ballots)

    def said(self, actor, action, *args):
        return [
            event
            for event in self.events
            if isinstance(event, ev.StatedEvent)
            and (event.actor, event.action) == (actor, action)
            and event.args[len(event.args) - len(args) :] == args
        ]

    def accusations(self, actor=None, *, today=False):
        events = self.today if today else self.events
        return [
            each
            for each in events
            if isinstance(each, ev.StatedEvent) and each.action in ACCUSING and actor in (None, each.actor)
        ]

    def accused(self, actor, seat, *, today=False):
        return [each for each in self.accusations(actor, today=today) if each.args[0] == seat]

    def has_leaned(self, actor, action, seat):
        """Today, by a statement, a finding or a nomination."""
        finding = "mafia" if action == "accuse" else "not-mafia"
        moves = [each for each in self.today if isinstance(each, ev.MoveEvent) and each.actor == actor]
        alike = (*ACCUSING, "nominate") if action == "accuse" else (action,)
        return any(
            (each.action in alike and each.args[0] == seat) or each.args[1:] == (seat, finding)
            for each in moves
        )

    def name_ballots(self):
        """Each closed first vote among names: its phase, and the votes."""
        return [(phase, cast) for phase, cast in self.ballots if phase and phase.phase == "vote"]

    def day(self, number):
        day, events = 0, []
        for event in self.events:
            day = event.day if isinstance(event, ev.PhaseEvent) else day
            events += [event] if day == number else []
        return events

    def roles(self, seat):
        return [event.args[0] for event in self.said(seat, "claim")]


def has_spoken(events, seat):
    return any(isinstance(each, ev.StatedEvent | ev.SaidEvent) and each.actor == seat for each in events)


def holds(remark, seat, past, table, view):
    """Whether the remark's ground is true of that seat."""
    me, state = remark.actor, table.state
    ground, other, times = (*remark.why[1:], 0, 0)[:3]
    mafia_roles = PROFILES[state.setup.rules].mafia
    ballots, accusations = past.name_ballots(), past.accusations(today=True)

    days = [past.day(number) for number in range(1, view.phase.day + 1)]

    def is_enough(count):
        return count >= times if times != 2 or ground == "saved" else count == 2

    def was_accused_for(*grounds):
        return any(said.why[1] in grounds for said in past.accused(other, seat, today=True))

    def voters(cast):
        return [voter for voter, name in cast.items() if name == other]

    def own(day, kind):
        return [each for each in day if isinstance(each, kind) and each.actor == seat]

    def picks(day):
        return [each.args[0] for each in own(day, ev.PickedEvent) if each.action == "vote"]

    def suspects(day):
        said = own(day, ev.StatedEvent)
        named = {each.args[1] for each in said if each.args[2:] == ("mafia",)}
        nominated = {each.args[0] for each in own(day, ev.ActedEvent) if each.action == "nominate"}
        return named | nominated | {each.args[0] for each in said if each.action in ACCUSING}

    def has_switched():
        return any(other in picks(day)[1:] and len(set(picks(day))) > 1 for day in days)

    def has_strayed(day):
        return other in suspects(day) and set(picks(day)) - suspects(day)

    def is_first_claimant():
        claims = [
            each for each in view.statements if each.action == "claim" and each.args[0] == past.roles(me)[-1]
        ]
        return claims[0].actor == me and claims[0].args[0] != PROFILES[state.setup.rules].finder

    def is_innocent(each):
        return each not in view.living and each not in state.mafia

    if ground.startswith(("trade-", "alibi-")):
        return any(deed.actor == seat and deed.args == (ground.partition("-")[2],) for deed in view.deeds)
    checks = {
        "saved": lambda: is_enough(past.saves(seat, other)),
        "defended": lambda: past.said(seat, "defend", other),
        "spared": lambda: past.stood_apart(seat, other),
        "feared": lambda: past.accused(other, seat) and other not in view.living,
        "voted": lambda: is_enough(past.votes(seat, other)) and other in view.living,
        "voted-me": lambda: is_enough(past.votes(seat, me if seat != me else remark.args[0])),
        "voted-innocent": lambda: past.votes(seat, other) and is_innocent(other),
        "led": lambda: any(seat in voters(cast) and len(voters(cast)) > 1 for _, cast in ballots),
        "nominated": lambda: any(each.actor == seat and each.args == (other,) for each in view.deeds),
        "alone": lambda: any(voters(cast) == [seat] for _, cast in ballots),
        "followed": lambda: any(seat in voters(cast) and len(voters(cast)) > 2 for _, cast in ballots),
        "switched": has_switched,
        "strayed": lambda: any(map(has_strayed, days)),
        "abstained": lambda: any(seat not in cast for _, cast in ballots),
        "scattered": lambda: any(len(suspects(day)) >= 3 for day in days),
        "ignored": lambda: past.said(other, "ask", seat),
        "ignored-me": lambda: past.said(me, "ask", seat),
        "silent": lambda: not has_spoken(past.day(view.phase.day - 1), seat),
        "quiet": lambda: not has_spoken(past.today, seat),
        "vague": lambda: not past.accusations(seat),
        "hunted": lambda: past.votes(seat, other) and view.shown[other] in mafia_roles,
        "opposed": lambda: past.votes(seat, other) and other in view.living,
        "stood-by": lambda: past.said(seat, "defend", other) and is_innocent(other),
        "vouched": lambda: past.said(other, "defend", seat) and other not in view.living,
        "accused-me": lambda: past.accused(seat, me if seat != me else remark.args[0]),
        "baseless": lambda: any(
            str(said.why[1:2]).startswith(("('hunch", "('trade-"))
            for said in past.accused(seat, other, today=True)
        ),
        "hasty": lambda: (accusations[0].actor, accusations[0].args[0]) == (seat, other),
        "retaliated": lambda: past.accused(seat, other, today=True) and past.accused(other, seat, today=True),
        "echoed": lambda: any(
            said.why[1:3] == ("swayed", other) for said in past.accusations(seat, today=True)
        ),
        "crowd": lambda: len(set(view.voters(("vote", (seat,)))) - {me}) > 1,
        "swayed": lambda: other in view.living and past.has_leaned(other, remark.action, seat),
        "backed": lambda: past.has_leaned(other, "defend", seat),
        "framed": lambda: past.accused(other, seat, today=True) and other in view.living,
        "only-hunch": lambda: was_accused_for("hunch"),
        "only-revenge": lambda: was_accused_for("accused-me", "voted-me"),
        "only-echo": lambda: was_accused_for("swayed"),
        "exposed": lambda: past.said(other, "claim", seat, "mafia"),
        "cleared": lambda: past.said(other, "claim", seat, "not-mafia"),
        "slandered": lambda: past.said(seat, "claim", me, "mafia"),
        "checked": lambda: past.said(
            me, "claim", seat, "mafia" if remark.action == "accuse" else "not-mafia"
        ),
        "rival": lambda: past.roles(seat)[-1:] == past.roles(other)[-1:],
        "rival-me": lambda: past.roles(seat)[-1] == past.roles(me)[-1],
        "counter": lambda: past.roles(other)[-1] == remark.args[0],
        "as-before": lambda: past.said(me, "claim", *remark.args) or past.roles(me)[-1:] == [*remark.args],
        "two-roles": lambda: len(set(past.roles(seat))) > 1,
        "eager": lambda: set(past.roles(seat)) - {"citizen"} and (seat != me or is_first_claimant()),
        "no-such-role": lambda: set(past.roles(seat)[-1:]) - {*view.lineup},
        "confessed": lambda: set(past.roles(seat)[-1:]) & mafia_roles or past.said(seat, "confess"),
        "misled": lambda: past.said(seat, "reason"),
        "unchallenged": lambda: (
            [past.roles(each)[-1:] for each in state.seats].count(past.roles(seat)[-1:]) == 1
        ),
        "fouled": lambda: ev.ReportEvent(seat, "not-expelled") in past.events,
        "shown": lambda: seat in view.shown,
        "sure": lambda: seat in state.mafia,
        "saw-wink": lambda: any(
            (each.action, each.target) == ("watch", seat) for each in told(table, ev.FoundEvent, me)
        ),
    }
    return bool((ground in BLUFFS and me in state.mafia) or checks[ground]())


def faults(table):
    """Yields each remark that has a ground: what is wrong with it, if anything, and its text."""
    for remark, line, view in heard(table):
        if remark.action == "reply" or not remark.why[1:]:
            continue
        past, ground = Past(view.events[:-1]), remark.why[1]
        if ground in EMPTY:
            yield "empty", line.text
        elif not holds(remark, remark.args[0], past, table, view):
            yield "false", line.text
        elif (
            remark.action == "accuse"
            and ground not in MUTUAL
            and holds(remark, remark.actor, past, table, view)
        ):
            yield "fits the speaker", line.text
        else:
            yield "", line.text


def repeated_share(table, language):
    """Of the game's remarks, those that are the same as an earlier one but for the names."""
    names = "|".join(sorted((each.name(language) for each in table.players), key=len, reverse=True))
    quotes = [re.sub(names, "", line.quote) for _, line, _ in heard(table, language)]
    quotes = [re.sub(r"\b(he|she|him|her|his)\b", "", each) for each in quotes]
    return (len(quotes) - len(Counter(quotes))) / max(len(quotes), 1)


def unexplained_votes(table):
    """Bots' votes among names that go against their own last word, or to a player whom nobody has accused."""
    last, accused = {}, set()
    for event in table.told[0]:
        match event:
            case ev.PhaseEvent(dark=True):
                last, accused = {}, set()
            case ev.PhaseEvent():
                names = event.seats
            case (
                ev.StatedEvent(action="accuse" | "reason", args=[seat, *_])
                | ev.StatedEvent(args=[_, seat, "mafia"])
            ):
                last[event.actor] = seat
                accused.add(seat)
            case ev.StatedEvent(action="defend", args=[seat]) if last.get(event.actor) == seat:
                del last[event.actor]
            case ev.PickedEvent(action="vote", args=[seat]) if table.players[event.actor - 1].bot:
                said = last.get(event.actor, seat)
                if seat not in accused or (said != seat and (not names or said in names)):
                    yield event
