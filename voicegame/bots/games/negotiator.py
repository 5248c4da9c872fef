"""The Iranian game: a poll on each player, a recruit, and no claims. Whoever knows can only insist."""

from voicegame.bots import polls, tactics
from voicegame.bots.belief import Likelihood
from voicegame.bots.lore import Lore
from voicegame.bots.mind import Move
from voicegame.bots.outlook import Outlook
from voicegame.protocol.messages import Choice


def _negotiate(outlook: Outlook, choice: Choice) -> Move | None:
    """Unless a kill would win the game, or a person has asked for one."""
    view = outlook.view
    if not choice.due or outlook.wish or outlook.lead <= 1:
        return None

    def is_open_to_it(seat: int) -> float:
        has_a_role = seat in view.shown or any(
            outlook.record.times("insisted", seat, each) for each in view.team
        )
        may_be_armoured = seat == outlook.failed_kill
        return may_be_armoured - outlook.suspicion[seat] - 3 * has_a_role

    return Move("negotiate", (tactics.best(outlook, tactics.targets(choice), is_open_to_it),))


LORE = Lore(
    mafia=frozenset({"godfather", "negotiator", "mafioso", "recruit"}),
    worth={"detective": 1, "doctor": 0.7, "sniper": 0.5},
    finder="detective",
    unseen=frozenset({"godfather"}),
    # Everybody answers on everybody, so one answer says little.
    deeds={"voted": Likelihood(1, 1.02, 1.2, 0.85), "saved": Likelihood(1, 0.95, 0.92, 1.05)},
    may_claim=False,
    insistence="sure",
    survivor_of_a_shot="mafia",  # Had they been town, the sniper would have left.
    tactics={
        "no": polls.answer,
        "kill": tactics.kill,
        "negotiate": _negotiate,
        "shoot": tactics.shoot_when_sure,
        "protect": tactics.when_due(tactics.worth_protecting),
        "investigate": tactics.when_due(tactics.worth_checking),
    },
)
