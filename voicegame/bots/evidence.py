"""What each vote, death, claim and finding says about who is mafia."""

from collections import Counter
from itertools import combinations
from math import exp

from voicegame.bots.belief import Belief, Likelihood
from voicegame.bots.observations import Observations

AGAINST = Likelihood(1, 1, 1, 0.55)
FOR = Likelihood(1, 0.95, 0.9, 1.5)
DEEDS = {
    "voted": Likelihood(1, 1.1, 1.1, 0.45),
    "accused": AGAINST,
    "blamed": AGAINST,
    "defended": FOR,
    "excused": FOR,
    "saved": FOR,
    "spared": Likelihood(1, 0.8, 0.9, 2),
    "insisted": Likelihood(0.01, 1, 0.25, 0.03),
}
# The odds against a player for each day of this, whomever it was about.
HABITS = {
    "abstained": 1.6,
    "vague": 1.2,
    "silent": 1.05,
    "ignored": 1.3,
    "scattered": 1.5,
    "followed": 1.1,
    "alone": 1.3,
    "strayed": 1.2,
    "confessed": 6,
    "eager": 3,
}
TRUE_REASON = 2  # Times the sway of a bare accusation.
FALSE_REASON = 1.5  # The odds against whoever gave it.
UNFORGETTABLE = ("insisted", "confessed", "eager")
MOST_DAYS_COUNTED = 3
SWAY_OF_A_BOT = 0.15
USUAL_SHARE = 0.3  # Of the table that is mafia.
MOTIVE = 1.25  # The odds against a player for having been accused by somebody who was then killed.
TOWN_LIES = 0.02  # How often a town player's claim is false.
LATE = 1.2  # Against the second of two to claim a role.
CORNERED = 2.5  # In place of `LATE`, if the first has called the second mafia.
HEARSAY = 0.25  # The weight of a finding from somebody who claims no way of making it.
BLUFFS = 0.35  # How often the mafia claim a role that matters, against how often its holder does.
BLUFFS_OF_A_PERSON = 0.9  # People try it far more often than bots do.
NOBODY = 0  # After a try at recruiting there is one more mafia place. If it failed, this empty seat has it.
RECRUITING_FAILED = 1.5  # The odds of that.
WAS_SAVED = 0.2  # For the one whom this seat protected, on a night when nobody died.


def weigh(seen: Observations) -> Belief:
    """All the evidence so far. The mafia weigh it as if they were town, so that they can argue like town."""
    view, record, profile = seen.view, seen.record, seen.profile
    belief = Belief(range(1, len(view.players) + 1))
    if record.may_have_a_recruit:
        belief.odds[NOBODY] = RECRUITING_FAILED
    # Nobody enjoys being voted out on a hunch before they have played, unless the game hangs on that vote.
    is_merciful = view.phase.day == 1 and len(view.living) > 2 * seen.mafia_dealt + 2
    for seat, hunch in seen.hunches.items():
        mercy = seen.strength.mercy if is_merciful and seen.is_person(seat) else 0
        belief.odds[seat] *= exp(hunch - mercy)
    _weigh_deeds(belief, seen)
    _weigh_talk(belief, seen)
    _weigh_deaths(belief, seen)
    _weigh_claims(belief, seen)
    _weigh_findings(belief, seen)
    for seat in record.unmasked:
        belief.know(seat, is_mafia=True)
    for seat, role in view.shown.items():
        belief.know(seat, is_mafia=role in profile.mafia)
    belief.know(view.seat, is_mafia=False)
    return belief


def _weigh_deeds(belief: Belief, seen: Observations) -> None:
    forgotten, worth = seen.view.phase.day - seen.strength.memory, {**DEEDS, **seen.profile.deeds}
    for (deed, actor, target), days in seen.record.deeds.items():
        if days[-1] <= forgotten and deed not in UNFORGETTABLE:
            continue
        # To accuse everybody, a teammate included, clears nobody.
        if deed in ("accused", "blamed") and seen.record.times("scattered", actor):
            continue
        times = 1 if days[0] == days[-1] else len({day for day in days if day > forgotten}) or 1
        if deed in worth:
            belief.weigh(actor, target, worth[deed], min(times, MOST_DAYS_COUNTED))
        elif deed in HABITS:
            belief.odds[actor] *= HABITS[deed] ** min(times, MOST_DAYS_COUNTED)


