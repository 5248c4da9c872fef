"""The online game: one vote among all the names, skips, and a defence that can be listened to."""

from voicegame.bots import tactics
from voicegame.bots.knowledge import Knowledge
from voicegame.bots.profile import GameProfile
from voicegame.bots.strategy import Move
from voicegame.protocol.messages import Choice

WORTH_A_CHANGE = 0.2
MOST_VOTES = 3  # In a day, with its changes of mind and any runoff.


def _vote(knowledge: Knowledge, choice: Choice) -> Move | None:
    view = knowledge.view
    if view.phase.target:
        return None
    merits = {
        seat: knowledge.dislike(seat) + tactics.crowd_pull(knowledge, view.voters(("vote", (seat,))))
        for seat in tactics.targets(choice)
    }
    name = max(merits, key=merits.__getitem__)
    if choice.due:
        return Move("skip") if _should_skip(knowledge, name) else Move("vote", (name,))
    _, cast = view.ballots.get(view.seat, ("", ()))
    is_better = merits[name] > (merits[int(cast[0])] if cast else 0.5) + WORTH_A_CHANGE
    return Move("vote", (name,)) if is_better and knowledge.moves_today["vote"] < MOST_VOTES else None


def _should_skip(knowledge: Knowledge, name: int) -> bool:
    """Whether to skip: the vote would be a guess, and a wrong one would lose the game."""
    view = knowledge.view
    is_guess = knowledge.suspicion[name] < 0.5 and not view.voters(("vote", (name,)))
    has_skip = bool(view.phase.needed)
    return has_skip and is_guess and 1.5 < knowledge.margin < 2.5 and not knowledge.dares("vote-anyway", 1.2)


def _relent(knowledge: Knowledge, _: Choice) -> Move | None:
    """Take the vote back if, after the defence, somebody else looks much worse than the accused."""
    view, accused = knowledge.view, knowledge.view.phase.target
    if not accused or not view.is_voting or view.seat not in view.ballots:
        return None
    has_pleaded = accused in knowledge.record.speakers and (
        knowledge.is_person(accused) or any(said.action == "claim" for said in view.recent_statements)
    )
    is_wronged = (
        knowledge.suspicion[accused] < 0.6 * knowledge.suspicion[knowledge.most_disliked(knowledge.others)]
    )
    return Move("retract") if has_pleaded and is_wronged and (not view.team or accused in view.team) else None


PROFILE = GameProfile(
    name="classic",
    plain_role="citizen",
    mafia=frozenset({"killer", "godfather", "framer", "consigliere", "silencer"}),
    worth={"detective": 1, "doctor": 0.7, "bodyguard": 0.3, "vigilante": 0.3},
    finder="detective",
    undetectable=frozenset({"godfather"}),
    framers=frozenset({"framer"}),
    night_shooters=frozenset({"vigilante"}),
    win_if_voted_out=frozenset({"jester"}),
    kill_action="kill",
    protect_action="protect",
    shoot_action="shoot",
)
TACTICS: dict[str, tactics.Tactic] = {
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
}
