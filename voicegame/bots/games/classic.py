"""The online game: one vote among all the names, skips, and a defence that can be listened to."""

from voicegame.bots import tactics
from voicegame.bots.lore import Lore
from voicegame.bots.mind import Move
from voicegame.bots.outlook import Outlook
from voicegame.protocol.messages import Choice

WORTH_A_CHANGE = 0.2
MOST_VOTES = 3  # In a day, with its changes of mind and any runoff.


def _vote(outlook: Outlook, choice: Choice) -> Move | None:
    view = outlook.view
    if view.phase.target:
        return None
    merits = {
        seat: outlook.dislike(seat) + tactics.pull(outlook, view.voters(("vote", (seat,))))
        for seat in tactics.targets(choice)
    }
    name = max(merits, key=merits.__getitem__)
    if choice.due:
        return Move("skip") if _had_better_wait(outlook, name) else Move("vote", (name,))
    _, cast = view.ballots.get(view.seat, ("", ()))
    is_better = merits[name] > (merits[int(cast[0])] if cast else 0.5) + WORTH_A_CHANGE
    return Move("vote", (name,)) if is_better and outlook.moves_today["vote"] < MOST_VOTES else None


def _had_better_wait(outlook: Outlook, name: int) -> bool:
    """A wrong vote would lose the game, and a skip would not."""
    view = outlook.view
    is_guess = outlook.suspicion[name] < 0.5 and not view.voters(("vote", (name,)))
    has_skip = bool(view.phase.needed)
    return has_skip and is_guess and 1.5 < outlook.margin < 2.5 and not outlook.dares("vote-anyway", 1.2)


def _relent(outlook: Outlook, _: Choice) -> Move | None:
    """The defence has made somebody else look much worse."""
    view, accused = outlook.view, outlook.view.phase.target
    if not accused or not view.is_voting or view.seat not in view.ballots:
        return None
    has_pleaded = accused in outlook.record.speakers and (
        outlook.is_person(accused) or any(said.action == "claim" for said in view.recent_statements)
    )
    is_wronged = outlook.suspicion[accused] < 0.6 * outlook.suspicion[outlook.worst(outlook.others)]
    return Move("retract") if has_pleaded and is_wronged and (not view.team or accused in view.team) else None


LORE = Lore(
    mafia=frozenset({"killer", "godfather", "framer", "consigliere", "silencer"}),
    worth={"detective": 1, "doctor": 0.7, "bodyguard": 0.3, "vigilante": 0.3},
    finder="detective",
    unseen=frozenset({"godfather"}),
    framers=frozenset({"framer"}),
    gunmen=frozenset({"vigilante"}),
    martyrs=frozenset({"jester"}),
    tactics={
        "vote": _vote,
        "retract": _relent,
        "kill": tactics.kill,
        "shoot": tactics.shoot_when_sure,
        "protect": tactics.when_due(tactics.worth_protecting),
        "guard": tactics.when_due(tactics.worth_protecting),
        "investigate": tactics.when_due(tactics.worth_checking),
        "examine": tactics.when_due(tactics.worth_checking),
        "frame": tactics.when_due(tactics.worth_checking),
        "silence": tactics.when_due(tactics.threat_to_the_mafia),
    },
)