def _weigh_talk(belief: Belief, seen: Observations) -> None:
    """Only each speaker's last word on a player counts, and the more players they name, the less."""
    view, temperament, leanings = seen.view, seen.temperament, seen.record.leanings
    named = Counter(actor for actor, _ in leanings)
    for (actor, target), leaning in leanings.items():
        is_bot = view.players[actor - 1].bot
        sway = temperament.trust * (SWAY_OF_A_BOT if is_bot else seen.strength.sway / named[actor])
        if target == view.seat:
            belief.odds[actor] *= exp(temperament.grudge * leaning)
        elif actor == target:
            if seen.record.accusers(actor):
                belief.odds[actor] *= exp(-sway / 2)
        elif actor != view.seat:
            factor = 1 if is_bot or leaning < 0 else _worth_of_accusation(seen, actor, target)
            belief.weigh(actor, target, _informed(exp(sway * leaning * factor)))
    for actor in {reason.actor for reason, is_true in seen.reasons.items() if is_true is False}:
        belief.odds[actor] *= FALSE_REASON


def _worth_of_accusation(seen: Observations, actor: int, target: int) -> float:
    """How much a person's accusation counts. To say the same as on an earlier day adds nothing."""
    given = [seen.reasons[each] for each in seen.new_reasons if (each.actor, each.target) == (actor, target)]
    if True in given or False in given:
        return 0 if False in given else TRUE_REASON
    days = (seen.record.deeds.get((deed, actor, target), ()) for deed in ("accused", "blamed"))
    return 0 if any(day < seen.view.phase.day for each in days for day in each) else 1


def _informed(odds: float) -> Likelihood:
    """A word that is worth these odds if it comes from the town, and nothing otherwise."""
    usual = 1 / (1 + USUAL_SHARE * (odds - 1))
    return Likelihood(usual, usual * odds, 1, 1)


def _weigh_deaths(belief: Belief, seen: Observations) -> None:
    view, record = seen.view, seen.record
    for dead in record.deaths_with_a_mafia:
        for seat in dead:
            belief.odds[seat] *= 100
        for one, other in combinations(dead, 2):
            belief.weigh(one, other, Likelihood(1, 1, 1, 0.0001))
    for victim in record.victims:
        if seen.profile.night_shooters.isdisjoint(view.lineup):
            belief.know(victim, is_mafia=False)
        else:
            belief.odds[victim] *= 0.1
        for seat in view.living:
            if record.times("accused", victim, seat):
                belief.odds[seat] *= MOTIVE


def _weigh_claims(belief: Belief, seen: Observations) -> None:
    view, record, profile = seen.view, seen.record, seen.profile
    if not profile.may_claim:
        return
    holders = {seat: roles[-1] for seat, roles in record.claims.items()}
    for seat, role in holders.items():
        if role not in view.lineup or role in profile.mafia:
            belief.odds[seat] *= 5
        elif role in profile.worth:
            belief.odds[seat] *= BLUFFS_OF_A_PERSON if seen.is_person(seat) else BLUFFS
        if any(earlier in profile.worth for earlier in record.claims[seat][:-1]):
            belief.odds[seat] *= 4
    holders |= view.shown
    if view.role in profile.worth:
        holders[view.seat] = view.role
    for role in profile.worth:
        rivals, places = [seat for seat in holders if holders[seat] == role], view.lineup.count(role)
        both_true = TOWN_LIES if places == 1 else 0.15
        for first, later in combinations(rivals, 2) if len(rivals) > places else ():
            is_cornered = record.reports.get((first, later)) == "mafia"
            late = 1 if record.times("eager", first) else CORNERED if is_cornered else LATE
            belief.weigh(first, later, Likelihood(both_true, late, 1, 0.5))


def _weigh_findings(belief: Belief, seen: Observations) -> None:
    view, record, profile, me = seen.view, seen.record, seen.profile, seen.view.seat
    for (finder, target), finding in record.reports.items():
        if finder != me or seen.is_mafia:
            role = view.shown.get(finder) or (record.claimed(finder) if profile.may_claim else "")
            could_know = role == profile.finder or record.has_witnessed_death
            belief.weigh(finder, target, _finding(seen, finding, TOWN_LIES), 1 if could_know else HEARSAY)
    if seen.is_mafia:
        return
    for seat, finding in seen.findings.items():
        belief.weigh(me, seat, _finding(seen, finding, 0.001))
    for seat in seen.rescued:
        belief.odds[seat] *= WAS_SAVED


def _finding(seen: Observations, finding: str, error: float) -> Likelihood:
    lineup, profile = seen.view.lineup, seen.profile
    missed = max(error, sum(role in profile.undetectable for role in lineup) / seen.mafia_dealt)
    framed = error + sum(role in profile.framers for role in lineup) / len(lineup)
    if finding in ("mafia", *profile.mafia):
        return Likelihood(framed, max(error, 1 - missed), 0.4, 0.1)
    return Likelihood(1 - framed, missed, 0.6, 0.9) if finding == "not-mafia" else Likelihood(1, 0.7, 1, 1)
