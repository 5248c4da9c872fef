"""Ways of choosing a player that more than one game needs."""

from collections.abc import Callable, Iterable

from voicegame.bots.mind import Move
from voicegame.bots.outlook import Outlook
from voicegame.protocol.messages import Choice

SURE_ENOUGH_TO_SHOOT = 0.65
PULL_OF_THE_CROWD = 0.35  # What the votes of half the table add to a suspicion.


def targets(choice: Choice) -> list[int]:
    return [int(seat) for seat in choice.slots["target"]]


def best(outlook: Outlook, seats: Iterable[int], merit: Callable[[int], float]) -> int:
    """With some chance in it, and more of that for a weaker bot. A sure pick could be foreseen."""
    chance = 0.3 + outlook.strength.whim
    return max(seats, key=lambda seat: merit(seat) + chance * outlook.rng.random())


def when_due(merit: Callable[[Outlook, int], float]) -> Callable[[Outlook, Choice], Move | None]:
    """The tactic of picking the seats with the most merit, once."""

    def tactic(outlook: Outlook, choice: Choice) -> Move | None:
        if not choice.due:
            return None
        picks: list[int] = []
        for slot in choice.slots.values():
            seats = (int(seat) for seat in slot if seat not in picks)
            picks.append(best(outlook, seats, lambda seat: merit(outlook, seat)))
        return Move(choice.action, tuple(picks))

    return tactic


def pull(outlook: Outlook, voters: Iterable[int]) -> float:
    """A split town elects nobody. The mafia vote together, and whoever is in danger joins any other cause."""
    view = outlook.view
    others = (voter for voter in voters if voter != view.seat)
    weight = sum(1.5 if voter in view.team else 1.3 - outlook.suspicion[voter] for voter in others)
    if view.team or len(view.voters(("vote", (view.seat,)))) > 1:
        weight *= 2
    return (
        0
        if outlook.is_martyr
        else PULL_OF_THE_CROWD * (1 + outlook.temperament.trust) * weight / len(view.living)
    )


def worth_protecting(outlook: Outlook, seat: int) -> float:
    if seat != outlook.view.seat:
        return value_to_the_town(outlook, seat)
    return 1.1 if outlook.record.claimed(seat) == outlook.view.role else 0.45


def value_to_the_town(outlook: Outlook, seat: int) -> float:
    role = outlook.view.shown.get(seat) or outlook.record.claimed(seat)
    knows = any(outlook.record.times("insisted", seat, other) for other in outlook.suspicion)
    return (1 - outlook.suspicion[seat]) * (0.6 + outlook.lore.worth.get(role, 0.8 * knows))


def threat_to_the_mafia(outlook: Outlook, seat: int) -> float:
    record, team = outlook.record, outlook.view.team
    if seat in team:
        return -9
    role = record.claimed(seat)
    if role in outlook.lore.worth and any(rival in team for rival in record.claimants(role)):
        return -1  # Their death would show which of the two had lied.
    hunted = sum(record.times("accused", seat, member) > 0 for member in team)
    return value_to_the_town(outlook, seat) + 0.15 * hunted


def worth_checking(outlook: Outlook, seat: int) -> float:
    """The suspect about whom it has the most to learn."""
    if seat in outlook.view.team or seat in outlook.findings:
        return -9
    suspicion = outlook.suspicion[seat]
    return 3 * min(suspicion, 2 * (1 - suspicion))


def kill(outlook: Outlook, choice: Choice) -> Move | None:
    """The mafia agree on one name, and a person among them has the last word."""
    view, seats = outlook.view, targets(choice)
    picks = {pick.actor: pick.args[0] for pick in view.night_picks.values() if pick.action == "kill"}
    if outlook.wish in seats:
        return Move("kill", (outlook.wish,)) if picks.get(view.seat) != outlook.wish else None
    if not choice.due:
        return None
    if agreed := [seat for seat in picks.values() if seat in seats]:
        return Move("kill", (agreed[0],))
    return Move("kill", (best(outlook, seats, lambda seat: _worth_killing(outlook, seat)),))


def _worth_killing(outlook: Outlook, seat: int) -> float:
    is_watched_over = seat == outlook.failed_kill or (
        outlook.record.claimed(seat) == outlook.lore.finder and outlook.dares("avoid-the-doctor", 0.5)
    )
    merit = threat_to_the_mafia(outlook, seat) + outlook.lore.worth.get(outlook.findings.get(seat, ""), 0)
    return merit - 1.5 * is_watched_over


def shoot_when_sure(outlook: Outlook, choice: Choice) -> Move | None:
    """For a single bullet."""
    suspect = outlook.worst(targets(choice))
    is_sure = outlook.suspicion[suspect] >= SURE_ENOUGH_TO_SHOOT - 0.15 * (outlook.temperament.nerve - 1)
    return Move(choice.action, (suspect,)) if choice.due and is_sure else None
