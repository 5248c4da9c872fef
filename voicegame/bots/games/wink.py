"""The Latvian game: nominations, cards that are shown, and winks that somebody may be watching for."""

from functools import partial

from voicegame.bots import polls, tactics
from voicegame.bots.lore import Lore
from voicegame.bots.mind import Move
from voicegame.bots.outlook import Outlook
from voicegame.protocol.messages import Choice

MOST_NOMINATIONS = 4  # In a day, by the whole table. After these it takes a near certainty.
NEARLY_CERTAIN = 0.8


def _profession(outlook: Outlook, choice: Choice) -> Move | None:
    if not choice.due:
        return None
    taken = {arg for deed in outlook.view.deeds for arg in deed.args}
    offered = choice.slots["profession"]
    return Move(
        "profession", (outlook.rng.choice([each for each in offered if each not in taken] or offered),)
    )


def _nominate(outlook: Outlook, choice: Choice) -> Move | None:
    view = outlook.view
    today = [deed.args[0] for deed in view.deeds if deed.action == "nominate" and deed.day == view.phase.day]
    suspect = outlook.worst(tactics.targets(choice))
    is_sure = outlook.suspicion[suspect] > NEARLY_CERTAIN
    is_due = today.count(suspect) <= is_sure and (is_sure or len(today) < MOST_NOMINATIONS)
    return Move("nominate", (suspect,)) if is_due and outlook.moves_today["nominate"] <= is_sure else None


def _wink(outlook: Outlook, choice: Choice) -> Move | None:
    """Eyes are on the suspects. It is worth the risk for one who is not, for one who is lost, or to win."""
    me = outlook.view.seat
    is_overlooked = not any(
        target == me and deed in ("accused", "voted") for deed, _, target in outlook.record.deeds
    )
    is_lost = any(outlook.record.times("insisted", other, me) for other in outlook.others)
    is_worth_it = outlook.lead <= 2 or is_lost or (is_overlooked and outlook.dares("wink"))
    seats = [seat for seat in tactics.targets(choice) if seat not in outlook.winked_at]
    if not is_worth_it or not seats or outlook.moves_today["wink"]:
        return None
    return Move("wink", (tactics.best(outlook, seats, partial(tactics.threat_to_the_mafia, outlook)),))


def _watch(outlook: Outlook, choice: Choice) -> Move | None:
    if outlook.moves_today["watch"] or outlook.view.phase.phase != "discussion":
        return None
    return Move(
        "watch", (tactics.best(outlook, tactics.targets(choice), lambda seat: 6 * outlook.dislike(seat)),)
    )


def _inspect(outlook: Outlook, choice: Choice) -> Move | None:
    """It shows the inspector too, who may then not see another day."""
    view, suspect = outlook.view, outlook.worst(tactics.targets(choice))
    is_time = view.seat in view.shown or outlook.is_in_danger or outlook.suspicion[suspect] > 0.4
    return Move("inspect", (suspect,)) if is_time or outlook.margin < 4.5 else None


LORE = Lore(
    mafia=frozenset({"spades", "hearts", "clubs", "diamonds"}),
    worth={"inspector": 1, "angel": 0.3},
    finder="inspector",
    bystanders=frozenset({"angel"}),
    loyalty=0,  # Every card is shown in the end, and with it who stood by whom.
    insistence="saw-wink",
    survivor_of_a_shot="not-mafia",
    tactics={
        "profession": _profession,
        "watch": _watch,
        "wink": _wink,
        "inspect": _inspect,
        "nominate": _nominate,
        "no": polls.answer,
        "kill": tactics.kill,
        "shoot": tactics.when_due(Outlook.dislike),
        "protect": tactics.when_due(tactics.worth_protecting),
    },
)
