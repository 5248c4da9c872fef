"""Ways of choosing a player that more than one game needs."""

from collections.abc import Callable, Iterable
from functools import partial

from voicegame.bots.knowledge import Knowledge
from voicegame.bots.strategy import Move
from voicegame.protocol.messages import Choice

SURE_ENOUGH_TO_SHOOT = 0.65


Tactic = Callable[[Knowledge, Choice], Move | None]  # Gives the move to make now for one action, if any.


def targets(choice: Choice) -> list[int]:
    return [int(seat) for seat in choice.slots["target"]]


def best(knowledge: Knowledge, seats: Iterable[int], merit: Callable[[int], float]) -> int:
    """The seat with the most merit, give or take some chance, so that the pick cannot be foreseen."""
    chance = 0.3 + knowledge.strength.randomness
    return max(seats, key=lambda seat: merit(seat) + chance * knowledge.rng.random())


def when_due(merit: Callable[[Knowledge, int], float]) -> Tactic:
    """The tactic of picking the seats with the most merit, once."""

    def tactic(knowledge: Knowledge, choice: Choice) -> Move | None:
        if not choice.due:
            return None
        picks: list[int] = []
        for slot in choice.slots.values():
            seats = (int(seat) for seat in slot if seat not in picks)
            picks.append(best(knowledge, seats, lambda seat: merit(knowledge, seat)))
        return Move(choice.action, tuple(picks))

    return tactic


def worth_protecting(knowledge: Knowledge, seat: int) -> float:
    if seat != knowledge.view.seat:
        return value_to_the_town(knowledge, seat)
    return 1.1 if knowledge.record.claimed(seat) == knowledge.view.role else 0.45


def value_to_the_town(knowledge: Knowledge, seat: int) -> float:
    role = knowledge.view.shown.get(seat) or knowledge.record.claimed(seat)
    knows = bool(knowledge.record.targets(seat, "insisted"))
    return (1 - knowledge.suspicion[seat]) * (0.6 + knowledge.profile.worth.get(role, 0.8 if knows else 0))


def threat_to_the_mafia(knowledge: Knowledge, seat: int) -> float:
    record, team = knowledge.record, knowledge.view.team
    if seat in team:
        return -9
    role = record.claimed(seat)
    if role in knowledge.profile.worth and any(rival in team for rival in record.claimants(role)):
        return -1  # Their death would show which of the two had lied.
    hunted = sum(record.times("accused", seat, member) > 0 for member in team)
    return value_to_the_town(knowledge, seat) + 0.15 * hunted


def worth_checking(knowledge: Knowledge, seat: int) -> float:
    """Highest for the suspect about whom it has the most to learn."""
    if seat in knowledge.view.team or seat in knowledge.findings:
        return -9
    suspicion = knowledge.suspicion[seat]
    return 3 * min(suspicion, 2 * (1 - suspicion))


def kill(knowledge: Knowledge, choice: Choice) -> Move | None:
    """The mafia agree on one name, and a person among them has the last word."""
    view, seats = knowledge.view, targets(choice)
    picks = {pick.actor: pick.args[0] for pick in view.secret_picks.values() if pick.action == choice.action}
    if (wish := knowledge.requested_victim) in seats:
        return None if picks.get(view.seat) == wish else Move(choice.action, (wish,))
    if not choice.due:
        return None
    return Move(choice.action, (victim(knowledge, seats),))


def victim(knowledge: Knowledge, seats: list[int]) -> int:
    """Whom the mafia's bots would kill. The first of them to name somebody settles it."""
    picks = knowledge.view.secret_picks.values()
    picked = (pick.args[0] for pick in picks if pick.action == knowledge.profile.kill_action)
    if not (name := next((int(seat) for seat in (knowledge.planned_victim, *picked) if seat in seats), 0)):
        name = knowledge.planned_victim = best(knowledge, seats, partial(_worth_killing, knowledge))
    return name


def _worth_killing(knowledge: Knowledge, seat: int) -> float:
    is_watched_over = seat == knowledge.failed_kill or (
        knowledge.record.claimed(seat) == knowledge.profile.finder
        and knowledge.dares("expect-protection", 0.5)
    )
    worth_of_role = knowledge.profile.worth.get(knowledge.findings.get(seat, ""), 0)
    merit = threat_to_the_mafia(knowledge, seat) + worth_of_role
    return merit - 1.5 if is_watched_over else merit


def shoot_when_sure(knowledge: Knowledge, choice: Choice) -> Move | None:
    """The tactic for a single bullet: keep it until one suspect is very likely mafia."""
    suspect = knowledge.most_disliked(targets(choice))
    is_sure = knowledge.suspicion[suspect] >= SURE_ENOUGH_TO_SHOOT - 0.15 * (knowledge.temperament.nerve - 1)
    return Move(choice.action, (suspect,)) if choice.due and is_sure else None
