"""Whom a bot argues against and votes for. One measure serves both, so it votes as it has argued."""

from collections.abc import Iterable

from voicegame.bots import grounds
from voicegame.bots.knowledge import Knowledge
from voicegame.protocol.events import SkipSpentEvent

# Each of these is added to a chance of being mafia.
PULL_OF_THE_CROWD = 0.35  # For the votes of half the table.
COMMITMENT = 0.15  # For its own last word on that player.
HAS_GROUNDS = 0.07
IS_DISCUSSED = (0, 0, 0.1)  # By how many suspects the table has already.
PULL_OF_AN_ACCUSATION = 0.35  # Of that of a vote.
WEIGHED = 4  # It looks for grounds against only so many.
WORTH_A_CHANGE = 0.1
MOST_VOTES = 3  # In a day, with its changes of mind and any runoff.


def crowd_pull(knowledge: Knowledge, voters: Iterable[int]) -> float:
    """What these voters add to its wish to vote with them, since a split town elects nobody.

    It is more for the mafia, who vote together, and for a bot that is in danger itself."""
    view = knowledge.view
    if knowledge.wants_to_be_voted_out:
        return 0
    others = (voter for voter in voters if voter != view.seat)
    weight = sum(1.5 if voter in view.team else 1.3 - knowledge.suspicion[voter] for voter in others)
    if weight and len(view.voters(("vote", (view.seat,)))) > 1:
        weight *= 2
    elif view.team:
        weight *= 1 + knowledge.strength.teamwork
    return PULL_OF_THE_CROWD * (1 + knowledge.temperament.trust) * weight / len(view.living)


def declared(knowledge: Knowledge) -> int:
    """The living player whom it has accused last today, or 0."""
    seat = knowledge.record.suspects.get(knowledge.view.seat, 0)
    return seat if seat in knowledge.view.living else 0


def discussed(knowledge: Knowledge) -> set[int]:
    return set(knowledge.record.suspects.values()).intersection(knowledge.view.living)


def merits(knowledge: Knowledge, seats: Iterable[int]) -> dict[int, float]:
    """How much it wants each of these voted out, given what has been said and cast today."""
    view, record, talked_of, own = knowledge.view, knowledge.record, discussed(knowledge), declared(knowledge)
    focus, found = IS_DISCUSSED[min(len(talked_of), len(IS_DISCUSSED) - 1)], {}
    for seat in seats:
        voters = view.voters(("vote", (seat,))) if view.is_voting else []
        accusers = (each for each, named in record.suspects.items() if named == seat and each not in voters)
        pull = crowd_pull(knowledge, voters) + PULL_OF_AN_ACCUSATION * crowd_pull(knowledge, accusers)
        stance = (seat == own) + min(record.leanings.get((view.seat, seat), 0), 0)
        found[seat] = knowledge.dislike(seat) + pull + COMMITMENT * stance + focus * (seat in talked_of)
    return found


def suspect(knowledge: Knowledge, seats: Iterable[int] | None = None) -> int:
    """The bot's chief suspect. Of players who are about as bad, it takes one whom it has a ground against."""
    merit = merits(knowledge, knowledge.candidates if seats is None else seats)
    worst = sorted(merit, key=merit.__getitem__, reverse=True)[:WEIGHED]
    if worst[0] == declared(knowledge):
        return worst[0]
    margin = HAS_GROUNDS if discussed(knowledge) else 2 * HAS_GROUNDS
    close = (seat for seat in worst if merit[seat] > merit[worst[0]] - margin)
    return next((seat for seat in close if any(grounds.against(knowledge, seat))), worst[0])


def next_vote(knowledge: Knowledge, seats: list[int]) -> int:
    """In a vote among these names: its first vote, a change of mind, or 0 to leave things as they are."""
    view, name = knowledge.view, suspect(knowledge, seats)
    if view.seat not in view.ballots:
        return name
    merit, (_, cast) = merits(knowledge, seats), view.ballots[view.seat]
    if knowledge.moves_today["vote"] >= MOST_VOTES or cast == (name,):
        return 0
    has_announced = name == declared(knowledge) and bool(cast)
    return (
        name if has_announced or merit[name] > (merit[int(cast[0])] if cast else 0.6) + WORTH_A_CHANGE else 0
    )


def skips_left(knowledge: Knowledge) -> int:
    spent = sum(isinstance(event, SkipSpentEvent) for event in knowledge.view.events)
    return int(knowledge.settings.get(knowledge.profile.skips_setting, 0)) - spent


def would_skip(knowledge: Knowledge, name: int) -> bool:
    """A vote for this name would be a guess, and either a wrong one loses the game or a person wants none."""
    view, record = knowledge.view, knowledge.record
    if knowledge.suspicion[name] >= 0.5 or (view.is_voting and view.voters(("vote", (name,)))):
        return False
    is_asked = any(remark.option == "skipping" for remark in record.today)
    is_free = len(view.living) % 2 == 0  # One fewer alive then costs the town no vote.
    is_vital = 1.5 < knowledge.margin < 2.5 and not (declared(knowledge) or knowledge.is_mafia)
    return (is_vital or (is_asked and is_free)) and skips_left(knowledge) > 0
