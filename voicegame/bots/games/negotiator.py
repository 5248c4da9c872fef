"""The Iranian game: a poll on each player, a recruit, and no claims. A bot can only say it is sure."""

from voicegame.bots import polls, tactics
from voicegame.bots.belief import Likelihood
from voicegame.bots.knowledge import Knowledge
from voicegame.bots.profile import GameProfile
from voicegame.bots.strategy import Move
from voicegame.protocol.messages import Choice


def _negotiate(knowledge: Knowledge, choice: Choice) -> Move | None:
    """Try to recruit a likely citizen, unless a kill would win the game or a person has asked for one."""
    view = knowledge.view
    if not choice.due or knowledge.requested_victim or knowledge.true_margin <= 1:
        return None

    def is_open_to_it(seat: int) -> float:
        has_a_role = seat in view.shown or any(
            knowledge.record.times("insisted", seat, each) for each in view.team
        )
        may_be_armoured = seat == knowledge.failed_kill
        return may_be_armoured - knowledge.suspicion[seat] - 3 * has_a_role

    return Move("negotiate", (tactics.best(knowledge, tactics.targets(choice), is_open_to_it),))


PROFILE = GameProfile(
    name="negotiator",
    plain_role="citizen",
    mafia=frozenset({"godfather", "negotiator", "mafioso", "recruit"}),
    worth={"detective": 1, "doctor": 0.7, "sniper": 0.5},
    finder="detective",
    undetectable=frozenset({"godfather"}),
    # Everybody answers on everybody, so one answer says little.
    deeds={"voted": Likelihood(1, 1.1, 1.15, 0.75), "saved": Likelihood(1, 0.95, 0.8, 1.3)},
    may_claim=False,
    certainty_ground="sure",
    finding_if_shot_survives="mafia",  # Had they been town, the sniper would have left.
    kill_action="kill",
    protect_action="protect",
    shoot_action="shoot",
    recruit_action="negotiate",
    speech_phases=("turns", "defence"),
    recruit_report="negotiation",
    mafia_shot_report="true-shot",
    unmasking_report="not-expelled",
)
TACTICS: dict[str, tactics.Tactic] = {
    "no": polls.answer,
    "kill": tactics.kill,
    "negotiate": _negotiate,
    "shoot": tactics.shoot_when_sure,
    "protect": tactics.when_due(tactics.worth_protecting),
    "investigate": tactics.when_due(tactics.worth_checking),
}
