"""The online game: one vote among all the names, skips, and a defence that can be listened to."""

from voicegame.bots import suspects, tactics
from voicegame.bots.knowledge import Knowledge
from voicegame.bots.profile import GameProfile
from voicegame.bots.strategy import Move
from voicegame.protocol.messages import Choice


def _vote(knowledge: Knowledge, choice: Choice) -> Move | None:
    if knowledge.view.phase.target or not (name := suspects.next_vote(knowledge, tactics.targets(choice))):
        return None
    return Move("skip") if choice.due and suspects.would_skip(knowledge, name) else Move("vote", (name,))


def _retract_after_defence(knowledge: Knowledge, _: Choice) -> Move | None:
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
    quiet_night_report="quiet-night",
    skips_setting="skips",
)
TACTICS: dict[str, tactics.Tactic] = {
    "vote": _vote,
    "retract": _retract_after_defence,
    "kill": tactics.kill,
    "shoot": tactics.shoot_when_sure,
    "protect": tactics.when_due(tactics.worth_protecting),
    "guard": tactics.when_due(tactics.worth_protecting),
    "investigate": tactics.when_due(tactics.worth_checking),
    "examine": tactics.when_due(tactics.worth_checking),
    "frame": tactics.when_due(tactics.worth_checking),
    "silence": tactics.when_due(tactics.threat_to_the_mafia),
}
